#include "app/languages/zrf/playtest/rule_trial.h"

#include "runtimes/zrf/formats/position_text.h"
#include "runtimes/zrf/zrf_language.h"

namespace karakuri::zrf {

RuleTrial::RuleTrial(Standing standing, std::shared_ptr<const Compilation> compilation,
                     Revision revision, const Allowance &allowance)
    : m_standing(std::move(standing)), m_compilation(std::move(compilation)), m_revision(revision),
      m_carried(carryOver(old().game, rulesOf(*m_compilation), startOf(*m_compilation), allowance))
{
    if (obstacle()) {
        m_fromPosition =
            carryOverPosition(old().game, m_standing.place, rulesOf(*m_compilation), allowance);
    }
}

Standing RuleTrial::withMoves(const Allowance &allowance) const
{
    GameLines lines = carrySideLines(allowance);
    if (obstacle())
        lines.add(lineOf(m_carried.game));
    else
        lines.replace(lines.currentIndex(), lineOf(m_carried.game));
    return {lines, std::min(m_standing.place, m_carried.game.plyCount()), m_standing.isHeld};
}

Standing RuleTrial::fromPosition(const Allowance &allowance) const
{
    Q_ASSERT(allowsPosition());
    Line line = lineOf(*m_fromPosition);
    const Position &start = *line.game.customStart();
    line.settings[setting::position] = writePosition(line.game.rules(), start);
    line.compilation = std::make_shared<const Compilation>(startingFrom(*m_compilation, start));
    GameLines lines = carrySideLines(allowance);
    lines.add(std::move(line));
    return {lines, 0, m_standing.isHeld};
}

Line RuleTrial::lineOf(const Game &game) const
{
    return {game, old().settings, m_compilation, m_revision};
}

GameLines RuleTrial::carrySideLines(const Allowance &allowance) const
{
    GameLines lines = m_standing.lines;
    for (std::size_t index = 0; index < lines.all().size(); ++index) {
        const Line &line = lines.all()[index];
        if (index == lines.currentIndex() || !areOfOneGame(line, old()))
            continue;
        const CarryOver carried =
            carryOver(line.game, rulesOf(*m_compilation), startOf(*m_compilation), allowance);
        if (!carried.obstacle)
            lines.replace(index, lineOf(carried.game));
    }
    return lines;
}

} // namespace karakuri::zrf
