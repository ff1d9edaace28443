#pragma once

class QObject;

namespace karakuri {

/// Asks the desktop whether it is light or dark, and follows its changes while `owner` lives.
/// Qt does this by itself only from 6.5 on.
void followDesktopTheme(QObject &owner);

} // namespace karakuri
