#include "editors/decorations.h"

#include "editors/code_editor.h"
#include "editors/editor_colours.h"
#include "runtimes/core/language/text.h"

#include <cmath>

namespace karakuri {

using Sci = QsciScintillaBase;

namespace {

constexpr int heatLevels = 6;
/// In bytes. Scintilla draws all of a line's squiggle at every paint, however little is in sight.
constexpr Offset longestUnderline = 4096;
constexpr int noteStyle = Sci::STYLE_LASTPREDEFINED + 1;

enum Marker {
    PlainBreakpoint,
    ConditionalBreakpoint,
    DisabledBreakpoint,
    ExecutionArrow,
    CallerArrow,
    NeverRun,
    Coolest,
    MarkerCount = Coolest + heatLevels,
};

constexpr int markersFrom(int first, int end)
{
    return (1 << end) - (1 << first);
}

void deleteMarkers(const CodeEditor &editor, int first, int end)
{
    for (int marker = first; marker < end; ++marker)
        editor.send(Sci::SCI_MARKERDELETEALL, marker);
}

} // namespace

Decorations::Decorations(CodeEditor &editor) : QObject(&editor), m_editor(editor)
{
    editor.setMarginType(BreakpointMargin, QsciScintilla::SymbolMargin);
    editor.setMarginType(NumberMargin, QsciScintilla::NumberMargin);
    editor.setMarginType(NoteMargin, QsciScintilla::TextMargin);
    editor.setMarginType(HeatMargin, QsciScintilla::SymbolMargin);
    editor.setMarginMarkerMask(BreakpointMargin, markersFrom(PlainBreakpoint, NeverRun));
    editor.setMarginMarkerMask(NumberMargin, 0);
    editor.setMarginMarkerMask(HeatMargin, markersFrom(NeverRun, MarkerCount));
    if (editor.language().info().hasNestedLines)
        editor.setFolding(QsciScintilla::PlainFoldStyle, FoldMargin);
    editor.send(Sci::SCI_SETFOLDFLAGS, Sci::SC_FOLDFLAG_LINEAFTER_CONTRACTED);
    // An edit could otherwise leave the first line hidden, and Scintilla aborts on painting that.
    editor.send(Sci::SCI_SETAUTOMATICFOLD, Sci::SC_AUTOMATICFOLD_SHOW);
    editor.send(Sci::SCI_BRACEHIGHLIGHTINDICATOR, 1, Brace);
    editor.send(Sci::SCI_BRACEBADLIGHTINDICATOR, 1, NoteLine);

    connect(&editor, &CodeEditor::appearanceChanged, this, &Decorations::applyAppearance);
    connect(&editor, &CodeEditor::linesChanged, this, &Decorations::fitMargins);
    connect(&editor, &CodeEditor::marginClicked, this,
            [this](int /*margin*/, int line) { emit breakpointMarginClicked(line + 1); });
}

void Decorations::showDiagnostics(const std::vector<Diagnostic> &diagnostics)
{
    for (const Indicator indicator : {ErrorLine, WarningLine, NoteLine})
        clear(indicator);
    for (const Diagnostic &diagnostic : diagnostics) {
        SourceRange range = diagnostic.range;
        // A fault at a point is shown under the character there, or the one before the line's end.
        if (range.isEmpty() && range.end < m_editor.rangeOfLine(m_editor.lineOf(range.end)).end)
            range.end = static_cast<Offset>(m_editor.send(Sci::SCI_POSITIONAFTER, range.end));
        else if (range.isEmpty())
            range.begin = static_cast<Offset>(m_editor.send(Sci::SCI_POSITIONBEFORE, range.begin));
        else if (const Offset limit = range.begin + longestUnderline; range.end > limit)
            range.end = static_cast<Offset>(m_editor.send(Sci::SCI_POSITIONBEFORE, limit));
        fill(static_cast<Indicator>(ErrorLine + static_cast<int>(diagnostic.severity)), range);
    }
}

void Decorations::showNotes(const std::vector<MarginNote> &notes, bool hasOwnLineNumbers)
{
    m_hasOwnLineNumbers = hasOwnLineNumbers;
    m_editor.clearMarginText();
    m_widestNote.clear();
    for (const MarginNote &note : notes) {
        m_editor.setMarginText(note.line - 1, QString::fromStdString(' ' + note.text), noteStyle);
        if (countCharacters(note.text) > countCharacters(m_widestNote))
            m_widestNote = note.text;
    }
    fitMargins();
}

void Decorations::showBreakpoints(const std::vector<BreakpointMark> &breakpoints)
{
    deleteMarkers(m_editor, PlainBreakpoint, ExecutionArrow);
    clear(InlineBreakpoint);
    for (const BreakpointMark &mark : breakpoints) {
        const Marker marker = !mark.isEnabled      ? DisabledBreakpoint
                              : mark.isConditional ? ConditionalBreakpoint
                                                   : PlainBreakpoint;
        m_editor.send(Sci::SCI_MARKERADD, m_editor.lineOf(mark.range.begin) - 1, marker);
        fill(InlineBreakpoint, mark.range);
    }
}

void Decorations::showExecution(std::optional<SourceRange> range, bool isCaller)
{
    if (!range && !m_execution)
        return;
    m_execution = range;
    deleteMarkers(m_editor, ExecutionArrow, NeverRun);
    clear(NextStatement);
    clear(Caller);
    if (!range)
        return;
    m_editor.send(Sci::SCI_MARKERADD, m_editor.lineOf(range->begin) - 1,
                  isCaller ? CallerArrow : ExecutionArrow);
    fill(isCaller ? Caller : NextStatement, *range);
}

void Decorations::showHeat(const std::vector<LineHeat> &lines)
{
    deleteMarkers(m_editor, NeverRun, MarkerCount);
    double hottest = 1;
    for (const LineHeat &line : lines)
        hottest = std::max(hottest, std::log2(static_cast<double>(line.runs) + 1));
    for (const LineHeat &line : lines) {
        const double warmth = std::log2(static_cast<double>(line.runs) + 1) / hottest;
        const int level = static_cast<int>(warmth * (heatLevels - 1));
        m_editor.send(Sci::SCI_MARKERADD, line.line - 1,
                      line.runs == 0 ? NeverRun : Coolest + level);
    }
    m_editor.setMarginWidth(HeatMargin, lines.empty() ? 0 : m_editor.textHeight(0) * 2 / 3);
}

void Decorations::showMatches(const std::vector<SourceRange> &matches)
{
    clear(Match);
    for (const SourceRange &match : matches)
        fill(Match, match);
}

void Decorations::applyAppearance()
{
    const EditorColours colours(m_editor.palette());
    const auto defineMarker = [&](int marker, int shape, const QColor &inside, const QColor &edge) {
        m_editor.send(Sci::SCI_MARKERDEFINE, marker, shape);
        m_editor.send(Sci::SCI_MARKERSETBACK, marker, inside);
        m_editor.send(Sci::SCI_MARKERSETFORE, marker, edge);
    };
    defineMarker(PlainBreakpoint, Sci::SC_MARK_CIRCLE, colours.error(), colours.error());
    defineMarker(ConditionalBreakpoint, Sci::SC_MARK_CIRCLEPLUS, colours.error(), colours.error());
    m_editor.send(Sci::SCI_MARKERSETBACK, ConditionalBreakpoint, colours.paper());
    defineMarker(DisabledBreakpoint, Sci::SC_MARK_CIRCLE, colours.marginPaper(),
                 colours.marginInk());
    defineMarker(ExecutionArrow, Sci::SC_MARK_SHORTARROW, colours.execution(),
                 colours.execution().darker());
    defineMarker(CallerArrow, Sci::SC_MARK_SHORTARROW, colours.caller(), colours.caller().darker());
    defineMarker(NeverRun, Sci::SC_MARK_SMALLRECT, colours.marginPaper(), colours.marginInk());
    for (int level = 0; level < heatLevels; ++level) {
        const QColor heat = QColor::fromHsv(52 - 10 * level, 90 + 28 * level, 245);
        defineMarker(Coolest + level, Sci::SC_MARK_FULLRECT, heat, heat);
    }
    defineMarker(Sci::SC_MARKNUM_FOLDER, Sci::SC_MARK_BOXPLUS, colours.ink(),
                 colours.marginPaper());
    defineMarker(Sci::SC_MARKNUM_FOLDEROPEN, Sci::SC_MARK_MINUS, colours.marginInk(),
                 colours.marginPaper());

    const auto defineIndicator = [&](Indicator indicator, int shape, const QColor &colour,
                                     int alpha) {
        m_editor.send(Sci::SCI_INDICSETSTYLE, indicator, shape);
        m_editor.send(Sci::SCI_INDICSETFORE, indicator, colour);
        m_editor.send(Sci::SCI_INDICSETALPHA, indicator, alpha);
        m_editor.send(Sci::SCI_INDICSETOUTLINEALPHA, indicator, 170);
        m_editor.send(Sci::SCI_INDICSETUNDER, indicator, 1);
    };
    defineIndicator(ErrorLine, Sci::INDIC_SQUIGGLE, colours.error(), 0);
    defineIndicator(WarningLine, Sci::INDIC_SQUIGGLE, colours.warning(), 0);
    defineIndicator(NoteLine, Sci::INDIC_DOTS, colours.marginInk(), 0);
    defineIndicator(NextStatement, Sci::INDIC_FULLBOX, colours.execution(), 75);
    defineIndicator(Caller, Sci::INDIC_FULLBOX, colours.caller(), 50);
    defineIndicator(InlineBreakpoint, Sci::INDIC_STRAIGHTBOX, colours.error(), 30);
    defineIndicator(Match, Sci::INDIC_ROUNDBOX, colours.token(TokenKind::Keyword), 45);
    defineIndicator(Brace, Sci::INDIC_STRAIGHTBOX, colours.match(), 50);

    m_editor.setMarginsBackgroundColor(colours.marginPaper());
    m_editor.setMarginsForegroundColor(colours.marginInk());
    m_editor.setFoldMarginColors(colours.marginPaper(), colours.marginPaper());
    m_editor.send(Sci::SCI_STYLESETBACK, noteStyle, colours.marginPaper());
    m_editor.send(Sci::SCI_STYLESETFORE, noteStyle, colours.noteInk());
    fitMargins();
}

void Decorations::fitMargins()
{
    const int digits = std::max<int>(2, static_cast<int>(std::to_string(m_editor.lines()).size()));
    m_editor.setMarginWidth(BreakpointMargin, m_editor.textHeight(0));
    m_editor.setMarginWidth(NumberMargin, QString(m_hasOwnLineNumbers ? 0 : digits + 1, '9'));
    m_editor.setMarginWidth(
        NoteMargin, m_widestNote.empty() ? QString() : QString::fromStdString(m_widestNote + "  "));
}

void Decorations::clear(Indicator indicator)
{
    m_editor.send(Sci::SCI_SETINDICATORCURRENT, indicator);
    m_editor.send(Sci::SCI_INDICATORCLEARRANGE, 0, m_editor.length());
}

void Decorations::fill(Indicator indicator, SourceRange range)
{
    const Offset end = std::min(range.end, static_cast<Offset>(m_editor.length()));
    m_editor.send(Sci::SCI_SETINDICATORCURRENT, indicator);
    if (range.begin < end)
        m_editor.send(Sci::SCI_INDICATORFILLRANGE, range.begin, end - range.begin);
}

} // namespace karakuri
