#include "runtimes/zrf/lines/line_of_play.h"

#include "runtimes/zrf/debugger/rules_program.h"
#include "runtimes/zrf/formats/position_text.h"

#include <algorithm>

namespace karakuri::zrf {

std::vector<std::string> LineOfPlay::notations() const
{
    std::vector<std::string> moves;
    for (std::size_t ply = 0; ply < game.plyCount(); ++ply)
        moves.push_back(game.ply(ply).truth.notation);
    return moves;
}

Recording LineOfPlay::recording() const
{
    Recording recording{.settings = settings};
    for (std::string &move : notations())
        recording.runsOf(InputKind::Move).push_back({std::move(move), 1, recording.steps++});
    return recording;
}

void LineOfPlay::adoptCustomStart()
{
    const std::optional<Position> &start = game.customStart();
    if (!start)
        return;
    settings[setting::position] = writePosition(game.rules(), *start);
    auto moved = std::make_shared<Compilation>(*compilation);
    moved->program = std::make_shared<RulesProgram>(game.sharedRules(), start, true);
    compilation = std::move(moved);
}

bool haveSameText(const Sources &a, const Sources &b)
{
    const auto isSame = [](const SourceFile &x, const SourceFile &y) {
        return x.text() == y.text();
    };
    return &a == &b || std::equal(a.begin(), a.end(), b.begin(), b.end(), isSame);
}

bool areOfOneGame(const LineOfPlay &a, const LineOfPlay &b)
{
    return a.settings == b.settings && haveSameText(a.sources(), b.sources());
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
