#include "app/documents/breakpoint_list.h"

#include "app/documents/edit_log.h"
#include "editors/code_editor.h"
#include "editors/highlighter.h"
#include "editors/markings.h"

#include <QJsonObject>
#include <QTimer>

#include <algorithm>

namespace karakuri {

BreakpointList::BreakpointList(CodeEditor &editor, const EditLog &edits, QObject *parent)
    : QObject(parent), m_editor(editor)
{
    // Scintilla must not be changed while it reports a change.
    auto *settled = new QTimer(this);
    settled->setSingleShot(true);
    connect(settled, &QTimer::timeout, this, &BreakpointList::moved);
    connect(&editor, &CodeEditor::edited, this, [this, &edits, settled] {
        for (SourceBreakpoint &breakpoint : m_breakpoints)
            breakpoint.offset = edits.toPresent(breakpoint.offset, edits.revision() - 1);
        if (!m_breakpoints.isEmpty())
            settled->start();
    });
    connect(this, &BreakpointList::moved, this, &BreakpointList::mark);
    connect(this, &BreakpointList::changed, this, &BreakpointList::mark);
    connect(&editor.markings(), &Markings::breakpointMarginClicked, this,
            &BreakpointList::toggleLine);
}

const SourceBreakpoint *BreakpointList::withId(int id) const
{
    const auto found = std::find_if(m_breakpoints.begin(), m_breakpoints.end(),
                                    [&](const SourceBreakpoint &b) { return b.id == id; });
    return found == m_breakpoints.end() ? nullptr : &*found;
}

const SourceBreakpoint *BreakpointList::onLine(int line) const
{
    const auto found = std::find_if(m_breakpoints.begin(), m_breakpoints.end(),
                                    [&](const SourceBreakpoint &b) { return lineOf(b) == line; });
    return found == m_breakpoints.end() ? nullptr : &*found;
}

int BreakpointList::lineOf(const SourceBreakpoint &breakpoint) const
{
    return m_editor.lineOf(breakpoint.offset);
}

int BreakpointList::addOnLine(int line, const QString &condition)
{
    // Held by its first character, it goes with the code if the line is broken in its indentation.
    const long code = m_editor.send(CodeEditor::SCI_GETLINEINDENTPOSITION, line - 1);
    return add({.offset = static_cast<Offset>(code), .condition = condition});
}

void BreakpointList::toggleLine(int line)
{
    if (m_breakpoints.removeIf([&](const SourceBreakpoint &b) { return lineOf(b) == line; }) > 0)
        emit changed();
    else
        addOnLine(line);
}

void BreakpointList::toggleInline(Offset offset)
{
    const auto isThere = [&](const SourceBreakpoint &b) {
        return b.isInline && b.offset == offset;
    };
    if (m_breakpoints.removeIf(isThere) > 0)
        emit changed();
    else
        add({.offset = offset, .isInline = true});
}

void BreakpointList::update(const SourceBreakpoint &breakpoint)
{
    for (SourceBreakpoint &old : m_breakpoints) {
        if (old.id == breakpoint.id)
            old = breakpoint;
    }
    emit changed();
}

void BreakpointList::remove(int id)
{
    m_breakpoints.removeIf([&](const SourceBreakpoint &b) { return b.id == id; });
    emit changed();
}

void BreakpointList::clear()
{
    m_breakpoints.clear();
    emit changed();
}

QJsonArray BreakpointList::save() const
{
    QJsonArray saved;
    for (const SourceBreakpoint &breakpoint : m_breakpoints) {
        const int line = lineOf(breakpoint);
        saved.append(QJsonObject{
            {"line", line},
            {"byte", static_cast<int>(breakpoint.offset - m_editor.rangeOfLine(line).begin)},
            {"text", textOfLine(line)},
            {"inline", breakpoint.isInline},
            {"enabled", breakpoint.isEnabled},
            {"condition", breakpoint.condition},
            {"hitCount", breakpoint.hitCount}});
    }
    return saved;
}

void BreakpointList::restore(const QJsonArray &saved)
{
    clear();
    for (const QJsonValue entry : saved) {
        const int line = std::clamp(entry["line"].toInt(), 1, m_editor.lines());
        const SourceRange range =
            m_editor.rangeOfLine(lineWithText(entry["text"].toString(), line));
        const auto byte = static_cast<Offset>(std::max(0, entry["byte"].toInt()));
        add({.offset = std::min(range.begin + byte, range.end),
             .isInline = entry["inline"].toBool(),
             .isEnabled = entry["enabled"].toBool(true),
             .condition = entry["condition"].toString(),
             .hitCount = std::max(1, entry["hitCount"].toInt())});
    }
}

int BreakpointList::add(SourceBreakpoint breakpoint)
{
    // One run can have the breakpoints of several documents.
    static int lastId = 0;
    breakpoint.id = ++lastId;
    const auto after =
        std::find_if(m_breakpoints.cbegin(), m_breakpoints.cend(),
                     [&](const SourceBreakpoint &b) { return b.offset > breakpoint.offset; });
    m_breakpoints.insert(after, breakpoint);
    emit changed();
    return breakpoint.id;
}

QString BreakpointList::textOfLine(int line) const
{
    return m_editor.text(line - 1).trimmed();
}

int BreakpointList::lineWithText(const QString &text, int near) const
{
    for (int distance = 0; distance < m_editor.lines(); ++distance) {
        for (const int line : {near + distance, near - distance}) {
            if (line >= 1 && line <= m_editor.lines() && textOfLine(line) == text)
                return line;
        }
    }
    return near;
}

void BreakpointList::mark()
{
    std::vector<BreakpointMark> marks;
    for (const SourceBreakpoint &breakpoint : std::as_const(m_breakpoints)) {
        const std::optional<Token> token =
            breakpoint.isInline ? m_editor.highlighter().tokenAt(breakpoint.offset) : std::nullopt;
        marks.push_back({{breakpoint.offset, token ? token->end : breakpoint.offset},
                         breakpoint.isEnabled,
                         !breakpoint.condition.isEmpty() || breakpoint.hitCount > 1});
    }
    m_editor.markings().showBreakpoints(marks);
}

} // namespace karakuri
