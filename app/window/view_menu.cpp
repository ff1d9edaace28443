#include "app/window/view_menu.h"

#include "app/common/locale.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/documents/workbench.h"
#include "app/widgets/actions.h"
#include "app/widgets/plain_text.h"
#include "app/window/page.h"
#include "app/window/panel_tabs.h"
#include "app/window/source_view.h"
#include "app/window/theme.h"
#include "app/window/workspace.h"
#include "editors/code_editor.h"
#include "editors/editor_colours.h"
#include "editors/typing_assist.h"

#include <QActionGroup>
#include <QLocale>

namespace karakuri {

namespace {

int allowedZoom(int zoom)
{
    return std::clamp(zoom, -5, 20);
}

} // namespace

ViewMenu::ViewMenu(Workspace &workspace, QWidget *parent)
    : PageMenu(tr("&View"), workspace, parent), m_zoom(allowedZoom(stored::zoom.read()))
{
    addCommand("zoomIn", tr("Zoom &In"), {}, [this](Page &) {
        setZoom(m_zoom + 1);
    })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addCommand("zoomOut", tr("Zoom &Out"), Qt::CTRL | Qt::Key_Minus,
               [this](Page &) { setZoom(m_zoom - 1); });
    addCommand("zoomReset", tr("&Normal Size"), Qt::CTRL | Qt::Key_0,
               [this](Page &) { setZoom(0); });
    m_wrap = addSwitch("wrap", tr("&Wrap Long Lines"), Qt::ALT | Qt::Key_Z, stored::wrap);
    addCommand("fold", tr("&Fold or Unfold All"), {},
               [](Page &page) { page.document().editor().foldAll(); });
    addSeparator();

    addCommand("switchFocus", tr("&Switch Between Editor and Board"), Qt::Key_F7,
               &Page::switchFocus);
    addPlayMode();
    m_outline = addSwitch("outline", tr("O&utline"), Qt::ALT | Qt::Key_1, stored::outline);
    addCommand("sidePanels", tr("Show or Hide the Si&de Panels"), Qt::ALT | Qt::Key_2,
               [](Page &page) {
                   if (page.isInPlayMode() && !page.sidePanels().isVisible())
                       page.showPanel(page.sidePanels().currentWidget());
                   else
                       page.sidePanels().toggle();
               });
    addCommand("bottomPanels", tr("Show or Hide the &Bottom Panels"), Qt::ALT | Qt::Key_3,
               [](Page &page) {
                   page.setPlayMode(false);
                   page.bottomPanels().toggle();
               });
    m_mute = addSwitch("mute", tr("&Mute"), Qt::CTRL | Qt::Key_M, stored::mute);
    // For the tool bar, where "(M)" would be taken for its key.
    m_mute->setIconText(plainTitle(m_mute->text()));
    m_mute->setToolTip(m_mute->iconText());
    addSeparator();

    m_dark = createAction(this, "dark", tr("&Dark Theme"), [] {
        chooseTheme(currentTheme() == Theme::Dark ? Theme::Light : Theme::Dark);
    });
    m_dark->setCheckable(true);
    addAction(m_dark);
    connect(this, &QMenu::aboutToShow, this,
            [this] { m_dark->setChecked(currentTheme() == Theme::Dark); });
    addLanguages();

    applyTheme();
    takePreferences();
    connect(&workspace, &Workspace::pageAdded, this, [this](Page *page) {
        applyTo(page);
        CodeEditor *editor = &page->document().editor();
        connect(editor, &CodeEditor::SCN_ZOOM, this, [this, editor] {
            setZoom(static_cast<int>(editor->send(CodeEditor::SCI_GETZOOM)));
        });
    });
}

void ViewMenu::takePreferences()
{
    m_dark->setChecked(currentTheme() == Theme::Dark);
    setCodeFont(stored::fontFamily.read(), stored::fontSize.read());
    for (const Page *page : workspace().pages())
        page->document().editor().applyAppearance();
    applyToAll();
}

void ViewMenu::addPlayMode()
{
    QAction *action = addCommand("playMode", {}, Qt::SHIFT | Qt::Key_F7,
                                 [](Page &page) { page.setPlayMode(!page.isInPlayMode()); });
    const auto name = [this, action] {
        const Page *page = workspace().current();
        action->setText(page && page->isInPlayMode() ? tr("Show the Sour&ce") : tr("&Play Mode"));
    };
    name();
    connect(&workspace(), &Workspace::currentPageChanged, this, name);
    connect(&workspace(), &Workspace::playModeChanged, this, name);
    workspace().offerBesideTabs(action);
}

QAction *ViewMenu::addSwitch(const char *name, const QString &text, const QKeySequence &shortcut,
                             const StoredValue<bool> &value)
{
    QAction *action = addAction(text, shortcut);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(value.read());
    connect(action, &QAction::toggled, this, [this, value](bool isOn) {
        value.write(isOn);
        applyToAll();
    });
    return action;
}

void ViewMenu::addLanguages()
{
    QMenu *menu = addMenu(tr("&Language"));
    auto *group = new QActionGroup(menu);
    for (const QString &code : QStringList{QString()} + interfaceLanguages()) {
        // QLocale calls English "American English".
        const QString name = code.isEmpty() ? tr("As the System")
                             : code == "en" ? "English"
                                            : QLocale(code).nativeLanguageName();
        QAction *choice = addChoice(*menu, name, code == chosenInterfaceLanguage(), [code] {
            chooseInterfaceLanguage(code);
            installTranslators(code);
        });
        choice->setObjectName("language-" + (code.isEmpty() ? "system" : code));
        group->addAction(choice);
    }
}

void ViewMenu::setZoom(int zoom)
{
    if (std::exchange(m_zoom, allowedZoom(zoom)) == zoom)
        return;
    stored::zoom.write(m_zoom);
    applyToAll();
}

void ViewMenu::applyTo(Page *page)
{
    CodeEditor &editor = page->document().editor();
    if (editor.send(CodeEditor::SCI_GETZOOM) != m_zoom)
        editor.zoomTo(m_zoom);
    editor.setWrapMode(m_wrap->isChecked() ? QsciScintilla::WrapCharacter
                                           : QsciScintilla::WrapNone);
    editor.typingAssist().setEnabled(stored::helpsWithTyping.read(true));
    QFont zoomed = codeFont();
    zoomed.setPointSize(std::max(zoomed.pointSize() + m_zoom, 2));
    page->workbench().useCodeFont(zoomed);
    page->sourceView().showOutline(m_outline->isChecked());
    page->session().setMuted(m_mute->isChecked());
}

void ViewMenu::applyToAll()
{
    m_mute->setIcon(themedIcon(m_mute->isChecked() ? "muted" : "sound"));
    for (Page *page : workspace().pages())
        applyTo(page);
}

} // namespace karakuri
