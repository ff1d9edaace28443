#include "app/languages/pb/characters_panel.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/languages/pb/current_listing.h"
#include "boards/pb/lcd_preview.h"
#include "editors/code_editor.h"
#include "runtimes/pb/syntax/writer.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>

namespace karakuri::pb {

namespace {

std::optional<Codes> stringAt(const Lexemes &body, Offset caret)
{
    for (auto open = body.begin(); open != body.end(); ++open) {
        if (open->code != code::Quote)
            continue;
        const auto close = std::find_if(open + 1, body.end(),
                                        [](const Lexeme &l) { return l.code == code::Quote; });
        if (open->range.begin <= caret && (close == body.end() || caret <= close->range.end))
            return codesOf({open + 1, close});
        if (close == body.end())
            break;
        open = close;
    }
    return std::nullopt;
}

} // namespace

CharactersPanel::CharactersPanel(Document &document)
    : m_document(document), m_sample(new QLineEdit), m_preview(new LcdPreview)
{
    setObjectName("charactersPanel");
    m_sample->setPlaceholderText(tr("Text to preview"));
    m_sample->setToolTip(
        tr("Follows the string at the caret. You can also type here, with escapes if you like."));
    m_preview->setMinimumHeight(m_preview->sizeHint().height());

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_preview, 0, 0);
    layout->addWidget(m_sample, 0, 1);
    layout->addWidget(createPalette(), 1, 0, 1, 2);
    layout->setColumnStretch(0, 2);
    layout->setColumnStretch(1, 1);

    connect(m_sample, &QLineEdit::textChanged, this, [this](const QString &text) {
        if (const std::optional<Codes> codes = encode(text.toStdString()))
            m_preview->setText(*codes);
    });
    connect(&document, &Document::caretMoved, this, &CharactersPanel::followCaret);
    connect(&document, &Document::compiled, this, &CharactersPanel::followCaret);
}

void CharactersPanel::showEvent(QShowEvent * /*event*/)
{
    followCaret();
}

QWidget *CharactersPanel::createPalette()
{
    auto *palette = new QListWidget;
    palette->setAccessibleName(tr("Special characters"));
    palette->setViewMode(QListView::IconMode);
    palette->setMovement(QListView::Static);
    palette->setResizeMode(QListView::Adjust);
    palette->setSelectionMode(QAbstractItemView::NoSelection);
    palette->setFocusPolicy(Qt::NoFocus);
    palette->setFrameShape(QFrame::NoFrame);
    palette->setIconSize({27, 33});
    palette->setGridSize({34, 39});
    for (const SpecialCharacter &special : specialCharacters()) {
        const Codes character(1, special.code);
        const QString spellings = toQString(toUnicode(character) + "   " + toEscapes(character));
        auto *item =
            new QListWidgetItem(glyphPixmap(special.code, devicePixelRatio()), {}, palette);
        item->setData(Qt::UserRole, static_cast<int>(special.code));
        item->setData(Qt::AccessibleTextRole, spellings);
        item->setSizeHint({32, 37});
        item->setToolTip(isOnPb100(special.code)
                             ? spellings
                             : filled(tr("%1 (blank on the first PB-100)"), spellings));
    }
    connect(palette, &QListWidget::itemClicked, this, [this](const QListWidgetItem *item) {
        insert(static_cast<Code>(item->data(Qt::UserRole).toInt()));
    });
    return palette;
}

void CharactersPanel::insert(Code character)
{
    const Codes text(1, character);
    if (m_sample->hasFocus())
        return m_sample->insert(toQString(toUnicode(text)));
    const CurrentListing current(m_document);
    const bool usesEscapes = notationOf(current.source, current.listing) == Notation::Escapes &&
                             current.listing.escapes == Escapes::Simulator;
    m_document.replaceSelection(toQString(usesEscapes ? toEscapes(text) : toUnicode(text)));
    m_document.editor().setFocus();
}

void CharactersPanel::followCaret()
{
    if (!isVisible())
        return;
    const CurrentListing current(m_document);
    const Offset caret = m_document.caret();
    const SourceRange line = current.source.rangeOfLine(current.source.lineAt(caret));
    const Scan scanned =
        scan(current.source.text(), line, current.listing.escapes, current.listing.version);
    if (const std::optional<Codes> text = stringAt(scanned.lexemes, caret))
        m_sample->setText(toQString(toUnicode(*text)));
}

} // namespace karakuri::pb
