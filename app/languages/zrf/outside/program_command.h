#pragma once

#include "runtimes/core/language/result.h"

#include <QStringList>

namespace karakuri::zrf {

/// How to start an outside player. It comes from the user, and never from a file.
struct ProgramCommand {
    enum class Language { JsonLines, Uci };

    Language language = Language::JsonLines;
    QString program;
    QStringList arguments;
    QList<std::pair<QString, QString>> uciOptions;
};

/// No shell reads it: double quotes keep a word together, and nothing else is special. For UCI, the
/// words "option.NAME=VALUE" are options, and not arguments.
Result<ProgramCommand> readCommand(ProgramCommand::Language language, const QString &text);

/// As readCommand() takes one word, whatever is in it.
QString quotedWord(QString word);

/// Splits at each comma outside double quotes, and keeps the quotes.
QStringList splitAtCommas(const QString &text);

} // namespace karakuri::zrf
