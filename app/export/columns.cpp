#include "app/export/columns.h"

#include <QList>

#include <utf8proc.h>

#include <algorithm>

namespace karakuri {
namespace {

constexpr int tabWidth = 8;

QString padding(const QString &text, int columns)
{
    return QString(std::max(0, columns - columnsOf(text)), ' ');
}

} // namespace

int columnsOf(char32_t code)
{
    return utf8proc_charwidth(static_cast<utf8proc_int32_t>(code));
}

int columnsOf(QStringView text)
{
    int columns = 0;
    for (const char32_t code : text.toUcs4())
        columns += columnsOf(code);
    return columns;
}

QString paddedOnRight(const QString &text, int columns)
{
    return text + padding(text, columns);
}

QString paddedOnLeft(const QString &text, int columns)
{
    return padding(text, columns) + text;
}

QString printable(QStringView text, int firstColumn)
{
    constexpr char32_t controlPictures = 0x2400;
    QString result;
    int column = firstColumn;
    for (char32_t code : text.toUcs4()) {
        if (code == '\t') {
            const int spaces = tabWidth - column % tabWidth;
            result += QString(spaces, ' ');
            column += spaces;
            continue;
        }
        if (code < ' ' && code != '\n')
            code += controlPictures;
        result += QStringView(QChar::fromUcs4(code));
        column = code == '\n' ? 0 : column + columnsOf(code);
    }
    return result;
}

} // namespace karakuri
