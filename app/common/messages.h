#pragma once

#include "runtimes/core/language/language.h"

#include <QStringList>

namespace karakuri {

/// In the user's language.
QString toQString(const Message &message);

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// The titles of its language and dialect, and its size.
QStringList describeProgram(const Language &language, const Compilation &compilation);

} // namespace karakuri
