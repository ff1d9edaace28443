#include "app/languages/zrf/panels/learning_panel.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/languages/zrf/training/trainer.h"
#include "app/widgets/data_table.h"
#include "app/widgets/dialogs.h"
#include "boards/zrf/game_table.h"
#include "runtimes/zrf/ai/threads.h"
#include "runtimes/zrf/lab/learning_report.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QScrollBar>

namespace karakuri::zrf {

namespace {

constexpr int pieceColumn = 0;
constexpr int worthColumn = 1;
constexpr int priceColumn = 2;

QPushButton *namedButton(const char *name, const QString &text = {})
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    return button;
}

} // namespace

LearningPanel::LearningPanel(Trainer &trainer, GameTable &table)
    : m_trainer(trainer), m_table(table)
{
    setObjectName("learningPanel");
}

void LearningPanel::showEvent(QShowEvent *)
{
    if (!m_worths)
        build();
    followEvaluation();
}

void LearningPanel::hideEvent(QHideEvent *)
{
    m_table.showHeat({});
}

void LearningPanel::build()
{
    m_worths = new DataTable("worths", {tr("Piece"), tr("Worth"), tr("Price")});
    m_worths->setAccessibleName(tr("What each piece is worth"));
    m_worths->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_worths->header()->setStretchLastSection(false);
    m_worths->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_worths->header()->setSectionResizeMode(pieceColumn, QHeaderView::Stretch);
    auto *controls = new QScrollArea;
    controls->setFrameShape(QFrame::NoFrame);
    controls->setWidgetResizable(true);
    controls->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    controls->setWidget(createControls());

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(controls, 1);
    row->addWidget(m_worths, 1);
    controls->show();
    m_worths->show();

    connect(m_learn, &QPushButton::clicked, this, &LearningPanel::learnOrCancel);
    connect(m_forget, &QPushButton::clicked, this, [this] {
        confirm(this, tr("Forget what the computer has learnt about this game?"),
                [this] { m_trainer.forget(); });
    });
    connect(m_side, &QComboBox::activated, this, &LearningPanel::appraiseSide);
    connect(m_hideMap, &QPushButton::clicked, m_worths, &QTreeWidget::clearSelection);
    connect(m_worths, &QTreeWidget::itemSelectionChanged, this, &LearningPanel::showMap);
    connect(&m_trainer, &Trainer::changed, this, &LearningPanel::present);
    connect(&m_trainer, &Trainer::evaluationChanged, this, &LearningPanel::followEvaluation);
    whenLanguageChanges(this, [this] {
        makeRoomForNames();
        present();
    });
}

QWidget *LearningPanel::createControls()
{
    m_length = new QComboBox;
    m_length->setObjectName("learningLength");
    m_length->setAccessibleName(tr("How long to learn"));
    m_length->setToolTip(m_length->accessibleName());
    m_length->addItem(tr("10 seconds"), 10);
    m_length->addItem(tr("1 minute"), 60);
    m_length->addItem(tr("5 minutes"), 300);
    m_length->addItem(tr("30 minutes"), 1'800);
    m_length->setCurrentIndex(1);
    m_progress = new QProgressBar;
    m_progress->setObjectName("learningProgress");
    m_learn = namedButton("learn");
    m_forget = namedButton("forget", tr("Forget"));
    m_hideMap = namedButton("hideMap", tr("Hide Map"));
    m_status = createPlainLabel();
    m_status->setObjectName("learningStatus");
    m_status->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    m_side = new QComboBox;
    m_side->setObjectName("appraisedSide");
    m_side->setAccessibleName(tr("Whose pieces to show"));
    m_side->setToolTip(m_side->accessibleName());
    for (QWidget *widget : QWidgetList{m_length, m_progress, m_side})
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto *top = new QHBoxLayout;
    top->addWidget(m_learn);
    top->addWidget(m_length, 1);
    top->addWidget(m_progress, 1);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_forget);
    bottom->addWidget(m_hideMap);
    bottom->addWidget(m_side, 1);

    auto *controls = new QWidget;
    auto *column = new QVBoxLayout(controls);
    column->setContentsMargins(8, 6, 8, 6);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(m_status, 1);
    column->addLayout(bottom);
    return controls;
}

void LearningPanel::learnOrCancel()
{
    if (m_trainer.isLearning())
        return m_trainer.cancel();
    m_worths->clearSelection();
    m_trainer.learn({.time = std::chrono::seconds(m_length->currentData().toInt()),
                     .seed = QRandomGenerator::global()->generate64(),
                     .threads = coreCount()});
}

/// Rules are analysed and appraised only for a panel that is in sight.
void LearningPanel::followEvaluation()
{
    if (!isVisible())
        return;
    m_trainer.prepare();
    const auto old = std::exchange(m_evaluation, m_trainer.evaluation());
    if (old == m_evaluation)
        return showMap();
    if (!old || !m_evaluation || &old->rules() != &m_evaluation->rules()) {
        m_appraisal.reset();
        m_worths->clear();
    }
    if (m_evaluation) {
        const int chosen = m_side->currentIndex();
        m_side->clear();
        for (const Player player : m_evaluation->analysis().contestants)
            m_side->addItem(toQString(m_evaluation->rules().shownPlayer(player)));
        m_side->setCurrentIndex(chosen > 0 && chosen < m_side->count() ? chosen : 0);
    }
    appraiseSide();
    showMap();
}

