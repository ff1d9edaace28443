#pragma once

#include "runtimes/core/language/report.h"
#include "runtimes/pb/golf/maps.h"

/// The maps as pages to print.
namespace karakuri::pb {

/// Plays the program unattended with seeded keys and random numbers, to see where its computed
/// subscripts and targets lead. It gives the same result every time.
Experience tryOut(const std::shared_ptr<const PbProgram> &program);

/// The variable map, the cells behind computed subscripts, and the line map.
std::vector<Section> mapSections(const PbProgram &program, const Experience &experience);

/// Each string that holds a special character, as the display draws it.
std::optional<Section> glyphSection(const PbProgram &program);

} // namespace karakuri::pb
