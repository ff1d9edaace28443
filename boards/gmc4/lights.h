#pragma once

#include "runtimes/gmc4/syntax/instruction_set.h"

namespace karakuri {
struct Scene;
}

namespace karakuri::gmc4 {

struct Kit;

/// How brightly each LED and each segment, from a to g, shines: from 0 to 1.
struct Lights {
    std::array<double, ledCount> leds{};
    std::array<double, 7> segments{};

    /// What the eye sees. Displays that a running program changes quickly blur, as on the kit.
    static Lights of(const Kit &kit, const Scene &scene);

    bool operator==(const Lights &) const = default;
};

} // namespace karakuri::gmc4
