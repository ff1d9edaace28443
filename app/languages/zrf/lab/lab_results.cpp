#include "app/languages/zrf/lab/lab_results.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/languages/zrf/lab/exhibit_page.h"
#include "app/languages/zrf/lab/lab_run.h"
#include "app/widgets/data_table.h"
#include "app/widgets/dialogs.h"
#include "runtimes/core/language/text.h"
#include "runtimes/zrf/lab/lab_report.h"
#include "runtimes/zrf/lab/statistics.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QTabWidget>

namespace karakuri::zrf {

namespace {

QLabel *createAnswerLabel(const char *name)
{
    QLabel *label = createPlainLabel();
    label->setObjectName(name);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace

LabResults::LabResults(const LabRun &run)
    : m_run(run), m_headline(createAnswerLabel("labAnswer")),
      m_details(createAnswerLabel("labDetails")), m_tested(createAnswerLabel("labTested")),
      m_chosenSeries(new QComboBox), m_tabs(new QTabWidget)
{
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.25);
    large.setBold(true);
    m_headline->setFont(large);
    m_tested->setForegroundRole(QPalette::PlaceholderText);
    m_tabs->setObjectName("labTabs");
    m_chosenSeries->setObjectName("labSeries");
    m_chosenSeries->setAccessibleName(tr("Rules"));
    m_chosenSeries->setMinimumContentsLength(14);
    m_chosenSeries->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_tabs->setCornerWidget(m_chosenSeries);
    addExhibitPage(tr("Answer"), "labAnswerPage");
    addExhibitPage(tr("Results"), "labResults");
    addExhibitPage(tr("Pieces"), "labPieces");
    addExhibitPage(tr("Heat Maps"), "labMaps");
    addExhibitPage(tr("Over Time"), "labTracks");
    m_games =
        addList(tr("Games"), "labGameList", tr("Double-click a game to open it on the board."),
                {tr("Game"), tr("Result"), tr("Plies"), tr("Seats")});
    m_unusedLines = addList(tr("Unused Rules"), "labUnused",
                            tr("These lines never produced a move. Double-click one to see it in "
                               "the editor."),
                            {tr("Line"), tr("Rule")});

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QLabel *label : {m_headline, m_details, m_tested})
        column->addWidget(label);
    column->addWidget(m_tabs, 1);

    connect(m_tabs, &QTabWidget::currentChanged, this, &LabResults::showPage);
    connect(m_chosenSeries, &QComboBox::activated, this, [this] {
        m_games->clear();
        showPage();
    });
    connect(m_games, &QTreeWidget::activated, this, [this](const QModelIndex &index) {
        emit gameChosen(m_chosenSeries->currentIndex(), index.row());
    });
    connect(m_unusedLines, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *item) {
        emit lineChosen(m_chosenSeries->currentIndex(), item->text(0).toInt());
    });
    connect(&run, &LabRun::restarted, this, &LabResults::clear);
    connect(&run, &LabRun::progressed, this, &LabResults::refresh);
    connect(&run, &LabRun::ended, this, &LabResults::refresh);
    whenLanguageChanges(this, [this] { refresh(); });
    refresh();
}

void LabResults::addExhibitPage(const QString &title, const char *name)
{
    auto *page = m_pages.emplace_back(new ExhibitPage);
    page->setObjectName(name);
    page->setAccessibleName(title);
    m_tabs->addTab(page, title);
}

DataTable *LabResults::addList(const QString &title, const char *name, const QString &hint,
                               const QStringList &headings)
{
    auto *list = new DataTable(name, headings, tr("There are none."));
    list->setAccessibleName(title);
    list->setAlternatingRowColors(true);
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->addWidget(createPlainLabel(hint));
    column->addWidget(list);
    m_tabs->addTab(page, title);
    return list;
}

void LabResults::clear()
{
    m_chosenSeries->clear();
    m_games->clear();
    m_unusedLines->clear();
}

void LabResults::refresh()
{
    const StudyFindings &findings = m_run.findings();
    const bool hadExhibits = !m_answer.exhibits.empty();
    m_answer = answerTo(findings);
    QStringList sentences;
    for (const Message &sentence : m_answer.sentences)
        sentences << toQString(sentence);
    const QString waiting =
        m_run.isRunning() ? tr("The first games are on their way…")
                          : tr("Choose a question, and the computer plays your game to answer it.");
    m_headline->setText(sentences.value(0, waiting));
    m_details->setText(sentences.mid(1).join('\n'));
    m_details->setVisible(sentences.size() > 1);
    m_tested->setText(toQString(m_answer.tested));

    while (m_chosenSeries->count() < std::ssize(findings.series))
        m_chosenSeries->addItem(toQString(findings.series[m_chosenSeries->count()].title));
    m_chosenSeries->view()->setMinimumWidth(m_chosenSeries->view()->sizeHintForColumn(0) + 32);
    m_tabs->setEnabled(findings.gameCount() > 0);
    m_tabs->setTabVisible(AnswerTab, !m_answer.exhibits.empty());
    if (!hadExhibits && !m_answer.exhibits.empty())
        m_tabs->setCurrentIndex(AnswerTab);
    showPage();
}

/// Only the page in front is worked out.
void LabResults::showPage()
{
    const std::vector<Series> &all = m_run.findings().series;
    const auto tab = static_cast<Tab>(m_tabs->currentIndex());
    const Series none;
    const Series &series = m_chosenSeries->count() > 0 ? all[m_chosenSeries->currentIndex()] : none;
    m_chosenSeries->setVisible(all.size() > 1 && tab != AnswerTab);
    switch (tab) {
    case AnswerTab: return m_pages[tab]->present(m_answer.exhibits);
    case ResultsTab: {
        LabExhibits exhibits = resultExhibits(series);
        return m_pages[tab]->present(exhibits += lengthExhibits(series));
    }
    case PiecesTab: return m_pages[tab]->present(pieceExhibits(series));
    case MapsTab: return m_pages[tab]->present(mapExhibits(series));
    case TimeTab: return m_pages[tab]->present(trackExhibits(series));
    case GamesTab: return listGames(series);
    case UnusedTab: return listUnusedLines(series);
    }
}

/// Games are only added, so that the selection stays while the lab runs.
void LabResults::listGames(const Series &series)
{
    while (m_games->topLevelItemCount() < std::ssize(series.games)) {
        const GameSummary &game = series.games[m_games->topLevelItemCount()];
        QStringList seats;
        for (const GameSummary::Seat &seat : game.seats)
            seats << filled(tr("%1: %2"), toQString(seat.player), toQString(seat.strategy));
        m_games->addTopLevelItem(
            new QTreeWidgetItem({QString::number(game.number), toQString(describeEnding(game)),
                                 QString::number(game.moves.size()), concatenated(seats, ", ")}));
    }
    m_games->fitColumns();
}

void LabResults::listUnusedLines(const Series &series)
{
    const std::vector<int> lines = statisticsOf(series).idleLines;
    m_unusedLines->setRowCount(lines.size());
    if (lines.empty())
        return;
    const SourceFile source = m_run.requestOf(m_chosenSeries->currentIndex()).source;
    for (int row = 0; row < std::ssize(lines); ++row) {
        QTreeWidgetItem *item = m_unusedLines->topLevelItem(row);
        item->setText(0, QString::number(lines[row]));
        item->setText(1, toQString(trimmed(source.text(source.rangeOfLine(lines[row])))));
    }
}

} // namespace karakuri::zrf
