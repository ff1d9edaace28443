#pragma once

#include "runtimes/gmc4/machine/kit.h"
#include "runtimes/gmc4/syntax/assembly.h"

namespace karakuri::gmc4 {

struct CodeLine {
    Address address{};
    std::string code; ///< its nibbles
    std::string text;
    bool isChanged = false; ///< from what was assembled

    bool operator==(const CodeLine &) const = default;
};

/// What is in memory now, read as the processor would from where it stands.
std::vector<CodeLine> liveCode(const Kit &kit, const Assembly &assembly);

/// The program in memory now, such as one that has been keyed in, as if read from a dump.
Assembly programInMemory(const Kit &kit, const Assembly &assembly);

} // namespace karakuri::gmc4
