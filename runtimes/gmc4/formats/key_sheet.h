#pragma once

#include "runtimes/core/language/report.h"
#include "runtimes/gmc4/syntax/assembly.h"

namespace karakuri::gmc4 {

/// One line of the sheet for entering a program on a real kit.
struct KeyingStep {
    enum class Kind { GoTo, Store, Start };

    Kind kind = Kind::Store;
    std::vector<std::string> keys;
    Address address{};   ///< on the LEDs: before a Store's keys, and after a GoTo's
    std::string meaning; ///< the instruction that starts at a Store's address, if one does
};

/// From the first RESET to the RUN that starts the program.
std::vector<KeyingStep> keyingSteps(const Assembly &assembly);

/// What a step is for, in the sheet's last column.
Message purposeOf(const KeyingStep &step);

Report keySheet(const Assembly &assembly, std::string_view programName);

} // namespace karakuri::gmc4
