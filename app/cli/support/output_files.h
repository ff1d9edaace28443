#pragma once

#include "app/cli/support/command.h"

/// Each function that fails prints why.
namespace karakuri::cli {

/// Fails, before any work is spent, if one of these cannot be written or would replace another.
ExitStatus reserveOutputs(const QStringList &paths);

/// Fails if a reserved output would replace this file. Whatever reads a file calls it.
ExitStatus protectInput(const QString &path);

/// Replaces a file atomically.
ExitStatus saveText(const QString &path, const std::string &text);

/// The Command::outputs of a command whose one output this option names.
Command::Outputs outputNamedBy(const QString &option);

} // namespace karakuri::cli
