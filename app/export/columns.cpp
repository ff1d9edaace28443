#include "app/export/columns.h"

#include <QList>

#include <algorithm>

namespace karakuri {
namespace {

constexpr int tabWidth = 8;

/// The blocks that Unicode's East Asian Width calls wide or full-width.
constexpr std::pair<char32_t, char32_t> wideBlocks[] = {
    {0x1100, 0x115F}, {0x2E80, 0x303E}, {0x3041, 0xA4CF}, {0xAC00, 0xD7A3},   {0xF900, 0xFAFF},
    {0xFE30, 0xFE6F}, {0xFF01, 0xFF60}, {0xFFE0, 0xFFE6}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD}};

QString padding(const QString &text, int columns)
{
    return QString(std::max(0, columns - columnsOf(text)), ' ');
}

} // namespace

int columnsOf(char32_t code)
{
    if (code < 0x300)
        return 1;
    if (QChar::category(code) == QChar::Mark_NonSpacing)
        return 0;
    const auto holdsCode = [code](auto block) {
        return block.first <= code && code <= block.second;
    };
    return std::any_of(std::begin(wideBlocks), std::end(wideBlocks), holdsCode) ? 2 : 1;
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
