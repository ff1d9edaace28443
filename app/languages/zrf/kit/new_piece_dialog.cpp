#include "app/languages/zrf/kit/new_piece_dialog.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/languages/zrf/kit/move_sketch.h"
#include "app/languages/zrf/kit/setup_view.h"
#include "app/widgets/dialogs.h"
#include "editors/code_editor.h"
#include "runtimes/core/language/contains.h"
#include "runtimes/zrf/zrf_language.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace karakuri::zrf {

namespace {

// The entries of the boxes, in order.
enum class SketchedManner { Leap, Slide, LameLeap, Cannon, Grasshopper };
enum class SketchedPurpose { Both, OnlyMove, OnlyTake };
enum class SketchedSpread { AllRound, LeftAndRight, OneWay };

constexpr int bothSides = -1;

QComboBox *createChoice(const char *name, const QString &accessibleName, const QStringList &entries)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->addItems(entries);
    return box;
}

QLabel *createHint(const QString &text)
{
    QLabel *label = createPlainLabel(text);
    label->setObjectName("quiet");
    return label;
}

Movement movementOf(Stride stride, SketchedManner manner, SketchedPurpose purpose, Tiling tiling)
{
    using enum Movement::Manner;
    constexpr std::array manners{Free, Free, Lame, Cannon, Grasshopper};
    const bool isLine = manner != SketchedManner::Leap && manner != SketchedManner::LameLeap;
    // A click anywhere on a line means all of it.
    const std::vector<Stride> steps = stepsOf(stride, tiling);
    return {.stride = isLine && steps.front() == steps.back() ? steps.front() : stride,
            .range = isLine ? Movement::unlimited : 1,
            .moves = purpose != SketchedPurpose::OnlyTake,
            .takes = purpose != SketchedPurpose::OnlyMove,
            .manner = manners[static_cast<std::size_t>(manner)]};
}

} // namespace

void NewPieceDialog::openFor(Document &document, QObject *context,
                             const std::function<void()> &onAdded)
{
    document.whenCompiled(context, [&document, context, onAdded] {
        const std::shared_ptr<const Rules> rules = rulesOf(*document.compilation());
        if (!rules)
            return warn(&document.editor(),
                        tr("The rules have errors, so their pieces are not known."));
        const std::optional<Compass> compass = compassOf(rules->board);
        if (!compass)
            return warn(&document.editor(), tr("A piece can be added in this way only if the board "
                                               "is a flat grid of squares or hexagons."));
        auto *dialog = new NewPieceDialog(document, rules, compass->tiling);
        connect(dialog, &QDialog::accepted, context, onAdded);
        openAndDelete(dialog);
    });
}

NewPieceDialog::NewPieceDialog(Document &document, std::shared_ptr<const Rules> rules,
                               Tiling tiling)
    : QDialog(&document.editor()), m_document(document), m_rules(std::move(rules)),
      m_tiling(tiling), m_name(createChoice("name", tr("Name"), {})), m_betza(new QLineEdit),
      m_manner(createChoice("manner", tr("Way of moving"),
                            {tr("Step or leap"), tr("Slide"), tr("Leap that can be blocked"),
                             tr("Hop, then slide on"), tr("Hop to just beyond")})),
      m_purpose(createChoice("purpose", tr("Moving or taking"),
                             {tr("Move or take"), tr("Only move"), tr("Only take")})),
      m_spread(createChoice("spread", tr("Directions"),
                            {tr("All round"), tr("Left and right"), tr("One way")})),
      m_sketch(new MoveSketch(tiling)), m_setup(new SetupView),
      m_owner(createChoice("owner", tr("Owner"), {})), m_price(new QSpinBox),
      m_promotion(new QCheckBox(tr("Pawns can &promote to it"))), m_fault(createPlainLabel())
{
    setWindowTitle(tr("Add a Piece"));
    m_fault->setObjectName("fault");
    m_fault->setStyleSheet("color: palette(bright-text)");
    auto *columns = new QHBoxLayout;
    columns->addLayout(createMovesColumn(), 1);
    columns->addSpacing(14);
    columns->addLayout(createPlacesColumn(), 1);
    auto *footer = new QHBoxLayout;
    footer->addWidget(m_fault, 1);
    footer->addWidget(createButtonBox(this));
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(columns, 1);
    layout->addLayout(footer);
    resize(860, 520);

    connect(m_name, &QComboBox::currentTextChanged, this, &NewPieceDialog::takeName);
    connect(m_betza, &QLineEdit::textEdited, this, &NewPieceDialog::takeBetza);
    connect(m_sketch, &MoveSketch::strideChosen, this, &NewPieceDialog::toggleStride);
    connect(m_setup, &SetupView::cellChosen, this, &NewPieceDialog::toggleCell);
    m_name->setFocus();
    showPiece();
}

