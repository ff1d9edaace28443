#pragma once

#include "runtimes/core/language/source.h"

#include <QJsonArray>
#include <QObject>

namespace karakuri {

class CodeEditor;
class EditLog;

/// A breakpoint as the user set it: on text, which a run turns into sites.
struct SourceBreakpoint {
    int id = 0;
    Offset offset = 0;
    bool isInline = false; ///< on the statement or expression at the offset, not on its line
    bool isEnabled = true;
    QString condition;
    int hitCount = 1;
};

/// The breakpoints of one document. They follow their text through edits, and show in its margin.
class BreakpointList : public QObject {
    Q_OBJECT

public:
    BreakpointList(CodeEditor &editor, const EditLog &edits, QObject *parent);

    const QList<SourceBreakpoint> &all() const { return m_breakpoints; }
    const SourceBreakpoint *withId(int id) const;
    /// The first on the line, counted from 1.
    const SourceBreakpoint *onLine(int line) const;
    int lineOf(const SourceBreakpoint &breakpoint) const;

    /// Gives back its id.
    int addOnLine(int line, const QString &condition = {});
    /// Clears the line of breakpoints if it has any, and otherwise sets one.
    void toggleLine(int line);
    void toggleInline(Offset offset);
    void update(const SourceBreakpoint &breakpoint);
    void remove(int id);
    void clear();

    /// Each is saved with its line's text, by which it is found again if the file has changed.
    QJsonArray save() const;
    void restore(const QJsonArray &saved);

signals:
    void changed();
    /// Edits have moved them, but they are on the same code.
    void moved();

private:
    int add(SourceBreakpoint breakpoint);
    QString textOfLine(int line) const;
    int lineWithText(const QString &text, int near) const;
    void mark();

    CodeEditor &m_editor;
    QList<SourceBreakpoint> m_breakpoints;
};

} // namespace karakuri
