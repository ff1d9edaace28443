#pragma once

#include "runtimes/core/language/report.h"
#include "runtimes/gmc4/syntax/assembly.h"

namespace karakuri::gmc4 {

/// The dump, the machine code and the labels, for the end of a listing.
std::vector<Section> appendicesOf(const Assembly &assembly);

/// The address and nibbles of each line that has any.
std::vector<MarginNote> marginOf(const Assembly &assembly, const SourceFile &source);

} // namespace karakuri::gmc4
