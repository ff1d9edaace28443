#include "runtimes/zrf/game/perft.h"

#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/game/fast_engine.h"

namespace karakuri::zrf {

namespace {

Fault endlessChain(const Code &code, const Move &move)
{
    return {code.errorAt(
        move.origin, code.sites[code.statements[move.origin].site],
        Message::tr("A chain of partial moves is longer than %1").arg(limit::chainLength))};
}

class TreeCounter {
public:
    explicit TreeCounter(const Game &game)
        : m_engine(game.rules(), game.position(), {}, game.turnHashes())
    {}

    std::uint64_t countAfter(const Move &move, int depth, int chain)
    {
        if (depth == 1 && !move.isPartial)
            return 1;
        if (chain > limit::chainLength)
            throw endlessChain(m_engine.interpreter().code(), move);
        const Engine::Undo undo = m_engine.make(move);
        std::uint64_t leaves = 0;
        if (m_engine.position().turnState().isInChain())
            leaves = count(depth, chain + 1);
        else if (depth == 1)
            leaves = 1;
        else if (!m_engine.outcome())
            leaves = count(depth - 1, 0);
        m_engine.unmake(undo);
        return leaves;
    }

private:
    std::uint64_t count(int depth, int chain)
    {
        if (m_level == m_lists.size())
            m_lists.emplace_back();
        MoveList &list = m_lists[m_level++];
        m_engine.interpreter().renewAllowance();
        m_engine.listMoves(list);
        std::uint64_t leaves = 0;
        for (const Move &move : list.moves())
            leaves += countAfter(move, depth, chain);
        --m_level;
        return leaves;
    }

    FastEngine m_engine;
    std::deque<MoveList> m_lists;
    std::size_t m_level = 0;
};

} // namespace

Result<std::uint64_t, Diagnostic>
perft(const Game &game, int depth, const std::function<void(std::size_t, std::uint64_t)> &report)
{
    if (game.fault())
        return *game.fault();
    try {
        TreeCounter counter(game);
        std::uint64_t total = 0;
        for (std::size_t index = 0; index < game.legalMoves().size(); ++index) {
            const std::uint64_t leaves = counter.countAfter(game.legalMoves()[index], depth, 0);
            total += leaves;
            if (report)
                report(index, leaves);
        }
        return total;
    } catch (Fault &fault) {
        return std::move(fault.diagnostic);
    }
}

} // namespace karakuri::zrf
