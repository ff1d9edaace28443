#include "app/languages/gmc4/nibble_grid.h"

#include "app/common/wording.h"
#include "app/documents/session.h"
#include "app/widgets/actions.h"
#include "boards/common/host_keyboard.h"
#include "editors/editor_colours.h"
#include "editors/typed_text.h"
#include "runtimes/gmc4/syntax/notation.h"

#include <QContextMenuEvent>
#include <QHeaderView>

#include <algorithm>

namespace karakuri::gmc4 {

namespace {
constexpr int subjectRole = Qt::UserRole;
}

NibbleGrid::NibbleGrid(const QStringList &rowTitles, const QStringList &columnTitles,
                       Session &session)
    : QTableWidget(static_cast<int>(rowTitles.size()), static_cast<int>(columnTitles.size())),
      m_session(session)
{
    setFont(codeFont());
    setVerticalHeaderLabels(rowTitles);
    setHorizontalHeaderLabels(columnTitles);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(SingleSelection);
    setCornerButtonEnabled(false);
    setStyleSheet("QTableCornerButton::section { background: transparent; border: none }");
    setTabKeyNavigation(false);
    setTextElideMode(Qt::ElideNone);
    setWordWrap(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(1);
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->setSectionsClickable(false);
        header->setHighlightSections(false);
    }
    horizontalHeader()->setFixedHeight(fontMetrics().height() + 4);
    setMaximumHeight(2 * NibbleGrid::minimumSizeHint().height());
}

void NibbleGrid::setSubject(int row, int column, const QString &subject)
{
    auto *cell = new QTableWidgetItem;
    cell->setTextAlignment(Qt::AlignCenter);
    cell->setData(subjectRole, subject);
    cell->setToolTip(
        filled(tr("%1: type a hex digit to change it, or right-click to ask about it"), subject));
    setItem(row, column, cell);
}

void NibbleGrid::display(int row, int column, const QString &text, const Look &look)
{
    QTableWidgetItem *cell = item(row, column);
    QFont face = font();
    face.setBold(look.isBold);
    face.setUnderline(isWatched(cell->data(subjectRole).toString()));
    cell->setText(text);
    cell->setFont(face);
    cell->setBackground(look.paper.isValid() ? QBrush(look.paper) : QBrush());
    cell->setForeground(look.ink.isValid() ? QBrush(look.ink) : QBrush());
}

QSize NibbleGrid::minimumSizeHint() const
{
    const int line = fontMetrics().height() + 2;
    return {columnCount() * line,
            horizontalHeader()->height() + rowCount() * line + 2 * frameWidth()};
}

void NibbleGrid::keyPressEvent(QKeyEvent *event)
{
    const QString digit = typedText(*event).isEmpty() ? QString() : latinTextOf(*event);
    if (!currentItem() || digit.size() != 1 || !isHex(digit.toStdString()))
        return QTableWidget::keyPressEvent(event);
    if (!m_session.assign(currentItem()->data(subjectRole).toString(), digit))
        return;
    const int next = currentRow() * columnCount() + currentColumn() + 1;
    if (next < rowCount() * columnCount())
        setCurrentCell(next / columnCount(), next % columnCount());
}

void NibbleGrid::contextMenuEvent(QContextMenuEvent *event)
{
    const QTableWidgetItem *cell =
        event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem();
    if (!cell)
        return;
    const QString subject = cell->data(subjectRole).toString();
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("What Caused This?"), this,
                    [this, subject] { m_session.showCause(subject); });
    addChoice(*menu, tr("Stop When It Changes"), isWatched(subject),
              [this, subject] { setWatched(subject, !isWatched(subject)); });
    menu->popup(event->globalPos());
}

bool NibbleGrid::isWatched(const QString &subject) const
{
    const QList<Watch> &watches = m_session.watches();
    return std::any_of(watches.begin(), watches.end(), [&](const Watch &watch) {
        return watch.stopsOnChange && watch.expression == subject;
    });
}

void NibbleGrid::setWatched(const QString &subject, bool isWatched)
{
    QList<Watch> watches = m_session.watches();
    watches.removeIf([&](const Watch &watch) { return watch.expression == subject; });
    if (isWatched)
        watches.append({subject, true});
    m_session.setWatches(watches);
}

} // namespace karakuri::gmc4
