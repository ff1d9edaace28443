#pragma once

#include "runtimes/zrf/ai/search_result.h"
#include "runtimes/zrf/ai/situation.h"
#include "runtimes/zrf/evaluation/evaluation.h"

namespace karakuri::zrf {

enum class Strategy {
    Ai,
    Greedy, ///< one action ahead, on the same evaluation
    Random,
};

/// The computer in one seat, for a whole game. One thread at a time may use it.
class Searcher {
public:
    Searcher(Strategy strategy, std::shared_ptr<const Evaluation> evaluation);
    Searcher(Searcher &&) noexcept;
    Searcher &operator=(Searcher &&) noexcept;
    ~Searcher();

    /// Chooses among the situation's moves, of which there must be one. It plans the whole turn,
    /// and gives the rest of the plan at once when it is asked again. If rule code fails along some
    /// line, the best move until then is given.
    SearchResult think(const Situation &situation, const Budget &budget, std::uint64_t seed,
                       const SearchControl &control = {});

private:
    class Memory;

    std::unique_ptr<Memory> m_memory;
};

} // namespace karakuri::zrf
