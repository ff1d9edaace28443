#include "app/export/setters.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace karakuri {
namespace {

constexpr int textSize = 85;
constexpr qreal sidePadding = 55;
constexpr qreal topPadding = 14;

/// Narrow columns keep their width, and the others share what is left equally.
void shrinkToFit(std::vector<qreal> &widths, qreal room)
{
    std::vector<std::size_t> order(widths.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](auto a, auto b) { return widths[a] < widths[b]; });
    for (std::size_t done = 0; done < order.size(); ++done) {
        qreal &width = widths[order[done]];
        width = std::min(width, room / qreal(order.size() - done));
        room -= width;
    }
}

class TableSetter {
public:
    TableSetter(PageFlow &flow, const Table &table) : m_flow(flow), m_table(table)
    {
        for (qsizetype i = 0; i < table.columnCount(); ++i) {
            qreal width = m_headingFace.widthOf(table.columns.value(i));
            for (const QStringList &row : table.rows) {
                for (const QString &line : row[i].split('\n'))
                    width = std::max(width, m_face.widthOf(line));
            }
            m_widths.push_back(std::ceil(width) + 2 * sidePadding + 1);
            m_isNumeric.push_back(table.isNumeric(i));
        }
        shrinkToFit(m_widths, flow.width());
        m_width = std::accumulate(m_widths.begin(), m_widths.end(), qreal(0));
    }

    void set()
    {
        m_flow.require(4 * m_face.leading);
        setHeadings();
        for (const QStringList &row : m_table.rows) {
            const WrappedRow cells = wrap(row, m_face);
            if (m_flow.require(std::min(heightOf(cells), m_flow.pageHeight() / 3)))
                setHeadings();
            setRow(cells, m_face);
        }
    }

private:
    using WrappedRow = std::vector<QStringList>;

    WrappedRow wrap(const QStringList &row, const Face &face) const
    {
        WrappedRow cells;
        for (qsizetype i = 0; i < row.size(); ++i)
            cells.push_back(face.wrap(row[i], m_widths[i] - 2 * sidePadding));
        return cells;
    }

    static qsizetype lineCount(const WrappedRow &cells)
    {
        qsizetype count = 0;
        for (const QStringList &cell : cells)
            count = std::max(count, cell.size());
        return count;
    }

    qreal heightOf(const WrappedRow &cells) const
    {
        return qreal(lineCount(cells)) * m_face.leading + 2 * topPadding;
    }

    void setHeadings()
    {
        if (m_table.columns.isEmpty())
            return;
        const WrappedRow cells = wrap(m_table.columns, m_headingFace);
        m_flow.addBox({0, 0, m_width, heightOf(cells)}, ink::wash);
        setRow(cells, m_headingFace);
    }

    void setRow(const WrappedRow &cells, const Face &face)
    {
        m_flow.advance(topPadding);
        for (qsizetype line = 0; line < lineCount(cells); ++line) {
            m_flow.require(face.leading);
            qreal left = 0;
            for (std::size_t i = 0; i < cells.size(); left += m_widths[i++]) {
                const QString text = cells[i].value(line);
                const qreal indent =
                    m_isNumeric[i] ? m_widths[i] - sidePadding - face.widthOf(text) : sidePadding;
                m_flow.addText(left + indent, text, face, ink::text);
            }
            m_flow.advance(face.leading);
        }
        m_flow.advance(topPadding);
        m_flow.addBox({0, -4, m_width, 4}, ink::rule);
    }

    PageFlow &m_flow;
    const Table &m_table;
    Face m_face = Face::prose(textSize);
    Face m_headingFace = Face::prose(textSize, true);
    std::vector<qreal> m_widths;
    std::vector<bool> m_isNumeric;
    qreal m_width = 0;
};

} // namespace

void setTable(PageFlow &flow, const Table &table)
{
    if (table.columnCount() > 0)
        TableSetter(flow, table).set();
}

} // namespace karakuri
