#pragma once

#include "boards/common/host_keyboard.h"

#include <QLineEdit>

namespace karakuri::lisp {

/// A line to type on, whose earlier lines come back with the up and down keys.
class InputLine : public QLineEdit {
    Q_OBJECT

public:
    explicit InputLine(QWidget *parent = nullptr);

    /// Moves the text into the history.
    void clearToHistory();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void recall(qsizetype index);

    QStringList m_history{QString()}; ///< the last is the line that is being typed
    qsizetype m_shown = 0;
    HostKeyboard m_hostKeyboard{this};
};

} // namespace karakuri::lisp
