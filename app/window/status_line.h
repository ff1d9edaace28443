#pragma once

#include <QStatusBar>

class QLabel;
class QMenu;
class QToolButton;

namespace karakuri {

class Session;
class Workspace;

/// What the current page is doing, its steps, its size against the limit, its dialect and encoding.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Workspace &workspace);

private:
    QLabel *addLabel(const char *name);
    QToolButton *addButton(const char *name, QMenu *menu);
    void showRun();
    void showDocument();
    void showCaret();
    void showEncoding();
    void listDialects();
    static QString describeState(const Session &session);

    Workspace &m_workspace;
    QLabel *m_state;
    QLabel *m_steps;
    QLabel *m_size;
    QToolButton *m_language;
    QLabel *m_caret;
    QToolButton *m_encoding;
};

} // namespace karakuri
