#pragma once

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace karakuri {

class Document;
class Session;
class Workspace;

/// What the current page is doing, its dialect, its size against the limit and its steps.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Workspace &workspace);

private:
    QLabel *addLabel(const char *name);
    void showRun();
    void showDocument();
    void showCaret();
    void listDialects();
    static QString describeState(const Session &session);

    Workspace &m_workspace;
    QLabel *m_state;
    QLabel *m_steps;
    QLabel *m_size;
    QToolButton *m_language;
    QLabel *m_caret = nullptr;
};

} // namespace karakuri
