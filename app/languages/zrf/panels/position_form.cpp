#include "app/languages/zrf/panels/position_form.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "boards/zrf/move_picker.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace karakuri::zrf {

namespace {

QStringList turnNames(const Rules &rules)
{
    QStringList names;
    for (const Turn &turn : rules.turns) {
        QString name =
            QString::number(names.size() + 1) + ". " + toQString(rules.shownPlayer(turn.chooser));
        if (turn.mover != turn.chooser)
            name += " → " + toQString(rules.shownPlayer(turn.mover));
        if (turn.moveType != noMoveType)
            name += " (" + toQString(rules.moveTypes[turn.moveType]) + ')';
        names << name;
    }
    return names;
}

/// The ids for none, such as noCell, are all ones, and so wrap round to the first entry.
void select(QComboBox *box, std::uint16_t id)
{
    box->setCurrentIndex(static_cast<std::uint16_t>(id + 1));
}

template <typename Id>
Id selected(const QComboBox *box)
{
    return static_cast<Id>(box->currentIndex() - 1);
}

QLayout *pair(QWidget *first, QWidget *second)
{
    auto *row = new QHBoxLayout;
    row->addWidget(first);
    row->addWidget(second);
    return row;
}

} // namespace

PositionForm::PositionForm(const Rules &rules, QWidget *parent)
    : QWidget(parent), m_rules(rules), m_table(new QTableWidget)
{
    QStringList cells;
    for (const CellInfo &cell : rules.board.cells)
        cells << toQString(cell.name);
    QStringList moveTypes;
    for (const std::string &name : rules.moveTypes)
        moveTypes << toQString(name);
    m_turn = choice("turn", turnNames(rules), false);
    m_lastFrom = choice("lastFrom", cells, true);
    m_lastTo = choice("lastTo", cells, true);
    m_chainCell = choice("chainCell", cells, true);
    m_chainType = choice("chainType", moveTypes, true);
    m_chainCell->setToolTip(tr("The piece that is in the middle of a chain of partial moves"));
    m_chainType->setToolTip(tr("The type of move with which it must go on"));
    listFigures();

    auto *form = new QFormLayout(this);
    form->setContentsMargins({});
    form->addRow(tr("&Turn:"), m_turn);
    form->addRow(tr("Last move:"), pair(m_lastFrom, m_lastTo));
    form->addRow(tr("Must go on:"), pair(m_chainCell, m_chainType));
    form->addRow(m_table);
    connect(m_table, &QTableWidget::itemChanged, this, &PositionForm::edited);
}

void PositionForm::read(const Position &position)
{
    const QSignalBlocker quiet(this);
    const TurnState &turnState = position.turnState();
    m_turn->setCurrentIndex(turnState.turn);
    select(m_lastFrom, turnState.lastFrom);
    select(m_lastTo, turnState.lastTo);
    select(m_chainCell, turnState.chainCell);
    select(m_chainType, turnState.chainType);
    for (const Figure &figure : m_figures)
        m_table->item(figure.row, figure.column)
            ->setData(Qt::EditRole, position.counter(figure.slot));
}

void PositionForm::write(Position &position) const
{
    TurnState turnState{.turn = static_cast<std::uint16_t>(m_turn->currentIndex()),
                        .lastFrom = selected<Cell>(m_lastFrom),
                        .lastTo = selected<Cell>(m_lastTo)};
    const Cell chainCell = selected<Cell>(m_chainCell);
    const Piece chained = chainCell == noCell ? Piece() : topPieceOn(position, m_rules, chainCell);
    if (chained.exists()) {
        turnState.chainCell = chainCell;
        turnState.chainLayer = m_rules.pieces[chained.type].layer;
        turnState.chainType = selected<MoveType>(m_chainType);
    }
    position.setTurnState(turnState);
    for (const Figure &figure : m_figures) {
        const int value = m_table->item(figure.row, figure.column)->data(Qt::EditRole).toInt();
        position.setCounter(figure.slot, figure.isPool ? std::max(0, value) : value);
    }
}

QComboBox *PositionForm::choice(const QString &name, const QStringList &entries, bool hasNone)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    if (hasNone)
        box->addItem("–");
    box->addItems(entries);
    connect(box, &QComboBox::activated, this, &PositionForm::edited);
    return box;
}

void PositionForm::listFigures()
{
    const auto players = static_cast<int>(m_rules.players.size());
    QStringList rows;
    for (const Counter &counter : m_rules.counters) {
        for (int player = 0; player < (counter.isPerPlayer ? players : 1); ++player) {
            m_figures.push_back({static_cast<int>(rows.size()), player,
                                 counter.slotOf(static_cast<Player>(player))});
        }
        rows << toQString(counter.name);
    }
    for (const TypeId type : m_rules.typeIds()) {
        for (Player player = 0; player < players; ++player) {
            m_figures.push_back({static_cast<int>(rows.size()), player,
                                 m_rules.setup.poolSlot(player, type), true});
        }
        rows << filled(tr("%1 in pool"), toQString(m_rules.shownType(type)));
    }
    QStringList columns;
    for (const PlayerInfo &player : m_rules.players)
        columns << toQString(m_rules.shown(player.name));

    m_table->setObjectName("figures");
    m_table->setRowCount(static_cast<int>(rows.size()));
    m_table->setColumnCount(players);
    m_table->setVerticalHeaderLabels(rows);
    m_table->setHorizontalHeaderLabels(columns);
    m_table->setEditTriggers(QAbstractItemView::AllEditTriggers);
    m_table->horizontalHeader()->setMinimumSectionSize(56);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    for (const Figure &figure : m_figures)
        m_table->setItem(figure.row, figure.column, new QTableWidgetItem);
    // A counter of the whole game has one value, which takes its row.
    for (int row = 0; row < m_table->rowCount() && players > 1; ++row) {
        if (!m_table->item(row, 1))
            m_table->setSpan(row, 0, 1, players);
    }
}

} // namespace karakuri::zrf
