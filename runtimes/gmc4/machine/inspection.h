#pragma once

#include "runtimes/core/run/machine.h"
#include "runtimes/gmc4/machine/kit.h"
#include "runtimes/gmc4/syntax/assembly.h"

/// The kit as the debugger sees it. Besides the registers, its variables are `pc`, `flag`, `M`,
/// `data`, `digit` and `leds`, and any cell or LED can be named.
namespace karakuri::gmc4 {

/// Such as "[5E]".
std::string cellName(Address address);
/// Such as "led3".
std::string ledName(int led);
inline constexpr const char *digitName = "digit";

std::vector<Variable> variablesOf(const Kit &kit);
std::vector<Variable> dataCellsOf(const Kit &kit);

Result<Evaluation> evaluateOn(const Kit &kit, const Assembly &assembly,
                              std::string_view expression);
Result<InterventionResult> assign(Kit &kit, const Assembly &assembly,
                                  const Intervention &assignment, Step step);

/// As WriteLog counts.
Step lastWriteTo(const Kit &kit, std::string_view name);

} // namespace karakuri::gmc4
