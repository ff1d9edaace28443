#pragma once

#include <QStringList>

/// What the window remembers between one start and the next. Whatever is damaged reads as absent.
namespace karakuri {

class Session;

/// A file's breakpoints, watches, settings and caret.
void saveFileState(const Session &session);
void restoreFileState(Session &session);

/// The latest first.
QStringList recentFiles();
void addRecentFile(const QString &path);
void clearRecentFiles();

} // namespace karakuri
