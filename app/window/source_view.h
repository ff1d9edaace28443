#pragma once

#include "runtimes/core/language/source.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace karakuri {

class CodeEditor;
class FindBar;
class Session;

/// A document's editor with its find bar, kept in step with the session: it shows where the program
/// stands, and borrows the space to show an included file when that is where.
class SourceView : public QWidget {
    Q_OBJECT

public:
    SourceView(Session &session, QWidget *notices, bool offersReplay, QWidget *parent);

    FindBar &findBar() const { return *m_findBar; }

signals:
    void includeWanted(const QString &path, karakuri::SourceRange range);
    void replayWanted();
    void restartWanted();

private:
    QWidget *createStaleBanner(bool offersReplay);
    QWidget *createIncludeView();
    void showPlace(bool scrolls);
    void showInclude(SourceRange range, bool isCaller);
    std::optional<SourceRange> place() const;

    Session &m_session;
    FindBar *m_findBar;
    QStackedWidget *m_stack;
    QWidget *m_staleBanner = nullptr;
    QLabel *m_includeName = nullptr;
    CodeEditor *m_includeEditor = nullptr;
    QString m_includePath;
};

} // namespace karakuri
