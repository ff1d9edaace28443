#pragma once

#include "runtimes/core/result.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace karakuri {

/// Large enough for a cassette recorded as WAV, by far the largest thing that anyone opens.
inline constexpr qint64 maxFileSize = qint64(64) << 20;

/// Source is coloured at every keystroke and compiled at every pause, so it has a lower limit.
inline constexpr std::size_t maxSourceSize = 4U << 20U;

/// Like the one below, its messages give the cause and leave it to the caller to name the file.
Result<QByteArray> readFile(const QString &path);

/// Replaces the file wholly, or leaves it as it was and says why.
[[nodiscard]] std::optional<Message> writeFileAtomically(const QString &path,
                                                         const QByteArray &bytes);

} // namespace karakuri
