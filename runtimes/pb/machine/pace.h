#pragma once

#include "runtimes/core/language/step.h"

/// Unconfirmed: nobody is known to have timed a real machine. These follow the "normal" setting of
/// the simulator PokecomGO, which is meant to be close.
namespace karakuri::pb::pace {

inline constexpr Duration statement{10'000};
/// More for each of SIN to EXP, and for ↑.
inline constexpr Duration series{20'000};
inline constexpr Duration beforeScrolling{800'000};
inline constexpr Duration scrollStep{300'000};
inline constexpr Duration beep{100'000};

} // namespace karakuri::pb::pace
