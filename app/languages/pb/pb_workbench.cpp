#include "app/languages/pb/pb_workbench.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/golf/compare_dialog.h"
#include "app/golf/savings_panel.h"
#include "app/languages/pb/changes_view.h"
#include "app/languages/pb/characters_panel.h"
#include "app/languages/pb/current_listing.h"
#include "app/languages/pb/maps_panel.h"
#include "app/languages/pb/pictures/lcd_camera.h"
#include "app/languages/pb/random_panel.h"
#include "app/languages/pb/renumber_dialog.h"
#include "app/languages/pb/setup_dialog.h"
#include "app/widgets/actions.h"
#include "app/widgets/dialogs.h"
#include "boards/pb/pb_board.h"
#include "runtimes/pb/machine/pb_machine.h"
#include "runtimes/pb/pb_language.h"
#include "runtimes/pb/syntax/directives.h"

#include <QInputDialog>
#include <QRegularExpression>

namespace karakuri::pb {

namespace {

/// The variable that the caret is on or just behind.
std::optional<CellIndex> cellAt(const ProgramLine &line, Offset caret)
{
    Code previous = code::None;
    for (const Lexeme &lexeme : line.body) {
        const bool isAtCaret = lexeme.context == Lexeme::Context::Program &&
                               lexeme.range.begin <= caret && caret <= lexeme.range.end;
        if (isAtCaret && isLetter(lexeme.code))
            return lexeme.code - code::A;
        if (isAtCaret && lexeme.code == code::Dollar && previous != code::Key)
            return isLetter(previous) ? previous - code::A : dollarCell;
        previous = lexeme.code;
    }
    return std::nullopt;
}

} // namespace

PbWorkbench::PbWorkbench(Document &document, Session &session)
    : m_document(document), m_session(session),
      m_board(new PbBoard), m_panels{
                                {tr("Characters"), new CharactersPanel(document)},
                                {"RAN#", new RandomPanel(session)},
                                {tr("Savings"), new SavingsPanel(document), Panel::Area::Bottom},
                                {tr("Maps"), new MapsPanel(document, session), Panel::Area::Bottom}}
{
    connectBoard();
    createActions();
    connect(&document, &Document::caretMoved, this, &PbWorkbench::countSelection);
}

std::shared_ptr<const Camera> PbWorkbench::camera() const
{
    return std::make_shared<LcdCamera>(m_board->isSideways());
}

QWidget *PbWorkbench::board() const
{
    return m_board;
}

void PbWorkbench::connectBoard()
{
    connect(m_board, &PbBoard::pauseAsked, &m_session, &Session::pause);
    connect(m_board, &PbBoard::runAsked, &m_session, &Session::run);
    connect(m_board, &PbBoard::lineWritten, this, &PbWorkbench::writeLine);
    connect(m_board, &Board::commandGiven, this, &PbWorkbench::takeEditsBefore);
    connect(&m_session, &Session::changed, this, &PbWorkbench::showWarning);
    whenLanguageChanges(this, [this] { showWarning(); });
}

void PbWorkbench::createActions()
{
    QAction *note = createAction(this, "note", tr("Edit &Note…"), [this] { editNote(); });
    QAction *runArea = createAction(this, "runArea", tr("Run This &Area"), [this] {
        const QString command =
            QString::fromStdString(areaName(CurrentListing(m_document).areaAt(m_document.caret())));
        takeEditsBefore(command);
        m_session.command(command);
        m_board->setFocus();
    });
    QAction *sideways = createAction(this, "sideways", tr("Display S&ideways"),
                                     [this] { m_board->setSideways(!m_board->isSideways()); });
    sideways->setCheckable(true);
    connect(m_board, &PbBoard::turned, sideways, &QAction::setChecked);

    m_editorActions = {note, runArea};
    m_menuActions = {
        createAction(this, "setup", tr("Machine &Setup…"),
                     [this] { openAndDelete(new SetupDialog(m_document, m_board)); }),
        runArea,
        sideways,
        createPanelAction("random", tr("Choose Ran&dom Numbers")),
        menuSeparator,
        note,
        createAction(this, "renumber", tr("&Renumber…"),
                     [this] { openAndDelete(new RenumberDialog(m_document, m_board)); }),
        createPanelAction("characters", tr("Special &Characters")),
        createAction(this, "unicode", tr("Write in &Unicode"),
                     [this] { respellAs(Notation::Unicode); }),
        createAction(this, "escapes", tr("Write with &Escapes"),
                     [this] { respellAs(Notation::Escapes); }),
        menuSeparator,
        createPanelAction("savings", tr("Save S&teps")),
        createPanelAction("maps", tr("Variable and Line &Maps"))};
    m_menuActions +=
        CompareDialog::createActions(this, m_session, m_board, [this](const SourceFile &other) {
            return new ChangesView(readListing(other, m_document.settings()),
                                   CurrentListing(m_document).listing);
        });
}

QAction *PbWorkbench::createPanelAction(const QString &name, const QString &text)
{
    return createAction(this, name, text, [this, name] {
        for (const Panel &panel : std::as_const(m_panels)) {
            if (panel.widget->objectName() == name + "Panel")
                emit panelWanted(panel.widget);
        }
    });
}

/// Whoever edits a program and then types RUN means the new one. The session gets the command after
/// this, since the window connects the board later.
void PbWorkbench::takeEditsBefore(const QString &command)
{
    static const QRegularExpression starting("^\\s*(RUN|P\\d\\s*$)",
                                             QRegularExpression::CaseInsensitiveOption);
    if (m_session.isStale() && starting.match(command).hasMatch())
        m_session.stop();
}

void PbWorkbench::showWarning()
{
    Message warning;
    if (const auto *machine = dynamic_cast<const PbMachine *>(m_session.machine())) {
        const State &state = machine->state();
        if (state.overlay)
            warning = state.overlay->reason;
        else if (state.log.warning)
            warning = state.log.warning->reason;
    }
    m_board->setWarning(toQString(warning));
}

void PbWorkbench::countSelection()
{
    const SourceRange selection = m_document.selection();
    const bool hadSelection = std::exchange(m_hadSelection, !selection.isEmpty());
    if (m_hadSelection)
        emit noticed(filled(tr("Steps in the selection: %1"),
                            CurrentListing(m_document).listing.stepsIn(selection)));
    else if (hadSelection)
        emit noticed({});
}

void PbWorkbench::editNote()
{
    const CurrentListing current(m_document);
    const ProgramLine *line = current.lineAt(m_document.caret());
    if (!line)
        return emit noticed(tr("Put the caret on a variable, or elsewhere in a numbered line."));
    const std::optional<CellIndex> cell = cellAt(*line, m_document.caret());
    std::map<CellIndex, std::string> notes = current.listing.setup.notes;

    auto *dialog = new QInputDialog(m_board);
    dialog->setWindowTitle(tr("Note"));
    dialog->setLabelText(
        cell ? filled(tr("A note on the variable %1, at no cost in steps:"),
                      toQString(cellName(*cell)))
             : filled(tr("A note on line %1, at no cost in steps:"), line->id.number));
    dialog->setTextValue(toQString(cell ? notes[*cell] : line->note));
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, cell, id = line->id](const QString &note) {
                if (cell)
                    annotate(m_document, *cell, note);
                else
                    annotate(m_document, id, note);
            });
    openAndDelete(dialog);
}

void PbWorkbench::respellAs(Notation notation)
{
    const CurrentListing current(m_document);
    if (hasErrors(current.listing.diagnostics))
        return emit noticed(tr("Mend the errors in the listing first."));
    m_document.applyEdits(respell(current.source, current.listing, notation));
}

void PbWorkbench::writeLine(Area area, const QString &text)
{
    const CurrentListing current(m_document);
    const auto edits = enterLine(current.source, current.listing, area, text.toStdString());
    if (!edits)
        return emit noticed(tr("That is not a line that the machine can store."));
    m_document.applyEdits(*edits);
    m_session.stop();
}

} // namespace karakuri::pb
