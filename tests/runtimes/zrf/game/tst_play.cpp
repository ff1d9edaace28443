#include "tests/runtimes/zrf/checks.h"
#include "tests/runtimes/zrf/games.h"
#include "tests/support/suites.h"

using namespace karakuri;
using namespace karakuri::test;

namespace {

/// The moves of a White Man on b2, with a Black Man on b3, a White Rock on c2, and a Black Rock
/// on b4 that attacks a4.
struct BlockCase {
    const char *name;
    std::string block;
    std::string moves;
};

const BlockCase blockCases[] = {
    {"a step off the board fails", "(s s add)", ""},
    {"moves survive a later failure", "(s add s add)", "Man b2 - b1"},
    {"add checks nothing", "(e add)", "Man b2 x c2"},
    {"tests see the mover at its start", "(s (verify (friend? n)) add)", "Man b2 - b1"},
    {"a test off the board is false", "(s (verify (empty? s)) add)", ""},
    {"and its twin true", "(s (verify (not-friend? s)) add)", "Man b2 - b1"},
    {"add clears effects", "((capture n) w add n add)", "Man b2 - a2 x b3, Man b2 - a3"},
    {"there is one mark", "(w mark n mark n back back add)", "Man b2 - a3"},
    {"to holds until add", "(w to n add add)", "Man b2 - a2, Man b2 - a3"},
    {"from takes any piece", "(n from n add)", "Man b3 x b4"},
    {"cascade pushes", "(n cascade n add)", "Man b2 x b3 Man b3 x b4"},
    {"equal moves merge", "(w add) (s w n add)", "Man b2 - a2"},
    {"one move for each type", "(w (add Man Rock))", "Man b2 - a2 = Man, Man b2 - a2 = Rock"},
    {"else", "((if (enemy? n) w else s) add)", "Man b2 - a2"},
    {"a position jumps", "(d4 add)", "Man b2 - d4"},
    {"opposite", "((opposite ne) add)", "Man b2 - a1"},
    {"go", "(w to n (go to) s (go from) (go to) add)", "Man b2 - a2"},
    {"no last move at first", "((go last-to) add)", ""},
    {"flags last through add", "((set-flag f true) w add (verify (flag? f)) n add)",
     "Man b2 - a2, Man b2 - a3"},
    {"position flags last one block",
     "((set-position-flag p true w)) (w (verify (position-flag? p)) add)", ""},
    {"effects off the board do nothing", "(s (set-position-flag p true s) (capture s) add)",
     "Man b2 - b1"},
    {"zones", "(n (verify (in-zone? far n)) add)", "Man b2 x b3"},
    {"attacked", "(w (verify not-attacked?) add) (a4 (verify attacked?) add)",
     "Man b2 - a2, Man b2 - a4"},
    {"defended", "(s (verify (defended? b3)) add)", ""},
    {"adjacent to enemy", "(w (verify adjacent-to-enemy?) add) (s (verify adjacent-to-enemy?) add)",
     "Man b2 - a2"},
};

struct EffectCase {
    const char *name;
    std::string block;
    std::string pieces;
};

const EffectCase effectCases[] = {
    {"pieces swap", "(n cascade s add)", "Black Man b2, White Man b3"},
    {"capturing the destination takes the newcomer", "(w capture add)", "Black Man b3"},
    {"capturing the origin does nothing", "(capture w add)", "Black Man b3, White Man a2"},
    {"create replaces the newcomer", "(w (create Black Rock) add)", "Black Man b3, Black Rock a2"},
    {"create defaults to the mover's own type", "(create w add)",
     "Black Man b3, White Man a2, White Man b2"},
    {"a copy stays", "(w add-copy)", "Black Man b3, White Man a2, White Man b2"},
    {"attributes go to the piece that will stand there", "(w (set-attribute old true) add)",
     "Black Man b3, White Man a2 +old"},
    {"a new type resets attributes", "((set-attribute old true) (change-type Rock) add)",
     "Black Man b3, White Rock b2"},
    {"a new owner keeps them", "((set-attribute old true) flip add)",
     "Black Man b2 +old, Black Man b3"},
    {"change-owner", "((change-owner n) add)", "White Man b2, White Man b3"},
};

struct GameCase {
    const char *name;
    std::string clauses;
    std::string position;
    std::string played;
    std::string moves;
    std::string result;
};

const std::string walker = "(piece (name Man) (moves (n add) (e add) (w add)))";
const std::string jumper = "(piece (name Man) (moves (move-type step) (w add) (move-type jump) "
                           "(n (verify enemy?) capture n (add-partial jump)) "
                           "(e (verify enemy?) capture e (add-partial jump))))";
const std::string fork = "piece White Man a1, piece Black Man a2 b1 b3";

const GameCase gameCases[] = {
    {"symmetry", walker, "turn Black, piece Black Man d4", "", "Man d4 - c4, Man d4 - d3", ""},
    {"priorities span all pieces", jumper + "(move-priorities jump step)",
     "piece White Man a1 d1, piece Black Man a2", "", "partial 3 Man a1 - a3 x a2", ""},
    {"a chain must go on", jumper, fork, "a1-a3", "partial 3 Man a3 - c3 x b3", ""},
    {"or may stop", jumper + R"((option "pass partial" true))", fork, "a1-a3",
     "Pass, partial 3 Man a3 - c3 x b3", ""},
    {"maximal captures", jumper + R"((option "maximal captures" true))", fork, "",
     "partial 3 Man a1 - a3 x a2", ""},
    {"a cycle of partial moves has a score",
     "(piece (name Man) (moves (e add-partial) (w add-partial))) (maximal-captures true)",
     "piece White Man b1", "", "partial 0 Man b1 - a1, partial 0 Man b1 - c1", ""},
    {"drops need a pool", "(piece (name Man) (drops (far add))) (piece (name Rock) (drops (add)))",
     "pool White Man 1", "", "White Man a4, White Man b4", ""},
    {"captures recycle to their owner",
     "(piece (name Man) (moves (n add)) (drops (d1 add))) (recycle-captures true)",
     "piece White Man a1, piece Black Man a2", "a1-a2", "Black Man d1", ""},
    {"a forced pass", walker + R"((option "pass turn" forced))", "piece Black Man a1", "", "Pass",
     ""},
    {"no pass beside a move", walker + R"((option "pass turn" forced))", "piece White Man a4", "",
     "Man a4 - b4", ""},
    {"moving for another", walker + "(turn-order (White Black))",
     "piece White Man a1, piece Black Man d4", "", "Man d4 - c4, Man d4 - d3", ""},
    {"repeat", jumper + "(turn-order (White jump) repeat (White step) Black)",
     "piece White Man d1, piece Black Man d2 a4", "d1-d3, d3-c3, a4-b4", "Man c3 - b3", ""},
    {"no move is a draw", walker, "piece Black Man a1", "", "", "Draw by stalemate"},
    {"unless a goal says otherwise", walker + "(loss-condition (White Black) stalemated)",
     "piece Black Man a1", "", "", "Black wins, as no move is left"},
    {"a third occurrence draws", walker, "piece White Man a1, piece Black Man d4",
     "a1-b1, d4-c4, b1-a1, c4-d4, a1-b1, d4-c4, b1-a1, c4-d4", "", "Draw by repetition"},
    {"or is charged to the mover", walker + "(loss-condition (White Black) repetition)",
     "piece White Man a1, piece Black Man d4",
     "a1-b1, d4-c4, b1-a1, c4-d4, a1-b1, d4-c4, b1-a1, c4-d4", "", "White wins by repetition"},
    {"any position of a zone", walker + "(win-condition (White Black) (absolute-config Man (far)))",
     "piece White Man b3", "b3-b4", "", "White wins"},
    {"the player who has not moved is tested too",
     walker + "(win-condition (White Black) (relative-config Man n (opponent Man)))",
     "piece White Man d1, piece Black Man c2", "d1-c1", "", "White wins"},
    {"captured", walker + "(loss-condition (White Black) (captured Man))",
     "piece White Man a1, piece Black Man a2 d4", "a1-a2", "", "White wins"},
    {"counting", walker + "(count-condition (total-piece-count 3))",
     "piece White Man a1, piece Black Man a2 c4 d4", "a1-a2", "",
     "Black wins with the most pieces"},
    {"check forbids moves", walker + "(loss-condition (White) (checkmated Man))",
     "piece White Man b1, piece Black Man b3 c2", "", "Man b1 - a1", ""},
    {"check comes after priorities",
     jumper + "(move-priorities jump step) (loss-condition (White) (checkmated Man))",
     "piece White Man b1, piece Black Man b2 b4", "", "", "Draw by stalemate"},
    {"resigning", walker, "piece White Man a1", "Resign Black", "", "White wins by resignation"},
};

const std::string rock = "(piece (name Rock) (moves (e add))) ";

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void copiesOfThePastShareItAndStayApart()
    {
        zrf::SharedList<std::shared_ptr<int>> list;
        for (int item = 0; item < 1000; ++item)
            list.append(std::make_shared<int>(item));
        auto copy = list;
        QCOMPARE(list[0].use_count(), 1);

        while (copy.size() > 500)
            copy.removeLast();
        while (copy.size() < 800)
            copy.append(std::make_shared<int>(-1));
        for (int item = 0; item < 1000; ++item)
            QCOMPARE(*list[item], item);
        for (int item = 0; item < 800; ++item)
            QCOMPARE(*copy[item], item < 500 ? item : -1);
    }

