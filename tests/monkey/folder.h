#pragma once

#include <QProcessEnvironment>

/// The temporary folder of one round. It is the round's current folder, its home, and the only
/// place where it writes.
namespace karakuri::monkey::folder {

/// For the process that plays a round in it.
QProcessEnvironment environmentFor(const QString &path);

// The rest is for that process.

/// Has the kernel refuse any write outside the folder, on Linux 5.13 and later.
void confine();
/// Copies in the examples, and the monkey's own programs.
void furnish();
/// Whatever lies at its top, by name.
QStringList files();
/// Empty for a name that would lead out of it.
QString pathOf(const QString &name);

/// The ways in which another program may change a file.
QStringList changes();
void change(const QString &name, const QString &how, int percent);

} // namespace karakuri::monkey::folder
