#pragma once

#include "runtimes/core/language/report.h"
#include "runtimes/zrf/lab/statistics.h"

#include <QWidget>

class QChartView;
class QComboBox;
class QLabel;
class QTabWidget;
class QTreeWidget;

namespace karakuri::zrf {

class LabRun;

/// Shows what the lab has found so far, in tables and charts.
class LabResults : public QWidget {
    Q_OBJECT

public:
    explicit LabResults(const LabRun &run);

signals:
    void gameChosen(std::size_t series, std::size_t game);
    void lineChosen(std::size_t series, int line);

private:
    enum Tab { ComparisonTab, ResultsTab, PiecesTab, TimeTab, GamesTab, UnusedTab };

    struct Page {
        QLabel *text = nullptr;
        QWidget *chartRow = nullptr;
        QList<QChartView *> charts;
        QTreeWidget *table = nullptr;
    };

    void refresh();
    void addPage(const QString &title, const char *name, int charts);
    void listSeries();
    void showPage();
    void showSection(const Section &section);
    void showTracks(const Statistics &statistics);
    void listGames(const Series &series);
    void listUnusedLines(const Statistics &statistics);

    const LabRun &m_run;
    const std::vector<Series> &m_series;
    QComboBox *m_chosenSeries;
    QComboBox *m_chosenTrack;
    QTabWidget *m_tabs;
    QList<Page> m_pages;
};

} // namespace karakuri::zrf
