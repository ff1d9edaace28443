#pragma once

#include "runtimes/zrf/lab/statistics.h"

#include <QCoreApplication>

class QChart;
class QChartView;

namespace karakuri::zrf {

class LabCharts {
    Q_DECLARE_TR_FUNCTIONS(LabCharts)

public:
    /// Results and comparisons show each share with its 95% interval.
    static QChart *results(const Statistics &statistics);
    static QChart *comparison(const std::vector<Series> &series);
    static QChart *lengths(const Statistics &statistics);
    static QChart *pieces(const Statistics &statistics);
    /// A line for each player who has a track of that title.
    static QChart *track(const Statistics &statistics, const std::string &title);

    /// Puts the chart in place of the view's own, in the view's colours.
    static void display(QChart *chart, QChartView &view);
};

} // namespace karakuri::zrf
