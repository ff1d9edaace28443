#include "app/window/main_window.h"

#include "app/common/messages.h"
#include "app/common/stored_values.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/help/manual.h"
#include "app/languages/registry/modules.h"
#include "app/widgets/actions.h"
#include "app/widgets/dialogs.h"
#include "app/window/access_keeper.h"
#include "app/window/debug_menus.h"
#include "app/window/edit_menu.h"
#include "app/window/file_menu.h"
#include "app/window/name_commands.h"
#include "app/window/navigate_menu.h"
#include "app/window/page.h"
#include "app/window/preferences_dialog.h"
#include "app/window/retranslation.h"
#include "app/window/shortcuts.h"
#include "app/window/speed_control.h"
#include "app/window/status_line.h"
#include "app/window/tab_menu.h"
#include "app/window/theme.h"
#include "app/window/view_menu.h"
#include "app/window/workspace.h"
#include "editors/code_assist.h"
#include "editors/code_editor.h"

#include <QApplication>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QToolBar>
#include <QToolButton>

namespace karakuri {

namespace {

constexpr int settingsVersion = 1;

} // namespace

MainWindow::MainWindow() : m_workspace(new Workspace)
{
    if (stored::version.read() == 0)
        stored::version.write(settingsVersion);

    setWindowIcon(themedIcon("karakuri"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setCentralWidget(m_workspace);
    setStatusBar(new StatusLine(*m_workspace));
    addMenus();
    addTools();
    m_shortcuts = new Shortcuts(*menuBar());
    new AccessKeeper(this);
    new TabMenu(*m_workspace);

    connect(m_workspace, &Workspace::currentPageChanged, this, &MainWindow::showPage);
    connect(m_workspace, &Workspace::pageAdded, this, [this](const Page *page) {
        connect(&page->document(), &Document::fileStateChanged, this, &MainWindow::showTitle);
        connect(&page->document().editor(), &CodeEditor::contextMenuOpening, this,
                [this, page](QMenu *menu) { extendContextMenu(*page, menu); });
    });
    whenLanguageChanges(this, [this] {
        for (QWidget *window : QApplication::topLevelWidgets()) {
            if (!window->parent())
                retranslateTree(*window);
        }
        // The buttons are measured with their words.
        m_tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        fitTools();
    });
    showPage(nullptr);

    resize(1280, 800);
    restoreGeometry(stored::windowGeometry.read());
}

// The pages go first, while the menus and the status line that watch them are still whole.
MainWindow::~MainWindow()
{
    delete m_workspace;
}

QAction *MainWindow::action(const QString &name) const
{
    return findChild<QAction *>(name);
}

void MainWindow::comeForwardWith(const QStringList &paths)
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    for (const QString &path : paths)
        m_workspace->open(path);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_workspace->prepareToQuit());
    stored::windowGeometry.write(saveGeometry());
}

void MainWindow::resizeEvent(QResizeEvent *event)
{
    QMainWindow::resizeEvent(event);
    fitTools();
}

/// In a narrow window the buttons give up their words, so that Speed and Mute stay in sight.
void MainWindow::fitTools()
{
    if (m_tools->toolButtonStyle() == Qt::ToolButtonTextBesideIcon)
        m_widthWithWords = m_tools->sizeHint().width();
    m_tools->setToolButtonStyle(width() < m_widthWithWords ? Qt::ToolButtonIconOnly
                                                           : Qt::ToolButtonTextBesideIcon);
    static_cast<QToolButton *>(m_tools->widgetForAction(action("mute")))
        ->setToolButtonStyle(Qt::ToolButtonIconOnly);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasUrls())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->acceptProposedAction();
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            m_workspace->open(url.toLocalFile());
    }
}

