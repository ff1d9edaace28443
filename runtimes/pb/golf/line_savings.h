#pragma once

#include "runtimes/pb/golf/suggestions.h"
#include "runtimes/pb/syntax/writer.h"

namespace karakuri::pb {

/// The suggestions that touch one line and no other.
void addSavingsWithin(const PbProgram &program, const ProgramLine &line, Notation notation,
                      std::vector<Suggestion> &found);

} // namespace karakuri::pb
