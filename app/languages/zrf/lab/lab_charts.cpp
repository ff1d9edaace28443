#include "app/languages/zrf/lab/lab_charts.h"

#include "app/common/messages.h"
#include "runtimes/core/debug/survey.h"
#include "runtimes/zrf/lab/lab_report.h"

#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

#include <array>

namespace karakuri::zrf {

namespace {

constexpr std::size_t mostBins = 8;
constexpr std::size_t mostPiecesCharted = 12;
constexpr const char *whiskerName = "whisker";

struct Bars {
    QString name;
    QList<double> values;
};

/// Hues that the colour-blind can tell apart, on light paper and on dark.
QColor colourNumber(qsizetype index)
{
    constexpr std::array colours{0x3C8DCBU, 0xE69F00U, 0x009E73U, 0xCC79A7U, 0xD55E00U, 0x56B4E9U};
    return QColor::fromRgb(colours[static_cast<std::size_t>(index) % colours.size()]);
}

/// A chart takes all its text as HTML.
QString escaped(const Message &message)
{
    return toQString(message).toHtmlEscaped();
}

QValueAxis *addValueAxis(QChart &chart, Qt::Alignment side, const QString &title, double low,
                         double high)
{
    auto *axis = new QValueAxis;
    axis->setTitleText(title);
    axis->setRange(low, std::max(high, low + 1));
    axis->setLabelFormat("%g");
    chart.addAxis(axis, side);
    return axis;
}

void plot(QChart &chart, QAbstractSeries *series)
{
    chart.addSeries(series);
    for (QAbstractAxis *axis : chart.axes())
        series->attachAxis(axis);
}

QChart *barChart(const QStringList &categories, const QList<Bars> &all, const QString &valueTitle)
{
    auto *chart = new QChart;
    auto *series = new QBarSeries;
    series->setBarWidth(0.7);
    double highest = 0;
    for (const Bars &bars : all) {
        auto *set = new QBarSet(bars.name);
        set->append(bars.values);
        set->setColor(colourNumber(series->count()));
        set->setBorderColor(Qt::transparent);
        series->append(set);
        for (const double value : bars.values)
            highest = std::max(highest, value);
    }
    auto *names = new QBarCategoryAxis;
    names->append(categories);
    names->setGridLineVisible(false);
    names->setTruncateLabels(false);
    chart->addAxis(names, Qt::AlignBottom);
    QValueAxis *values = addValueAxis(*chart, Qt::AlignLeft, valueTitle, 0, highest);
    plot(*chart, series);
    values->applyNiceNumbers();
    chart->legend()->setVisible(all.size() > 1);
    return chart;
}

QChart *shareChart(const QStringList &categories, const std::vector<Share> &shares,
                   const QString &title)
{
    Bars bars;
    for (const Share &share : shares)
        bars.values << share.percent;
    QChart *chart = barChart(categories, {bars}, title);
    for (std::size_t index = 0; index < shares.size(); ++index) {
        constexpr double cap = 0.06;
        const auto x = static_cast<double>(index);
        const Share &share = shares[index];
        auto *whisker = new QLineSeries;
        whisker->setObjectName(whiskerName);
        whisker->append({{x - cap, share.low},
                         {x + cap, share.low},
                         {x, share.low},
                         {x, share.high},
                         {x - cap, share.high},
                         {x + cap, share.high}});
        plot(*chart, whisker);
    }
    auto *axis = qobject_cast<QValueAxis *>(chart->axes(Qt::Vertical).constFirst());
    axis->setRange(0, 100);
    axis->setTickCount(5);
    return chart;
}

} // namespace

QChart *LabCharts::results(const Statistics &statistics)
{
    QStringList titles;
    std::vector<Share> shares;
    for (const EndingCount &ending : endingsOf(statistics)) {
        titles << escaped(ending.title).replace(' ', "<br>");
        shares.push_back(shareOf(ending.games, statistics.games));
    }
    return shareChart(titles, shares, tr("% of games"));
}

QChart *LabCharts::comparison(const std::vector<Series> &series)
{
    QStringList titles;
    std::vector<Share> shares;
    QString first;
    for (const Series &one : series) {
        const Statistics statistics = statisticsOf(one);
        if (statistics.players.empty())
            continue;
        first = toQString(statistics.players.front().name);
        titles << toQString(one.title).toHtmlEscaped();
        shares.push_back(shareOf(statistics.players.front().wins, statistics.games));
    }
    return shareChart(titles, shares, tr("% won by %1").arg(first).toHtmlEscaped());
}

QChart *LabCharts::lengths(const Statistics &statistics)
{
    const std::size_t shortest = statistics.lengths.front();
    const std::size_t width = (statistics.lengths.back() - shortest) / mostBins + 1;
    QStringList bins;
    for (std::size_t from = shortest; from <= statistics.lengths.back(); from += width)
        bins << QString::number(from) + (width > 1 ? "+" : "");
    Bars games{{}, QList<double>(bins.size())};
    for (const std::size_t length : statistics.lengths)
        ++games.values[static_cast<qsizetype>((length - shortest) / width)];
    QChart *chart = barChart(bins, {games}, tr("Games"));
    chart->axes(Qt::Horizontal).constFirst()->setTitleText(tr("Plies"));
    return chart;
}

QChart *LabCharts::pieces(const Statistics &statistics)
{
    QStringList names;
    QList<Bars> all{{tr("Bought or dropped")}, {tr("Takes")}, {tr("Is taken")}};
    for (const auto &[name, use] : statistics.pieces) {
        if (use == PieceUse() || static_cast<std::size_t>(names.size()) == mostPiecesCharted)
            continue;
        names << toQString(name).toHtmlEscaped();
        const std::array counts{use.bought, use.takes, use.taken};
        for (qsizetype index = 0; index < all.size(); ++index)
            all[index].values << static_cast<double>(counts[index]) /
                                     static_cast<double>(statistics.games);
    }
    return barChart(names, all, tr("Times in a game"));
}

QChart *LabCharts::track(const Statistics &statistics, const std::string &title)
{
    QList<QLineSeries *> lines;
    double rounds = 1;
    double lowest = 0;
    double highest = 0;
    for (const MeanTrack &track : statistics.tracks) {
        if (track.title != title)
            continue;
        QList<QPointF> points;
        for (const Sample &round : track.rounds) {
            points << QPointF(static_cast<double>(points.size() + 1), round.mean());
            lowest = std::min(lowest, round.mean());
            highest = std::max(highest, round.mean());
        }
        rounds = std::max(rounds, static_cast<double>(points.size()));
        auto *line = new QLineSeries;
        line->setName(toQString(track.player).toHtmlEscaped());
        line->setPen(QPen(colourNumber(lines.size()), 2));
        line->replace(points);
        lines << line;
    }
    auto *chart = new QChart;
    QValueAxis *across = addValueAxis(*chart, Qt::AlignBottom, tr("Round"), 0, rounds);
    QValueAxis *up =
        addValueAxis(*chart, Qt::AlignLeft, escaped(titleOfTrack(title)), lowest, highest);
    for (QLineSeries *line : lines)
        plot(*chart, line);
    across->applyNiceNumbers();
    up->applyNiceNumbers();
    return chart;
}

void LabCharts::display(QChart *chart, QChartView &view)
{
    const QColor ink = view.palette().color(QPalette::Text);
    QColor faint = ink;
    faint.setAlpha(40);
    chart->setBackgroundBrush(view.palette().base());
    chart->setBackgroundRoundness(0);
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setMargins({6, 10, 12, 4});
    chart->legend()->setLabelColor(ink);
    for (QAbstractAxis *axis : chart->axes()) {
        axis->setLabelsColor(ink);
        axis->setTitleBrush(ink);
        axis->setTitleFont(view.font());
        axis->setLinePenColor(faint);
        axis->setGridLineColor(faint);
    }
    for (QAbstractSeries *series : chart->series()) {
        if (series->objectName() == whiskerName)
            qobject_cast<QLineSeries *>(series)->setPen(QPen(ink, 1.5));
    }
    const std::unique_ptr<QChart> old(view.chart());
    view.setChart(chart);
}

} // namespace karakuri::zrf
