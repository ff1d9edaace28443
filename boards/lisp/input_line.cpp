#include "boards/lisp/input_line.h"

#include <QKeyEvent>

namespace karakuri::lisp {

InputLine::InputLine(QWidget *parent) : QLineEdit(parent)
{
    setObjectName("input");
    setAccessibleName(tr("Teletype keyboard"));
    setFrame(false);
}

void InputLine::clearToHistory()
{
    m_history.removeLast();
    if (!text().trimmed().isEmpty() && (m_history.isEmpty() || m_history.last() != text()))
        m_history << text();
    m_shown = m_history.size();
    m_history << QString();
    clear();
}

void InputLine::keyPressEvent(QKeyEvent *event)
{
    // Held down, Enter would answer every READ that follows with an empty line.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && m_hostKeyboard.press(*event, "Enter").isRepeat)
        return;
    if (event->key() == Qt::Key_Up)
        recall(m_shown - 1);
    else if (event->key() == Qt::Key_Down)
        recall(m_shown + 1);
    else
        QLineEdit::keyPressEvent(event);
}

void InputLine::recall(qsizetype index)
{
    if (index < 0 || index >= m_history.size())
        return;
    if (m_shown == m_history.size() - 1)
        m_history.last() = text();
    m_shown = index;
    setText(m_history[index]);
}

} // namespace karakuri::lisp
