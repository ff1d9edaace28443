#include "runtimes/pb/pb_language.h"
#include "tests/fuzz/exercise.h"

namespace karakuri {

void fuzz::testInput(std::string_view input)
{
    exerciseImport(pb::language(), input, "wav");
}

} // namespace karakuri
