#include "runtimes/zrf/formats/position_text.h"
#include "runtimes/zrf/formats/record.h"
#include "runtimes/zrf/zrf_language.h"
#include "tests/fuzz/exercise.h"

namespace karakuri {
namespace {

constexpr auto smallGame = R"(
(define step ($1 (verify not-friend?) (set-attribute moved? true) add))
(game
  (title "Small")
  (players White Black)
  (turn-order White Black)
  (board (grid (start-rectangle 0 0 9 9)
               (dimensions ("a/b/c" (9 0)) ("3/2/1" (0 9)))
               (directions (n 0 -1) (e 1 0) (s 0 1) (w -1 0))))
  (piece (name Man) (attribute moved? false)
         (drops ((verify empty?) add))
         (moves (step n) (step e) (step s) (step w)))
  (board-setup (White (Man a1 off 2)) (Black (Man c3 off 2)))
  (loss-condition (White Black) stalemated))
)";

} // namespace

void fuzz::testInput(std::string_view input)
{
    static const auto rules = zrf::rulesOf(zrf::language().compile({{"", smallGame}}));
    require(rules != nullptr, "the rules compile");

    if (const auto position = zrf::readPosition(*rules, input)) {
        require(bool(zrf::readPosition(*rules, zrf::writePosition(*rules, *position))),
                "a position reads back");
    }
    if (const auto record = zrf::readRecord(input)) {
        const zrf::Replay replay = zrf::replay(rules, std::nullopt, *record);
        require(zrf::readRecord(zrf::writeMoves(replay.game, "small.zrf")) &&
                    zrf::readRecord(zrf::writeZsg(replay.game, "small.zrf")),
                "a saved game reads back");
    }
}

} // namespace karakuri
