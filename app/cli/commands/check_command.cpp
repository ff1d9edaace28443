#include "app/cli/commands/commands.h"
#include "app/cli/support/console.h"
#include "app/cli/support/loading.h"
#include "app/common/messages.h"

namespace karakuri::cli {

namespace {

QJsonObject toJson(const CompiledFile &loaded)
{
    const Compilation &compilation = loaded.compilation;
    const auto convert = [&](const Diagnostic &each) {
        return cli::toJson(each, compilation.sources);
    };
    return {{"language", toQString(loaded.language->info().id)},
            {"dialect", toQString(compilation.dialect)},
            {"size", compilation.size ? compilation.size->used : QJsonValue()},
            {"limit", compilation.size ? compilation.size->limit : QJsonValue()},
            {"variants", toJsonArray(compilation.variants)},
            {"diagnostics", toJsonArray(compilation.diagnostics, convert)}};
}

ExitStatus check(const QCommandLineParser &parser)
{
    const Result<CompiledFile, ExitStatus> loaded =
        compileOperand(parser, {{setting::checkAll, "true"}});
    if (!loaded)
        return loaded.error();
    const Compilation &compilation = loaded->compilation;
    for (const Diagnostic &diagnostic : compilation.diagnostics)
        printDiagnostic(diagnostic, compilation.sources);

    const bool isValid = !hasErrors(compilation.diagnostics);
    if (parser.isSet("json"))
        printJson(toJson(*loaded));
    else if (isValid)
        printLine(toQString(compilation.sources.front().path()) + ": " +
                  describeProgram(*loaded->language, compilation).join(", "));
    return isValid ? ExitStatus::Success : ExitStatus::Failure;
}

} // namespace

Command checkCommand()
{
    const QCommandLineOption json("json", Cli::tr("Prints one JSON object."));
    return {"check",
            {"FILE"},
            Cli::tr("Compiles a file and reports its faults and size."),
            sourceOptions() << json,
            check};
}

} // namespace karakuri::cli
