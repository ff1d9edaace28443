#pragma once

#include "runtimes/pb/machine/pb_machine.h"
#include "runtimes/pb/pb_language.h"
#include "tests/support/runner.h"

#include <QStringList>

namespace karakuri::pb {

inline QString qt(const std::string &text)
{
    return QString::fromStdString(text);
}

inline Listing listingOf(const std::string &text)
{
    return readListing({"", text});
}

inline std::shared_ptr<const PbProgram> programFrom(const std::string &text)
{
    return programOf(test::compile(language(), text));
}

/// Every area's stored lines in hexadecimal, each after the number of its area.
inline QByteArray bytesOf(const std::string &text)
{
    QByteArray all;
    for (const ProgramLine &line : listingOf(text).lines) {
        const Codes stored = storedForm(line.id.number, line.codes());
        all += QByteArray::number(line.id.area) + ": " +
               QByteArray(reinterpret_cast<const char *>(stored.data()), std::ssize(stored))
                   .toHex(' ') +
               "\n";
    }
    return all;
}

/// Each picture without its trailing blanks, and then any error's code and place.
inline QStringList shownBy(test::Runner &runner, Step steps = 20'000)
{
    const bool hasFailed = runner.run(steps) == Stop::Reason::Failed;
    QStringList shown = qt(runner.output()).split('\n');
    shown.removeLast();
    for (QString &picture : shown) {
        while (picture.endsWith(' '))
            picture.chop(1);
    }
    if (hasFailed)
        shown << qt(runner.machine().failure().message.english()).section(':', 0, 0);
    return shown;
}

inline std::string exported(const std::string &text, std::string_view format)
{
    return std::get<std::string>(*language().convert(test::compile(language(), text), format));
}

} // namespace karakuri::pb
