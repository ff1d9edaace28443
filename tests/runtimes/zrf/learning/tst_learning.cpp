#include "runtimes/zrf/evaluation/appraisal.h"
#include "runtimes/zrf/evaluation/evaluator.h"
#include "runtimes/zrf/learning/fit.h"
#include "runtimes/zrf/learning/learning.h"
#include "tests/runtimes/zrf/games.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace karakuri;
using namespace karakuri::zrf;
using namespace karakuri::test;

namespace {

Learnt learnFrom(const Game &game, const LearningPlan &plan, const Weights &weights = {})
{
    return learn(game, std::make_shared<const zrf::Evaluation>(game.sharedRules(), weights), plan);
}

/// Draughts in which the rules' own hint is the opposite of the truth.
Game misleadingDraughts()
{
    const std::string rules =
        edited(zrfExample("english-draughts"), "(name Man)", "(name Man) (worth -1)");
    return gameOf("(extensions 1)\n" + rules);
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    /// Three in four is odds of three to one.
    void aFitReachesTheLogOdds()
    {
        const Game game = gameOf(zrfExample("tic-tac-toe"));
        const zrf::Evaluation prior(game.sharedRules());
        Evaluator evaluator(prior, 0);
        evaluator.evaluate(game.position());
        const TrainingPosition won{evaluator.occurrences(), evaluator.context(), 1, 0};
        const TrainingPosition lost{evaluator.occurrences(), evaluator.context(), 0, 0};
        const std::deque<TrainingGame> games(5'000, {won, won, won, lost});
        const zrf::Evaluation fitted =
            prior.withWeights({fitWeights(prior, {}, games, [] { return false; })});
        QVERIFY(std::abs(Evaluator(fitted, 0).evaluate(game.position()) -
                         logitScore * std::log(3)) < 5);
    }

    void unlearnsAFalseHint()
    {
        const Game game = misleadingDraughts();
        QVERIFY(*appraise(zrf::Evaluation(game.sharedRules()), 0).rows.front().worth < 0);
        const Learnt learnt = learnFrom(game, {.games = 120});
        QVERIFY(learnt.isAdopted);
        QCOMPARE(learnt.evaluation->weights().games, 120U);
        QVERIFY(*appraise(*learnt.evaluation, 0).rows.front().worth > 0);
    }

    void weightsOutlastAnEdit()
    {
        const std::string rules = zrfExample("connect-four");
        const Game game = gameOf(rules, {}, "d1 d2 c1");
        const Learnt learnt = learnFrom(gameOf(rules), {.games = 60});
        const Game other =
            gameOf(edited(rules, "(piece\n", "(piece (name Unused))\n  (piece\n"), {}, "d1 d2 c1");
        const Score score = Evaluator(*learnt.evaluation, 0).evaluate(game.position());
        QVERIFY(score !=
                Evaluator(zrf::Evaluation(game.sharedRules()), 0).evaluate(game.position()));
        QCOMPARE(Evaluator(zrf::Evaluation(other.sharedRules(), learnt.evaluation->weights()), 0)
                     .evaluate(other.position()),
                 score);
    }
};

KARAKURI_SUITE(LearningTest)
#include "tst_learning.moc"
