#pragma once

#include "tests/monkey/step.h"

#include <functional>
#include <vector>

namespace karakuri {
class MainWindow;
}

namespace karakuri::monkey {

class TextWatch;

/// One event. It may open a dialog and not return until that has closed, so the motions after it
/// must hold no widget.
using Motion = std::function<void()>;

/// How a step is carried out. One that does not fit the screen, as in a shortened script, takes no
/// motions.
std::vector<Motion> motionsOf(const Step &step, MainWindow &window, TextWatch &watch);

} // namespace karakuri::monkey
