#include "boards/lisp/paper.h"

#include <QScrollBar>
#include <QTextCursor>

namespace karakuri::lisp {

Stationery::Stationery(bool isDark)
    : paper(isDark ? 0x22241f : 0xfbf6e6), perforation(isDark ? 0x3d4036 : 0xdcd2b4),
      hole(isDark ? 0x111210 : 0xd8d3c4), faint(isDark ? 0x8f9280 : 0x857c62),
      printed(isDark ? 0xe9e4cd : 0x2b2823), echoed(isDark ? 0x7fc4e8 : 0x1d5c9e),
      error(isDark ? 0xff8a7a : 0xb3261e)
{}

QColor Stationery::ink(Passage::Ink kind) const
{
    return kind == Passage::Ink::Printed ? printed : kind == Passage::Ink::Echoed ? echoed : error;
}

Paper::Paper(QWidget *parent) : QPlainTextEdit(parent)
{
    setObjectName("paper");
    setAccessibleName(tr("Teletype paper"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
}

void Paper::setStationery(const Stationery &stationery)
{
    m_stationery = stationery;

    retype();
}

void Paper::setTranscript(Transcript transcript)
{
    if (transcript == m_transcript)
        return;
    m_transcript = std::move(transcript);
    retype();
}

std::optional<Step> Paper::stepAt(const QPoint &point) const
{
    QTextCursor cursor = cursorForPosition(point);
    if (cursor.atBlockEnd() && !cursor.atBlockStart())
        cursor.movePosition(QTextCursor::PreviousCharacter);
    const auto after = m_steps.upper_bound(cursor.position());
    return after == m_steps.begin() ? std::nullopt : std::optional(std::prev(after)->second);
}

void Paper::resizeEvent(QResizeEvent *event)
{
    const bool wasAtEnd = verticalScrollBar()->value() == verticalScrollBar()->maximum();
    QPlainTextEdit::resizeEvent(event);
    if (wasAtEnd)
        feedToEnd();
}

void Paper::retype()
{
    clear();
    m_steps.clear();
    QTextCursor cursor(document());
    const auto type = [&cursor](const QString &text, const QColor &colour) {
        QTextCharFormat format;
        format.setForeground(colour);
        cursor.insertText(text, format);
    };

    cursor.beginEditBlock();
    if (m_transcript.isCut)
        type(tr("(Earlier output is not shown.)") + '\n', m_stationery.faint);
    for (const Passage &passage : m_transcript.passages) {
        m_steps[cursor.position()] = passage.step;
        type(passage.text, m_stationery.ink(passage.ink));
    }
    // The input line stands where the next line would.
    if (cursor.atBlockStart())
        cursor.deletePreviousChar();
    cursor.endEditBlock();
    feedToEnd();
}

void Paper::feedToEnd()
{
    moveCursor(QTextCursor::End);
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace karakuri::lisp
