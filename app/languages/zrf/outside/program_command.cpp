#include "app/languages/zrf/outside/program_command.h"

#include <QProcess>

namespace karakuri::zrf {

namespace {

/// To QProcess::splitCommand(), three quotes in a row are one that is part of the word.
bool endsInsideQuotes(QString text)
{
    return text.remove("\"\"\"").count('"') % 2 != 0;
}

} // namespace

Result<ProgramCommand> readCommand(ProgramCommand::Language language, const QString &text)
{
    if (endsInsideQuotes(text))
        return Message::tr("The command has a quotation mark that is never closed.");
    const QStringList words = QProcess::splitCommand(text);
    if (words.isEmpty())
        return Message::tr("The command is empty.");

    const QString prefix = "option.";
    ProgramCommand command{language, words.front()};
    for (const QString &word : words.mid(1)) {
        if (language == ProgramCommand::Language::Uci && word.startsWith(prefix))
            command.uciOptions.emplace_back(word.section('=', 0, 0).mid(prefix.size()),
                                            word.section('=', 1));
        else
            command.arguments << word;
    }
    return command;
}

QString quotedWord(QString word)
{
    return '"' + word.replace('"', "\"\"\"") + '"';
}

QStringList splitAtCommas(const QString &text)
{
    QStringList parts;
    for (const QString &piece : text.split(',')) {
        if (!parts.isEmpty() && endsInsideQuotes(parts.back()))
            parts.back() += ',' + piece;
        else
            parts << piece;
    }
    return parts;
}

} // namespace karakuri::zrf
