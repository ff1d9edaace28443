#include "app/export/ink.h"
#include "app/export/writers.h"

#include <QColor>

namespace karakuri {
namespace {

constexpr auto codeFonts =
    "'DejaVu Sans Mono', Menlo, Consolas, 'Noto Sans Mono CJK JP', 'MS Gothic', monospace";

// The policy is a second guard: nothing in the page can run, or fetch anything.
constexpr auto pageHead = R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="generator" content="Karakuri">
)";

constexpr auto styleSheet = R"(<style>
body { max-width: 60rem; margin: 2.5rem auto; padding: 0 1.25rem; background: #fff; color: %1;
  font-family: 'Noto Sans CJK JP', 'Hiragino Sans', 'Yu Gothic', system-ui, sans-serif; }
h1, h2 { color: %5; break-after: avoid; }
h1 { margin: 0; font-size: 1.9rem; }
h2 { margin: 2rem 0 .6rem; font-size: 1.15rem; }
header { margin-bottom: 1.25rem; padding-bottom: .6rem; border-bottom: 2px solid %6; }
header p { margin: .2rem 0 0; color: %2; }
p, th, td { white-space: pre-wrap; }
table { border-collapse: collapse; }
tr, figure { break-inside: avoid; }
.page { break-before: page; }
figure { margin: 1rem 0; }
figure svg { max-width: 100%; max-height: 28rem; height: auto; }
pre, .listing td { font-family: %7; font-size: .85rem; line-height: 1.45; }
pre { padding: .6rem .8rem; background: %4; overflow-x: auto; }
.listing { width: 100%; }
.listing td { padding: 0 .6em; vertical-align: top; }
td.number, td.note { width: 1%; white-space: pre; color: %2;
  -webkit-user-select: none; user-select: none; }
td.number { background: %4; }
.listing td.code { overflow-wrap: anywhere; }
.data { margin: .6rem 0; font-size: .9rem; }
.data th, .data td { padding: .25em .8em; border-bottom: 1px solid %3; vertical-align: top; }
.data td.code { font-family: %7; font-size: .85rem; }
.data th { background: %4; }
@media print { body { max-width: none; margin: 0; } }
</style>
)";

QString colourName(QRgb colour)
{
    return QColor(colour).name();
}

/// Nothing, for no text.
QString element(const QString &tag, const QString &text)
{
    return text.isEmpty() ? QString() : QString("<%1>%2</%1>\n").arg(tag, text.toHtmlEscaped());
}

QString writeSpans(const CodeLine &line, bool hasColour)
{
    QString html;
    for (const Span &span : line.spans) {
        const Ink style = inkFor(span, hasColour);
        if (style == Ink()) {
            html += span.text.toHtmlEscaped();
            continue;
        }
        html += QString(R"(<span style="color:%1%2%3">%4</span>)")
                    .arg(colourName(style.colour), style.isBold ? ";font-weight:bold" : "",
                         style.isItalic ? ";font-style:italic" : "", span.text.toHtmlEscaped());
    }
    return html;
}

QString writeLines(const Listing &listing, bool hasColour)
{
    QStringList lines;
    for (const CodeLine &line : listing.lines)
        lines << writeSpans(line, hasColour);
    return lines.join('\n');
}

QString htmlListing(const Listing &listing, bool hasColour)
{
    const bool hasNumbers = listing.numberWidth() > 0;
    const bool hasNotes = listing.noteWidth() > 0;
    QString html = element("h2", listing.heading) + "<table class=\"listing\">\n";
    for (const CodeLine &line : listing.lines) {
        html += line.startsPage ? R"(<tr class="page">)" : "<tr>";
        if (hasNumbers)
            html += R"(<td class="number" align="right">)" + line.number + "</td>";
        if (hasNotes)
            html += R"(<td class="note">)" + line.note.toHtmlEscaped() + "</td>";
        const QString code = line.spans.empty() ? " " : writeSpans(line, hasColour);
        html += R"(<td class="code">)" + code + "</td></tr>\n";
    }
    return html + "</table>\n";
}

QString htmlTable(const Table &table)
{
    if (table.columnCount() == 0)
        return {};
    QStringList attributes;
    for (qsizetype i = 0; i < table.columnCount(); ++i) {
        attributes << QString(table.isNumeric(i) ? R"(align="right")" : R"(align="left")") +
                          (table.isCode(i) ? R"( class="code")" : "");
    }
    const auto htmlRow = [&attributes](const QStringList &cells, const QString &tag) {
        QString html = "<tr>";
        for (qsizetype i = 0; i < cells.size(); ++i)
            html += QString("<%1 %2>%3</%1>").arg(tag, attributes[i], cells[i].toHtmlEscaped());
        return QString(html + "</tr>\n");
    };

    QString html = "<table class=\"data\">\n";
    if (!table.columns.isEmpty())
        html += "<thead>" + htmlRow(table.columns, "th") + "</thead>\n";
    for (const QStringList &row : table.rows)
        html += htmlRow(row, "td");
    return html + "</table>\n";
}

QString writeFigure(const QByteArray &svg, Figures figures)
{
    const qsizetype root = svg.indexOf("<svg"); // past any XML declaration
    if (root < 0)
        return {};
    if (figures == Figures::AsImages)
        return "<p><img src=\"data:image/svg+xml;base64," + svg.toBase64() + "\"></p>\n";
    return "<figure>" + svg.mid(root) + "</figure>\n";
}

QString writeChapter(const Chapter &chapter, Figures figures)
{
    QString html = element("h2", chapter.title);
    for (const QString &paragraph : chapter.paragraphs)
        html += element("p", paragraph);
    html += writeFigure(chapter.svg, figures);
    if (!chapter.preformatted.lines.empty())
        html += "<pre>\n" + writeLines(chapter.preformatted, false) + "</pre>\n";
    return html + htmlTable(chapter.table);
}

} // namespace

QString writeHtml(const Publication &publication, Figures figures)
{
    QString html = pageHead + element("title", publication.title);
    html += QString(styleSheet)
                .arg(colourName(ink::text), colourName(ink::faint), colourName(ink::rule),
                     colourName(ink::wash), colourName(ink::heading),
                     colourName(publication.hasColour ? ink::accent : ink::text), codeFonts);
    html += "</head>\n<body>\n<header>\n" + element("h1", publication.title) +
            element("p", publication.subtitle) + "</header>\n";
    for (const Listing &listing : publication.listings)
        html += htmlListing(listing, publication.hasColour);
    for (const Chapter &chapter : publication.chapters)
        html += writeChapter(chapter, figures);
    return html + "</body>\n</html>\n";
}

QString writeRichText(const Publication &publication)
{
    QString html = R"(<meta charset="utf-8">)";
    for (const Listing &listing : publication.listings) {
        html +=
            QString(R"(<pre style="font-family:%1;color:%2;background:#fff">%3</pre>)")
                .arg(codeFonts, colourName(ink::text), writeLines(listing, publication.hasColour));
    }
    return html;
}

} // namespace karakuri
