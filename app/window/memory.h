#pragma once

#include <QStringList>

namespace karakuri {

class Session;

/// What the window remembers between one start and the next. Whatever is damaged reads as absent.
namespace memory {

/// A file's breakpoints, watches, settings and caret.
void rememberFile(const Session &session);
void recallFile(Session &session);

/// The latest first.
QStringList recentFiles();
void addRecentFile(const QString &path);
void clearRecentFiles();

} // namespace memory

} // namespace karakuri
