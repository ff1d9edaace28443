#include "app/cli/commands/commands.h"
#include "app/cli/support/console.h"
#include "app/cli/support/loading.h"
#include "app/cli/support/output_files.h"
#include "app/common/messages.h"
#include "runtimes/core/debug/replay.h"

namespace karakuri::cli {

namespace {

ExitStatus reportDifferences(const CompiledFile &loaded, const Recording &recording,
                             const std::vector<Difference> &differences)
{
    const Compilation &compilation = loaded.compilation;
    std::vector<Step> steps;
    for (const Difference &difference : differences)
        steps.push_back(difference.step);
    const std::vector<SourceRange> places = placesInReplay(compilation.program, recording, steps);
    for (std::size_t index = 0; index < differences.size(); ++index) {
        printDiagnostic(Diagnostic::error(places[index], differences[index].message),
                        compilation.sources);
    }
    return ExitStatus::Failure;
}

ExitStatus verify(const QCommandLineParser &parser)
{
    const QString path = parser.positionalArguments().at(1);
    const Result<SourceFile, ExitStatus> file = loadText(path, maxRecordingSize);
    if (!file)
        return file.error();
    const Result<Recording, Diagnostic> recording = readRecording(*file);
    if (!recording)
        return failWith(recording.error(), {*file});

    const Result<CompiledFile, ExitStatus> loaded = loadProgram(parser, recording->settings);
    if (!loaded)
        return loaded.error();
    if (recording->language != loaded->language->info().id) {
        return failure(Cli::tr("%1 records a program in another language").arg(path));
    }

    const Recording actual = replay(loaded->compilation.program, *recording);
    if (parser.isSet("accept"))
        return saveText(path, writeRecording(actual));

    std::vector<Difference> differences = compareRuns(*recording, actual);
    if (differences.empty()) {
        printLine(Cli::tr("All %1 outputs are as recorded").arg(recording->outputs.size()));
        return ExitStatus::Success;
    }
    if (!parser.isSet("all"))
        differences.resize(1);
    return reportDifferences(*loaded, *recording, differences);
}

} // namespace

Command verifyCommand()
{
    const QList<QCommandLineOption> options{
        {"all", Cli::tr("Lists every difference, not only the first.")},
        {"accept", Cli::tr("Writes the new output into the recording.")},
    };
    return {"verify",
            {"FILE", "RECORDING"},
            Cli::tr("Replays a recorded run and fails where the output differs."),
            options + sourceOptions(),
            verify};
}

} // namespace karakuri::cli
