#include "runtimes/gmc4/gmc4_language.h"
#include "tests/fuzz/exercise.h"

namespace karakuri {

void fuzz::testInput(std::string_view input)
{
    for (const char *ending : {"hex", "dmp", "fxp"})
        exerciseImport(gmc4::language(), input, ending);
}

} // namespace karakuri
