#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace karakuri::zrf {

/// Covers the table while one person hands the screen to another.
class HandOverScreen : public QWidget {
    Q_OBJECT

public:
    explicit HandOverScreen(QWidget *parent = nullptr);

    void callFor(const QString &player, const QColor &colour);

signals:
    void lifted();
    void computerWanted();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QColor m_colour;
    QLabel *m_title;
    QPushButton *m_lift;
    QPushButton *m_computer;
};

} // namespace karakuri::zrf
