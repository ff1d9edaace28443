#include "runtimes/zrf/ai/computer_player.h"
#include "runtimes/zrf/debugger/carry_over.h"
#include "tests/runtimes/zrf/games.h"
#include "tests/support/runner.h"
#include "tests/support/suites.h"

#include <QTest>

#include <set>

using namespace karakuri;
using namespace karakuri::zrf;
using namespace karakuri::test;

namespace {

const Budget modest{.nodes = 4'000};

/// The triangle of 15 holes, which can be solved from an empty corner in 13 jumps.
const char *pegs = R"(
(define jump ($1 (verify not-empty?) capture $1 (verify empty?) add))
(game (title "Pegs") (players You) (turn-order You)
  (board (grid (start-rectangle 0 0 9 9) (dimensions ("a/b/c/d/e" (10 0)) ("1/2/3/4/5" (0 10)))
           (directions (n 0 -1) (s 0 1) (e 1 0) (w -1 0) (se 1 1) (nw -1 -1)))
         (kill-positions b1 c1 d1 e1 c2 d2 e2 d3 e3 e4))
  (board-setup (You (Peg a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5)))
  (piece (name Peg) (moves (jump n) (jump s) (jump e) (jump w) (jump se) (jump nw)))
  (win-condition (You) (pieces-remaining 1))
  (loss-condition (You) stalemated)))";

/// A stakes on one of two cells, and then a ball falls at random: on the second cell's side three
/// times in four.
const char *wager = R"(
(game (title "Wager") (players A B ?Luck) (turn-order A ?Luck B)
  (board (positions (left 0 0 9 9) (right 10 0 19 9) (p 0 10 9 19) (q 10 10 19 19)
                    (r 20 10 29 19) (s 30 10 39 19))
         (zone (name stakes) (players A) (positions left right))
         (zone (name wheel) (players ?Luck) (positions p q r s))
         (zone (name narrow) (players A) (positions p))
         (zone (name wide) (players A) (positions q r s)))
  (board-setup (A (Chip off 1)) (?Luck (Ball off 1)))
  (piece (name Chip) (drops (stakes add)))
  (piece (name Ball) (drops (wheel add)))
  (win-condition (A) (or (and (absolute-config Chip (left)) (absolute-config (any-owner Ball) (narrow)))
                         (and (absolute-config Chip (right)) (absolute-config (any-owner Ball) (wide)))))
  (win-condition (B) stalemated)))";

Settings from(const std::string &position, Settings settings = {})
{
    settings[setting::position] = "karakuri-position 1\n" + position;
    return settings;
}

Game skirmish(const std::string &position)
{
    return gameOf(zrfExample("energy-chess"),
                  from("counter has-played White 1\ncounter has-played Black 1\n" + position,
                       {{setting::variant, "Skirmish"}}));
}

using SharedEvaluation = std::shared_ptr<const zrf::Evaluation>;

SharedEvaluation priorOf(const Game &game)
{
    return std::make_shared<const zrf::Evaluation>(game.sharedRules());
}

SearchResult searchIn(const Game &game, const SharedEvaluation &evaluation,
                      const Budget &budget = modest, std::uint64_t seed = 1,
                      Strategy strategy = Strategy::Ai)
{
    return Searcher(strategy, evaluation)
        .think(situationOf(game, game.turn().chooser), budget, seed);
}

QString choiceIn(const Game &game, Strategy strategy = Strategy::Ai)
{
    const SearchResult result = searchIn(game, priorOf(game), modest, 1, strategy);
    return QString::fromStdString(game.notations()[result.choice]);
}

const SharedEvaluation &skirmishPrior()
{
    static const SharedEvaluation evaluation = priorOf(skirmish(""));
    return evaluation;
}

/// Plays the rest of the mover's turn, and gives its moves.
QStringList playTurn(Game &game, Searcher &searcher, const Budget &budget)
{
    QStringList moves;
    for (const Player player = game.turn().chooser;
         !game.outcome() && game.turn().chooser == player;) {
        const std::size_t choice =
            searcher.think(situationOf(game, player), budget, game.plyCount()).choice;
        moves << QString::fromStdString(game.notations()[choice]);
        game.play(Move(game.legalMoves()[choice]));
    }
    return moves;
}

