#include "app/window/debug_menus.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/breakpoint_list.h"
#include "app/documents/document.h"
#include "app/documents/save_dialog.h"
#include "app/documents/session.h"
#include "app/files/disk.h"
#include "app/panels/breakpoint_dialog.h"
#include "app/panels/survey_dialog.h"
#include "app/panels/verify_dialog.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/plain_text.h"
#include "app/window/page.h"
#include "app/window/source_view.h"
#include "app/window/theme.h"
#include "app/window/workspace.h"
#include "editors/code_editor.h"
#include "editors/highlighter.h"
#include "runtimes/core/debug/breakpoint.h"
#include "runtimes/core/debug/debugger.h"

namespace karakuri {

using State = Session::State;

namespace {

/// Keeps the actions enabled in just these states of the current page's session.
void enableIn(const QList<State> &states, const QList<QAction *> &actions, Workspace &workspace)
{
    const auto update = [states, actions, &workspace] {
        const Page *page = workspace.current();
        for (QAction *action : actions)
            action->setEnabled(page && states.contains(page->session().state()));
    };
    QObject::connect(&workspace, &Workspace::currentPageChanged, &workspace, update);
    QObject::connect(&workspace, &Workspace::pageAdded, &workspace, [update](const Page *page) {
        QObject::connect(&page->session(), &Session::stateChanged, page, update);
    });
}

QList<State> started()
{
    return {State::Running, State::Waiting, State::Paused, State::Finished, State::Failed};
}

void prepareForToolBar(QAction *action, const QString &icon, const QString &shortText)
{
    action->setToolTip(filled("%1 (%2)", plainTitle(action->text()),
                              action->shortcut().toString(QKeySequence::NativeText)));
    action->setIcon(themedIcon(icon));
    action->setIconText(shortText);
}

int caretLine(const Page &page)
{
    return page.document().editor().lineOf(page.document().caret());
}

void toggleInlineBreakpoint(Page &page)
{
    Document &document = page.document();
    document.whenCompiled(&page, [&document] {
        const std::shared_ptr<const Program> &program = document.compilation()->program;
        if (const auto site = program ? siteAround(*program, document.caret()) : std::nullopt)
            document.breakpoints().toggleInline(site->begin);
    });
}

void editBreakpoint(Page &page)
{
    BreakpointList &breakpoints = page.document().breakpoints();
    if (!breakpoints.onLine(caretLine(page)))
        breakpoints.addOnLine(caretLine(page));
    openAndDelete(new BreakpointDialog(breakpoints, *breakpoints.onLine(caretLine(page)), &page));
}

QString recordingPathOf(const Document &document)
{
    const QFileInfo file(document.hasFile() ? document.path() : document.title());
    return file.dir().filePath(file.completeBaseName() + ".recording");
}

} // namespace

RunMenu::RunMenu(Workspace &workspace, QWidget *parent) : PageMenu(tr("&Run"), workspace, parent)
{
    QAction *run = addProgramCommand("run", tr("&Run or Continue"), Qt::Key_F5, &Page::run);
    QAction *pause =
        addCommand("pause", tr("&Pause"), Qt::Key_F6, [](Page &page) { page.session().pause(); });
    QAction *stop = addCommand("stop", tr("&Stop"), Qt::SHIFT | Qt::Key_F5,
                               [](Page &page) { page.session().stop(); });
    addProgramCommand("restart", tr("Res&tart"), Qt::CTRL | Qt::SHIFT | Qt::Key_F5, &Page::restart);
    QAction *replay = addCommand("replay", tr("Replay with the &Edits"), Qt::CTRL | Qt::Key_F5,
                                 &Page::replayWithEdits);
    addSeparator();
    QAction *save = addCommand("saveRecording", tr("Save the Run &as a Test…"), {},
                               [this](Page &page) { saveRecording(page); });
    addProgramCommand("verify", tr("&Verify Against a Saved Run…"), {},
                      [this](Page &page) { verifyRecording(page); });
    addProgramCommand("survey", tr("&Many Runs…"), {}, [](Page &page) {
        auto *dialog = page.sourceView().findChild<SurveyDialog *>();
        (dialog ? dialog : new SurveyDialog(page.session(), &page.sourceView()))->show();
    });

    prepareForToolBar(run, "run", tr("Run"));
    prepareForToolBar(pause, "pause", tr("Pause"));
    prepareForToolBar(stop, "stop", tr("Stop"));
    enableIn({State::Running, State::Waiting}, {pause}, workspace);
    enableIn(started(), {stop, replay, save}, workspace);
}

void RunMenu::saveRecording(Page &page)
{
    const Result<Recording> recording = page.session().record();
    if (!recording)
        return warn(parentWidget(), toQString(recording.error()));
    const std::shared_ptr<const Program> program = page.session().compilation()->program;
    SaveDialog dialog(parentWidget(), tr("Save the Run"), {tr("Saved runs") + " (*.recording)"},
                      recordingPathOf(page.document()));
    const QString path = dialog.ask();
    if (path.isEmpty())
        return;

    // The outputs come from a replay, which takes as long as the run did flat out.
    m_saving.start(
        [program, path, inputs = *recording](const BackgroundJob::Flag &cancelled) {
            const std::string text = writeRecording(replay(program, inputs, &cancelled));
            return cancelled ? std::nullopt
                             : writeFileAtomically(path, QByteArray::fromStdString(text));
        },
        [this, path](const std::optional<Message> &fault) {
            if (fault)
                warn(parentWidget(), describeFailedSave(path, *fault));
        });
}

void RunMenu::verifyRecording(Page &page)
{
    chooseFileToOpen(&page, tr("Verify Against a Saved Run"), {tr("Saved runs") + " (*.recording)"},
                     recordingPathOf(page.document()), [&page](const QString &path) {
                         (new VerifyDialog(page.session(), path, &page.sourceView()))->show();
                     });
}

DebugMenu::DebugMenu(Workspace &workspace, QWidget *parent)
    : PageMenu(tr("&Debug"), workspace, parent)
{
    addSteps();
    addSeparator();
    addBreakpointCommands();
    addCommand("watch", tr("&Watch the Selection"), {}, [](Page &page) {
        const CodeEditor &editor = page.document().editor();
        QString expression = editor.selectedText().simplified();
        if (const std::optional<Token> token = editor.highlighter().tokenAt(editor.caret());
            token && expression.isEmpty())
            expression = editor.text(static_cast<int>(token->begin), static_cast<int>(token->end));
        if (!expression.isEmpty())
            page.session().addWatch({expression});
    });
}

void DebugMenu::addSteps()
{
    const auto step = [](Motion motion) {
        return [motion](Page &page) {
            page.proceed([&page, motion] { page.session().resume(motion); });
        };
    };
    const auto back = [](Motion motion) {
        return [motion](Page &page) { page.session().resume(motion); };
    };

    QAction *into =
        addProgramCommand("stepInto", tr("Step &Into"), Qt::Key_F11, step(Motion::StepInto));
    QAction *over =
        addProgramCommand("stepOver", tr("Step &Over"), Qt::Key_F10, step(Motion::StepOver));
    QAction *out =
        addCommand("stepOut", tr("Step O&ut"), Qt::SHIFT | Qt::Key_F11, step(Motion::StepOut));
    addCommand("runToCursor", tr("Run to the &Cursor"), Qt::CTRL | Qt::Key_F10, [](Page &page) {
        page.proceed([&page] { page.session().runTo(page.document().caret()); });
    });
    addSeparator();
    QAction *stepBack =
        addCommand("stepBack", tr("Step &Back"), Qt::Key_F8, back(Motion::StepBack));
    QAction *rewind = addCommand("continueBack", tr("Continue Bac&kwards"), Qt::SHIFT | Qt::Key_F8,
                                 back(Motion::ContinueBack));

    prepareForToolBar(into, "into", tr("Into"));
    prepareForToolBar(over, "over", tr("Over"));
    prepareForToolBar(out, "out", tr("Out"));
    prepareForToolBar(stepBack, "back", tr("Back"));
    prepareForToolBar(rewind, "rewind", tr("Rewind"));
    enableIn({State::Paused, State::Waiting}, {out}, workspace());
    enableIn(started(), {stepBack, rewind}, workspace());
}

void DebugMenu::addBreakpointCommands()
{
    addCommand("breakpoint", tr("Toggle Break&point"), Qt::Key_F9,
               [](Page &page) { page.document().breakpoints().toggleLine(caretLine(page)); });
    addCommand("inlineBreakpoint", tr("Toggle Breakpoint Within the &Line"), Qt::SHIFT | Qt::Key_F9,
               toggleInlineBreakpoint);
    addCommand("condition", tr("Breakpoint Co&ndition…"), Qt::CTRL | Qt::Key_F9, editBreakpoint);
    addCommand("clearBreakpoints", tr("&Remove All Breakpoints"), {},
               [](Page &page) { page.document().breakpoints().clear(); });
}

} // namespace karakuri
