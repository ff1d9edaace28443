#pragma once

#include <QIcon>

namespace karakuri {

enum class Theme { Light, Dark };

/// Qt 6.4 cannot be asked which the desktop prefers, so this judges by the palette it starts with.
Theme systemTheme();
void applyTheme(Theme theme);

/// An icon from the resources, whose lines take the colour of the text around it.
QIcon themedIcon(const QString &name);

} // namespace karakuri
