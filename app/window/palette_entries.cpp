#include "app/window/palette_entries.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/languages/languages.h"
#include "app/window/commands.h"
#include "app/window/page.h"
#include "app/window/panel_tabs.h"
#include "app/window/saved_state.h"
#include "app/window/workspace.h"

#include <QDir>

namespace karakuri {

namespace {

void addSymbolEntries(QList<Palette::Entry> &entries, Document &document)
{
    const std::shared_ptr<const Compilation> compilation = document.compilation();
    for (std::size_t index = 0; compilation && index < compilation->symbols.size(); ++index) {
        const Symbol &symbol = compilation->symbols[index];
        const auto reveal = [document = QPointer(&document), compilation, range = symbol.nameRange,
                             revision = document.compiledRevision()] {
            if (document)
                document->reveal(document->edits().toPresent(range, revision),
                                 compilation->sources);
        };
        entries.append(
            {Palette::Kind::Symbol, toQString(symbol.name), toQString(symbol.detail), reveal});
    }
}

void addPanelEntries(QList<Palette::Entry> &entries, Page &page)
{
    for (const PanelTabs *tabs : {&page.sidePanels(), &page.bottomPanels()}) {
        for (int tab = 0; tab < tabs->count(); ++tab) {
            entries.append({Palette::Kind::Command, tabs->tabText(tab), Palette::tr("panel"),
                            [&page, panel = QPointer(tabs->widget(tab))] {
                                if (panel)
                                    page.showPanel(panel);
                            }});
        }
    }
}

/// Those that the program includes, those beside it, and the recent ones.
QStringList pathsWithinReach(const Workspace &workspace)
{
    QStringList paths;
    if (const Page *page = workspace.current()) {
        const Document &document = page->document();
        for (std::size_t file = 1;
             document.compilation() && file < document.compilation()->sources.size(); ++file)
            paths << toQString(document.compilation()->sources[file].path());
        for (const QFileInfo &file :
             document.hasFile() ? QFileInfo(document.path()).dir().entryInfoList(QDir::Files)
                                : QFileInfoList()) {
            if (languageWithEnding(file.suffix().toLower().toStdString()))
                paths << file.absoluteFilePath();
        }
    }
    paths << recentFiles();
    paths.removeDuplicates();
    return paths;
}

} // namespace

QList<Palette::Entry> paletteEntries(Workspace &workspace, const QMenuBar &menus)
{
    QList<Palette::Entry> entries;
    if (const Page *page = workspace.current())
        addSymbolEntries(entries, page->document());
    for (Page *page : workspace.pages()) {
        entries.append({Palette::Kind::File, page->document().title(), Palette::tr("open in a tab"),
                        [&workspace, page = QPointer(page)] {
                            if (page)
                                workspace.setCurrent(page);
                        }});
    }
    for (const QString &path : pathsWithinReach(workspace)) {
        if (!workspace.pageOf(path))
            entries.append({Palette::Kind::File, QFileInfo(path).fileName(), QFileInfo(path).path(),
                            [&workspace, path] { workspace.open(path); }});
    }
    for (const MenuCommand &command : commandsIn(menus)) {
        const QString keys = command.action->shortcut().toString(QKeySequence::NativeText);
        if (command.action->isEnabled()) {
            entries.append({Palette::Kind::Command, command.title,
                            keys.isEmpty() ? command.menu : command.menu + " · " + keys,
                            [action = QPointer(command.action)] {
                                if (action)
                                    action->trigger();
                            }});
        }
    }
    if (Page *page = workspace.current())
        addPanelEntries(entries, *page);
    return entries;
}

} // namespace karakuri
