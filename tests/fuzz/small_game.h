#pragma once

#include "runtimes/zrf/zrf_language.h"
#include "tests/fuzz/exercise.h"

namespace karakuri::fuzz {

/// For the fuzzers of files that mean something only with some rules.
inline std::shared_ptr<const zrf::Rules> smallGame()
{
    constexpr auto text = R"(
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
    static const auto rules = zrf::rulesOf(zrf::language().compile({{"", text}}));
    require(rules != nullptr, "the rules compile");
    return rules;
}

} // namespace karakuri::fuzz
