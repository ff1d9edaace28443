#include "app/export/writers.h"

#include <QRegularExpression>

namespace karakuri {
namespace {

QString escaped(QString text)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|&#~$]))");
    return text.replace(markup, R"(\\1)").replace('\n', "<br>");
}

/// Some marks only count at the start of a block.
QString writeParagraph(const QString &text)
{
    static const QRegularExpression bullet(R"(^([-+=]))");
    static const QRegularExpression itemNumber(R"(^(\d+)([.)]))");
    return escaped(text.trimmed()).replace(bullet, R"(\\1)").replace(itemNumber, R"(\1\\2)");
}

QString writeCode(const Listing &listing, const QString &language)
{
    QString code;
    for (const CodeLine &line : listing.lines)
        code += line.text() + '\n';
    QString fence = "```";
    while (code.contains(fence))
        fence += fence;
    return code.isEmpty() ? QString() : fence + language + '\n' + code + fence;
}

QString markdownRow(const QStringList &cells)
{
    QString row = "|";
    for (const QString &cell : cells)
        row += ' ' + escaped(cell) + " |";
    return row;
}

QString markdownTable(const Table &table)
{
    if (table.columnCount() == 0)
        return {};
    QStringList headings = table.columns;
    headings.resize(table.columnCount());
    QString rule = "|";
    for (qsizetype i = 0; i < table.columnCount(); ++i)
        rule += table.isNumeric(i) ? "--:|" : "---|";
    QStringList lines{markdownRow(headings), rule};
    for (const QStringList &row : table.rows)
        lines << markdownRow(row);
    return lines.join('\n');
}

} // namespace

QString writeMarkdown(const Publication &publication)
{
    QStringList blocks;
    const auto addHeading = [&blocks](const char *mark, const QString &heading) {
        if (!heading.isEmpty())
            blocks << mark + escaped(heading);
    };
    addHeading("# ", publication.title);
    blocks << writeParagraph(publication.subtitle);
    for (const Listing &listing : publication.listings) {
        addHeading("## ", listing.heading);
        blocks << writeCode(listing, publication.languageId);
    }
    for (const Chapter &chapter : publication.chapters) {
        addHeading("## ", chapter.title);
        for (const QString &paragraph : chapter.paragraphs)
            blocks << writeParagraph(paragraph);
        if (!chapter.svg.isEmpty()) {
            blocks << "![" + escaped(chapter.title) + "](data:image/svg+xml;base64," +
                          chapter.svg.toBase64() + ')';
        }
        blocks << writeCode(chapter.preformatted, {}) << markdownTable(chapter.table);
    }
    blocks.removeAll(QString());
    return blocks.join("\n\n") + '\n';
}

} // namespace karakuri
