#pragma once

#include "boards/zrf/scene_painter.h"

#include <QVariantAnimation>
#include <QWidget>

namespace karakuri {
class HostKeyboard;
}

namespace karakuri::zrf {

/// Draws a scene, and reports the cells that the user points at with the mouse or the keys.
class BoardView : public QWidget {
    Q_OBJECT

public:
    explicit BoardView(QWidget *parent = nullptr);

    /// A scene under the same rules must follow at once.
    void setArt(std::shared_ptr<const Art> art);
    void setOptions(const BoardGeometry::Options &options);
    void setScene(BoardScene scene);
    /// Shows how the present scene came about.
    void animate(std::vector<Event> events);

    const BoardScene &scene() const { return m_scene; }
    const BoardGeometry &cells() const { return m_cells; }
    Cell cellAt(QPointF point) const;
    Cell hovered() const { return m_pointing.hovered; }
    /// For something that is dragged in from outside, while another widget has the mouse.
    void hover(Cell cell);

    QSize sizeHint() const override { return {570, 570}; }
    QSize minimumSizeHint() const override { return {180, 180}; }

signals:
    /// A click, or Enter. If the cell is then the selected one, its piece can be dragged.
    void picked(karakuri::zrf::Cell cell);
    void draggedTo(karakuri::zrf::Cell cell);
    void cancelled();
    void hoverChanged();
    void menuAsked(karakuri::zrf::Cell cell, const QPoint &globalPosition);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    struct Press {
        Cell cell = noCell;
        QPointF point;
        bool wasSelected = false;
    };

    void layOut();
    void moveFocus(QPointF way);

    std::shared_ptr<const Art> m_art;
    BoardGeometry::Options m_options;
    BoardGeometry m_cells;
    QPixmap m_backdrop;
    BoardScene m_scene;
    Animation m_animation;
    QVariantAnimation m_clock;
    Pointing m_pointing;
    Press m_press;
    HostKeyboard *m_keyboard;
};

} // namespace karakuri::zrf
