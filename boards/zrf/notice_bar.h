#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace karakuri::zrf {

/// Both texts are plain.
struct Notice {
    enum class Tone { Plain, Result, Refusal };

    QString headline;
    QString detail;
    Tone tone = Tone::Plain;
    QString button; ///< none if empty
};

/// Says under the board how the game stands. Its height is fixed, so that the board never jumps.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget *parent = nullptr);

    const Notice &notice() const { return m_notice; }
    void setNotice(const Notice &notice);

signals:
    void buttonClicked();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Notice m_notice;
    QLabel *m_text;
    QPushButton *m_button;
};

} // namespace karakuri::zrf
