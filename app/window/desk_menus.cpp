#include "app/window/desk_menus.h"

#include "app/desk/desk.h"
#include "app/documents/workbench.h"
#include "app/window/main_window.h"
#include "app/window/page.h"
#include "app/window/source_view.h"
#include "app/window/workspace.h"
#include "boards/common/board.h"

#include <QBoxLayout>
#include <QMenu>
#include <QStatusBar>

namespace karakuri {

namespace {

constexpr int briefNoticeMilliseconds = 5000;

void insertBefore(QAction *next, const QList<QAction *> &actions)
{
    auto *menu = static_cast<QMenu *>(next->parent());
    for (QAction *action : actions) {
        if (action)
            menu->insertAction(next, action);
        else
            menu->insertSeparator(next);
    }
}

} // namespace

Desk &furnishWithDesk(MainWindow &window)
{
    Workspace &workspace = window.workspace();
    auto *desk = new Desk(window, [&workspace](const auto &...content) -> Document & {
        return workspace.add(content...)->document();
    });

    QObject::connect(&workspace, &Workspace::pageAdded, desk, [desk](const Page *page) {
        static_cast<QBoxLayout *>(page->sourceView().layout())
            ->insertWidget(0, desk->add(page->session(), page->workbench()));
    });
    QObject::connect(&workspace, &Workspace::currentPageChanged, desk, [desk](const Page *page) {
        desk->setCurrent(page ? &page->document() : nullptr);
    });
    QObject::connect(desk, &Desk::noticed, &window, [&window](const QString &text) {
        window.statusBar()->showMessage(text, briefNoticeMilliseconds);
    });

    workspace.setSaveGuard([desk](const Document &document, const QString &path) {
        return desk->maySave(document, path);
    });

    window.statusBar()->addPermanentWidget(desk->statusWidget());
    insertBefore(window.action("beforeClose"), desk->fileActions());
    insertBefore(window.action("selectAll"), desk->editActions());
    insertBefore(window.findChild<QMenu *>("help")->actions().constFirst(), desk->helpActions());
    return *desk;
}

} // namespace karakuri
