#include "app/cli/zrf/game_loading.h"

#include "app/cli/support/console.h"
#include "app/cli/support/loading.h"
#include "app/files/paths.h"
#include "runtimes/zrf/lines/loading.h"
#include "runtimes/zrf/zrf_language.h"

namespace karakuri::cli {

namespace {

Result<CompiledFile, ExitStatus> loadRules(const QCommandLineParser &parser, zrf::Record &record,
                                           const SourceFile &recordFile)
{
    Result<CompiledFile, ExitStatus> loaded = compileOperand(parser, record.settings);
    if (loaded && !parser.isSet("variant")) {
        Compilation &compilation = loaded->compilation;
        CompileRequest request{compilation.sources.front(), loaded->settings, includeLoader()};
        if (const auto warning = zrf::recompileIfVariantIsLost(record, request, compilation))
            printDiagnostic(*warning, {recordFile});
    }
    return requireProgram(std::move(loaded));
}

} // namespace

Result<zrf::Game, ExitStatus> loadGame(const QCommandLineParser &parser, const QString &recordPath,
                                       const std::function<void(const zrf::Game &)> &visit)
{
    const Result<SourceFile, ExitStatus> file =
        recordPath.isEmpty() ? SourceFile({}, {}) : loadText(recordPath);
    if (!file)
        return file.error();
    Result<zrf::Record, Diagnostic> record = zrf::readRecord(file->text());
    if (!record)
        return failWith(record.error(), {*file});

    const Result<CompiledFile, ExitStatus> loaded = loadRules(parser, *record, *file);
    if (!loaded)
        return loaded.error();
    const Compilation &compilation = loaded->compilation;
    const std::shared_ptr<const zrf::Rules> rules = zrf::rulesOf(compilation);
    if (!rules)
        return wrongCall(Cli::tr("This command takes ZRF rules"));
    if (!rules->engine.empty())
        return failure(Cli::tr("These rules cannot be played without their plug-in"));

    const zrf::Replay replay = zrf::replay(rules, zrf::startOf(compilation), *record, visit);
    if (replay.game.fault())
        return failWith(*replay.game.fault(), compilation.sources);
    if (replay.error)
        return failWith(*replay.error, {*file});
    return replay.game;
}

} // namespace karakuri::cli
