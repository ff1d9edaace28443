#include "app/languages/lisp/lisp_workbench.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/golf/compare_dialog.h"
#include "app/languages/lisp/start_form_dialog.h"
#include "app/languages/lisp/translation_view.h"
#include "app/languages/lisp/typing_aid.h"
#include "app/languages/lisp/value_tag.h"
#include "app/widgets/actions.h"
#include "boards/lisp/teletype.h"
#include "editors/editor_colours.h"
#include "runtimes/lisp/formats/conversions.h"
#include "runtimes/lisp/lisp_language.h"
#include "runtimes/lisp/machine/lisp_machine.h"
#include "runtimes/lisp/syntax/formatter.h"
#include "runtimes/lisp/syntax/forms.h"

#include <QFileInfo>

namespace karakuri::lisp {

LispWorkbench::LispWorkbench(Document &document, Session &session)
    : m_document(document), m_session(session),
      m_teletype(
          new Teletype([](const Message &message) { return toQString(message); },
                       {[this] { return script().notation; }, [this] { return knownNames(); }})),
      m_translation(new TranslationView), m_valueTag(new ValueTag(session))
{
    new TypingAid(document, this);
    createActions();
    m_teletype->setTypeface(codeFont());

    connect(&document, &Document::textChanged, this, [this] { m_script.reset(); });
    connect(&document, &Document::settingsChanged, this, [this] { m_script.reset(); });
    connect(&document, &Document::compiled, m_translation, [this] { showTranslation(); });
    connect(&document, &Document::caretMoved, m_translation, [this] { showTranslation(); });
    whenLanguageChanges(m_translation, [this] { showTranslation(); });
    connect(&session, &Session::changed, m_teletype, [this] { showFrame(); });
    connect(&session, &Session::frameChanged, m_teletype, [this] { showFrame(); });
    connect(&session, &Session::noticed, m_teletype, &Teletype::showError);
    connect(m_teletype, &Teletype::aboutToGiveCommand, this, &LispWorkbench::reloadIfIdle);
}

LispWorkbench::~LispWorkbench()
{
    delete m_valueTag;
}

QWidget *LispWorkbench::board() const
{
    return m_teletype;
}

QList<Panel> LispWorkbench::panels() const
{
    return {{tr("S-expression"), m_translation, Panel::Area::Bottom}};
}

bool LispWorkbench::prepareToRun()
{
    const bool needsStartForm = !m_hasAskedForStartForm &&
                                !m_document.settings().contains(setting::start) &&
                                onlyDefines(script());
    return !needsStartForm || askForStartForm();
}

void LispWorkbench::useCodeFont(const QFont &font)
{
    m_teletype->setTypeface(font);
}

void LispWorkbench::createActions()
{
    const auto respellAs = [this](bool symbols) {
        return [this, symbols] {
            m_document.applyEdits(respell(m_document.text(), script().notation, symbols));
        };
    };
    QAction *formatItem = createAction(
        this, "formatDefinition", tr("Format &Definition"), [this] { reformat(true); },
        QKeySequence("Ctrl+I"));
    QAction *showItem = createAction(this, "showSExpression", tr("Show S-&expression"),
                                     [this] { emit panelWanted(m_translation); });
    QAction *traceItem =
        createAction(this, "trace", tr("&Trace This Function"), [this] { trace("TRACE"); });
    QAction *untraceItem = createAction(this, "untrace", tr("Stop T&racing This Function"),
                                        [this] { trace("UNTRACE"); });
    QAction *sendItem = createAction(
        this, "sendToListener", tr("Send to &Listener"), [this] { sendToListener(); },
        QKeySequence("Ctrl+Return"));
    m_editorActions = {sendItem, formatItem, showItem, traceItem, untraceItem};
    m_menuActions = {
        createAction(this, "startForm", tr("&Start Form…"), [this] { askForStartForm(); }),
        sendItem,
        traceItem,
        untraceItem,
        menuSeparator,
        formatItem,
        createAction(
            this, "formatFile", tr("&Format File"), [this] { reformat(false); },
            QKeySequence("Ctrl+Shift+I")),
        showItem,
        menuSeparator,
        createAction(
            this, "insertArrow", tr("Insert →"), [this] { m_document.replaceSelection("→"); },
            QKeySequence("Alt+-")),
        createAction(
            this, "insertLambda", tr("Insert λ"), [this] { m_document.replaceSelection("λ"); },
            QKeySequence("Alt+\\")),
        createAction(this, "useSymbols", tr("Write → and λ Throughout"), respellAs(true)),
        createAction(this, "useAscii", tr("Write -> and lambda Throughout"), respellAs(false)),
        menuSeparator,
        createAction(this, "toKlisp", tr("Convert to &KLISP Notation"),
                     [this] { convert(Notation::Klisp, "klisp"); }),
        createAction(this, "toManual", tr("Convert to &Manual Notation"),
                     [this] { convert(Notation::Manual, "mx"); }),
        createAction(this, "toSExpressions", tr("Convert to S-e&xpressions"),
                     [this] { convert(Notation::Forms, "lsp"); }),
        menuSeparator,
    };
    m_menuActions += CompareDialog::createActions(this, m_session, m_teletype);
}

const Script &LispWorkbench::script()
{
    if (!m_script) {
        const std::string text = m_document.text();
        m_script = parse(text, notationOf(text, m_document.settings()));
    }
    return *m_script;
}

const Item *LispWorkbench::itemAtCaret()
{
    const Offset caret = m_document.caret();
    for (const Item &item : script().items) {
        // KLISP's semicolon comes after the item.
        if (!item.isCard() && item.range.begin <= caret && caret <= item.range.end + 1)
            return &item;
    }
    return nullptr;
}

QStringList LispWorkbench::knownNames()
{
    QStringList names{"NIL"};
    const auto add = [&](std::string_view name) {
        names << toQString(spelled(name, script().notation));
    };
    for (const Builtin &builtin : builtins()) {
        if (!builtin.isIgnored && !builtin.isUnsupported)
            add(builtin.name);
    }
    for (const Constant &constant : constants()) {
        if (constant.value != "T" && constant.value != "NIL")
            add(constant.name);
    }
    if (const auto *machine = dynamic_cast<const LispMachine *>(m_session.machine())) {
        for (const std::string &name : machine->ownNames(m_session.frame()))
            add(name);
    }
    for (const Definition &definition : definitionsIn(script()))
        add(definition.name->name);
    return names;
}

/// Sends the selection, or else the definition or form at the caret.
void LispWorkbench::sendToListener()
{
    const Item *item = itemAtCaret();
    const SourceRange selection = m_document.selection();
    if (selection.isEmpty() && !item) {
        return emit noticed(hasErrors(script().diagnostics)
                                ? tr("The caret is not in a definition, or that has an error.")
                                : tr("The caret is not in a definition."));
    }
    const SourceRange range = selection.isEmpty() ? item->range : selection;
    m_teletype->send(toQString(m_document.text().substr(range.begin, range.end - range.begin)));
}

void LispWorkbench::showTranslation()
{
    // While the user types, it waits for the same pause as the compiler.
    if (m_document.isCompiled())
        m_translation->showItem(itemAtCaret());
}

void LispWorkbench::showFrame()
{
    const bool isInside =
        m_session.state() == Session::State::Paused || m_session.state() == Session::State::Failed;
    const std::vector<Frame> frames =
        isInside ? m_session.machine()->frames(m_session.frame() + 1) : std::vector<Frame>();
    m_teletype->setFrameTitle(frames.empty() ? QString() : toQString(frames.back().title));
}

/// Someone who edits a function and then tries it at the listener means the new one.
void LispWorkbench::reloadIfIdle()
{
    if (m_session.state() != Session::State::Finished || !m_session.isStale())
        return;
    if (onlyDefines(script()) && !m_document.settings().contains(setting::start) &&
        m_document.isCompiled())
        m_session.stop();
    else
        emit noticed(
            tr("The file has changed since this run. Run it again to use the new definitions."));
}

bool LispWorkbench::askForStartForm()
{
    const Settings &settings = m_document.settings();
    const auto current = settings.find(setting::start);
    StartFormDialog dialog(script(),
                           current == settings.end() ? QString() : toQString(current->second),
                           m_teletype->window());
    if (dialog.exec() != QDialog::Accepted)
        return false;
    m_hasAskedForStartForm = true;
    m_document.setSetting(setting::start, dialog.form().toStdString());
    return true;
}

void LispWorkbench::reformat(bool onlyAtCaret)
{
    Result<std::vector<TextEdit>, Diagnostic> edits = format(m_document.text(), script().notation);
    if (!edits) {
        m_document.reveal(edits.error().range);
        return emit noticed(
            filled(tr("This must be put right first: %1"), toQString(edits.error().message)));
    }
    if (onlyAtCaret) {
        const Item *item = itemAtCaret();
        if (!item)
            return emit noticed(tr("The caret is not in a definition."));
        std::erase_if(*edits, [item](const TextEdit &edit) {
            return !item->range.contains(edit.range.begin) && edit.range.end != item->range.begin;
        });
    }
    m_document.applyEdits(std::move(*edits));
}

void LispWorkbench::convert(Notation target, const QString &ending)
{
    if (hasErrors(script().diagnostics))
        return emit noticed(tr("The program has errors, so it cannot be converted."));
    const Result<std::string, Diagnostic> text =
        convertTo(idOf(target), script(), m_document.text());
    if (text)
        return emit documentWanted(QFileInfo(m_document.title()).completeBaseName() + '.' + ending,
                                   toQString(*text));
    m_document.reveal(text.error().range);
    emit noticed(toQString(text.error().message));
}

void LispWorkbench::trace(const std::string &function)
{
    const Notation notation = script().notation;
    for (const Definition &definition : definitionsIn(script())) {
        if (!definition.extent.contains(m_document.caret()))
            continue;
        const std::string names = '(' + written(*definition.name) + ')';
        const std::string command = isMExpression(notation)
                                        ? spelled(function, notation) + "['" + names + "']"
                                        : function + " (" + names + ')';
        m_session.command(toQString(command));
        return;
    }
    emit noticed(tr("The caret is not in a definition."));
}

} // namespace karakuri::lisp
