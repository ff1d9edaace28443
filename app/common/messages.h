#pragma once

#include "runtimes/core/language/message.h"

#include <QString>

namespace karakuri {

/// In the user's language.
QString toQString(const Message &message);

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

} // namespace karakuri
