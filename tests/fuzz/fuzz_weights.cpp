#include "runtimes/zrf/ai/searcher.h"
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/small_game.h"

namespace karakuri {

void fuzz::testInput(std::string_view input)
{
    const Result<zrf::Weights> weights = zrf::readWeights(input);
    if (!weights)
        return require(!weights.error().isEmpty(), "an error says why");
    const Result<zrf::Weights> again = zrf::readWeights(zrf::writeWeights(*weights));
    require(again && *again == *weights, "weights read back as they were written");
    if (weights->corrections.empty())
        return;

    // No fuzzer would guess a key, so the values are dealt out to the game's own.
    static const zrf::Evaluation prior(smallGame());
    zrf::Weights fitted{.games = weights->games};
    auto next = weights->corrections.begin();
    for (const zrf::Features::Prior &each : prior.features().priors) {
        fitted.corrections[each.key] = next->second;
        if (++next == weights->corrections.end())
            next = weights->corrections.begin();
    }
    const zrf::Game game(smallGame());
    zrf::Searcher searcher(zrf::Strategy::Ai,
                           std::make_shared<const zrf::Evaluation>(prior.withWeights(fitted)));
    const zrf::SearchResult result =
        searcher.think(zrf::situationOf(game, game.turn().chooser), {.nodes = 100}, 1);
    require(result.choice < game.legalMoves().size(), "any weights give a legal move");
}

} // namespace karakuri