QLayout *NewPieceDialog::createMovesColumn()
{
    m_name->setEditable(true);
    m_name->setInsertPolicy(QComboBox::NoInsert);
    m_name->setCompleter(nullptr);
    m_name->setMaxVisibleItems(16);
    for (const FairyPiece &fairy : fairyPieces()) {
        const std::string name(fairy.name);
        if (!m_rules->findType(name)) {
            m_name->addItem(artOf(name)->iconOf(Piece{TypeId(m_rules->pieces.size()), 0}),
                            toQString(name), toQString(fairy.betza));
        }
    }
    m_name->setCurrentIndex(-1);
    m_name->lineEdit()->setPlaceholderText(tr("Type a name, or pick a known piece"));
    m_betza->setObjectName("betza");
    m_betza->setMaxLength(200);
    m_betza->setPlaceholderText(tr("Such as BN or fmWfcF, or click the diagram"));

    auto *form = new QFormLayout;
    form->addRow(tr("&Name:"), m_name);
    form->addRow(tr("&Betza:"), m_betza);
    auto *tools = new QHBoxLayout;
    for (QComboBox *box : {m_manner, m_purpose, m_spread})
        tools->addWidget(box);
    auto *column = new QVBoxLayout;
    column->addLayout(form);
    column->addWidget(m_sketch, 1);
    column->addWidget(createHint(tr("A click adds this move, and a second click removes it:")));
    column->addLayout(tools);
    return column;
}

