#include "app/languages/zrf/panels/position_editor.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/save_dialog.h"
#include "app/files/text_file.h"
#include "app/languages/zrf/panels/position_form.h"
#include "app/widgets/dialogs.h"
#include "boards/zrf/board_view.h"
#include "boards/zrf/default_art.h"
#include "boards/zrf/narration.h"
#include "boards/zrf/tray.h"
#include "runtimes/zrf/formats/position_text.h"
#include "runtimes/zrf/game/view.h"
#include "runtimes/zrf/lines/loading.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QGroupBox>
#include <QPushButton>
#include <QScrollArea>

namespace karakuri::zrf {

namespace {

constexpr int pointerTool = -2;
constexpr int eraserTool = -1;

} // namespace

PositionEditor::PositionEditor(std::shared_ptr<const Art> art, Position position,
                               const BoardGeometry::Options &options, QWidget *parent)
    : QDialog(parent), m_art(std::move(art)), m_rules(m_art->rules()), m_tool(pointerTool),
      m_board(new BoardView), m_owner(new QComboBox), m_palette(new Tray(Tray::Style::Named, 5)),
      m_form(new PositionForm(m_rules))
{
    setWindowTitle(tr("Edit Position"));
    m_board->setArt(m_art);
    m_board->setOptions(options);
    m_palette->setObjectName("palette");

    auto *layout = new QGridLayout(this);
    layout->addWidget(m_board, 0, 0);
    layout->addWidget(createTools(), 0, 1);
    layout->addLayout(createButtons(), 1, 0, 1, 2);
    resize(980, 650);

    connect(m_board, &BoardView::picked, this, &PositionEditor::useToolOn);
    connect(m_board, &BoardView::draggedTo, this, &PositionEditor::moveSelectedTo);
    connect(m_board, &BoardView::menuAsked, this, &PositionEditor::erase);
    connect(m_owner, &QComboBox::currentIndexChanged, this, &PositionEditor::stockPalette);
    connect(m_form, &PositionForm::edited, this, &PositionEditor::refresh);
    connect(m_palette, &Tray::picked, this, [this](int tool) {
        m_tool = tool;
        refresh();
    });
    connect(m_palette, &Tray::released, this, [this](const QPoint &point) {
        if (const Cell cell = m_board->cellAt(m_board->mapFromGlobal(point)); cell != noCell)
            useToolOn(cell);
    });
    load(std::move(position));
    stockPalette();
}

QWidget *PositionEditor::createTools()
{
    m_owner->setObjectName("owner");
    m_owner->setAccessibleName(tr("Whose pieces to place"));
    for (Player player = 0; player < m_rules.players.size(); ++player)
        m_owner->addItem(m_art->swatchOf(player), Narration::nameOf(m_rules, player));

    auto *attributes = new QGroupBox(tr("Attributes of the selected piece"));
    auto *grid = new QGridLayout(attributes);
    grid->setVerticalSpacing(0);
    for (const Attribute &attribute : m_rules.attributes) {
        const std::size_t index = m_attributes.size();
        auto *box =
            m_attributes.emplace_back(new QCheckBox(toQString(attribute.name).replace('&', "&&")));
        if (!attribute.badgeTitle.empty())
            box->setIcon(m_art->iconOf(attribute));
        grid->addWidget(box, static_cast<int>(index / 2), static_cast<int>(index % 2));
        connect(box, &QCheckBox::clicked, this,
                [this, index](bool isOn) { setAttributeOfSelected(index, isOn); });
    }

    auto *tools = new QWidget;
    auto *column = new QVBoxLayout(tools);
    column->setContentsMargins({});
    column->addWidget(m_owner);
    column->addWidget(m_palette);
    column->addWidget(attributes);
    column->addWidget(m_form, 1);
    attributes->setVisible(!m_attributes.empty());
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(tools);
    scroller->setFixedWidth(360);
    return scroller;
}

QLayout *PositionEditor::createButtons()
{
    auto *row = new QHBoxLayout;
    const auto add = [&](const char *name, const QString &text, const std::function<void()> &act) {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, act);
        row->addWidget(button);
    };
    const QStringList filters{tr("Positions (*.position)"), tr("All files (*)")};
    add("clear", tr("C&lear Board"), [this] {
        Position cleared(m_rules);
        m_form->write(cleared);
        load(std::move(cleared));
    });
    add("reset", tr("&First Position"), [this] { load(m_rules.setup); });
    add("open", tr("&Open…"), [this, filters] {
        chooseFileToOpen(this, tr("Open Position"), filters, {},
                         [this](const QString &path) { readFrom(path); });
    });
    add("save", tr("&Save…"), [this, filters] {
        saveFile(this, tr("Save Position"), filters, {}, [this](const QString &) {
            return QByteArray::fromStdString(writePosition(m_rules, m_position));
        });
    });
    row->addStretch();
    add("cancel", tr("Cancel"), [this] { reject(); });
    add("play", tr("&Play from Here"), [this] { accept(); });
    return row;
}

