#include "boards/zrf/board_view.h"

#include "boards/common/host_keyboard.h"
#include "boards/zrf/backdrop.h"
#include "boards/zrf/narration.h"
#include "runtimes/core/language/contains.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>

namespace karakuri::zrf {

BoardView::BoardView(QWidget *parent) : QWidget(parent), m_keyboard(new HostKeyboard(this))
{
    setAccessibleName(tr("Game board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&m_clock, &QVariantAnimation::valueChanged, this, [this](const QVariant &elapsed) {
        m_animation.elapsed = elapsed.toInt();
        update();
    });
    connect(&m_clock, &QVariantAnimation::finished, this, [this] { m_animation = {}; });
}

void BoardView::setArt(std::shared_ptr<const Art> art)
{
    m_art = std::move(art);
    m_pointing = {};
    m_press = {};
    animate({});
    layOut();
}

void BoardView::setOptions(const BoardGeometry::Options &options)
{
    m_options = options;
    layOut();
}

void BoardView::setScene(BoardScene scene)
{
    m_scene = std::move(scene);
    update();
}

void BoardView::animate(std::vector<Event> events)
{
    m_clock.stop();
    m_animation = {std::move(events)};
    if (!m_animation.events.empty()) {
        m_clock.setKeyValues({{0, 0}, {1, m_animation.duration()}});
        m_clock.setDuration(m_animation.duration());
        m_animation.elapsed = 0;
        m_clock.start();
    }
    update();
}

Cell BoardView::cellAt(QPointF point) const
{
    const std::vector<Cell> pile = m_cells.cellsAt(point);
    if (pile.empty())
        return noCell;
    // Of cells that lie on one spot, the player means the one with which something can be done.
    const auto interest = [&](Cell cell) {
        if (QLineF(m_cells.centreOf(cell), m_cells.centreOf(pile.front())).length() >
            m_cells.rectOf(cell).width() / 2) {
            return 0;
        }
        if (std::ranges::count(m_scene.targets, cell, &Target::cell) > 0)
            return 4;
        if (contains(m_scene.origins, cell))
            return 3;
        return m_art->isVisible(m_scene.view.position.at(cell)) ? 2 : 1;
    };
    return *std::ranges::max_element(pile, {}, interest);
}

void BoardView::hover(Cell cell)
{
    if (std::exchange(m_pointing.hovered, cell) == cell)
        return;
    emit hoverChanged();
    update();
}

bool BoardView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Cell cell = cellAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       cell == noCell ? QString()
                                      : Narration::tooltip(m_art->rules(), m_scene.view, cell),
                       this, m_cells.rectOf(cell).toRect());
    return true;
}

void BoardView::paintEvent(QPaintEvent *)
{
    if (!m_art)
        return;
    if (m_backdrop.isNull() || m_backdrop.devicePixelRatio() != devicePixelRatioF()) {
        m_backdrop = QPixmap(size() * devicePixelRatioF());
        m_backdrop.setDevicePixelRatio(devicePixelRatioF());
        m_backdrop.fill(Qt::transparent);
        QPainter painter(&m_backdrop);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(font());
        paintBackdrop(painter, *m_art, m_cells);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawPixmap(0, 0, m_backdrop);
    Pointing pointing = m_pointing;
    if (!hasFocus())
        pointing.focused = noCell;
    ScenePainter(painter, *m_art, m_cells, m_scene).paint(m_animation, pointing);
}

void BoardView::resizeEvent(QResizeEvent *)
{
    layOut();
}

void BoardView::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const Cell cell = cellAt(event->position());
    m_pointing.focused = noCell;
    m_press = {cell, event->position(), cell == m_scene.selected};
    if (cell == noCell)
        emit cancelled();
    else if (!m_press.wasSelected)
        emit picked(cell);
}

void BoardView::mouseMoveEvent(QMouseEvent *event)
{
    const bool isHeld = event->buttons().testFlag(Qt::LeftButton) && m_press.cell != noCell &&
                        m_press.cell == m_scene.selected;
    const bool isFar =
        (event->position() - m_press.point).manhattanLength() >= QApplication::startDragDistance();
    if (isHeld && (isFar || m_pointing.dragged)) {
        m_pointing.dragged = event->position();
        update();
    }
    hover(cellAt(event->position()));
}

void BoardView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const Press press = std::exchange(m_press, {});
    const bool wasDragged = std::exchange(m_pointing.dragged, std::nullopt).has_value();
    const Cell cell = cellAt(event->position());
    update();
    if (press.cell == noCell || press.cell != m_scene.selected || cell == noCell)
        return;
    if (cell != press.cell)
        emit draggedTo(cell);
    else if (press.wasSelected && !wasDragged)
        emit picked(cell);
}

void BoardView::leaveEvent(QEvent *)
{
    hover(noCell);
}

void BoardView::contextMenuEvent(QContextMenuEvent *event)
{
    const bool isByKey = event->reason() == QContextMenuEvent::Keyboard;
    const Cell cell = isByKey ? m_pointing.focused : cellAt(event->pos());
    if (cell != noCell)
        emit menuAsked(cell, mapToGlobal(m_cells.centreOf(cell).toPoint()));
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    if (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return QWidget::keyPressEvent(event);
    switch (event->key()) {
    case Qt::Key_Left: return moveFocus({-1, 0});
    case Qt::Key_Right: return moveFocus({1, 0});
    case Qt::Key_Up: return moveFocus({0, -1});
    case Qt::Key_Down: return moveFocus({0, 1});
    case Qt::Key_Escape: return emit cancelled();
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_keyboard->press(*event, {}).isRepeat)
            return;
        if (m_pointing.focused == noCell)
            return moveFocus({});
        return emit picked(m_pointing.focused);
    default: return QWidget::keyPressEvent(event);
    }
}

void BoardView::layOut()
{
    m_cells = m_art ? BoardGeometry(m_art->rules().board, m_art->board(), size(), m_options)
                    : BoardGeometry();
    m_backdrop = {};
    update();
}

/// The first key only brings the cursor out: on the selected piece, or at the bottom left.
void BoardView::moveFocus(QPointF way)
{
    const std::vector<Cell> &cells = m_cells.cells();
    if (cells.empty())
        return;
    Cell &focused = m_pointing.focused;
    if (m_cells.shows(focused)) {
        focused = m_cells.neighbour(focused, way);
    } else if (m_cells.shows(m_scene.selected)) {
        focused = m_scene.selected;
    } else {
        const auto distance = [&](Cell cell) {
            return QLineF(m_cells.field().bottomLeft(), m_cells.centreOf(cell)).length();
        };
        focused = *std::ranges::min_element(cells, {}, distance);
    }
    setAccessibleDescription(QString::fromStdString(m_art->rules().nameOf(focused)));
    hover(focused);
    update();
}

} // namespace karakuri::zrf
