#include "app/languages/zrf/lab/lab_results.h"

#include "app/common/messages.h"
#include "app/languages/zrf/lab/lab_charts.h"
#include "app/languages/zrf/lab/lab_run.h"
#include "app/widgets/data_table.h"
#include "app/widgets/dialogs.h"
#include "runtimes/core/language/text.h"
#include "runtimes/zrf/lab/lab_report.h"

#include <QBoxLayout>
#include <QChartView>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTabWidget>

namespace karakuri::zrf {

namespace {

QStringList toQStrings(const std::vector<Message> &messages)
{
    QStringList strings;
    for (const Message &message : messages)
        strings << toQString(message);
    return strings;
}

} // namespace

LabResults::LabResults(const LabRun &run)
    : m_run(run), m_series(run.series()), m_chosenSeries(new QComboBox),
      m_chosenTrack(new QComboBox), m_tabs(new QTabWidget)
{
    m_tabs->setObjectName("labTabs");
    m_chosenSeries->setObjectName("labSeries");
    m_chosenSeries->setAccessibleName(tr("Rules"));
    m_chosenSeries->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_chosenTrack->setAccessibleName(tr("Counter"));
    m_chosenTrack->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_tabs->setCornerWidget(m_chosenSeries);
    addPage(tr("Comparison"), "labComparison", 1);
    addPage(tr("Results"), "labResults", 2);
    addPage(tr("Pieces"), "labPieces", 1);
    addPage(tr("Over Time"), "labTracks", 1);
    addPage(tr("Games"), "labGameList", 0);
    addPage(tr("Unused Rules"), "labUnused", 0);
    qobject_cast<QBoxLayout *>(m_tabs->widget(TimeTab)->layout())
        ->insertWidget(0, m_chosenTrack, 0, Qt::AlignLeft);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_tabs);

    connect(m_tabs, &QTabWidget::currentChanged, this, &LabResults::showPage);
    connect(m_chosenSeries, &QComboBox::activated, this, [this] {
        m_pages[GamesTab].table->clear();
        showPage();
    });
    connect(m_chosenTrack, &QComboBox::activated, this, &LabResults::showPage);
    connect(m_pages[GamesTab].table, &QTreeWidget::activated, this,
            [this](const QModelIndex &index) {
                emit gameChosen(m_chosenSeries->currentIndex(), index.row());
            });
    connect(m_pages[UnusedTab].table, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem *item) {
                emit lineChosen(m_chosenSeries->currentIndex(), item->text(0).toInt());
            });
    connect(&run, &LabRun::progressed, this, &LabResults::refresh);
    refresh();
}

void LabResults::refresh()
{
    if (m_series.empty()) {
        m_chosenTrack->clear();
        m_pages[GamesTab].table->clear();
    }
    listSeries();
    showPage();
}

void LabResults::addPage(const QString &title, const char *name, int charts)
{
    Page page{createPlainLabel(), new QWidget, {}, new DataTable(name, {})};
    page.table->setAccessibleName(title);
    page.table->setAlternatingRowColors(true);
    page.table->setStyleSheet("QTreeView::item { padding: 1px 14px 1px 2px }");
    page.table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto *widget = new QWidget;
    auto *column = new QVBoxLayout(widget);
    auto *row = new QHBoxLayout(page.chartRow);
    row->setContentsMargins({});
    while (page.charts.size() < charts) {
        auto *view = new QChartView;
        view->setRenderHint(QPainter::Antialiasing);
        view->setFrameShape(QFrame::NoFrame);
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        row->addWidget(view);
        page.charts << view;
    }
    column->addWidget(page.chartRow, 3);
    column->addWidget(page.text);
    column->addWidget(page.table, 2);
    m_pages << page;
    m_tabs->addTab(widget, title);
}

void LabResults::listSeries()
{
    const bool wasCompared = m_chosenSeries->count() > 1;
    if (m_series.empty())
        m_chosenSeries->clear();
    for (auto index = static_cast<std::size_t>(m_chosenSeries->count()); index < m_series.size();
         ++index)
        m_chosenSeries->addItem(toQString(m_series[index].title));
    const bool isCompared = m_series.size() > 1;
    m_chosenSeries->setVisible(isCompared);
    m_tabs->setTabVisible(ComparisonTab, isCompared);
    if (isCompared && !wasCompared)
        m_tabs->setCurrentIndex(ComparisonTab);
}

