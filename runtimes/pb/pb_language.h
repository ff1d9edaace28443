#pragma once

#include "runtimes/core/language/language.h"

namespace karakuri::pb {

class PbProgram;
struct Listing;

/// setting::dialect is "version1" or "version2", and setting::start is what `#start` takes.
const Language &language();

/// Reads it as a compilation with these settings would.
Listing readListing(const SourceFile &source, const Settings &settings);

/// Null if the compilation has no program.
std::shared_ptr<const PbProgram> programOf(const Compilation &compilation);

} // namespace karakuri::pb
