#include "runtimes/zrf/ai/searcher.h"
#include "runtimes/zrf/learning/learning.h"
#include "tests/runtimes/zrf/games.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace karakuri;
using namespace karakuri::zrf;
using namespace karakuri::test;

/// Searching and learning on several threads.
class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    /// The end of Legal's mate, which is Bxf7+ Ke7 Nd5.
    void threadsFindAMateTogether()
    {
        const Game game = gameOf(zrfExample("chess"), {},
                                 "e2-e4 e7-e5 g1-f3 d7-d6 f1-c4 c8-g4 b1-c3 g7-g6 f3-e5 g4-d1");
        Searcher searcher(Strategy::Ai,
                          std::make_shared<const zrf::Evaluation>(game.sharedRules()));
        const SearchResult result =
            searcher.think(situationOf(game, 0), {.nodes = 200'000, .threads = 3}, 1);
        QCOMPARE(game.legalMoves()[result.choice], *game.findMove("c4-f7"));
        QCOMPARE(result.score, winScore - 3);
    }

    void aNumberOfGamesIsRepeatable()
    {
        const Game game = gameOf(zrfExample("connect-four"));
        const auto prior = std::make_shared<const zrf::Evaluation>(game.sharedRules());
        const LearningPlan plan{.games = 100, .threads = 2};
        const Learnt first = learn(game, prior, plan);
        QVERIFY(first.isAdopted);
        QVERIFY(first.evaluation->weights() == learn(game, prior, plan).evaluation->weights());
    }

    void adoptsNothingOnceCancelled()
    {
        const Game game = gameOf(zrfExample("connect-four"));
        const auto prior = std::make_shared<const zrf::Evaluation>(game.sharedRules());
        std::atomic<bool> cancelled = false;
        const Learnt learnt = learn(game, prior, {.games = 1'000'000, .threads = 2}, &cancelled,
                                    [&](const LearningProgress &progress) {
                                        cancelled = cancelled || progress.games >= 20;
                                    });
        QVERIFY(!learnt.isAdopted);
        QCOMPARE(learnt.evaluation, prior);
        QVERIFY(learnt.games >= 20);
    }
};

KARAKURI_SUITE(ThreadsTest)
#include "tst_threads.moc"