/// Only the page in front is worked out.
void LabResults::showPage()
{
    const Page &page = m_pages[m_tabs->currentIndex()];
    page.table->setVisible(!m_series.empty());
    page.chartRow->setVisible(!m_series.empty() && !page.charts.isEmpty());
    m_chosenTrack->setVisible(!m_series.empty());
    page.text->setAlignment(m_series.empty() ? Qt::AlignCenter : Qt::AlignLeft);
    if (m_series.empty()) {
        page.text->setText(
            tr("The computer plays the rules against itself, and the results appear here."));
        return;
    }

    const Series &series = m_series[m_chosenSeries->currentIndex()];
    const Statistics statistics = statisticsOf(series);
    switch (static_cast<Tab>(m_tabs->currentIndex())) {
    case ComparisonTab:
        LabCharts::display(LabCharts::comparison(m_series), *page.charts[0]);
        return showSection(comparisonSection(m_series));
    case ResultsTab:
        LabCharts::display(LabCharts::results(statistics), *page.charts[0]);
        LabCharts::display(LabCharts::lengths(statistics), *page.charts[1]);
        return showSection(resultsSection(statistics));
    case PiecesTab:
        LabCharts::display(LabCharts::pieces(statistics), *page.charts[0]);
        return showSection(piecesSection(statistics));
    case TimeTab: return showTracks(statistics);
    case GamesTab: return listGames(series);
    case UnusedTab: return listUnusedLines(statistics);
    }
}

void LabResults::showSection(const Section &section)
{
    const Page &page = m_pages[m_tabs->currentIndex()];
    const int scrolled = page.table->verticalScrollBar()->value();
    page.text->setText(toQStrings(section.paragraphs).join(' '));
    page.text->setVisible(!section.paragraphs.empty());
    page.table->clear();
    page.table->setColumnCount(static_cast<int>(section.columns.size()));
    page.table->setHeaderLabels(toQStrings(section.columns));
    for (const std::vector<Message> &row : section.rows)
        page.table->addTopLevelItem(new QTreeWidgetItem(toQStrings(row)));
    page.table->verticalScrollBar()->setValue(scrolled);
}

void LabResults::showTracks(const Statistics &statistics)
{
    for (const MeanTrack &track : statistics.tracks) {
        if (m_chosenTrack->findData(toQString(track.title)) < 0)
            m_chosenTrack->addItem(toQString(titleOfTrack(track.title)), toQString(track.title));
    }
    LabCharts::display(
        LabCharts::track(statistics, m_chosenTrack->currentData().toString().toStdString()),
        *m_pages[TimeTab].charts[0]);
    showSection(tracksSection(statistics));
}

/// Games are only added, so that the selection stays while the lab runs.
void LabResults::listGames(const Series &series)
{
    const Page &page = m_pages[GamesTab];
    page.text->setText(tr("Double-click a game to open it on the board."));
    page.table->setHeaderLabels({tr("Game"), tr("Result"), tr("Plies"), tr("Seats")});
    for (auto index = static_cast<std::size_t>(page.table->topLevelItemCount());
         index < series.games.size(); ++index) {
        const GameSummary &game = series.games[index];
        QStringList seats;
        for (const GameSummary::Seat &seat : game.seats)
            seats << tr("%1: %2").arg(toQString(seat.player), toQString(seat.strategy));
        page.table->addTopLevelItem(
            new QTreeWidgetItem({QString::number(game.number), toQString(describeEnding(game)),
                                 QString::number(game.moves.size()), seats.join(", ")}));
    }
}

void LabResults::listUnusedLines(const Statistics &statistics)
{
    Section section{.paragraphs = {statistics.idleLines.empty()
                                       ? Message::tr("Every line that can produce a move did so.")
                                       : Message::tr("These lines never produced a move. "
                                                     "Double-click one to see it in the editor.")},
                    .columns = {Message::tr("Line"), Message::tr("Rule")}};
    const SourceFile &source =
        m_run.experiment().candidates[m_chosenSeries->currentIndex()].request.source;
    for (const int line : statistics.idleLines)
        section.rows.push_back({Message::verbatim(std::to_string(line)),
                                Message::verbatim(trimmed(source.text(source.rangeOfLine(line))))});
    showSection(section);
}

} // namespace karakuri::zrf
