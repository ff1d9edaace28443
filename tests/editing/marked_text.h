#pragma once

#include "app/languages/languages.h"
#include "runtimes/core/language/editing.h"

#include <QString>

namespace karakuri::test {

/// Text in which ‸ marks the caret.
struct MarkedText {
    explicit MarkedText(const QString &marked) : text(marked.toStdString())
    {
        const std::string_view mark = "‸";
        const std::size_t at = text.find(mark);
        caret = static_cast<Offset>(std::min(at, text.size()));
        if (at != std::string::npos)
            text.erase(at, mark.size());
    }

    QString marked() const { return QString::fromStdString(std::string(text).insert(caret, "‸")); }

    std::string text;
    Offset caret = 0;
};

inline const Language &languageOf(QAnyStringView id)
{
    return *languageWithId(id.toString().toStdString());
}

} // namespace karakuri::test
