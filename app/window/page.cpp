#include "app/window/page.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/autosave.h"
#include "app/documents/disk_watcher.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/languages/registry/modules.h"
#include "app/panels/breakpoints_panel.h"
#include "app/panels/deferred_panel.h"
#include "app/panels/output_panel.h"
#include "app/panels/problems_panel.h"
#include "app/panels/profile_panel.h"
#include "app/panels/stack_panel.h"
#include "app/panels/trace_panel.h"
#include "app/panels/variables_panel.h"
#include "app/panels/watches_panel.h"
#include "app/widgets/notice_bar.h"
#include "app/window/board_frame.h"
#include "app/window/panel_tabs.h"
#include "app/window/retranslation.h"
#include "app/window/source_view.h"
#include "boards/common/host_keyboard.h"
#include "editors/code_editor.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QTabBar>

namespace karakuri {

using State = Session::State;

namespace {

QSplitter *createSplitter(const char *name, Qt::Orientation orientation)
{
    auto *splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

template <typename Kind>
QWidget *deferred(const char *name, Session &session)
{
    auto *panel = new DeferredPanel([&session] { return new Kind(session); });
    panel->setObjectName(name);
    return panel;
}

} // namespace

Page::Page(std::unique_ptr<Document> document, BackupStore &backups, const GameArchive &archive,
           QWidget *parent)
    : QWidget(parent), m_document(std::move(document)),
      m_session(std::make_unique<Session>(*m_document)),
      m_workbench(moduleFor(m_document->language()).createWorkbench(*m_document, *m_session)),
      m_replay(*m_session), m_notices(new NoticeBar),
      m_diskWatcher(new DiskWatcher(*m_document, *m_notices)),
      m_autosave(
          new Autosave(*m_session, *m_workbench, *m_diskWatcher, *m_notices, backups, archive))
{
    // This is how a SaveDialog finds it.
    m_document->setParent(this);
    layOut();
    setFocusProxy(&m_document->editor());
    // A game's key may still be held when the user clicks in the text.
    dropStrayRepeats(&m_document->editor());
    connect(m_document.get(), &Document::fileStateChanged, m_notices,
            [this] { m_notices->withdraw(NoticeBar::Topic::Encoding); });
    connect(m_sourceView, &SourceView::replayWanted, this, &Page::replayWithEdits);
    connect(m_sourceView, &SourceView::restartWanted, this, &Page::restart);
    connect(m_workbench.get(), &Workbench::panelWanted, this, &Page::showPanel);
    connect(m_workbench.get(), &Workbench::noticed, this, &Page::noticed);
    connect(m_session.get(), &Session::noticed, this, &Page::noticed);
    connect(m_session.get(), &Session::stateChanged, this, &Page::followRun);
    connect(m_workbench.get(), &Workbench::playModeWanted, this, &Page::setPlayMode);
    connect(m_document.get(), &Document::revealAsked, this, [this] { setPlayMode(false); });
    connect(m_document.get(), &Document::includerChanged, this, &Page::showParts);
    // The window cannot reach its commands while another tab is in front.
    whenLanguageChanges(this, [this] { retranslateTree(*m_workbench); });
    connect(m_side, &PanelTabs::toggled, this, [this] {
        m_hasPanelInPlay = false;
        showParts();
    });
}

// The widgets refer to the session and the document, which QWidget would let die first.
Page::~Page()
{
    m_session->blockSignals(true);
    m_document->blockSignals(true);
    hide();
    m_workbench.reset();
    delete m_columns;
}

void Page::proceed(const std::function<void()> &request)
{
    if (m_session->isUnderWay())
        return request();
    m_document->whenCompiled(this, [this, request] {
        if (!m_document->compilation()->program)
            showPanel(m_problems);
        else if (!m_workbench->prepareToRun())
            return;
        request();
    });
}

void Page::run()
{
    proceed([this] {
        if (m_session->machine())
            m_workbench->board()->setFocus();
        m_session->run();
    });
}

void Page::restart()
{
    m_session->stop();
    run();
}

void Page::replayWithEdits()
{
    if (m_workbench->hasOwnReplay())
        return m_workbench->replayWithEdits();
    m_document->whenCompiled(this, [this] {
        const Result<Recording> recording = m_session->record();
        if (!recording)
            return emit noticed(toQString(recording.error()));
        if (!m_document->compilation()->program)
            return showPanel(m_problems);
        m_replay.start();
    });
}

void Page::showPanel(QWidget *panel)
{
    PanelTabs *tabs = m_side->indexOf(panel) >= 0 ? m_side : m_bottom;
    if (tabs == m_bottom)
        setPlayMode(false);
    m_hasPanelInPlay = m_isInPlayMode;
    tabs->setCurrentWidget(panel);
    tabs->setFolded(false);
    showParts();
}

void Page::switchFocus()
{
    if (!m_boardFrame->hasKeyboard())
        return m_workbench->board()->setFocus();
    setPlayMode(false);
    m_document->editor().setFocus();
}

void Page::setPlayMode(bool isOn)
{
    if (isOn == m_isInPlayMode || (isOn && m_document->includer()))
        return;
    m_isInPlayMode = isOn;
    m_hasPanelInPlay = false;
    showParts();
    setFocusProxy(isOn ? m_workbench->board() : &m_document->editor());
    setFocus();
    m_workbench->setPlayMode(isOn);
    emit playModeChanged();
}

void Page::showParts()
{
    const bool showsSide = !m_isInPlayMode || m_hasPanelInPlay;
    m_sourceView->setVisible(!m_isInPlayMode);
    m_bottom->setVisible(!m_isInPlayMode);
    m_side->setVisible(showsSide && !m_document->includer());
    m_left->setVisible(!m_isInPlayMode || (showsSide && m_workbench->hasTallBoard()));
    m_right->setVisible(!m_document->includer());
}

void Page::followRun()
{
    const Stop::Reason reason = m_session->lastStop().reason;
    if (m_session->state() == State::Failed) {
        showPanel(m_problems);
    } else if (m_session->state() == State::Paused &&
               (reason == Stop::Reason::Breakpoint || reason == Stop::Reason::Watchpoint)) {
        setPlayMode(false);
    }
}

/// From the outside in: a style sheet is applied afresh to all that is in a widget whenever that
/// gets a new parent, which would otherwise be most of the time that it takes to open a file.
void Page::layOut()
{
    m_columns = createSplitter("columns", Qt::Horizontal);
    m_left = createSplitter("left", Qt::Vertical);
    m_right = createSplitter("right", Qt::Vertical);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    // Above both columns, since play mode hides the source.
    layout->addWidget(m_notices);
    layout->addWidget(m_columns, 1);
    m_columns->addWidget(m_left);
    m_columns->addWidget(m_right);
    for (QSplitter *splitter : {m_columns, m_left, m_right}) {
        connect(splitter, &QSplitter::splitterMoved, this,
                [this, splitter] { storedState(splitter).write(splitter->saveState()); });
    }
    fillColumns();
}

/// The order here is that of the Tab key.
void Page::fillColumns()
{
    Session &session = *m_session;
    auto *problems = new ProblemsPanel(session);
    m_problems = problems;
    QList<Panel> panels{
        {tr("Variables"), new VariablesPanel(session)},
        {tr("Watches"), deferred<WatchesPanel>("watchesPanel", session)},
        {tr("Stack"), deferred<StackPanel>("stackPanel", session)},
        {tr("Problems"), problems, Panel::Area::Bottom},
        {tr("Breakpoints"), deferred<BreakpointsPanel>("breakpointsPanel", session),
         Panel::Area::Bottom},
        {tr("Output"), deferred<OutputPanel>("outputPanel", session), Panel::Area::Bottom},
        {tr("Profile"), deferred<ProfilePanel>("profilePanel", session), Panel::Area::Bottom},
        {tr("Trace"), deferred<TracePanel>("tracePanel", session), Panel::Area::Bottom}};
    panels += m_workbench->panels();

    m_sourceView = new SourceView(session, !m_workbench->hasOwnReplay(), m_left);
    m_left->addWidget(m_sourceView);
    const bool isTall = m_workbench->hasTallBoard();
    const auto addTabs = [&](QSplitter &column, const char *name, Panel::Area area) {
        const QString language = toQString(m_document->language().info().id);
        auto *tabs = new PanelTabs(column, stored::panelsFolded(language, name), isTall);
        for (const Panel &panel : std::as_const(panels)) {
            if (panel.area == area)
                tabs->addTab(panel.widget, panel.title);
        }
        return tabs;
    };
    if (isTall)
        m_side = addTabs(*m_left, "side", Panel::Area::Side);
    m_bottom = addTabs(*m_left, "bottom", Panel::Area::Bottom);
    m_boardFrame = new BoardFrame(*m_workbench->board(), session, m_right);
    m_right->addWidget(m_boardFrame);
    if (!isTall)
        m_side = addTabs(*m_right, "side", Panel::Area::Side);
    m_side->tabBar()->setAccessibleName(tr("Side panels"));
    m_bottom->tabBar()->setAccessibleName(tr("Bottom panels"));
    connect(problems, &ProblemsPanel::countChanged, m_bottom, [this](int count) {
        m_bottom->setTabText(0, count > 0 ? filled(tr("Problems (%1)"), count) : tr("Problems"));
    });
}

void Page::divideSpace(QSize space)
{
    resize(space);
    layout()->activate();
    const bool isTall = m_workbench->hasTallBoard();
    const int widest = isTall ? width() / 2 : width() * 3 / 5;
    const QSize board = m_boardFrame->sizeHint().boundedTo({widest, height() * 2 / 3});
    const int boardWidth = std::max(board.width(), width() * 2 / 5);
    m_columns->setSizes({width() - boardWidth, boardWidth});
    m_right->setSizes({board.height(), height() - board.height()});
    if (isTall)
        m_left->setSizes({height() * 52 / 100, height() * 28 / 100, height() * 20 / 100});
    else
        m_left->setSizes({height() * 3 / 4, height() / 4});
    for (QSplitter *splitter : {m_columns, m_left, m_right})
        splitter->restoreState(storedState(splitter).read());
}

/// Each language has its own layout, since boards differ in shape.
StoredValue<QByteArray> Page::storedState(const QSplitter *splitter) const
{
    return stored::splitterState(toQString(m_document->language().info().id),
                                 splitter->objectName());
}

} // namespace karakuri
