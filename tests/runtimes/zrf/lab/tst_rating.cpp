#include "runtimes/zrf/evaluation/random.h"
#include "runtimes/zrf/lab/match_report.h"
#include "runtimes/zrf/lab/rating.h"
#include "tests/support/suites.h"

#include <QTest>

#include <cmath>

using namespace karakuri;
using namespace karakuri::zrf;

namespace {

bool isNear(double value, double expected, double tolerance = 2e-4)
{
    if (std::abs(value - expected) > tolerance)
        qWarning("%f is not %f", value, expected);
    return std::abs(value - expected) <= tolerance;
}

/// A fifth of the games are drawn, and the opening gives one side 15 points in a hundred.
std::size_t simulatePair(double score, Random &random)
{
    std::size_t halfPoints = 0;
    for (const double expected : {score + 0.15, score - 0.15}) {
        const double luck = static_cast<double>(random.below(1'000'000)) / 1e6;
        halfPoints += (luck < expected - 0.1) + (luck < expected + 0.1);
    }
    return halfPoints;
}

double shareOfVerdicts(double score, const Sprt &sprt, SprtVerdict counted)
{
    constexpr int matches = 500;
    Random random(1);
    int count = 0;
    for (int match = 0; match < matches; ++match) {
        Pentanomial pairs{};
        while (verdictOf(pairs, sprt) == SprtVerdict::Open)
            ++pairs[simulatePair(score, random)];
        count += verdictOf(pairs, sprt) == counted;
    }
    return static_cast<double>(count) / matches;
}

/// "new" has White in the odd games.
GameSummary pairedGame(std::uint64_t number, const std::string &winner)
{
    const bool isOdd = number % 2 == 1;
    return {.number = number,
            .seats = {{"White", isOdd ? "new" : "old"}, {"Black", isOdd ? "old" : "new"}},
            .ending = winner.empty() ? GameSummary::Ending::Unfinished : GameSummary::Ending::Win,
            .winner = winner,
            .pair = (number - 1) / 2};
}

} // namespace

class RatingTest : public QObject {
    Q_OBJECT

private slots:
    /// Three to one is 400 log 3.
    void eloIsLogistic()
    {
        QCOMPARE(eloOfScore(0.5), 0.0);
        QVERIFY(isNear(eloOfScore(0.75), 190.8485));
        QVERIFY(isNear(eloOfScore(1.0 / 11), -400));
        QCOMPARE(eloOfScore(1), HUGE_VAL);
    }

    /// The values come from a direct search of the five probabilities, with no multiplier.
    void agreesWithADirectSearch()
    {
        const ScoreEstimate close = estimateScore({5, 20, 40, 25, 10});
        QVERIFY(isNear(close.score, 0.5375) && isNear(close.low, 0.48749) &&
                isNear(close.high, 0.58737));
        QVERIFY(isNear(logLikelihoodRatio({5, 20, 40, 25, 10}, {0, 20}), 1.02654));
        const ScoreEstimate clear = estimateScore({0, 1, 3, 4, 12});
        QVERIFY(isNear(clear.low, 0.72120) && isNear(clear.high, 0.92027));
        QVERIFY(isNear(logLikelihoodRatio({0, 1, 3, 4, 12}, {0, 20}), 1.11817));
    }

    /// Ten wins of ten have the likelihood s^10, which falls by e^1.92 at 82.5%.
    void pairsThatAllEndAlikeStillHaveAnInterval()
    {
        const ScoreEstimate won = estimateScore({0, 0, 0, 0, 10});
        QVERIFY(isNear(won.low, 0.82525));
        QCOMPARE(won.high, 1.0);
        const ScoreEstimate even = estimateScore({0, 0, 10, 0, 0});
        QVERIFY(isNear(even.low, 0.82525 / 2));
        QVERIFY(isNear(even.high, 1 - 0.82525 / 2));
    }

    /// With only two kinds of pair it is Wald's test of a coin: 0 Elo is 1/2, and 400 is 10/11.
    void twoKindsOfPairGiveWaldsRatio()
    {
        QVERIFY(isNear(logLikelihoodRatio({3, 0, 0, 0, 7}, {0, 400}),
                       7 * std::log(20.0 / 11) + 3 * std::log(2.0 / 11)));
        QCOMPARE(verdictOf({0, 0, 0, 0, 4}, {0, 400}), SprtVerdict::Open);
        QCOMPARE(verdictOf({0, 0, 0, 0, 5}, {0, 400}), SprtVerdict::H1);
        QCOMPARE(verdictOf({2, 0, 0, 0, 0}, {0, 400}), SprtVerdict::H0);
    }

    void theIntervalHoldsTheTruthNineteenTimesInTwenty()
    {
        Random random(1);
        int hits = 0;
        for (int match = 0; match < 600; ++match) {
            Pentanomial pairs{};
            for (int pair = 0; pair < 50; ++pair)
                ++pairs[simulatePair(0.7, random)];
            const ScoreEstimate estimate = estimateScore(pairs);
            hits += estimate.low < 0.7 && 0.7 < estimate.high;
        }
        QVERIFY(isNear(hits / 600.0, 0.95, 0.025));
    }

    /// 100 Elo is a score of 64%.
    void sprtErrsAboutOnceInTwenty()
    {
        QVERIFY(isNear(shareOfVerdicts(0.5, {0, 100}, SprtVerdict::H1), 0.045, 0.025));
        QVERIFY(isNear(shareOfVerdicts(0.64, {0, 100}, SprtVerdict::H0), 0.045, 0.025));
    }

    void pairsAreFoundInAnyOrder()
    {
        PairTally tally;
        for (const GameSummary &game :
             {pairedGame(4, "White"), pairedGame(1, "White"), pairedGame(5, "White"),
              pairedGame(2, "Black"), pairedGame(3, "")})
            tally.add(game);
        QCOMPARE(tally.player(), "new");
        QCOMPARE(tally.pairs(), (Pentanomial{0, 1, 0, 0, 1}));
    }

    void aCleanSweepHasOnlyALowerBound()
    {
        Series series;
        for (std::uint64_t number = 1; number <= 20; ++number)
            series.games.push_back(pairedGame(number, number % 2 == 1 ? "White" : "Black"));
        const Section section = strengthSection(series);
        QCOMPARE(section.rows[0][2].english(), "82.5% to 100.0%");
        QCOMPARE(section.rows[1][2].english(), "+270 to +∞");
    }
};

KARAKURI_SUITE(RatingTest)
#include "tst_rating.moc"
