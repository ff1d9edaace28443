#pragma once

#include "app/cli/command.h"
#include "runtimes/core/language.h"

namespace karakuri::cli {

struct Loaded {
    const Language *language = nullptr;
    Settings settings;
    Compilation compilation;
};

/// --language, --encoding, --dialect, --variant, --set and --position.
QList<QCommandLineOption> sourceOptions();

/// Compiles the first operand. The options above override `settings`.
/// If it cannot be read, says why.
Result<Loaded, ExitStatus> compileOperand(const QCommandLineParser &parser, Settings settings = {});

/// The same, but prints the diagnostics, and fails unless there is a program to run.
Result<Loaded, ExitStatus> loadProgram(const QCommandLineParser &parser, Settings settings = {});

/// Reads a text file in any encoding, or says why not.
Result<SourceFile, ExitStatus> loadText(const QString &path);
/// Replaces a file atomically, or says why not.
ExitStatus saveText(const QString &path, const std::string &text);

} // namespace karakuri::cli