void MainWindow::addMenus()
{
    menuBar()->addMenu(new FileMenu(*m_workspace, this));
    auto *names = new NameCommands(*m_workspace, this);
    auto *edit = new EditMenu(*m_workspace, *names, this);
    menuBar()->addMenu(edit);
    menuBar()->addMenu(new NavigateMenu(*m_workspace, *names, *menuBar(), this));
    menuBar()->addMenu(new RunMenu(*m_workspace, this));
    menuBar()->addMenu(new DebugMenu(*m_workspace, this));
    m_languageMenu = menuBar()->addMenu(QString());
    auto *view = new ViewMenu(*m_workspace, this);
    menuBar()->addMenu(view);
    edit->addSeparator();
    edit->addAction(createAction(
        this, "preferences", tr("Preference&s…"),
        [this, view] {
            auto *dialog = new PreferencesDialog(*m_shortcuts, this);
            connect(dialog, &PreferencesDialog::changed, view, &ViewMenu::takePreferences);
            openAndDelete(dialog);
        },
        Qt::CTRL | Qt::ALT | Qt::Key_S));

    QMenu *help = menuBar()->addMenu(tr("&Help"));
    help->addAction(createAction(
        this, "help", tr("&Help on This Word"), [this] { explainWord(); }, Qt::Key_F1));
    help->addAction(createAction(
        this, "manual", tr("&Manual"), [this] { showManual(); }, Qt::SHIFT | Qt::Key_F1));
    help->addAction(tr("&About Karakuri"), this, [this] {
        QMessageBox::about(
            this, tr("About Karakuri"),
            filled(tr("<h3>Karakuri %1</h3><p>An IDE for retro game programming.</p>"
                      "<p>Free software under the GNU General Public License, version 3, "
                      "with no warranty.</p>"),
                   QApplication::applicationVersion()));
    });
    help->addAction(tr("About &Qt"), qApp, &QApplication::aboutQt);
}

void MainWindow::addTools()
{
    QToolBar *tools = m_tools = addToolBar(tr("Run"));
    tools->setMovable(false);
    tools->setIconSize({18, 18});
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (const QStringList &group : QList<QStringList>{{"run", "pause", "stop"},
                                                       {"continueBack", "stepBack"},
                                                       {"stepInto", "stepOver", "stepOut"}}) {
        for (const QString &name : group)
            tools->addAction(action(name));
        tools->addSeparator();
    }
    tools->addWidget(new SpeedControl(*m_workspace));
    tools->addAction(action("mute"));
    static_cast<QToolButton *>(tools->widgetForAction(action("mute")))
        ->setToolButtonStyle(Qt::ToolButtonIconOnly);

    const auto showTools = [this, tools] {
        tools->setVisible(m_workspace->current() && !m_workspace->current()->isInPlayMode());
    };
    showTools();
    connect(m_workspace, &Workspace::currentPageChanged, tools, showTools);
    connect(m_workspace, &Workspace::playModeChanged, tools, showTools);
}

void MainWindow::showPage(const Page *page)
{
    m_languageMenu->clear();
    if (page) {
        m_languageMenu->setTitle(toQString(moduleFor(page->document().language()).menuTitle));
        addToMenu(*m_languageMenu, page->workbench().menuActions());
    }
    m_languageMenu->menuAction()->setVisible(!m_languageMenu->isEmpty());
    m_shortcuts->update();
    showTitle();
}

void MainWindow::showTitle()
{
    const Page *page = m_workspace->current();
    setWindowTitle(page ? page->document().title() + "[*] – Karakuri" : "Karakuri[*]");
    setWindowModified(page && page->document().isModified());
}

void MainWindow::showManual()
{
    if (!m_manual) {
        m_manual = new Manual(this);
        connect(m_manual, &Manual::exampleChosen, this,
                [this](const Language *language, const std::string &text) {
                    m_workspace->add(*language, {}, {text})
                        ->document()
                        .setTitle(tr("example") + '.' +
                                  toQString(language->info().endings.front()));
                    comeForwardWith({});
                });
    }
    m_manual->show();
    m_manual->raise();
    m_manual->activateWindow();
}

void MainWindow::explainWord()
{
    const Page *page = m_workspace->current();
    const CodeEditor *editor = page ? &page->document().editor() : nullptr;
    const Keyword *keyword = editor && editor == focusWidget()
                                 ? editor->codeAssist().keywordAt(editor->selection().begin)
                                 : nullptr;
    showManual();
    if (keyword)
        m_manual->showKeyword(editor->language(), *keyword);
}

void MainWindow::extendContextMenu(const Page &page, QMenu *menu) const
{
    addToMenu(*menu,
              {action("definition"), action("references"), action("rename"), action("comment"),
               menuSeparator, action("breakpoint"), action("inlineBreakpoint"), action("condition"),
               action("runToCursor"), action("watch"), menuSeparator});
    addToMenu(*menu, page.workbench().editorActions());
}

} // namespace karakuri
