#pragma once

#include "app/documents/edit_log.h"
#include "runtimes/core/debug/breakpoint.h"

#include <QJsonArray>
#include <QObject>

namespace karakuri {

class CodeEditor;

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
    /// The first on the line, counted from 1.
    const SourceBreakpoint *onLine(int line) const;
    int lineOf(const SourceBreakpoint &breakpoint) const;
    /// The enabled ones, as sites of a compilation that has this document's revision as that file.
    std::vector<Breakpoint> resolve(const Compilation &compilation, FileIndex file,
                                    Revision revision) const;

    void addOnLine(int line, const QString &condition = {});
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
    void add(SourceBreakpoint breakpoint);
    QString textOfLine(int line) const;
    int lineWithText(const QString &text, int near) const;
    void mark();

    CodeEditor &m_editor;
    const EditLog &m_edits;
    QList<SourceBreakpoint> m_breakpoints;
};

/// Where a breakpoint on the line at the offset stops.
std::vector<Site> sitesOnLine(const Compilation &compilation, Offset offset, FileIndex file = 0);

} // namespace karakuri
