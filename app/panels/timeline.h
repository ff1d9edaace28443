#pragma once

#include "runtimes/core/language/step.h"

#include <QWidget>

namespace karakuri {

class Session;

/// The run from its start to the furthest step reached, with inputs marked above the line and
/// outputs below. Dragging along it moves the machine through its history.
class Timeline : public QWidget {
    Q_OBJECT

public:
    explicit Timeline(Session &session);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QRect track() const;
    Step stepAt(int x) const;
    int positionOf(Step step) const;
    void paintMarks(QPainter &painter) const;

    Session &m_session;
};

} // namespace karakuri
