#include "app/cli/support/console.h"

#include <QJsonDocument>

#include <cstdio>
#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace karakuri::cli {

namespace {

bool hasProbeFailed = false;

void printError(const QString &line)
{
    std::fflush(stdout);
    std::fprintf(stderr, "%s\n", qUtf8Printable(line));
}

QString nameOf(Severity severity)
{
    return severity == Severity::Error     ? "error"
           : severity == Severity::Warning ? "warning"
                                           : "note";
}

void printAt(SourceRange range, Severity severity, const Message &message, const Sources &sources)
{
    const SourceFile &file = sources[range.file];
    printDiagnostic(toQString(file.path()), file.locate(range.begin), severity, toQString(message));
}

QJsonObject placeToJson(SourceRange range, const Message &message, const Sources &sources)
{
    const SourceFile &file = sources[range.file];
    const LineColumn at = file.locate(range.begin);
    return {{"file", toQString(file.path())},
            {"line", at.line},
            {"column", at.column},
            {"message", toQString(message.english())}};
}

} // namespace

void print(std::string_view text)
{
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void printLine(const QString &line)
{
    print(line.toStdString() + '\n');
}

void printJson(const QJsonObject &object)
{
    print(QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() + '\n');
}

bool flushOutput()
{
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0 && !hasProbeFailed;
}

bool probeOutput()
{
    hasProbeFailed = write(fileno(stdout), "", 0) != 0;
    return flushOutput();
}

ExitStatus failure(const QString &reason)
{
    printError("karakuri-cli: error: " + reason);
    return ExitStatus::Failure;
}

ExitStatus wrongCall(const QString &reason)
{
    printError("karakuri-cli: error: " + reason);
    return ExitStatus::WrongCall;
}

ExitStatus failOn(const QString &path, const Message &reason)
{
    return wrongCall(path + ": " + toQString(reason));
}

ExitStatus failWith(const Diagnostic &diagnostic, const Sources &sources)
{
    printDiagnostic(diagnostic, sources);
    return ExitStatus::Failure;
}

void warn(const QString &text)
{
    printError("karakuri-cli: warning: " + text);
}

void printDiagnostic(const QString &path, LineColumn at, Severity severity, const QString &text)
{
    printError(QString("%1:%2:%3: %4: %5")
                   .arg(path, QString::number(at.line), QString::number(at.column),
                        nameOf(severity), text));
}

void printDiagnostic(const Diagnostic &diagnostic, const Sources &sources)
{
    printAt(diagnostic.range, diagnostic.severity, diagnostic.message, sources);
    for (const RelatedPlace &place : diagnostic.related)
        printAt(place.range, Severity::Note, place.message, sources);
}

void printErrors(const Compilation &compilation)
{
    for (const Diagnostic &diagnostic : compilation.diagnostics) {
        if (diagnostic.severity == Severity::Error)
            printDiagnostic(diagnostic, compilation.sources);
    }
}

QJsonObject toJson(const Diagnostic &diagnostic, const Sources &sources)
{
    QJsonObject object = placeToJson(diagnostic.range, diagnostic.message, sources);
    object["severity"] = nameOf(diagnostic.severity);
    object["related"] = toJsonArray(diagnostic.related, [&](const RelatedPlace &place) {
        return placeToJson(place.range, place.message, sources);
    });
    return object;
}

Result<std::uint64_t, ExitStatus> countOption(const QCommandLineParser &parser, const QString &name,
                                              std::uint64_t fallback)
{
    if (!parser.isSet(name))
        return fallback;
    bool isNumber = false;
    const std::uint64_t count = parser.value(name).toULongLong(&isNumber);
    if (isNumber)
        return count;
    return wrongCall(Cli::tr("--%1 takes a whole number, not “%2”").arg(name, parser.value(name)));
}

Result<std::uint64_t, ExitStatus> boundedOption(const QCommandLineParser &parser,
                                                const QString &name, std::uint64_t fallback,
                                                std::uint64_t most)
{
    Result<std::uint64_t, ExitStatus> value = countOption(parser, name, fallback);
    if (value && parser.isSet(name) && (*value < 1 || *value > most))
        return wrongCall(Cli::tr("--%1 takes a number from 1 to %2").arg(name).arg(most));
    return value;
}

ProgressLine::ProgressLine()
{
    m_sinceShown.start();
}

ProgressLine::~ProgressLine()
{
    if (m_isShown)
        std::fputs("\r\033[K", stderr);
}

void ProgressLine::show(std::uint64_t done, std::uint64_t total)
{
    show([&] { return QString("%1 / %2").arg(done).arg(total); });
}

void ProgressLine::show(const std::function<QString()> &words)
{
    constexpr int millisecondsBetweenUpdates = 250;
    if (!m_sinceShown.hasExpired(millisecondsBetweenUpdates))
        return;
    m_sinceShown.restart();
    m_isShown = isatty(fileno(stderr)) != 0;
    if (m_isShown)
        std::fprintf(stderr, "\r%s\033[K", qUtf8Printable(words()));
}

} // namespace karakuri::cli
