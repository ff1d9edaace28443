#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace karakuri {
class Session;
}

namespace karakuri::pb {

/// Takes the chance out of RAN#, so that a rare case can be called up at will.
class RandomPanel : public QWidget {
    Q_OBJECT

public:
    explicit RandomPanel(Session &session);

private:
    void applySeed();
    void queueValues();
    void showLatest();

    Session &m_session;
    QLineEdit *m_seed;
    QLineEdit *m_values;
    QLabel *m_status;
    QLabel *m_latest;
};

} // namespace karakuri::pb
