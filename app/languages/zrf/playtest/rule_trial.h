#pragma once

#include "app/languages/zrf/game_history.h"
#include "runtimes/zrf/debugger/carry_over.h"

namespace karakuri::zrf {

/// What edited rules would make of a game. Nothing in play is changed by asking.
class RuleTrial {
public:
    /// Plays the current line again under the compilation, which is of that revision.
    RuleTrial(Standing standing, std::shared_ptr<const Compilation> compilation, Revision revision,
              const Allowance &allowance);

    const Compilation &compilation() const { return *m_compilation; }
    /// Why the rules stop the current line, if they do, and at which of its moves.
    const std::optional<Diagnostic> &obstacle() const { return m_carried.obstacle; }
    const Ply &stoppedPly() const { return old().game.ply(m_carried.game.plyCount()); }
    const Line &old() const { return *m_standing.lines.current(); }
    bool allowsPosition() const { return m_fromPosition.has_value(); }

    /// Each line of the game that the rules allow whole goes over to them. The others keep their
    /// own rules, and if the current one is among those, a new line holds the moves that are legal.
    Standing withMoves(const Allowance &allowance) const;
    /// The same, but the new line starts from the position on the board.
    Standing fromPosition(const Allowance &allowance) const;

private:
    Line lineOf(const Game &game) const;
    GameLines carrySideLines(const Allowance &allowance) const;

    Standing m_standing;
    std::shared_ptr<const Compilation> m_compilation;
    Revision m_revision;
    CarryOver m_carried;
    std::optional<Game> m_fromPosition;
};

} // namespace karakuri::zrf
