#include "app/window/name_commands.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/navigation/place_list.h"
#include "app/navigation/rename_dialog.h"
#include "app/widgets/dialogs.h"
#include "app/window/page.h"
#include "app/window/panel_tabs.h"
#include "app/window/workspace.h"
#include "editors/code_assist.h"
#include "editors/code_editor.h"

#include <QFileInfo>

namespace karakuri {

NameCommands::NameCommands(Workspace &workspace, QObject *parent)
    : QObject(parent), m_workspace(workspace)
{}

void NameCommands::goToDefinition(Page &page)
{
    lookUp(page, [&page](Page &program, const Finding &finding) {
        const std::vector<Mention> &places = finding.mentions.places;
        // What nothing declares, such as a BASIC variable, begins where it is first set.
        const auto first = std::ranges::min_element(places, {}, &Mention::role);
        const Document &document = page.document();
        if (first != places.end() && first->role != Mention::Role::Use)
            program.document().reveal(first->range, finding.compilation->sources);
        else if (const Symbol *symbol = document.editor().codeAssist().symbolAt(document.caret()))
            page.document().reveal(
                document.edits().toPresent(symbol->nameRange, document.compiledRevision()),
                document.compilation()->sources);
        else
            emit page.noticed(tr("The source does not define what is under the caret."));
    });
}

void NameCommands::findReferences(Page &page)
{
    lookUp(page, [this, &page](Page &program, const Finding &finding) {
        if (finding.mentions.places.empty())
            return emit page.noticed(tr("There is no name at the caret."));
        list(page, program, finding);
    });
}

void NameCommands::rename(Page &page)
{
    lookUp(page, [this, &page](Page &program, const Finding &finding) {
        if (finding.mentions.places.empty())
            return emit page.noticed(tr("There is no name at the caret."));
        auto *dialog = new RenameDialog(page.document().language().editing(), finding.compilation,
                                        finding.place, finding.mentions, &page);
        connect(
            dialog, &RenameDialog::confirmed, &program,
            [this, &page, &program, compilation = finding.compilation](const Renaming &renaming) {
                apply(page, program, compilation->sources, renaming);
            });
        openAndDelete(dialog);
    });
}

void NameCommands::lookUp(Page &page, const std::function<void(Page &, const Finding &)> &use)
{
    Page &program = m_workspace.programOf(page);
    Document &whole = program.document();
    whole.whenCompiled(&page, [this, asker = QPointer(&page), owner = QPointer(&program), &whole,
                               use] {
        const Offset caret = asker->document().selection().begin;
        const std::optional<FileIndex> file = whole.indexOf(asker->document());
        if (!file)
            return;
        m_search.start(
            [&editing = whole.language().editing(),
             finding = Finding{whole.compilation(), {caret, caret, *file}}](
                const BackgroundJob::Flag &) mutable {
                finding.mentions =
                    editing.mentionsOf(*finding.compilation, finding.place).value_or(Mentions());
                return finding;
            },
            [asker, owner, use](const Finding &finding) {
                if (asker && owner &&
                    owner->document().text() == finding.compilation->sources.front().text())
                    use(*owner, finding);
            });
    });
}

void NameCommands::list(Page &page, Page &program, const Finding &finding)
{
    delete page.findChild<PlaceList *>("references");
    auto *places = new PlaceList("references", tr("References"));
    const Mentions &mentions = finding.mentions;
    page.bottomPanels().addTab(places, filled(tr("References (%1)"), mentions.places.size()));
    page.showPanel(places);
    places->list(*finding.compilation, mentions.places, mentions.doubts);

    // Each open file's places move with its own edits.
    QHash<FileIndex, std::pair<QPointer<Document>, Revision>> logs;
    for (const Page *other : m_workspace.pages()) {
        if (const std::optional<FileIndex> file = program.document().indexOf(other->document()))
            logs[*file] = {&other->document(), other->document().edits().revision()};
    }
    connect(
        places, &PlaceList::chosen, &program,
        [&program, logs, compilation = finding.compilation](SourceRange range) {
            if (const auto [document, revision] = logs.value(range.file); document)
                document->reveal(document->edits().toPresent({range.begin, range.end}, revision));
            else
                program.document().reveal(range, compilation->sources);
        });
}

/// All of it or none: every file is opened and checked before the first is changed.
void NameCommands::apply(Page &page, Page &program, const Sources &sources,
                         const Renaming &renaming)
{
    std::map<FileIndex, std::vector<TextEdit>> edits;
    for (const TextEdit &edit : renaming.edits)
        edits[edit.range.file].push_back(edit);

    std::map<FileIndex, Page *> pages;
    for (const auto &[file, own] : edits) {
        const QString path = toQString(sources[file].path());
        const QString name = QFileInfo(path).fileName();
        if (file != 0 && path.startsWith(':'))
            return warn(
                &page,
                filled(tr("Nothing was renamed, because %1 is built in and cannot be changed."),
                       name));
        pages[file] = file == 0 ? &program : m_workspace.open(path);
        m_workspace.setCurrent(&page);
        if (!pages[file] || pages[file]->document().text() != sources[file].text())
            return warn(&page,
                        filled(tr("Nothing was renamed, because %1 has changed meanwhile."), name));
    }
    for (const auto &[file, own] : edits)
        pages[file]->document().applyEdits(own);
    if (edits.size() > 1)
        emit page.noticed(
            filled(tr("Renamed in %1 files. Each is open in a tab, and has yet to be saved."),
                   edits.size()));
}

} // namespace karakuri
