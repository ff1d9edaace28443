#pragma once

#include "runtimes/zrf/model/event.h"
#include "runtimes/zrf/model/rules.h"
#include "runtimes/zrf/model/view.h"

#include <QCoreApplication>

namespace karakuri::zrf {

/// Puts the things of a game into words.
class Narration {
    Q_DECLARE_TR_FUNCTIONS(karakuri::zrf::Narration)

public:
    /// Rich text: the cell's name, what stands there, and how that moves.
    static QString tooltip(const Rules &rules, const View &view, Cell cell);
    /// Rich text: a name over its help.
    static QString help(const std::string &name, const std::string &help);
    /// Rich text, with the author's words kept as they are.
    static QString paragraph(const std::string &text);

    static QString nameOf(const Rules &rules, Player player);
    /// For any event but an announcement.
    static QString sentenceFor(const Rules &rules, const Event &event);
    static QStringList sentences(const std::vector<std::string> &announcements);
};

/// The runtime's messages and an author's announcements may come without one.
QString withFullStop(const QString &sentence);

} // namespace karakuri::zrf
