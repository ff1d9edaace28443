#pragma once

#include <QString>

namespace karakuri::pb {

/// Such as "+6", "0" or "−2".
inline QString signedSteps(int steps)
{
    return (steps > 0 ? "+" : steps < 0 ? "−" : "") + QString::number(std::abs(steps));
}

} // namespace karakuri::pb
