#pragma once

#include "app/documents/edit_log.h"
#include "runtimes/core/run/recording.h"
#include "runtimes/zrf/game/game.h"

namespace karakuri::zrf {

/// One way that a game went, as far as it was played, with the rules that it was played by.
struct Line {
    Game game;
    Settings settings;
    std::shared_ptr<const Compilation> compilation;
    Revision revision = 0; ///< of the document, when that was compiled

    /// The inputs that play it again.
    Recording recording() const;
};

/// The debugger keeps one history, and forgets its future at a branch. This keeps the others.
class GameLines {
public:
    static constexpr std::size_t maxLines = 100;

    GameLines() = default;
    GameLines(std::vector<Line> lines, std::size_t current)
        : m_lines(std::move(lines)), m_current(current)
    {}

    const std::vector<Line> &all() const { return m_lines; }
    std::size_t currentIndex() const { return m_current; }
    /// Null until follow() or add() has been called.
    const Line *current() const { return m_lines.empty() ? nullptr : &m_lines[m_current]; }
    /// Goes up whenever a move is played or a line is added.
    std::size_t edition() const { return m_edition; }

    /// Takes the game as it now stands: somewhere on the current line, beyond it, or off it.
    void follow(const Line &present);
    /// Each makes a line the current one.
    void add(Line line);
    void select(std::size_t index) { m_current = index; }
    /// Puts lines from an earlier day before these. The current one stays so.
    void addEarlier(std::vector<Line> lines);
    void replace(std::size_t index, Line line) { m_lines[index] = std::move(line); }

private:
    void dropContained();

    std::vector<Line> m_lines;
    std::size_t m_current = 0;
    std::size_t m_edition = 0;
};

/// The same rules, set to begin at another position.
Compilation startingFrom(Compilation compilation, const Position &position);

bool haveSameText(const Sources &a, const Sources &b);
/// Whether the two are of one variant, from one position and under one text of the rules.
bool areOfOneGame(const Line &a, const Line &b);

/// How many plies the two have in common from the start.
std::size_t sharedPlies(const Game &a, const Game &b);

} // namespace karakuri::zrf
