#pragma once

#include "runtimes/core/recording.h"
#include "runtimes/zrf/game.h"

namespace karakuri::zrf {

/// One way that a game went, as far as it was played.
struct Line {
    Game game;
    Settings settings;

    /// The inputs that play it again.
    Recording recording() const;
};

/// The debugger keeps one history, and forgets its future at a branch. This keeps the others.
class GameLines {
public:
    static constexpr std::size_t maxLines = 100;

    const std::vector<Line> &all() const { return m_lines; }
    std::size_t currentIndex() const { return m_current; }
    /// Null until follow() or add() has been called.
    const Line *current() const { return m_lines.empty() ? nullptr : &m_lines[m_current]; }

    /// Takes the game as it now stands: somewhere on the current line, beyond it, or off it.
    void follow(const Line &present);
    /// Each makes a line the current one.
    void add(Line line);
    void select(std::size_t index) { m_current = index; }

private:
    void dropContained();

    std::vector<Line> m_lines;
    std::size_t m_current = 0;
};

/// How many plies the two have in common from the start.
std::size_t sharedPlies(const Game &a, const Game &b);

} // namespace karakuri::zrf
