#include "runtimes/lisp/lisp_language.h"
#include "tests/fuzz/exercise.h"

namespace karakuri {

void fuzz::testInput(std::string_view input)
{
    exerciseSource(lisp::language(), input);
}

} // namespace karakuri
