#include "app/export/typesetter.h"

#include "app/export/setters.h"

#include <QPainter>
#include <QSvgRenderer>

#include <algorithm>

namespace karakuri {
namespace {

constexpr qreal blockGap = 70;
constexpr qreal chapterGap = 200;
constexpr int proseSize = 95;
/// What must fit below a heading, so that it is not left alone at the foot of a page.
constexpr qreal headingCompany = 700;

void setParagraph(PageFlow &flow, const QString &text, const Face &face, QRgb colour,
                  qreal indent = 0)
{
    if (text.isEmpty())
        return;
    for (const QString &line : face.wrap(text, flow.width() - indent)) {
        flow.require(face.leading);
        flow.addText(indent, line, face, colour);
        flow.advance(face.leading);
    }
}

void setTitle(PageFlow &flow, const Publication &publication)
{
    setParagraph(flow, publication.title, Face::prose(220, true), ink::heading);
    setParagraph(flow, publication.subtitle, Face::prose(100), ink::faint);
    flow.advance(blockGap);
    flow.addBox({0, 0, flow.width(), 14}, publication.hasColour ? ink::accent : ink::text);
    flow.advance(2 * blockGap);
}

void setHeading(PageFlow &flow, const QString &heading, qreal company)
{
    if (heading.isEmpty())
        return;
    const Face face = Face::prose(125, true);
    flow.skip(chapterGap);
    flow.require(face.leading + blockGap + company);
    setParagraph(flow, heading, face, ink::heading);
}

/// Its own size, at 96 pixels to the inch, unless that is too large.
QSizeF figureSize(const PageFlow &flow, const QByteArray &svg)
{
    if (svg.isEmpty())
        return {0, 0};
    const QSizeF natural = QSizeF(QSvgRenderer(svg).defaultSize()) * Pages::unitsPerInch / 96;
    if (natural.isEmpty())
        return {0, 0};
    const QSizeF room = natural.boundedTo({flow.width(), flow.pageHeight() * 0.45});
    return natural.scaled(room, Qt::KeepAspectRatio);
}

void addFigure(PageFlow &flow, const QByteArray &svg, QSizeF size)
{
    flow.add([=](QPainter &painter) {
        painter.setFont({}); // or the figure's text would inherit the heading's weight
        QSvgRenderer(svg).render(&painter, QRectF({}, size));
    });
}

qreal heightOfProse(const QStringList &paragraphs, qreal width)
{
    const Face prose = Face::prose(proseSize);
    qreal height = 0;
    for (const QString &paragraph : paragraphs)
        height += blockGap + qreal(prose.wrap(paragraph, width).size()) * prose.leading;
    return height;
}

void setProse(PageFlow &flow, const QStringList &paragraphs, qreal indent = 0)
{
    for (const QString &paragraph : paragraphs) {
        flow.skip(blockGap);
        setParagraph(flow, paragraph, Face::prose(proseSize), ink::text, indent);
    }
}

/// The heading, the prose and the figure, which stay on one page unless they are long.
void setOpening(PageFlow &flow, const Chapter &chapter)
{
    const QSizeF figure = figureSize(flow, chapter.svg);
    const qreal indent = figure.width() + chapterGap;
    if (!figure.isEmpty() && figure.width() < flow.width() / 2) {
        const qreal beside = heightOfProse(chapter.paragraphs, flow.width() - indent);
        if (beside <= figure.height()) {
            setHeading(flow, chapter.title, figure.height());
            flow.require(blockGap + figure.height());
            flow.advance(blockGap);
            addFigure(flow, chapter.svg, figure);
            setProse(flow, chapter.paragraphs, indent);
            flow.advance(figure.height() - beside);
            return;
        }
    }

    const qreal height = heightOfProse(chapter.paragraphs, flow.width()) + figure.height() +
                         qreal(chapter.preformatted.lines.size()) * Face::code(proseSize).leading;
    const bool isShort = height < flow.pageHeight() * (figure.isEmpty() ? 0.25 : 0.6);
    setHeading(flow, chapter.title, isShort ? std::max(height, headingCompany) : headingCompany);
    setProse(flow, chapter.paragraphs);
    if (!figure.isEmpty()) {
        flow.skip(blockGap);
        flow.require(figure.height());
        addFigure(flow, chapter.svg, figure);
        flow.advance(figure.height());
    }
}

void setChapter(PageFlow &flow, const Chapter &chapter)
{
    setOpening(flow, chapter);
    if (!chapter.preformatted.lines.empty()) {
        flow.skip(blockGap);
        setCode(flow, chapter.preformatted, false);
    }
    if (chapter.table.columnCount() > 0) {
        flow.skip(blockGap);
        setTable(flow, chapter.table);
    }
}

} // namespace

Pages typeset(const Publication &publication, const QPageSize &paper)
{
    PageFlow flow(publication.title, paper);
    setTitle(flow, publication);
    for (const Listing &listing : publication.listings) {
        setHeading(flow, listing.heading, headingCompany);
        flow.skip(blockGap);
        setCode(flow, listing, publication.hasColour);
    }
    for (const Chapter &chapter : publication.chapters)
        setChapter(flow, chapter);
    return std::move(flow).finish();
}

} // namespace karakuri
