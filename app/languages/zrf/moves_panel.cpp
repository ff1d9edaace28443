#include "app/languages/zrf/moves_panel.h"

#include "app/languages/zrf/game_history.h"
#include "boards/zrf/game_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace karakuri::zrf {

GameLog::GameLog(GameHistory &history, QWidget *parent) : QTreeView(parent), m_history(history)
{
    setModel(&history);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIconSize({14, 14});
    header()->setMinimumSectionSize(1);
    fitNumbers();
    setColumnWidth(GameHistory::MoveColumn, fontMetrics().averageCharWidth() * 22);
    connect(this, &GameLog::clicked, this,
            [this](const QModelIndex &index) { m_history.goToRow(index.row()); });
    connect(&history, &GameHistory::modelReset, this, &GameLog::fitNumbers);
    connect(&history, &GameHistory::changed, this, &GameLog::markPresent);
}

void GameLog::keyPressEvent(QKeyEvent *event)
{
    QTreeView::keyPressEvent(event);
    m_history.goToRow(currentIndex().row());
}

void GameLog::showEvent(QShowEvent *event)
{
    QTreeView::showEvent(event);
    markPresent();
}

/// With a digit to spare, for the margins.
void GameLog::fitNumbers()
{
    const qsizetype digits = QString::number(std::max(100, m_history.rowCount())).size();
    setColumnWidth(GameHistory::NumberColumn,
                   fontMetrics().horizontalAdvance(QString(digits + 1, '0') + '.'));
}

void GameLog::markPresent()
{
    setCurrentIndex(m_history.index(m_history.presentRow(), GameHistory::NumberColumn));
    scrollTo(currentIndex());
}

MovesPanel::MovesPanel(GameHistory &history, GameTable &table, QWidget *parent)
    : QWidget(parent), m_history(history)
{
    auto *log = new GameLog(history);
    log->setObjectName("moves");
    log->setHeaderHidden(true);
    log->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    log->hideColumn(GameHistory::StoryColumn);

    auto *lines = new QComboBox;
    lines->setObjectName("lines");
    lines->setToolTip(tr("The lines of play that have been tried"));
    lines->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    lines->hide();
    connect(lines, &QComboBox::activated, this,
            [this](int index) { m_history.goToLine(static_cast<std::size_t>(index)); });
    connect(&history, &GameHistory::changed, this, [this, lines] {
        lines->clear();
        lines->addItems(m_history.lineTitles());
        lines->setCurrentIndex(static_cast<int>(m_history.lines().currentIndex()));
        lines->setVisible(lines->count() > 1);
    });

    auto *entry = new QLineEdit;
    entry->setObjectName("moveEntry");
    entry->setPlaceholderText(tr("Type a move"));
    connect(entry, &QLineEdit::returnPressed, &table, [entry, &table] {
        if (table.enter(entry->text()))
            entry->clear();
    });

    auto *controls = new QHBoxLayout;
    controls->setSpacing(0);
    controls->addWidget(walkingButton("first", "«", tr("To the start"), [] { return 0; }));
    controls->addWidget(walkingButton("previous", "‹", tr("One move back"),
                                      [this] { return m_history.presentRow() - 1; }));
    controls->addWidget(walkingButton("next", "›", tr("One move on"),
                                      [this] { return m_history.presentRow() + 1; }));
    controls->addWidget(
        walkingButton("last", "»", tr("To the end"), [this] { return m_history.rowCount() - 1; }));
    controls->addSpacing(4);
    controls->addWidget(entry, 1);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(log, 1);
    layout->addWidget(lines);
    layout->addLayout(controls);
}

QWidget *MovesPanel::walkingButton(const QString &name, const QString &sign, const QString &tooltip,
                                   const std::function<int()> &row)
{
    auto *button = new QToolButton;
    button->setObjectName(name);
    button->setText(sign);
    button->setToolTip(tooltip);
    button->setAccessibleName(tooltip);
    button->setAutoRaise(true);
    button->setFixedSize(26, 26);
    QFont large = button->font();
    large.setPixelSize(20);
    button->setFont(large);
    connect(button, &QToolButton::clicked, this, [this, row] { m_history.goToRow(row()); });
    connect(&m_history, &GameHistory::changed, button, [this, button, row] {
        button->setEnabled(row() >= 0 && row() < m_history.rowCount() &&
                           row() != m_history.presentRow());
    });
    return button;
}

} // namespace karakuri::zrf
