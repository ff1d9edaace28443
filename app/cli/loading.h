#pragma once

#include "app/cli/command.h"
#include "app/files/disk.h"
#include "runtimes/core/language/language.h"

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

/// Says so if an output would replace the source or one of its includes.
Result<Loaded, ExitStatus> compileSource(const Language &language, const SourceFile &source,
                                         Settings settings);

/// Prints the diagnostics, and fails unless there is a program to run.
Result<Loaded, ExitStatus> requireProgram(Result<Loaded, ExitStatus> loaded);
/// Compiles the first operand, and requires a program of it.
Result<Loaded, ExitStatus> loadProgram(const QCommandLineParser &parser, Settings settings = {});

/// Reads a text file in any encoding, or says why not.
Result<SourceFile, ExitStatus> loadText(const QString &path, qint64 limit = maxFileSize);

} // namespace karakuri::cli
