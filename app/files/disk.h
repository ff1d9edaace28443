#pragma once

#include "runtimes/core/language/result.h"

#include <QByteArray>
#include <QString>

#include <optional>

/// The messages here give the cause, and leave it to the caller to name the file.
namespace karakuri {

inline constexpr qint64 maxFileSize = qint64(64) << 20;

/// For a saved run or a cassette as WAV. No larger file is written, so all can be read again.
inline constexpr qint64 maxRecordingSize = qint64(1) << 30;

/// Source is coloured at every keystroke and compiled at every pause, so it has a lower limit.
inline constexpr std::size_t maxSourceSize = 4U << 20U;

Result<QByteArray> readFile(const QString &path, qint64 limit = maxFileSize);

/// Replaces the file wholly, or leaves it as it was and says why. A file with a second name or
/// another owner, or in a read-only folder, is rewritten in place, and a stream is only added to.
[[nodiscard]] std::optional<Message> writeFileAtomically(const QString &path,
                                                         const QByteArray &bytes);

/// An obstacle that can be found without reading or writing, if there is one.
std::optional<Message> whyUnreadable(const QString &path);
std::optional<Message> whyUnwritable(const QString &path);

/// Whether it is a terminal, a pipe, a device, or an open descriptor such as /dev/stdout.
bool isStream(const QString &path);

} // namespace karakuri
