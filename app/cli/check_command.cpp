#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/loading.h"
#include "app/common/messages.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace karakuri::cli {

namespace {

class CheckCommand {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)
};

QJsonObject toJson(const Loaded &loaded)
{
    const Compilation &compilation = loaded.compilation;
    QJsonArray variants;
    for (const std::string &title : compilation.variants)
        variants.append(toQString(title));
    QJsonArray diagnostics;
    for (const Diagnostic &diagnostic : compilation.diagnostics)
        diagnostics.append(cli::toJson(diagnostic, compilation.sources));
    return {{"language", toQString(loaded.language->info().id)},
            {"dialect", toQString(compilation.dialect)},
            {"size", compilation.size ? compilation.size->used : QJsonValue()},
            {"limit", compilation.size ? compilation.size->limit : QJsonValue()},
            {"variants", variants},
            {"diagnostics", diagnostics}};
}

QString summary(const Loaded &loaded)
{
    QStringList parts{toQString(loaded.language->info().title)};
    for (const Dialect &dialect : loaded.language->info().dialects) {
        if (dialect.id == loaded.compilation.dialect)
            parts << toQString(dialect.title);
    }
    if (loaded.compilation.size)
        parts << toQString(loaded.compilation.size->text);
    return toQString(loaded.compilation.sources.front().path()) + ": " + parts.join(", ");
}

ExitStatus check(const QCommandLineParser &parser)
{
    const Result<Loaded, ExitStatus> loaded = compileOperand(parser, {{setting::checkAll, "true"}});
    if (!loaded)
        return loaded.error();
    const Compilation &compilation = loaded->compilation;
    for (const Diagnostic &diagnostic : compilation.diagnostics)
        printDiagnostic(diagnostic, compilation.sources);

    const bool isSound = !hasErrors(compilation.diagnostics);
    if (parser.isSet("json"))
        printJson(toJson(*loaded));
    else if (isSound)
        printLine(summary(*loaded));
    return isSound ? ExitStatus::Success : ExitStatus::Failure;
}

} // namespace

Command checkCommand()
{
    const QCommandLineOption json("json", CheckCommand::tr("Prints one JSON object."));
    return {"check",
            {"FILE"},
            CheckCommand::tr("Compiles a file and reports its faults and size."),
            sourceOptions() << json,
            check};
}

} // namespace karakuri::cli