    void offersMoves_data() { addCases(blockCases); }
    void offersMoves()
    {
        const BlockCase &test = currentCase(blockCases);
        const std::string rules = smallGame(rock + "(piece (name Man) (moves " + test.block + "))");
        const zrf::Game game = startGame(
            rules,
            "piece White Man b2, piece Black Man b3, piece White Rock c2, piece Black Rock b4");
        COMPARE_TEXT(movesOf(game, "Man"), test.moves);
    }

    void appliesMoves_data() { addCases(effectCases); }
    void appliesMoves()
    {
        const EffectCase &test = currentCase(effectCases);
        zrf::Game game = startGame(
            smallGame(rock + "(piece (name Man) (attribute old false) (moves " + test.block + "))"),
            "piece White Man b2, piece Black Man b3");
        QCOMPARE(game.legalMoves().size(), 1U);
        game.play(game.legalMoves().front());
        COMPARE_TEXT(piecesOf(game), test.pieces);
    }

    void followsTheGamesRules_data() { addCases(gameCases); }
    void followsTheGamesRules()
    {
        const GameCase &test = currentCase(gameCases);
        zrf::Game game = startGame(smallGame(test.clauses), test.position);
        play(game, test.played);
        COMPARE_TEXT(movesOf(game), test.moves);
        COMPARE_TEXT(resultOf(game), test.result);
    }

