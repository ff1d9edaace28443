#include "app/languages/zrf/rule_tools.h"

#include "app/common/locale.h"
#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/breakpoint_list.h"
#include "app/documents/document.h"
#include "app/languages/zrf/kit/new_piece_dialog.h"
#include "app/widgets/actions.h"
#include "app/widgets/dialogs.h"
#include "boards/zrf/game_table.h"
#include "editors/code_editor.h"
#include "runtimes/zrf/formats/expansion.h"
#include "runtimes/zrf/kit/translation_form.h"
#include "runtimes/zrf/zrf_language.h"

#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLocale>

namespace karakuri::zrf {

namespace {

QDialog *createDialog(QWidget *parent, const QString &title)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    return dialog;
}

/// The first entry of each box stands for any.
QString conditionFor(const QComboBox &piece, const QComboBox &position)
{
    QStringList tests;
    if (piece.currentIndex() > 0)
        tests << "piece = " + piece.currentText();
    if (position.currentIndex() > 0)
        tests << "position = " + position.currentText();
    return tests.join(" and ");
}

} // namespace

RuleTools::RuleTools(Document &document, const GameTable &table, QObject *parent)
    : QObject(parent), m_document(document), m_table(table),
      m_addPiece(createAction(
          this, "addPiece", tr("Add a Piece…"),
          [this] { NewPieceDialog::openFor(m_document, this, [this] { emit pieceAdded(); }); })),
      m_addTranslation(createAction(this, "addTranslation", tr("Add a Translation…"),
                                    [this] { askForTranslation(); })),
      m_expand(createAction(
          this, "showExpansion", tr("Show &Macro Expansion"),
          [this] { m_document.whenCompiled(this, [this] { showExpansion(); }); },
          Qt::CTRL | Qt::SHIFT | Qt::Key_M)),
      m_limit(createAction(this, "limitBreakpoint", tr("Break &Here for One Piece or Position…"),
                           [this] { limitBreakpoint(); }))
{}

void RuleTools::askForTranslation()
{
    auto *languages = new QComboBox;
    languages->setObjectName("translationLanguage");
    for (const QString &code : interfaceLanguages())
        languages->addItem(code == "en" ? "English" : QLocale(code).nativeLanguageName(), code);
    languages->setCurrentIndex(languages->count() - 1);

    QDialog *dialog = createDialog(&m_document.editor(), tr("Add a Translation"));
    auto *form = new QFormLayout(dialog);
    form->addRow(new QLabel(tr("This lists the game’s names and texts at the end of the file.\n"
                               "Type each translation between the empty quotes.")));
    form->addRow(tr("&Translate into:"), languages);
    form->addRow(createButtonBox(dialog));
    connect(dialog, &QDialog::accepted, this, [this, languages] {
        m_document.whenCompiled(
            this, [this, code = languages->currentData().toString()] { addTranslation(code); });
    });
    dialog->open();
}

void RuleTools::addTranslation(const QString &language)
{
    const std::shared_ptr<const Rules> rules = rulesOf(*m_document.compilation());
    if (!rules)
        return emit noticed(
            tr("The texts can be listed only in a game’s main file, once it has no errors."));
    const std::optional<TextEdit> edit = editToTranslate(*rules, language.toStdString());
    if (!edit)
        return emit noticed(tr("Every name and text is listed already."));
    m_document.applyEdits({*edit});
    const auto firstBlank =
        static_cast<Offset>(edit->range.begin + edit->replacement.find("\"\")") + 1);
    m_document.reveal({firstBlank, firstBlank});
}

void RuleTools::showExpansion()
{
    const Result<std::string> expansion =
        expandCallAt(m_document.compilation()->sources, m_document.caret());
    if (!expansion)
        return emit noticed(toQString(expansion.error()));

    QDialog *dialog = createDialog(&m_document.editor(), tr("Macro Expansion"));
    auto *view = new CodeEditor(m_document.language());
    view->setObjectName("expansion");
    view->load(*expansion);
    view->setReadOnly(true);
    auto *layout = new QVBoxLayout(dialog);
    layout->addWidget(view);
    layout->addWidget(createButtonBox(dialog, QDialogButtonBox::Close));
    dialog->resize(640, 360);
    dialog->show();
}

void RuleTools::limitBreakpoint()
{
    if (!m_table.art())
        return emit noticed(tr("The rules have errors, so their pieces are not known."));
    const Art &art = *m_table.art();
    const Rules &rules = art.rules();

    auto *piece = new QComboBox;
    piece->setObjectName("piece");
    piece->addItem(tr("Any"));
    for (const TypeId type : rules.typeIds())
        piece->addItem(art.iconOf(rules.newPiece(type, 0)), toQString(rules.pieces[type].name));
    auto *position = new QComboBox;
    position->setObjectName("position");
    position->addItem(tr("Any"));
    for (const CellInfo &cell : rules.board.cells) {
        if (cell.isReal())
            position->addItem(toQString(cell.name));
    }

    const int line = m_document.editor().lineOf(m_document.caret());
    QDialog *dialog = createDialog(&m_document.editor(), filled(tr("Breakpoint on Line %1"), line));
    auto *form = new QFormLayout(dialog);
    form->addRow(tr("In the moves of this &piece:"), piece);
    form->addRow(tr("&Starting from this position:"), position);
    form->addRow(createButtonBox(dialog));
    connect(dialog, &QDialog::accepted, this,
            [this, line, piece, position] { setCondition(line, conditionFor(*piece, *position)); });
    dialog->open();
}

void RuleTools::setCondition(int line, const QString &condition)
{
    BreakpointList &breakpoints = m_document.breakpoints();
    if (const SourceBreakpoint *existing = breakpoints.onLine(line)) {
        SourceBreakpoint limited = *existing;
        limited.condition = condition;
        breakpoints.update(limited);
    } else {
        breakpoints.addOnLine(line, condition);
    }
}

} // namespace karakuri::zrf
