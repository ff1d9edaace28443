#include "runtimes/zrf/formats/position_text.h"
#include "runtimes/zrf/formats/record.h"
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/small_game.h"

namespace karakuri {

void fuzz::testInput(std::string_view input)
{
    const std::shared_ptr<const zrf::Rules> rules = smallGame();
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
