#include "runtimes/zrf/zrf_language.h"
#include "tests/fuzz/exercise.h"

namespace karakuri {

void fuzz::testInput(std::string_view input)
{
    exerciseSource(zrf::language(), input);
}

} // namespace karakuri