    void editsTheBoardGraph()
    {
        const std::string rules = R"((game (players A) (turn-order A)
            (board (positions (p 0 0 1 1) (q 1 0 2 1) (r 2 0 3 1) (t 3 0 4 1)) (dummy void)
                   (links one (p q) (q r)) (links two (p r) (r p)) (links three (p t))
                   (links four (p void) (void q)) (unlink (p two)) (kill-positions t))
            (piece (name M) (moves (one one add) (two add) (three add)
                                   ((verify (not-on-board? four)) four four add)))
            (board-setup (A (M p)))))";
        COMPARE_TEXT(movesOf(startGame(rules)), "M p - q, M p - r");
    }

    void reportsAnEndlessLoopAtItsTest()
    {
        const zrf::Game game = startGame(
            smallGame("(piece (name Man) (moves ((while true mark))))"), "piece White Man a1");
        QVERIFY(game.fault() && !game.wasInterrupted());
        COMPARE_TEXT(game.fault()->message.english(),
                     "This loop has not ended after 1000000 statements");
        QVERIFY(game.rules().sources[0].text(game.fault()->range) == "(while true mark)");
    }

    void canBeCancelled()
    {
        const zrf::Game game = startGame(zrfExample("chess"));
        const std::atomic<bool> cancelled = true;
        QVERIFY(zrf::Game(game.sharedRules(), {}, {.cancelled = &cancelled}).wasInterrupted());
    }

    void neverPlaysAGameThatNeedsAPlugIn()
    {
        const zrf::Game game =
            startGame(smallGame(walker + R"((engine "x.dll"))"), "piece White Man a1");
        QVERIFY(game.legalMoves().empty() && !game.outcome());
    }
};

KARAKURI_SUITE(PlayTest)
#include "tst_play.moc"
