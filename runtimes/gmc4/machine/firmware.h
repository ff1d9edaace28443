#pragma once

#include "runtimes/core/run/machine.h"
#include "runtimes/gmc4/machine/kit.h"

/// The programs in the kit's firmware.
namespace karakuri::gmc4 {

/// The organ is at no address, so its site comes after theirs.
inline constexpr Site organSite = loadableCells;
/// Cell 00 holds the tempo.
inline constexpr Address firstNote{1};

/// A step is one look at the keys.
Halt runOrgan(Kit &kit, Host &host);
/// A step is one note. After the last, the kit is back at the monitor.
Halt runMusic(Kit &kit, Host &host);

} // namespace karakuri::gmc4
