#pragma once

#include <QString>

class QKeyEvent;

namespace karakuri {

/// What a key types. X11 gives a shortcut such as Ctrl+comma a text too, but this does not.
QString typedText(const QKeyEvent &event);

} // namespace karakuri