void PositionEditor::stockPalette()
{
    std::vector<TrayItem> items{{.key = pointerTool,
                                 .icon = builtInIcon("pointer"),
                                 .name = tr("Select"),
                                 .tooltip = tr("Select a piece, or drag it elsewhere")},
                                {.key = eraserTool,
                                 .icon = builtInIcon("eraser"),
                                 .name = tr("Erase"),
                                 .tooltip = tr("Remove a piece. A right click does the same")}};
    const auto owner = static_cast<Player>(m_owner->currentIndex());
    for (const TypeId type : m_rules.typeIds()) {
        const PieceInfo &piece = m_rules.pieces[type];
        items.push_back({.key = type,
                         .icon = m_art->iconOf(m_rules.newPiece(type, owner)),
                         .name = Narration::shown(m_rules, piece.name),
                         .tooltip = Narration::help(m_rules, piece.name, piece.help)});
    }
    m_palette->setItems(items);
    refresh();
}

void PositionEditor::load(Position position)
{
    m_position = std::move(position);
    m_form->read(m_position);
    m_selected = noCell;
    refresh();
}

void PositionEditor::refresh()
{
    m_form->write(m_position);
    m_palette->setSelected(m_tool);
    const Piece piece = m_selected == noCell ? Piece() : m_position.at(m_selected, m_layer);
    for (std::size_t index = 0; index < m_attributes.size(); ++index) {
        m_attributes[index]->setEnabled(piece.exists());
        m_attributes[index]->setChecked(piece.has(index));
    }

    BoardScene scene{.view = viewOf(m_rules, m_position, allSeeing),
                     .lastMove = {m_position.turnState().lastFrom, m_position.turnState().lastTo},
                     .selected = m_selected};
    for (std::size_t region = 0; region < m_rules.regions.size(); ++region) {
        if (!m_rules.regions[region].title.empty() && !m_rules.regions[region].liftsFog)
            scene.overlays.push_back(region);
    }
    m_board->setScene(std::move(scene));
}

void PositionEditor::useToolOn(Cell cell)
{
    if (m_tool == eraserTool)
        return erase(cell);
    if (m_tool == pointerTool)
        return select(cell);
    const auto type = static_cast<TypeId>(m_tool);
    m_selected = cell;
    m_layer = m_rules.pieces[type].layer;
    m_position.put(cell, m_layer,
                   m_rules.newPiece(type, static_cast<Player>(m_owner->currentIndex())));
    refresh();
}

void PositionEditor::moveSelectedTo(Cell cell)
{
    const Piece piece = m_position.at(m_selected, m_layer);
    m_position.put(std::exchange(m_selected, cell), m_layer, {});
    m_position.put(cell, m_layer, piece);
    refresh();
}

void PositionEditor::erase(Cell cell)
{
    if (const Piece top = topPieceOn(m_position, m_rules, cell); top.exists())
        m_position.put(cell, m_rules.pieces[top.type].layer, {});
    m_selected = noCell;
    refresh();
}

/// Each further click on a cell goes down to the next thing there.
void PositionEditor::select(Cell cell)
{
    const std::size_t first = cell == m_selected ? m_layer + 1 : 0;
    m_selected = noCell;
    for (std::size_t step = 0; step < m_rules.layers.size() && m_selected == noCell; ++step) {
        m_layer = static_cast<Layer>((first + step) % m_rules.layers.size());
        if (m_position.at(cell, m_layer).exists())
            m_selected = cell;
    }
    refresh();
}

void PositionEditor::setAttributeOfSelected(std::size_t attribute, bool value)
{
    Piece piece = m_position.at(m_selected, m_layer);
    piece.set(attribute, value);
    m_position.put(m_selected, m_layer, piece);
    refresh();
}

void PositionEditor::readFrom(const QString &path)
{
    const Result<SourceFile> file = readSourceFile(path);
    if (!file)
        return warn(this, filled(tr("Could not open %1: %2"), path, toQString(file.error())));
    Result<Position, Diagnostic> position = readPosition(m_rules, file->text());
    if (!position)
        return warn(this, toQString(placed(*file, position.error())));
    load(std::move(*position));
}

} // namespace karakuri::zrf
