#include "runtimes/zrf/zrf_language.h"
#include "tests/fuzz/exercise.h"
#include "tests/runtimes/zrf/fast/route_comparison.h"

namespace karakuri {

void fuzz::testInput(std::string_view input)
{
    const auto rules = zrf::rulesOf(exerciseSource(zrf::language(), input));
    if (!rules)
        return;
    const std::string difference = test::RouteComparison(*rules, {300'000}).playFor(12);
    require(difference.empty(), ("both routes agree: " + difference).c_str());
}

} // namespace karakuri