QLayout *NewPieceDialog::createPlacesColumn()
{
    if (contestantsOf(*m_rules).size() == 2)
        m_owner->addItem(tr("Both sides alike"), bothSides);
    for (const Player player : m_rules->playerIds())
        m_owner->addItem(toQString(m_rules->shownPlayer(player)), static_cast<int>(player));
    m_setup->setArt(artOf({}));
    m_setup->setFocusPolicy(Qt::StrongFocus);
    m_setup->setCursor(Qt::PointingHandCursor);
    m_promotion->setObjectName("promotion");
    m_promotion->setChecked(offersPromotion(*m_rules));

    auto *form = new QFormLayout;
    form->addRow(tr("&For:"), m_owner);
    m_price->setObjectName("price");
    m_price->setRange(0, 9'999);
    m_price->setValue(10);
    form->addRow(tr("P&rice in the shop:"), m_price);
    form->setRowVisible(m_price, m_rules->currency.has_value());
    auto *column = new QVBoxLayout;
    column->addLayout(form);
    column->addWidget(m_setup, 1);
    column->addWidget(
        createHint(tr("Click where it starts. It replaces the piece that is there.")));
    if (facesOneWay(*m_rules))
        column->addWidget(
            createHint(tr("The board has no symmetry, so forwards is up for both sides.")));
    column->addWidget(m_promotion);
    if (!m_promotion->isChecked())
        m_promotion->hide();
    return column;
}

/// The game's art, with one more type of piece.
std::shared_ptr<const Art> NewPieceDialog::artOf(const std::string &name) const
{
    auto rules = std::make_shared<Rules>(*m_rules);
    rules->pieces.push_back({.name = name});
    return std::make_shared<Art>(
        rules, [path = m_document.path()](const QString &image) { return findAsset(path, image); });
}

/// A known piece brings its moves, unless the user has given others.
void NewPieceDialog::takeName()
{
    const auto betzaOf = [&](const std::string &name) {
        return m_name->itemData(m_name->findText(toQString(name), Qt::MatchFixedString)).toString();
    };
    const std::string earlier =
        std::exchange(m_piece.name, m_name->currentText().trimmed().toStdString());
    const bool isUntouched = m_betza->text() == betzaOf(earlier) &&
                             (m_piece.movements.empty() || !m_betza->text().isEmpty());
    if (isUntouched && !betzaOf(m_piece.name).isEmpty()) {
        m_betza->setText(betzaOf(m_piece.name));
        takeBetza();
    }
    showPiece();
}

void NewPieceDialog::takeBetza()
{
    const auto movements = readBetza(m_betza->text().toStdString(), m_tiling);
    m_betzaFault = movements ? QString() : toQString(movements.error().message);
    if (movements)
        m_piece.movements = *movements;
    showPiece();
}

void NewPieceDialog::toggleStride(Stride stride)
{
    Movement movement = movementOf(stride, SketchedManner(m_manner->currentIndex()),
                                   SketchedPurpose(m_purpose->currentIndex()), m_tiling);
    const auto spread = SketchedSpread(m_spread->currentIndex());
    std::vector<Stride> strides = imagesOf(movement.stride, m_tiling);
    std::erase_if(strides, [&](Stride it) {
        const bool isMirrored = it == Stride{-movement.stride.x, movement.stride.y};
        return it != movement.stride && spread != SketchedSpread::AllRound &&
               !(isMirrored && spread == SketchedSpread::LeftAndRight);
    });

    const bool isThere = contains(m_piece.movements, movement);
    // One way for moving and another for taking may share a direction, as in the cannon.
    std::erase_if(m_piece.movements, [&](const Movement &it) {
        return contains(strides, it.stride) &&
               ((it.moves && movement.moves) || (it.takes && movement.takes));
    });
    for (const Stride each : isThere ? std::vector<Stride>() : strides) {
        movement.stride = each;
        m_piece.movements.push_back(movement);
    }
    m_betza->setText(toQString(writeBetza(m_piece.movements, m_tiling)));
    m_betzaFault.clear();
    showPiece();
}

void NewPieceDialog::toggleCell(Cell cell)
{
    std::map<Cell, Player> places{{cell, static_cast<Player>(m_owner->currentData().toInt())}};
    if (m_owner->currentData() == bothSides) {
        const Player near = nearPlayerOf(*m_rules);
        const Player far = m_rules->opponentOf(near);
        const Cell other = counterpartOf(*m_rules, cell);
        const auto heightOf = [&](Cell it) { return -m_rules->board.cells[it].rectangle.top; };
        const bool isNear = other == noCell || heightOf(cell) <= heightOf(other);
        places[cell] = isNear ? near : far;
        if (other != noCell)
            places.try_emplace(other, isNear ? far : near);
    }
    const bool isThere = m_piece.places.contains(cell);
    for (const auto &[place, owner] : places) {
        if (isThere)
            m_piece.places.erase(place);
        else
            m_piece.places[place] = owner;
    }
    showPiece();
}

void NewPieceDialog::showPiece()
{
    const std::shared_ptr<const Art> art = artOf(m_piece.name);
    m_sketch->setFigure(art->iconOf(Piece{TypeId(m_rules->pieces.size()), nearPlayerOf(*m_rules)}));
    m_sketch->setMovements(m_piece.movements);
    m_setup->setNewcomers(art, m_piece.places);
    const std::optional<Message> nameFault = faultInName(*m_rules, m_piece.name);
    m_fault->setText(nameFault && !m_piece.name.empty() ? toQString(*nameFault) : m_betzaFault);
}

void NewPieceDialog::accept()
{
    if (!m_betzaFault.isEmpty())
        return m_betza->setFocus();
    if (m_document.text() != m_rules->sources.front().text())
        return m_fault->setText(tr("The rules have changed meanwhile. Cancel, and begin again."));
    m_piece.price = m_price->value();
    m_piece.isPromotion = m_promotion->isChecked();
    const Result<std::vector<TextEdit>> edits = editsToAdd(*m_rules, m_piece);
    if (!edits)
        return m_fault->setText(toQString(edits.error()));

    m_document.applyEdits(*edits);
    QDialog::accept();
    const auto place = static_cast<Offset>(m_document.text().find("(name " + m_piece.name + ')'));
    m_document.reveal({place, place});
}

} // namespace karakuri::zrf
