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
    static QString help(const QString &name, const QString &help);
    static QString help(const Rules &rules, std::string_view name, std::string_view help);
    /// Rich text, with the author's words kept as they are.
    static QString paragraph(const QString &text);

    /// A name or a text of the rules, in the interface's language.
    static QString shown(const Rules &rules, std::string_view text);
    static QString nameOf(const Rules &rules, Player player);
    /// For any event but an announcement.
    static QString sentenceFor(const Rules &rules, const Event &event);
    static QStringList sentences(const std::vector<Message> &announcements);
};

/// The runtime's messages and an author's announcements may come without one.
QString withFullStop(const QString &sentence);
QString firstSentenceOf(const QString &prose);
/// See closedUp() in the core.
QString withoutGaps(const QString &text);

} // namespace karakuri::zrf
