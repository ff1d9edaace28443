#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/loading.h"
#include "app/cli/output_files.h"
#include "app/common/messages.h"
#include "runtimes/core/debug/replay.h"

#include <QCoreApplication>

namespace karakuri::cli {

namespace {

class VerifyCommand {
    Q_DECLARE_TR_FUNCTIONS(VerifyCommand)
};

ExitStatus report(const Loaded &loaded, const Recording &recording,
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
    if (!recording) {
        printDiagnostic(recording.error(), {*file});
        return ExitStatus::Failure;
    }

    const Result<Loaded, ExitStatus> loaded = loadProgram(parser, recording->settings);
    if (!loaded)
        return loaded.error();
    if (recording->language != loaded->language->info().id) {
        return fail(ExitStatus::Failure,
                    VerifyCommand::tr("%1 records a program in another language").arg(path));
    }

    const Recording actual = replay(loaded->compilation.program, *recording);
    if (parser.isSet("accept"))
        return saveText(path, writeRecording(actual));

    std::vector<Difference> differences = compareRuns(*recording, actual);
    if (differences.empty()) {
        printLine(
            VerifyCommand::tr("All %1 outputs are as recorded").arg(recording->outputs.size()));
        return ExitStatus::Success;
    }
    if (!parser.isSet("all"))
        differences.resize(1);
    return report(*loaded, *recording, differences);
}

} // namespace

Command verifyCommand()
{
    const QList<QCommandLineOption> options{
        {"all", VerifyCommand::tr("Lists every difference, not only the first.")},
        {"accept", VerifyCommand::tr("Writes the new output into the recording.")},
    };
    return {"verify",
            {"FILE", "RECORDING"},
            VerifyCommand::tr("Replays a recorded run and fails where the output differs."),
            options + sourceOptions(),
            verify};
}

} // namespace karakuri::cli
