#include "app/documents/breakpoint_list.h"

#include "editors/code_editor.h"
#include "editors/decorations.h"
#include "editors/highlighter.h"

#include <QJsonObject>
#include <QTimer>

#include <algorithm>

namespace karakuri {

BreakpointList::BreakpointList(CodeEditor &editor, const EditLog &edits, QObject *parent)
    : QObject(parent), m_editor(editor), m_edits(edits)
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
    connect(&editor.decorations(), &Decorations::breakpointMarginClicked, this,
            &BreakpointList::toggleLine);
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

std::vector<Breakpoint> BreakpointList::resolve(const Compilation &compilation, FileIndex file,
                                                Revision revision) const
{
    std::vector<Breakpoint> resolved;
    for (const SourceBreakpoint &source : m_breakpoints) {
        if (!source.isEnabled)
            continue;
        const Offset at = m_edits.toPast(source.offset, revision);
        resolved.push_back({source.id,
                            source.isInline ? sitesFrom(compilation, at, file)
                                            : sitesOnLine(compilation, at, file),
                            source.condition.toStdString(), source.hitCount});
    }
    return resolved;
}

void BreakpointList::addOnLine(int line, const QString &condition)
{
    // Set on the first character of code, so that it follows that if the indentation is split.
    const long code = m_editor.send(CodeEditor::SCI_GETLINEINDENTPOSITION, line - 1);
    add({.offset = static_cast<Offset>(code), .condition = condition});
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

void BreakpointList::add(SourceBreakpoint breakpoint)
{
    // One run can have the breakpoints of several documents.
    static int lastId = 0;
    breakpoint.id = ++lastId;
    const auto after =
        std::find_if(m_breakpoints.cbegin(), m_breakpoints.cend(),
                     [&](const SourceBreakpoint &b) { return b.offset > breakpoint.offset; });
    m_breakpoints.insert(after, breakpoint);
    emit changed();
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
    m_editor.decorations().showBreakpoints(marks);
}

std::vector<Site> sitesOnLine(const Compilation &compilation, Offset offset, FileIndex file)
{
    const SourceFile &source = compilation.sources[file];
    return sitesFrom(compilation, source.rangeOfLine(source.lineAt(offset)).begin, file);
}

} // namespace karakuri
