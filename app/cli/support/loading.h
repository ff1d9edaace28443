#pragma once

#include "app/cli/support/command.h"
#include "app/files/disk.h"
#include "runtimes/core/debug/replay.h"
#include "runtimes/core/language/language.h"

/// Each function that fails prints why.
namespace karakuri::cli {

struct CompiledFile {
    const Language *language = nullptr;
    Settings settings;
    Compilation compilation;
};

/// --language, --encoding, --dialect, --variant, --set and --position.
QList<QCommandLineOption> sourceOptions();

/// Compiles the first operand. sourceOptions() override `settings`.
Result<CompiledFile, ExitStatus> compileOperand(const QCommandLineParser &parser,
                                                Settings settings = {});

/// Fails if an output would replace the source or one of its includes.
Result<CompiledFile, ExitStatus> compileSource(const Language &language, const SourceFile &source,
                                               Settings settings);

/// Prints the diagnostics, and fails unless there is a program to run.
Result<CompiledFile, ExitStatus> requireProgram(Result<CompiledFile, ExitStatus> loaded);
/// Compiles the first operand, and requires a program of it.
Result<CompiledFile, ExitStatus> loadProgram(const QCommandLineParser &parser,
                                             Settings settings = {});

/// Replays the inputs to get their outputs, and saves both for `verify`.
ExitStatus saveRecording(const QString &path, const CompiledFile &loaded, Recording inputs);

/// Reads a text file in any encoding.
Result<SourceFile, ExitStatus> loadText(const QString &path, qint64 limit = maxFileSize);

} // namespace karakuri::cli
