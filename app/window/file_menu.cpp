#include "app/window/file_menu.h"

#include "app/common/messages.h"
#include "app/languages/modules.h"
#include "app/window/memory.h"
#include "app/window/workspace.h"
#include "runtimes/core/language/language.h"

#include <QDir>

namespace karakuri {

FileMenu::FileMenu(Workspace &workspace, QWidget *parent) : PageMenu(tr("&File"), workspace, parent)
{
    addAction(tr("&New…"), QKeySequence::New, &workspace, &Workspace::askToCreate)
        ->setObjectName("new");
    addAction(tr("&Open…"), QKeySequence::Open, &workspace, &Workspace::askToOpen)
        ->setObjectName("open");
    QMenu *recent = addMenu(tr("Open &Recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(recent); });
    addExamples();
    addSeparator();
    addCommand("save", tr("&Save"), QKeySequence::Save,
               [&workspace](Page &page) { workspace.save(page); });
    addCommand("saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
               [&workspace](Page &page) { workspace.saveAs(page); });
    addSeparator()->setObjectName("beforeClose");
    addCommand("close", tr("&Close"), Qt::CTRL | Qt::Key_W,
               [&workspace](Page &page) { workspace.closePage(page); });
    addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, parent, &QWidget::close);
}

void FileMenu::addExamples()
{
    QMenu *menu = addMenu(tr("Open &Example"));
    for (const LanguageModule *module : allModules()) {
        QMenu *submenu = menu->addMenu(toQString(module->language().info().title));
        for (const Example &example : module->examples())
            submenu->addAction(example.title, this,
                               [this, path = example.path] { workspace().open(path); });
    }
}

void FileMenu::listRecentFiles(QMenu *menu)
{
    menu->clear();
    const QStringList paths = memory::recentFiles();
    for (const QString &path : paths)
        menu->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this,
                        [this, path] { workspace().open(path); });
    menu->addSeparator();
    menu->addAction(tr("Clear the List"), memory::clearRecentFiles)->setEnabled(!paths.isEmpty());
}

} // namespace karakuri
