#pragma once

#include "runtimes/lisp/lisp_language.h"
#include "tests/support/runner.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryFile>

namespace karakuri::test {

/// What a program prints, followed by its error's code if it fails.
inline QString outcomeOf(const std::string &source, const std::string &input = {},
                         Settings settings = {})
{
    Runner runner(lisp::language(), source, std::move(settings));
    runner.type(input);
    const Stop::Reason reason = runner.run(100'000'000);
    std::string text = runner.output();
    if (reason == Stop::Reason::Failed) {
        const std::string message = runner.machine().failure().message.english();
        text += message.substr(0, message.find(':'));
    }
    return QString::fromStdString(text);
}

/// The converted text, or "refused: " and the reason.
inline std::string converted(const std::string &source, std::string_view format,
                             Settings settings = {})
{
    const Compilation compilation = compile(lisp::language(), source, std::move(settings));
    if (!compilation.program)
        throw std::runtime_error(describeDiagnostics(compilation));
    const Result<Exported, Diagnostic> result = lisp::language().convert(compilation, format);
    return result ? std::get<std::string>(*result) : "refused: " + result.error().message.english();
}

inline bool hasSbcl()
{
    return !QStandardPaths::findExecutable("sbcl").isEmpty();
}

/// What a Common Lisp program prints, followed by "failed" if it does.
inline QString outcomeUnderSbcl(const std::string &program, const std::string &input = {})
{
    QTemporaryFile file;
    file.open();
    file.write(QByteArray::fromStdString(program));
    file.flush();

    QProcess sbcl;
    sbcl.start("sbcl", {"--script", file.fileName()});
    sbcl.write(QByteArray::fromStdString(input));
    sbcl.closeWriteChannel();
    const bool hasSucceeded = sbcl.waitForFinished(120'000) && sbcl.exitCode() == 0;
    return QString::fromUtf8(sbcl.readAllStandardOutput()) + (hasSucceeded ? "" : "failed");
}

} // namespace karakuri::test
