#include "tests/runtimes/zrf/fast/route_comparison.h"

#include "runtimes/zrf/engine/engine.h"
#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/fast/fast_path.h"

namespace karakuri::test {

using namespace zrf;

namespace {

constexpr int pliesInGame = 200;

bool isIdentical(const Move &a, const Move &b)
{
    const auto all = [](const Move &m) {
        return std::tie(m.kind, m.player, m.type, m.layer, m.from, m.to, m.moveType, m.isPartial,
                        m.continuation, m.keepsTurn, m.item, m.price, m.segments, m.effects,
                        m.resolution, m.variables, m.ownNotation, m.effort, m.origin);
    };
    return all(a) == all(b);
}

std::string wordsFor(const Rules &rules, const std::optional<Outcome> &outcome)
{
    return outcome ? describe(rules, *outcome).english() : "";
}

} // namespace

struct RouteComparison::Side {
    Engine engine;
    MoveList list;
    std::vector<Engine::Undo> undos;
    std::string ending;
    bool hasFailed = false; ///< after which its engine is spoilt
};

std::string RouteComparison::playFor(int plies)
{
    const auto goesOn = [&] { return m_plies < plies && m_difference.empty() && !m_isInterrupted; };
    for (int game = 0; game < plies && goesOn(); ++game)
        playGame(std::min(plies - m_plies, pliesInGame));
    return m_difference.empty() ? "" : m_difference + " at ply " + std::to_string(m_plies);
}

void RouteComparison::playGame(int plies)
{
    Side fast{Engine(m_rules, m_rules.setup, m_allowance)};
    Side plain{Engine(m_rules, m_rules.setup, m_allowance)};
    useFastPath(fast.engine.interpreter(), *m_rules.code->caches);
    const auto onBoth = [&](const auto &work) {
        for (Side *side : {&fast, &plain})
            advance(*side, work);
        return !m_isInterrupted && agree(fast, plain) && plain.ending.empty();
    };
    bool goesOn = onBoth([](Side &side) {
        MoveLog log;
        side.engine.startGame(log);
    });
    const Position start = plain.engine.position();
    for (int ply = 0; goesOn && ply < plies; ++ply, ++m_plies) {
        const bool takesBack = !plain.undos.empty() && m_random() % 8 == 0;
        const std::size_t choice = m_random() % plain.list.size();
        goesOn = onBoth([&](Side &side) {
            if (!takesBack)
                return side.undos.push_back(side.engine.make(side.list.moves()[choice]));
            side.engine.unmake(side.undos.back());
            side.undos.pop_back();
        });
    }
    for (Side *side : {&fast, &plain}) {
        if (side->hasFailed)
            continue;
        for (; !side->undos.empty(); side->undos.pop_back())
            side->engine.unmake(side->undos.back());
        const Position &position = side->engine.position();
        if (m_difference.empty() && (position != start || position.hash() != start.hash()))
            m_difference = "another position than the first, once all is taken back";
    }
}

template <typename Work>
void RouteComparison::advance(Side &side, const Work &work)
{
    try {
        side.engine.interpreter().renewAllowance();
        work(side);
        side.ending = wordsFor(m_rules, side.engine.outcome());
        if (side.ending.empty())
            side.engine.listMoves(side.list);
        if (side.ending.empty() && side.list.isEmpty())
            side.ending = wordsFor(m_rules, side.engine.outcomeWithoutMoves());
    } catch (const Fault &fault) {
        side.ending = m_fault = fault.diagnostic.message.english();
        side.hasFailed = true;
        m_isInterrupted |= fault.isInterruption;
    }
}

bool RouteComparison::agree(const Side &fast, const Side &plain)
{
    const MoveSpan ours = fast.list.moves();
    const MoveSpan theirs = plain.list.moves();
    if (fast.ending != plain.ending)
        m_difference = "\"" + fast.ending + "\" for \"" + plain.ending + "\"";
    else if (!plain.ending.empty())
        return true;
    else if (fast.engine.position() != plain.engine.position())
        m_difference = "another position";
    else if (!std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(), isIdentical))
        m_difference = std::to_string(ours.size()) + " moves unlike the interpreter's " +
                       std::to_string(theirs.size());
    return m_difference.empty();
}

} // namespace karakuri::test
