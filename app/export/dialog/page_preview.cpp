#include "app/export/dialog/page_preview.h"

#include <QPainter>
#include <QScrollBar>

namespace karakuri {
namespace {

constexpr int gap = 16;

} // namespace

PagePreview::PagePreview(QWidget *parent) : QAbstractScrollArea(parent)
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(30);
}

void PagePreview::setPages(Pages pages)
{
    m_pages = std::move(pages);
    updateScrollBar();
    viewport()->update();
}

void PagePreview::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), QColor(0x7A7F88));
    const int pitch = sheetSize().height() + gap;
    const int scrolled = verticalScrollBar()->value();
    for (int page = scrolled / pitch; page < m_pages.count(); ++page) {
        const QRect sheet(QPoint(gap, gap + page * pitch - scrolled), sheetSize());
        if (sheet.top() > viewport()->height())
            break;
        painter.fillRect(sheet.translated(2, 2), QColor(0, 0, 0, 60));
        painter.fillRect(sheet, Qt::white);
        m_pages.paint(painter, page, sheet);
    }
}

void PagePreview::resizeEvent(QResizeEvent *)
{
    updateScrollBar();
}

QSize PagePreview::sheetSize() const
{
    if (m_pages.count() == 0)
        return {0, 0};
    const int width = std::max(gap, viewport()->width() - 2 * gap);
    return (m_pages.size() * width / m_pages.size().width()).toSize();
}

void PagePreview::updateScrollBar()
{
    const int height = gap + m_pages.count() * (sheetSize().height() + gap);
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, std::max(0, height - viewport()->height()));
}

} // namespace karakuri
