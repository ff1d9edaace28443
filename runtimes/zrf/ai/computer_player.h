#pragma once

#include "runtimes/core/language/message.h"
#include "runtimes/zrf/ai/rules_analysis.h"
#include "runtimes/zrf/ai/search_result.h"
#include "runtimes/zrf/ai/situation.h"

#include <array>

namespace karakuri::zrf {

enum class Strategy {
    Ai,
    Greedy, ///< one action ahead, on the same evaluation
    Random,
};

inline constexpr std::array allStrategies{Strategy::Ai, Strategy::Greedy, Strategy::Random};

/// As `match --players` spells it.
std::string_view nameOf(Strategy strategy);
std::optional<Strategy> strategyNamed(std::string_view name);

struct Level {
    Message title;
    Budget budget;
};

/// From beginner to full strength.
std::vector<Level> levels();

/// Chooses among the situation's moves, of which there must be one. It holds no state, so any
/// thread may call it. If rule code fails along some line, the best move until then is given.
SearchResult think(Strategy strategy, const RulesAnalysis &analysis, const Situation &situation,
                   const Budget &budget, std::uint64_t seed, const SearchControl &control = {});

/// The computer in one seat, for a whole game. One thread at a time may use it.
class Searcher {
public:
    Searcher(Strategy strategy, std::shared_ptr<const RulesAnalysis> analysis);

    /// Chooses one action. Budget::turnTime holds on average: time that one turn leaves goes to the
    /// next, which may take up to twice as long.
    SearchResult think(const Situation &situation, const Budget &budget, std::uint64_t seed,
                       const SearchControl &control = {});

private:
    using Milliseconds = std::chrono::duration<double, std::milli>;

    Milliseconds shareOf(Milliseconds turnTime, const Situation &situation);

    Strategy m_strategy;
    std::shared_ptr<const RulesAnalysis> m_analysis;
    Milliseconds m_timeLeft{};
    bool m_mayGoOn = false;     ///< after the last choice
    int m_searches = 0;         ///< in this turn
    double m_usualSearches = 3; ///< in a turn, of late
};

/// Answers at once, by whether the player stands worse.
bool acceptsDraw(const RulesAnalysis &analysis, const Situation &situation);

/// Such as "+1.25", "61%" or "wins in 3".
Message describeScore(const RulesAnalysis &analysis, const SearchResult &result);
/// The notation of each move of the line, for a search that had this seed.
std::vector<std::string> writeLine(const Rules &rules, const Situation &situation,
                                   const SearchResult &result, std::uint64_t seed);

} // namespace karakuri::zrf
