#pragma once

#include "boards/zrf/move_picker.h"
#include "boards/zrf/notice_bar.h"
#include "boards/zrf/seating.h"
#include "runtimes/zrf/debugger/game_machine.h"

#include <QCoreApplication>

namespace karakuri::zrf {

/// Turns the runtime's words into the user's language.
using Translator = std::function<QString(const Message &)>;

/// Chooses what the notice bar says: how the game stands, and what to do next.
class Commentary {
    Q_DECLARE_TR_FUNCTIONS(karakuri::zrf::Commentary)

public:
    Commentary(const Game &game, const Seating &seating, const Translator &translate);

    Notice onRefusal(const Diagnostic &reason) const;
    Notice onTrace(const RuleTrace &trace) const;
    /// Nothing, while the game can go on.
    std::optional<Notice> onEnding() const;
    Notice onWaitingToStart() const;
    Notice onTurn(const MovePicker &picker, const View &view, bool isLive) const;

private:
    QString advice(const MovePicker &picker) const;
    QString viewAdvice() const;
    QString openingTip() const;
    QString news() const;
    QString buttonFor(SourceRange range) const;

    const Game &m_game;
    const Rules &m_rules;
    const Seating &m_seating;
    const Translator &m_translate;
};

} // namespace karakuri::zrf
