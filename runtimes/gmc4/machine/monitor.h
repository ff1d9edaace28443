#pragma once

#include "runtimes/core/run/machine.h"
#include "runtimes/gmc4/machine/kit.h"

namespace karakuri::gmc4 {

/// The text of a command is the name of one key: a hex digit, or one of these.
namespace key {
inline constexpr const char *addressSet = "A SET";
inline constexpr const char *increment = "INCR";
inline constexpr const char *run = "RUN";
inline constexpr const char *reset = "RESET";
inline constexpr const char *hardReset = "HARD RESET";
} // namespace key

/// What the firmware does about a key. A program reads hex keys for itself, as inputs.
Result<InterventionResult> pressKey(Kit &kit, std::string_view name, Host &host);

} // namespace karakuri::gmc4
