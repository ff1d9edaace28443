#include "app/languages/zrf/game_lines.h"

#include "runtimes/zrf/debugger/rules_program.h"
#include "runtimes/zrf/zrf_language.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

/// Purchases at the end, with no turn finished by them, have only been taken back.
bool addsNothingTo(const Line &line, const Line &other)
{
    if (line.game.plyCount() > 0 && !areOfOneGame(line, other))
        return false;
    for (std::size_t ply = sharedPlies(line.game, other.game); ply < line.game.plyCount(); ++ply) {
        if (!line.game.ply(ply).move.keepsTurn)
            return false;
    }
    return true;
}

} // namespace

Recording Line::recording() const
{
    Recording recording{.settings = settings, .steps = game.plyCount()};
    for (std::size_t ply = 0; ply < game.plyCount(); ++ply)
        recording.runsOf(InputKind::Move).push_back({game.ply(ply).truth.notation, 1, ply});
    return recording;
}

void GameLines::follow(const Line &present)
{
    if (m_lines.empty())
        return add(present);
    Line &line = m_lines[m_current];
    const std::size_t shared = sharedPlies(line.game, present.game);
    if (shared == line.game.plyCount()) {
        m_edition += shared < present.game.plyCount() ? 1 : 0;
        line = present;
        dropContained();
    } else if (shared < present.game.plyCount()) {
        add(present);
    }
}

void GameLines::add(Line line)
{
    if (m_lines.size() >= maxLines)
        m_lines.erase(m_lines.begin());
    m_lines.push_back(std::move(line));
    m_current = m_lines.size() - 1;
    ++m_edition;
    dropContained();
}

void GameLines::addEarlier(std::vector<Line> lines)
{
    std::erase_if(lines, [this](const Line &line) {
        return std::any_of(m_lines.begin(), m_lines.end(),
                           [&](const Line &other) { return addsNothingTo(line, other); });
    });
    const std::size_t count = std::min(lines.size(), maxLines - std::min(maxLines, m_lines.size()));
    m_current += m_lines.empty() ? 0 : count;
    m_lines.insert(m_lines.begin(), lines.end() - static_cast<std::ptrdiff_t>(count), lines.end());
    ++m_edition;
}

void GameLines::dropContained()
{
    for (std::size_t index = m_lines.size(); index-- > 0;) {
        if (index != m_current && addsNothingTo(m_lines[index], m_lines[m_current])) {
            m_lines.erase(m_lines.begin() + static_cast<std::ptrdiff_t>(index));
            m_current -= index < m_current ? 1 : 0;
        }
    }
}

Compilation startingFrom(Compilation compilation, const Position &position)
{
    compilation.program = std::make_shared<RulesProgram>(rulesOf(compilation), position, true);
    return compilation;
}

bool haveSameText(const Sources &a, const Sources &b)
{
    return &a == &b || std::equal(a.begin(), a.end(), b.begin(), b.end(),
                                  [](const SourceFile &x, const SourceFile &y) {
                                      return x.text() == y.text();
                                  });
}

bool areOfOneGame(const Line &a, const Line &b)
{
    return a.settings == b.settings && haveSameText(a.compilation->sources, b.compilation->sources);
}

std::size_t sharedPlies(const Game &a, const Game &b)
{
    const std::size_t limit = std::min(a.plyCount(), b.plyCount());
    std::size_t count = 0;
    while (count < limit && a.ply(count).truth.notation == b.ply(count).truth.notation)
        ++count;
    return count;
}

} // namespace karakuri::zrf
