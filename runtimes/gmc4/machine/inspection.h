#pragma once

#include "runtimes/gmc4/syntax/instruction_set.h"

/// The kit as the debugger sees it. Besides the registers, its variables are `pc`, `flag`, `M`,
/// `data`, `digit` and `leds`, and any cell or LED can be named.
namespace karakuri::gmc4 {

/// Such as "[5E]".
std::string cellName(Address address);
/// Such as "led3".
std::string ledName(int led);
inline constexpr const char *digitName = "digit";

} // namespace karakuri::gmc4
