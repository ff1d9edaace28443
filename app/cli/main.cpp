#include "app/cli/commands/commands.h"
#include "app/cli/golf/golf_commands.h"
#include "app/cli/opponent/opponent_commands.h"
#include "app/cli/playtest/playtest_commands.h"
#include "app/cli/support/console.h"
#include "app/cli/support/interruption.h"
#include "app/cli/support/output_files.h"
#include "app/cli/support/plain_streams.h"
#include "app/cli/zrf/zrf_commands.h"
#include "app/common/locale.h"
#include "app/common/program_permit.h"
#include "app/export/exporter.h"
#include "app/export/shipped_fonts.h"
#include "app/player/export/page_writer.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <algorithm>
#include <memory>

namespace karakuri::cli {

namespace {

QList<Command> allCommands()
{
    return {checkCommand(),   runCommand(),    verifyCommand(),  exportCommand(), surveyCommand(),
            compareCommand(), shrinkCommand(), perftCommand(),   replayCommand(), learnCommand(),
            thinkCommand(),   reviewCommand(), engineCommand(),  matchCommand(),  fairCommand(),
            worthCommand(),   effectCommand(), balanceCommand(), joinCommand()};
}

std::optional<Command> commandNamed(const QString &name)
{
    for (const Command &command : allCommands()) {
        if (command.name == name)
            return command;
    }
    return std::nullopt;
}

QString synopsis(const Command &command)
{
    return command.name + ' ' + command.operands.join(' ');
}

ExitStatus answerWithoutCommand(const QString &word)
{
    if (word == "--version") {
        printLine("karakuri-cli " KARAKURI_VERSION);
        return ExitStatus::Success;
    }
    if (!word.isEmpty() && word != "--help" && word != "-h" && word != "help") {
        return wrongCall(Cli::tr("There is no command “%1”. Try --help").arg(word));
    }
    printLine(Cli::tr("Usage: karakuri-cli COMMAND [OPTION...]") + '\n');
    for (const Command &command : allCommands())
        printLine("  " + synopsis(command).leftJustified(24) + command.summary);
    printLine('\n' + Cli::tr("Each command takes --help."));
    return word.isEmpty() ? ExitStatus::WrongCall : ExitStatus::Success;
}

ExitStatus dispatch(QStringList arguments)
{
    const std::optional<Command> command = commandNamed(arguments.value(1));
    if (!command)
        return answerWithoutCommand(arguments.value(1));
    arguments.removeAt(1);

    const QString usage = Cli::tr("Usage: karakuri-cli %1 [OPTION...]").arg(synopsis(*command));
    QCommandLineParser parser;
    parser.setApplicationDescription(command->summary);
    parser.addOptions(command->options);
    parser.addOption({{"h", "help"}, Cli::tr("Prints this help.")});
    if (!parser.parse(arguments))
        return wrongCall(parser.errorText());
    if (parser.isSet("help")) {
        printLine(usage + '\n' + parser.helpText().section('\n', 1).trimmed());
        return ExitStatus::Success;
    }
    const qsizetype surplus = parser.positionalArguments().size() - command->operands.size();
    if (surplus < 0 || (surplus > 0 && !synopsis(*command).endsWith("...")))
        return wrongCall(usage);
    if (command->outputs && reserveOutputs(command->outputs(parser)) != ExitStatus::Success)
        return ExitStatus::WrongCall;
    return command->run(parser);
}

std::unique_ptr<QCoreApplication> createApplication(int &argc, char **argv)
{
    const std::optional<Command> command = commandNamed(argc > 1 ? argv[1] : "");
    const auto mentionsPdf = [](const char *word) {
        return QByteArray(word).toLower().endsWith("pdf");
    };
    const bool writesPdf =
        command && command->mayWritePdf && std::any_of(argv, argv + argc, mentionsPdf);
    if (!writesPdf && !(command && command->drawsPictures))
        return std::make_unique<QCoreApplication>(argc, argv);
#ifdef Q_OS_WIN
    // There is always a desktop, and only its own plug-in knows the fonts.
    qputenv("QT_QPA_PLATFORM", "windows");
#else
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    // A desktop's theme may want a display, and its warnings are no part of our diagnostics.
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QLoggingCategory::setFilterRules("*.warning=false");
    auto application = std::make_unique<QGuiApplication>(argc, argv);
    loadShippedFonts();
    return application;
}

} // namespace

} // namespace karakuri::cli

int main(int argc, char **argv)
{
    using namespace karakuri::cli;
    makeStreamsPlain();
    const std::unique_ptr<QCoreApplication> application = createApplication(argc, argv);
    karakuri::installTranslators();
    karakuri::permitPrograms();
    karakuri::usePageWriter(karakuri::player::writePage);
    const ExitStatus status = dispatch(QCoreApplication::arguments());
    const bool isPrinted = flushOutput();
    raiseDeferredSignal();
    if (!isPrinted)
        return static_cast<int>(wrongCall(Cli::tr("The output could not be written")));
    return static_cast<int>(status);
}
