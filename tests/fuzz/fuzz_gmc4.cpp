#include "runtimes/gmc4/gmc4_language.h"
#include "tests/fuzz/exercise.h"

namespace karakuri {

void fuzz::testInput(std::string_view input)
{
    exerciseSource(gmc4::language(), input);
}

} // namespace karakuri
