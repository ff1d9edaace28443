#include "app/window/edit_menu.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/documents/workbench.h"
#include "app/export/dialog/excerpts.h"
#include "app/widgets/actions.h"
#include "app/window/article_offer.h"
#include "app/window/page.h"
#include "app/window/source_view.h"
#include "app/window/workspace.h"
#include "editors/code_assist.h"
#include "editors/code_editor.h"
#include "editors/find_bar.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>

namespace karakuri {

namespace {

std::function<void(Page &)> onEditor(void (QsciScintilla::*command)())
{
    return [command](Page &page) { (page.document().editor().*command)(); };
}

void goTo(Document &document, const Symbol &symbol)
{
    document.reveal(document.edits().toPresent(symbol.nameRange, document.compiledRevision()),
                    document.compilation()->sources);
}

} // namespace

EditMenu::EditMenu(Workspace &workspace, QWidget *parent) : PageMenu(tr("&Edit"), workspace, parent)
{
    addClipboardCommands();
    addSeparator();
    addSearchCommands();
    addSeparator();
    addCommand("comment", tr("Toggle Co&mment"), Qt::CTRL | Qt::Key_Slash,
               [](Page &page) { page.document().editor().toggleComment(); });
    addCommand("complete", tr("Complete &Word"), Qt::CTRL | Qt::Key_Space,
               [](Page &page) { page.document().editor().codeAssist().complete(); });
    addCommand("fix", tr("Apply the Suggested Fi&x"), Qt::ALT | Qt::Key_Return, [](Page &page) {
        Document &document = page.document();
        if (const std::optional<Fix> fix = document.editor().codeAssist().fixAt(document.caret()))
            document.applyEdits(fix->edits);
    });

    connect(&workspace, &Workspace::pageAdded, this, [this](Page *page) {
        connect(&page->document().editor().codeAssist(), &CodeAssist::definitionAsked, page,
                [this, page] { goToDefinition(*page); });
    });
}

void EditMenu::addClipboardCommands()
{
    addCommand("undo", tr("&Undo"), QKeySequence::Undo, onEditor(&QsciScintilla::undo));
    addCommand("redo", tr("&Redo"), QKeySequence::Redo, onEditor(&QsciScintilla::redo));
    addSeparator();
    addCommand("cut", tr("Cu&t"), QKeySequence::Cut, onEditor(&QsciScintilla::cut));
    addCommand("copy", tr("&Copy"), QKeySequence::Copy, onEditor(&QsciScintilla::copy));
    addCommand("paste", tr("&Paste"), QKeySequence::Paste, onEditor(&QsciScintilla::paste));
    addArticleCommands();
    addCommand("selectAll", tr("Select &All"), QKeySequence::SelectAll,
               [](Page &page) { page.document().editor().selectAll(); });
}

void EditMenu::addArticleCommands()
{
    auto *copy = new PageMenu(tr("Copy for an Art&icle"), workspace(), this);
    enableWithPage(addMenu(copy));
    copy->addCommand("copyRichText", tr("Code as &Rich Text"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                     [](Page &page) {
                         copyCodeAsRichText(page.document());
                         emit page.noticed(tr("The code has been copied with its colours."));
                     });
    copy->addCommand("copyMarkdown", tr("Code as &Markdown"), {}, [](Page &page) {
        copyCodeAsMarkdown(page.document());
        emit page.noticed(tr("The code has been copied as Markdown."));
    });
    copy->addCommand("copyBoardPicture", tr("&Board as Picture"), {}, [](Page &page) {
        copyPicture(*page.workbench().board());
        emit page.noticed(tr("A picture of the board has been copied."));
    });
    copy->addCommand("copyOutput", tr("&Output as Text"), {}, [](Page &page) {
        QGuiApplication::clipboard()->setText(outputTextOf(page.session()));
        emit page.noticed(tr("The output has been copied."));
    });
    addAction(createAction(
        this, "pasteArticle", tr("Paste Listin&gs from an Article"),
        [this] { ArticleOffer::pasteListings(workspace()); }, Qt::CTRL | Qt::SHIFT | Qt::Key_V));
}

void EditMenu::addSearchCommands()
{
    addCommand("find", tr("&Find…"), QKeySequence::Find,
               [](Page &page) { page.sourceView().findBar().open(false); });
    addCommand("replace", tr("R&eplace…"), Qt::CTRL | Qt::Key_H,
               [](Page &page) { page.sourceView().findBar().open(true); });
    addCommand("findNext", tr("Find &Next"), Qt::Key_F3,
               [](Page &page) { page.sourceView().findBar().findNext(); });
    addCommand("findPrevious", tr("Find Pre&vious"), Qt::SHIFT | Qt::Key_F3,
               [](Page &page) { page.sourceView().findBar().findPrevious(); });
    addSeparator();
    addCommand("definition", tr("Go to &Definition"), Qt::Key_F12,
               [this](Page &page) { goToDefinition(page); });
    addCommand("symbol", tr("Go to &Symbol…"), Qt::CTRL | Qt::Key_T,
               [this](Page &page) { goToSymbol(page); });
    addCommand("line", tr("Go to &Line…"), Qt::CTRL | Qt::Key_L,
               [this](Page &page) { goToLine(page); });
}

void EditMenu::goToDefinition(Page &page)
{
    Document &document = page.document();
    document.whenCompiled(&page, [&page, &document] {
        if (const Symbol *symbol = document.editor().codeAssist().symbolAt(document.caret()))
            goTo(document, *symbol);
        else
            emit page.noticed(tr("The source does not define what is under the caret."));
    });
}

void EditMenu::goToSymbol(Page &page)
{
    Document &document = page.document();
    if (!document.compilation() || document.compilation()->symbols.empty())
        return emit page.noticed(tr("The source defines no names."));
    QStringList names;
    for (const Symbol &symbol : document.compilation()->symbols)
        names << toQString(symbol.name);

    QInputDialog dialog(parentWidget());
    dialog.setWindowTitle(tr("Go to Symbol"));
    dialog.setLabelText(tr("Name:"));
    dialog.setComboBoxItems(names);
    dialog.setComboBoxEditable(true);
    if (dialog.exec() != QDialog::Accepted)
        return;
    for (const Symbol &symbol : document.compilation()->symbols) {
        if (toQString(symbol.name) == dialog.textValue())
            return goTo(document, symbol);
    }
}

void EditMenu::goToLine(Page &page)
{
    const CodeEditor &editor = page.document().editor();
    bool isChosen = false;
    const int line =
        QInputDialog::getInt(parentWidget(), tr("Go to Line"), tr("Line of the file:"),
                             editor.lineOf(editor.caret()), 1, editor.lines(), 1, &isChosen);
    if (const Offset start = editor.rangeOfLine(line).begin; isChosen)
        page.document().reveal({start, start});
}

} // namespace karakuri
