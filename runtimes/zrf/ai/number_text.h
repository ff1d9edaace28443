#pragma once

#include <string>

/// Numbers as text, with a point whatever the locale.
namespace karakuri::zrf {

std::string decimal(double value, int places);
/// Takes a share from 0 to 1.
std::string percent(double share);

} // namespace karakuri::zrf