void LearningPanel::appraiseSide()
{
    m_appraising.cancel();
    // Worths mean nothing where there is no contest.
    if (!m_evaluation || m_trainer.whyNotLearn())
        return;
    const Player player = m_evaluation->analysis().contestants[m_side->currentIndex()];
    m_appraising.start(
        [evaluation = m_evaluation, player](const auto &) { return appraise(*evaluation, player); },
        [this](Appraisal appraisal) {
            m_appraisal = std::move(appraisal);
            listWorths();
            showMap();
        });
}

void LearningPanel::listWorths()
{
    const Rules &rules = m_evaluation->rules();
    const std::shared_ptr<Art> &art = m_table.art();
    // The rules may have changed while the panel was out of sight.
    if (!art || &art->rules() != &rules)
        return;
    const Player player = m_evaluation->analysis().contestants[m_side->currentIndex()];
    m_worths->setColumnHidden(priceColumn, rules.shop.empty());
    m_worths->setRowCount(m_appraisal->rows.size());
    int index = 0;
    for (const Appraisal::Row &row : m_appraisal->rows) {
        QTreeWidgetItem &item = *m_worths->topLevelItem(index++);
        item.setIcon(pieceColumn, art->iconOf(rules.newPiece(row.type, player)));
        item.setText(pieceColumn, toQString(rules.shownType(row.type)));
        item.setText(worthColumn, toQString(worthText(row)));
        item.setText(priceColumn, toQString(priceText(row)));
        for (const int column : {worthColumn, priceColumn})
            item.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    makeRoomForNames();
}

/// In a small window the sentences beside the table can wrap, but the names cannot.
void LearningPanel::makeRoomForNames()
{
    const QAbstractItemView &view = *m_worths;
    const int wanted = view.sizeHintForColumn(pieceColumn) + m_worths->columnWidth(worthColumn) +
                       m_worths->columnWidth(priceColumn) +
                       view.verticalScrollBar()->sizeHint().width();
    m_worths->setMinimumWidth(std::min(wanted, width() * 2 / 3));
}

void LearningPanel::showMap()
{
    const Appraisal::Row *row = isVisible() ? selectedRow() : nullptr;
    m_table.showHeat(row ? row->likings : Heat());
    present();
}

void LearningPanel::present()
{
    const bool isLearning = m_trainer.isLearning();
    const Appraisal::Row *row = selectedRow();
    m_learn->setText(isLearning ? tr("Cancel") : tr("Learn"));
    m_learn->setEnabled(isLearning || (m_evaluation && !m_trainer.whyNotLearn()));
    m_length->setVisible(!isLearning);
    m_progress->setVisible(isLearning);
    m_progress->setValue(qRound(100 * m_trainer.progress().share));
    m_forget->setVisible(!row);
    m_forget->setEnabled(!isLearning && m_evaluation && m_evaluation->weights().games > 0);
    m_hideMap->setVisible(row);

    m_status->setText(row ? tr("The board shows what each place adds to its worth (green), or "
                               "takes from it (purple).")
                          : describeWeights());
}

QString LearningPanel::describeWeights() const
{
    if (m_trainer.isLearning())
        return toQString(describeProgress(m_trainer.progress()));
    if (!m_evaluation)
        return m_table.art() ? tr("Studying the rules…") : tr("The rules have errors.");
    if (const std::optional<Message> reason = m_trainer.whyNotLearn())
        return toQString(*reason);
    const std::uint64_t games = m_evaluation->weights().games;
    const QString count = locale().toString(qulonglong(games));
    QString source =
        games == 0 ? tr("Nothing is learnt yet, so these worths are guesses from the rules.")
        : m_trainer.isBorrowing()
            ? filled(tr("It plays by what it learnt from %1 games under earlier rules."), count)
            : filled(tr("It has learnt from %1 games."), count);
    if (!m_trainer.outcome().isEmpty())
        return toQString(m_trainer.outcome()) + '\n' + source;
    const QString unit =
        m_appraisal
            ? toQString(m_evaluation->rules().shown(unitOf(m_evaluation->rules(), *m_appraisal)))
            : "";
    if (unit.isEmpty())
        return source;
    return source + '\n' +
           filled(tr("The unit is one %1. Select a piece to see where it likes to stand."), unit);
}

const Appraisal::Row *LearningPanel::selectedRow() const
{
    const QList<QTreeWidgetItem *> selected = m_worths->selectedItems();
    return m_appraisal && !selected.isEmpty()
               ? &m_appraisal->rows[m_worths->indexOfTopLevelItem(selected.front())]
               : nullptr;
}

} // namespace karakuri::zrf
