#pragma once

#include <QCommandLineParser>

#include <functional>

namespace karakuri::cli {

enum class ExitStatus {
    Success = 0,
    Failure = 1,   ///< the program, rules or record is wrong or fails
    WrongCall = 2, ///< or an unreadable file
};

/// One command of karakuri-cli.
struct Command {
    using Outputs = std::function<QStringList(const QCommandLineParser &)>;

    QString name;
    QStringList operands; ///< such as FILE; all are required, and a last "FILE..." repeats
    QString summary;
    QList<QCommandLineOption> options;
    std::function<ExitStatus(const QCommandLineParser &)> run;
    Outputs outputs; ///< the files that a call will write, which are checked before it runs
    bool mayWritePdf = false; ///< which needs a QGuiApplication for its fonts, though no display
};

} // namespace karakuri::cli
