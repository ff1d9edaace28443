#include "app/export/block_layout.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace karakuri {
namespace {

constexpr int textSize = 85;
constexpr qreal sidePadding = 44;
constexpr qreal topPadding = 10;
constexpr qreal gapBetweenHalves = 160;
constexpr std::size_t fewestRowsSideBySide = 20;

struct Column {
    Face face;
    bool isNumeric = false;
    qreal width = 0;
};

/// The lines of each cell.
using WrappedRow = std::vector<QStringList>;

qsizetype lineCount(const WrappedRow &row)
{
    qsizetype count = 0;
    for (const QStringList &cell : row)
        count = std::max(count, cell.size());
    return count;
}

qreal totalWidth(const std::vector<Column> &columns)
{
    qreal width = 0;
    for (const Column &column : columns)
        width += column.width;
    return width;
}

/// Narrow columns keep their width, and the others share what is left equally.
void shrinkToFit(std::vector<Column> &columns, qreal room)
{
    std::vector<qreal *> widths;
    for (Column &column : columns)
        widths.push_back(&column.width);
    std::sort(widths.begin(), widths.end(), [](const qreal *a, const qreal *b) { return *a < *b; });
    for (std::size_t done = 0; done < widths.size(); ++done) {
        *widths[done] = std::min(*widths[done], room / qreal(widths.size() - done));
        room -= *widths[done];
    }
}

class TableLayout {
public:
    TableLayout(PageFlow &flow, const Table &table) : m_flow(flow)
    {
        for (qsizetype i = 0; i < table.columnCount(); ++i)
            m_columns.push_back(measureColumn(table, i));
        const qreal half = (flow.width() - gapBetweenHalves) / 2;
        m_isSideBySide =
            table.rows.size() >= fewestRowsSideBySide && totalWidth(m_columns) < half * 1.1;
        shrinkToFit(m_columns, m_isSideBySide ? half : flow.width());
        m_width = totalWidth(m_columns);
        m_headings = wrap(table.columns, true);
        for (const QStringList &row : table.rows)
            m_rows.push_back(wrap(row, false));
    }

    /// A long and narrow table goes down the left of each page and then down the right.
    void layOut()
    {
        m_flow.ensureRoom(4 * m_headingFace.leading);
        for (std::span<const WrappedRow> rest = m_rows;; m_flow.turnPage()) {
            const qreal room = m_flow.heightLeft();
            std::size_t count =
                std::max(rowsThatFit(rest, room), std::min<std::size_t>(1, rest.size()));
            if (m_isSideBySide)
                count = std::min(count, (rest.size() + 1) / 2);
            layOutRows(rest.first(count), 0);
            rest = rest.subspan(count);

            if (m_isSideBySide && m_flow.heightLeft() < room) {
                const qreal leftBelow = m_flow.heightLeft();
                m_flow.advance(leftBelow - room);
                count = rowsThatFit(rest, room);
                layOutRows(rest.first(count), m_width + gapBetweenHalves);
                rest = rest.subspan(count);
                m_flow.advance(std::max<qreal>(0, m_flow.heightLeft() - leftBelow));
            }
            if (rest.empty())
                return;
        }
    }

private:
    Column measureColumn(const Table &table, qsizetype index) const
    {
        Column column{table.isCode(index) ? Face::code(textSize - 5) : Face::prose(textSize),
                      table.isNumeric(index), m_headingFace.widthOf(table.columns.value(index))};
        column.face.leading = m_headingFace.leading;
        for (const QStringList &row : table.rows) {
            for (const QString &line : row[index].split('\n'))
                column.width = std::max(column.width, column.face.widthOf(line));
        }
        column.width = std::ceil(column.width) + 2 * sidePadding + 1;
        return column;
    }

    const Face &faceOf(std::size_t column, bool isHeading) const
    {
        return isHeading ? m_headingFace : m_columns[column].face;
    }

    WrappedRow wrap(const QStringList &cells, bool isHeading) const
    {
        WrappedRow row;
        for (qsizetype i = 0; i < cells.size(); ++i)
            row.push_back(
                faceOf(i, isHeading).wrap(cells[i], m_columns[i].width - 2 * sidePadding));
        return row;
    }

    qreal heightOf(const WrappedRow &row) const
    {
        return qreal(lineCount(row)) * m_headingFace.leading + 2 * topPadding;
    }

    std::size_t rowsThatFit(std::span<const WrappedRow> rows, qreal room) const
    {
        room -= heightOf(m_headings);
        std::size_t count = 0;
        while (count < rows.size() && (room -= heightOf(rows[count])) >= 0)
            ++count;
        return count;
    }

    void layOutRows(std::span<const WrappedRow> rows, qreal left)
    {
        if (!m_headings.empty() && (left == 0 || !rows.empty())) {
            m_flow.addBox({left, 0, m_width, heightOf(m_headings)}, printColour::shading);
            layOutRow(m_headings, left, true);
        }
        for (const WrappedRow &row : rows)
            layOutRow(row, left, false);
    }

    /// Only a row that is too tall for the page is split.
    void layOutRow(const WrappedRow &row, qreal left, bool isHeading)
    {
        m_flow.advance(topPadding);
        for (qsizetype line = 0; line < lineCount(row); ++line) {
            m_flow.ensureRoom(m_headingFace.leading);
            qreal x = left;
            for (std::size_t i = 0; i < row.size(); x += m_columns[i++].width) {
                const QString text = row[i].value(line);
                const Face &face = faceOf(i, isHeading);
                const qreal slack = m_columns[i].width - 2 * sidePadding - face.widthOf(text);
                m_flow.addText(x + sidePadding + (m_columns[i].isNumeric ? slack : 0), text, face,
                               printColour::text);
            }
            m_flow.advance(m_headingFace.leading);
        }
        m_flow.advance(topPadding);
        m_flow.addBox({left, -4, m_width, 4}, printColour::rule);
    }

    PageFlow &m_flow;
    Face m_headingFace = Face::prose(textSize, true);
    std::vector<Column> m_columns;
    bool m_isSideBySide = false;
    qreal m_width = 0;
    WrappedRow m_headings;
    std::vector<WrappedRow> m_rows;
};

} // namespace

void layOutTable(PageFlow &flow, const Table &table)
{
    TableLayout(flow, table).layOut();
}

} // namespace karakuri