QStringList skirmishTurn(const std::string &position)
{
    Game game = skirmish(position);
    Searcher searcher(Strategy::Ai, skirmishPrior());
    return playTurn(game, searcher, modest);
}

} // namespace

class OpponentTest : public QObject {
    Q_OBJECT

private slots:
    void findsMorphysMateInTwo()
    {
        const Game game =
            gameOf(zrfExample("chess"),
                   from("piece White King c8\npiece White Rook a1\npiece White Pawn b6\n"
                        "piece Black King a8\npiece Black Bishop b8\n"
                        "piece Black Pawn a7\npiece Black Pawn b7"));
        const SharedEvaluation evaluation = priorOf(game);
        const SearchResult result = searchIn(game, evaluation, {.nodes = 100'000});
        QCOMPARE(game.legalMoves()[result.choice], *game.findMove("a1-a6"));
        QCOMPARE(describeScore(*evaluation, result).english(), "wins in 3");
        QCOMPARE(writeLine(game.rules(), situationOf(game, 0), result, 1).size(), 3U);
    }

    void greedyTakesAPoisonedPawnAndTheSearchDoesNot()
    {
        const Game game =
            gameOf(zrfExample("chess"),
                   from("piece White King h1\npiece White Queen d1\npiece Black King h8\n"
                        "piece Black Pawn d5\npiece Black Pawn e6"));
        QVERIFY(choiceIn(game, Strategy::Greedy).contains("d5"));
        QVERIFY(!choiceIn(game).contains("d5"));
    }

    void knowsThatTicTacToeIsDrawn()
    {
        const Game game = gameOf(zrfExample("tic-tac-toe"));
        const SharedEvaluation evaluation = priorOf(game);
        QCOMPARE(
            describeScore(*evaluation, searchIn(game, evaluation, {.nodes = 200'000})).english(),
            "draws");
    }

    void solvesAPuzzleMoveByMove()
    {
        Game game = gameOf(pegs);
        const SharedEvaluation evaluation = priorOf(game);
        while (!game.outcome())
            game.play(game.legalMoves()[searchIn(game, evaluation, {.nodes = 20'000}).choice]);
        QCOMPARE(game.outcome()->winner, Player{0});
        QCOMPARE(game.plyCount(), 13U);
    }

    void weighsTheOddsOfDice()
    {
        const Game game = gameOf(wager);
        const SearchResult result = searchIn(game, priorOf(game));
        QCOMPARE(game.rules().nameOf(game.legalMoves()[result.choice].to), "right");
        QVERIFY(std::abs(*result.chance - 0.75) < 0.05);
    }

    void throwsTheDiceIfAskedInTheirTurn()
    {
        Game game = gameOf(wager);
        game.play(Move(game.legalMoves().front()));
        std::set<std::size_t> throws;
        for (std::uint64_t seed = 0; seed < 40; ++seed)
            throws.insert(searchIn(game, priorOf(game), modest, seed).choice);
        QCOMPARE(throws.size(), 4U);
    }

    /// An outside referee may list fewer moves than this engine's rules would.
    void choosesOnlyAmongTheMovesThatItIsGiven()
    {
        Situation situation =
            situationOf(gameOf(zrfExample("energy-chess"), {{setting::variant, "Skirmish"}}), 0);
        situation.moves = {situation.moves[20], situation.moves.back()};
        QVERIFY(Searcher(Strategy::Ai, skirmishPrior()).think(situation, modest, 1).choice < 2);
    }

    void takesAWinAmongThreePlayers()
    {
        std::string rules = zrfExample("tic-tac-toe");
        rules = edited(rules, "(players Cross Nought)", "(players Cross Nought Third)");
        rules = edited(rules, "(turn-order Cross Nought)", "(turn-order Cross Nought Third)");
        rules = edited(rules, "(Nought (Mark off 4))",
                       "(Nought (Mark a2 b2 off 4)) (Third (Mark off 4))");
        rules = edited(rules, "(Cross (Mark off 5))", "(Cross (Mark a1 b1 off 5))");
        QVERIFY(choiceIn(gameOf(rules)).contains("c1"));
    }

    void startsAnEconomy()
    {
        const Game game = gameOf(zrfExample("energy-chess"), {{setting::variant, "Skirmish"}});
        QVERIFY(choiceIn(game).startsWith("Generator@"));
    }

    void buysAShieldForItsLastGenerator()
    {
        Game game =
            skirmish("piece White Generator a1\npiece Black Officer a3\npiece Black Generator i9\n"
                     "counter energy White 4\ncounter energy Black 0");
        Searcher searcher(Strategy::Ai, skirmishPrior());
        playTurn(game, searcher, {.depth = 2});
        // Either the Officer's way is blocked, or taking the Generator would cost it.
        const Result<Move> raid = game.findMove("a3-a1");
        const auto isAvenged = [&] {
            game.play(*raid);
            const std::vector<Move> &replies = game.legalMoves();
            return std::any_of(replies.begin(), replies.end(), [&](const Move &reply) {
                return reply.to == raid->to && reply.from != noCell;
            });
        };
        QVERIFY(!raid || isAvenged());
    }

    void buysAModifierInOrderToCapture()
    {
        QCOMPARE(skirmishTurn("piece White Generator a1\npiece White Soldier e6\n"
                              "piece Black Generator e8\npiece Black Sentinel i9\n"
                              "counter energy White 5\ncounter energy Black 0"),
                 (QStringList{"Stimulant@e6", "e6-e8"}));
    }

    void buysAScreenForItsCannon()
    {
        const QStringList turn =
            skirmishTurn("piece White Generator c2\n"
                         "piece White Cannon e1\npiece Black Generator e9\n"
                         "piece Black Sentinel a9\ncounter energy White 1\ncounter energy Black 0");
        QCOMPARE(turn.size(), 2);
        QVERIFY(turn.front().startsWith("Sentinel@e"));
        QCOMPARE(turn.back(), "e1*e9");
    }

    /// The Soldier on c3 is one Stimulant from the Generator, and only the Officer can stop it.
    void foreseesTheOtherSidesPurchase()
    {
        const QStringList turn = skirmishTurn("piece White Generator a1\npiece White Officer e5\n"
                                              "piece Black Soldier c3\npiece Black Officer g7\n"
                                              "piece Black Generator i8\npiece Black Generator a9\n"
                                              "counter energy White 0\ncounter energy Black 0");
        QCOMPARE(turn, QStringList{"e5-c3"});
    }

    void runsDownALoneSoldier()
    {
        Game game = gameOf(zrfExample("energy-chess"),
                           from("counter has-played White 1\ncounter has-played Black 1\n"
                                "piece White Generator d3\npiece White Generator n3\n"
                                "piece White Officer g6\npiece White Officer k6\n"
                                "piece White Cavalry i5\npiece White Soldier i7\n"
                                "piece Black Soldier n15\ncounter energy Black 0"));
        const SharedEvaluation evaluation = priorOf(game);
        std::array searchers{Searcher(Strategy::Ai, evaluation),
                             Searcher(Strategy::Ai, evaluation)};
        for (int turns = 0; turns < 30 && !game.outcome(); ++turns)
            playTurn(game, searchers[turns % 2], modest);
        QVERIFY(game.outcome() && game.outcome()->winner == 0);
    }

    /// Any change to the search or the prior changes these. Replace them once it has won its match.
    void hasItsSignature_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("signature");
        QTest::newRow("chess") << "chess"
                               << "34696 43";
        QTest::newRow("reversi") << "reversi"
                                 << "34118 339";
        QTest::newRow("energy-chess") << "energy-chess"
                                      << "37194 -82";
    }

    /// The nodes and the scores of ten turns, added up.
    void hasItsSignature()
    {
        QFETCH(QString, example);
        QFETCH(QString, signature);
        Game game = gameOf(zrfExample(example.toStdString()));
        const SharedEvaluation evaluation = priorOf(game);
        std::array searchers{Searcher(Strategy::Ai, evaluation),
                             Searcher(Strategy::Ai, evaluation)};
        std::uint64_t nodes = 0;
        Score scores = 0;
        while (game.turnHashes().size() <= 10) {
            const Player player = game.turn().chooser;
            const SearchResult result =
                searchers[player].think(situationOf(game, player), modest, 1);
            nodes += result.nodes;
            scores += result.score;
            game.play(Move(game.legalMoves()[result.choice]));
        }
        QCOMPARE(QString("%1 %2").arg(nodes).arg(scores), signature);
    }

    void endsItsTurn_data()
    {
        QTest::addColumn<QString>("parameter");
        QTest::addColumn<QString>("value");
        QTest::newRow("rich") << "start-energy"
                              << "10000";
        QTest::newRow("free pieces") << "soldier-cost"
                                     << "0";
        QTest::newRow("free modifiers") << "stimulant-cost"
                                        << "0";
    }

    void endsItsTurn()
    {
        QFETCH(QString, parameter);
        QFETCH(QString, value);
        const Game start = gameOf(zrfExample("energy-chess"),
                                  {{setting::variant, "Skirmish"},
                                   {"set." + parameter.toStdString(), value.toStdString()}});
        const SharedEvaluation evaluation = priorOf(start);
        for (const Strategy strategy : allStrategies) {
            Game game = start;
            Searcher searcher(strategy, evaluation);
            QVERIFY(playTurn(game, searcher, {.nodes = 100}).size() <= 41);
            QCOMPARE(game.turn().chooser, Player{1});
        }
    }

    void choosesAlikeInPositionsThatLookAlike()
    {
        const std::string seen =
            "piece White Generator c2\npiece White Tank e1\npiece Black Generator e8\n"
            "counter energy White 14\n";
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            const SearchResult plain =
                searchIn(skirmish(seen), skirmishPrior(), {.nodes = 800}, seed);
            for (const char *secret : {"piece Black Mine e6", "piece Black Scout h6"}) {
                const SearchResult other =
                    searchIn(skirmish(seen + secret), skirmishPrior(), {.nodes = 800}, seed);
                QCOMPARE(other.choice, plain.choice);
                QCOMPARE(other.score, plain.score);
            }
        }
    }

    void doesNotTakeAnUnseenScoutForAWin()
    {
        // Black's only piece is out of sight, so on White's own board any move seems to win.
        const Game game = skirmish("piece White Soldier a1\npiece Black Scout i9");
        QVERIFY(searchIn(game, skirmishPrior()).score < 0);
    }

    void remembersAConcealedPurchase()
    {
        const Game game = gameOf(zrfExample("energy-chess"),
                                 {{setting::variant, "Skirmish"}, {"set.start-energy", "200"}},
                                 "Generator@a1 Scout@b1 Pass");
        const Situation situation = situationOf(game, 1);
        QCOMPARE(situation.unseen.size(), 1U);
        const Position determinised = determinise(game.rules(), situation, 7);
        QVERIFY(determinised != situation.position);
        QVERIFY(viewOf(game.rules(), determinised, 1).position == situation.position);
    }

    void stopsWhenCancelled()
    {
        const Game game = gameOf(zrfExample("chess"));
        std::atomic<bool> cancelled = false;
        std::uint64_t nodesThen = 0;
        const auto cancelAtDepthThree = [&](const SearchResult &result) {
            if (result.depth == 3 && !cancelled.exchange(true))
                nodesThen = result.nodes;
        };
        const SearchResult result =
            Searcher(Strategy::Ai, priorOf(game))
                .think(situationOf(game, 0), {}, 1, {&cancelled, cancelAtDepthThree});
        QCOMPARE(result.depth, 3);
        QCOMPARE(result.nodes, nodesThen);
    }

    void aGameIsCarriedOverToEditedRules()
    {
        const std::string rules = zrfExample("breakthrough");
        const Game old = gameOf(rules, {}, "a2-a3 b7-c6 a3-a4");
        const CarryOver same = carryOver(old, gameOf(rules + "\n; a remark").sharedRules(), {});
        QVERIFY(!same.obstacle);
        QVERIFY(same.game.position() == old.position());

        const Game stricter = gameOf(edited(rules, "(verify not-friend?)", "(verify enemy?)"));
        const CarryOver cut = carryOver(old, stricter.sharedRules(), {});
        QCOMPARE(cut.game.plyCount(), 1U);
        QVERIFY(stricter.rules().sources[0].text(cut.obstacle->range).find("enemy?") !=
                std::string::npos);
        QVERIFY(carryOverPosition(old, old.plyCount(), stricter.sharedRules())->position() ==
                old.position());
    }
};

KARAKURI_SUITE(OpponentTest)
#include "tst_opponent.moc"
