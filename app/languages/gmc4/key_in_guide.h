#pragma once

#include "runtimes/gmc4/formats/key_sheet.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace karakuri {
class DataTable;
class Session;
} // namespace karakuri

namespace karakuri::gmc4 {

/// Steps through the key-in sheet. The emulated kit is wiped and given the same keys, so the panel
/// shows what the real one should. Pressing the keys on the panel itself moves on too.
class KeyInGuide : public QWidget {
    Q_OBJECT

public:
    explicit KeyInGuide(Session &session);

    void start();
    /// Takes a key that the user has pressed on the panel, after the kit has.
    void follow(const QString &key);

signals:
    /// Empty when there is none.
    void nextKeyChanged(const QString &key);

private:
    bool isGuiding() const { return m_line < m_steps.size(); }
    void load();
    void goTo(std::size_t line);
    void pressRestOfLine();
    void display(const QString &remark = {});

    Session &m_session;
    std::vector<KeyingStep> m_steps;
    std::size_t m_line = 0;
    std::size_t m_keysPressed = 0; ///< on that line

    QLabel *m_card;
    DataTable *m_sheet;
    QPushButton *m_start;
    QPushButton *m_back;
    QPushButton *m_next;
};

} // namespace karakuri::gmc4
