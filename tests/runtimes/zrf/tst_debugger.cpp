#include "runtimes/zrf/debugger/game_machine.h"
#include "runtimes/zrf/game/why_not.h"
#include "tests/runtimes/zrf/checks.h"
#include "tests/runtimes/zrf/games.h"
#include "tests/support/runner.h"
#include "tests/support/suites.h"

using namespace karakuri;
using namespace karakuri::test;
using Reason = Stop::Reason;

namespace {

const std::string hopper = smallGame("(piece (name Man) (attribute old false) (moves\n" // line 2
                                     "  (hop n)\n"
                                     "  (hop e)))\n"
                                     "(board-setup (White (Man a1 c1)) (Black (Man d4)))",
                                     "(define hop (\n" // line 6
                                     "  $1\n"
                                     "  (grab)\n"
                                     "  (verify (clear?))\n"
                                     "  add))\n"
                                     "(define grab (set-flag took true) (capture d1))\n"
                                     "(define clear? empty?)\n");

const std::string dice =
    smallGame("(players ?Luck White Black) (turn-order ?Luck)"
              "(piece (name Die) (drops (add))) (board-setup (?Luck (Die off 1000000)))");

struct RefusalCase {
    const char *name;
    std::string example;
    std::string position;
    std::string from;
    std::string to;
    std::string reason;
    std::string culprit;
};

const std::string kings = "piece White King e1, piece Black King a8, ";
const std::string castling = kings + "piece White Rook h1";

const RefusalCase refusals[] = {
    {"own piece", "chess", "", "g1", "e2", "The mover's own White Pawn is on e2", "not-friend?"},
    {"blocked line", "chess", "", "a1", "a5", "a2 must be empty, but the White Pawn is there",
     "empty?"},
    {"nothing to take", "chess", "", "e2", "d3", "d3 must hold an enemy piece", "enemy?"},
    {"no such move", "chess", "", "g1", "g3", "No rule of the Knight leads from g1 to g3",
     "Knight"},
    {"zone", "chess", kings + "piece White Pawn b3", "b3", "b5", "b3 is outside the zone pawn-rank",
     "(in-zone? pawn-rank)"},
    {"castling through check", "chess", castling + ", piece Black Rook f8", "e1", "g1",
     "f1 is under attack", "not-attacked?"},
    {"castling with a moved rook", "chess", castling + " +moved?", "e1", "g1",
     "The White Rook on h1 has the attribute moved?", "moved?"},
    {"a pin", "chess", kings + "piece White Rook e2, piece Black Rook e8", "e2", "d2",
     "That would leave the King on e1 in check from e8", "(checkmated King)"},
    {"the other side's piece", "chess", "", "e7", "e5",
     "The Black Pawn on e7 cannot move in a turn of White", "(turn-order White Black)"},
    {"the author's reason", "energy-chess", "piece White Officer a1", "a1", "a4",
     "That is too far for the Officer", ""},
    {"the author's reason within a test", "energy-chess",
     "piece White Soldier a1, piece Black Tank a2", "a1", "a2",
     "A Sentinel or a standing Soldier cannot take a Tank", ""},
};

const zrf::GameMachine &machineOf(const Runner &runner)
{
    return static_cast<const zrf::GameMachine &>(runner.machine());
}

std::string stackOf(const Runner &runner)
{
    std::string text;
    for (const Frame &frame : runner.machine().frames(10))
        text += frame.title + ':' +
                std::to_string(runner.compilation.sources[0].lineAt(frame.range.begin)) + ' ';
    return text;
}

Diagnostic askWhyNot(const zrf::Game &game, const std::string &from, const std::string &to)
{
    return whyNot(game, {*game.rules().findCell(from), *game.rules().findCell(to)});
}

} // namespace

class ZrfDebuggerTest : public QObject {
    Q_OBJECT

private slots:
    void playsOneMoveInEachStep()
    {
        Runner runner(zrf::language(), zrfExample("chess"));
        runner.type("f2-f3\ne7e5\nPawn g2 - g4\nd8-h4");
        QCOMPARE(runner.run(), Reason::Finished);
        QCOMPARE(runner.debugger.steps(), 4U);
        COMPARE_TEXT(runner.output(), "Pawn f2 - f3\nPawn e7 - e5\nPawn g2 - g4\nQueen d8 - h4\n");
        COMPARE_TEXT(runner.value("result"), "Black");
        QCOMPARE(runner.machine().lastWrite("e5"), 1U);
        QVERIFY(!runner.machine().lastWrite("a1"));

        QCOMPARE(runner.step(Motion::StepBack), Reason::Arrived);
        COMPARE_TEXT(runner.value("d8"), "Black Queen");
    }

    void failsAtAnIllegalMove()
    {
        Runner runner(zrf::language(), zrfExample("chess"));
        runner.type("e2-d3");
        QCOMPARE(runner.run(), Reason::Failed);
        COMPARE_TEXT(runner.machine().failure().message.english(),
                     "e2-d3 is not a legal move for White. d3 must hold an enemy piece");
    }

    void stepsThroughMacros()
    {
        Runner runner(zrf::language(), hopper);
        runner.breakAt("4 if position = c1");
        QCOMPARE(runner.run(), Reason::Breakpoint);
        COMPARE_TEXT(stackOf(runner), "Man c1:4 White:1 ");

        std::vector<int> lines;
        for (const Motion motion : {Motion::StepInto, Motion::StepOver, Motion::StepInto}) {
            runner.step(motion);
            lines.push_back(runner.line());
        }
        QCOMPARE(lines, (std::vector{7, 8, 11}));
        COMPARE_TEXT(stackOf(runner), "grab:11 hop:8 Man c1:4 White:1 ");
        COMPARE_TEXT(runner.value("took"), "false");

        runner.step(Motion::StepOut);
        QCOMPARE(runner.line(), 9);
        COMPARE_TEXT(runner.value("took") + ' ' + runner.value("cursor") + ' ' +
                         runner.value("pending"),
                     "true d1 x d1");
        COMPARE_TEXT(runner.value("(and (clear?) (friend? w))"), "true");
        const zrf::RuleTrace trace = *machineOf(runner).trace();
        QCOMPARE(trace.from, *machineOf(runner).game().rules().findCell("c1"));
        QCOMPARE(trace.effects.size(), 1U);
        QCOMPARE(runner.debugger.steps(), 0U);
    }

    void stopsOnceForEachRunOfALine()
    {
        for (const char *place : {"8", "12", "grab", "Man"}) {
            Runner runner(zrf::language(), hopper);
            runner.breakAt(place);
            int stops = 0;
            while (runner.run() == Reason::Breakpoint)
                ++stops;
            QCOMPARE(stops, 4);
            QVERIFY(machineOf(runner).isReadyForMove());
        }
    }

    void tracesAgainForANewBreakpoint()
    {
        Runner runner(zrf::language(), hopper);
        QCOMPARE(runner.run(), Reason::Waiting);
        runner.breakAt("10 if (position? b1)");
        QCOMPARE(runner.run(), Reason::Breakpoint);
        COMPARE_TEXT(runner.value("from"), "a1");
    }

    void stopsInCodeThatActs()
    {
        const std::string rules = zrfExample("energy-chess");
        Runner runner(zrf::language(), rules);
        const int line = runner.compilation.sources[0].lineAt(
            static_cast<Offset>(rules.find("(decrease energy (bill))")));
        runner.breakAt(std::to_string(line) + " if (> (income) 0)");
        runner.type("Generator@a1\nPass\nGenerator@q17\nPass");
        QCOMPARE(runner.run(), Reason::Breakpoint);
        COMPARE_TEXT(runner.value("(energy White)") + ' ' + runner.value("ply"), "5 4");
    }

    void showsAnEndlessLoopBeforeFailing()
    {
        Runner runner(
            zrf::language(),
            smallGame(
                "(piece (name Man) (moves ((while true\nmark)))) (board-setup (White (Man a1)))"));
        runner.breakAt("3");
        QCOMPARE(runner.run(), Reason::Breakpoint);
        runner.debugger.setBreakpoints({});
        QCOMPARE(runner.run(), Reason::Failed);
    }

    void replaysRandomPlayers()
    {
        Runner runner(zrf::language(), dice);
        QCOMPARE(runner.run(30), Reason::Budget);
        const zrf::Position reached = machineOf(runner).game().position();
        runner.debugger.travelTo(3);
        runner.debugger.advance();
        QCOMPARE(machineOf(runner).game().plyCount(), 3U);
        runner.run(27);
        QVERIFY(machineOf(runner).game().position() == reached);
    }

    void yieldsDuringLongWork()
    {
        const std::string slow = "(count (> (count (> (count (> (count (> (count (> (count (> "
                                 "(count true) 0)) 0)) 0)) 0)) 0)) 0))";
        Runner runner(zrf::language(),
                      smallGame("(turn-start (let x " + slow + "))", "(extensions 1)"));
        const Stop stop = runner.debugger.advance({.deadline = Gate::WallClock::now()});
        QCOMPARE(stop.reason, Reason::Budget);
        QVERIFY(!machineOf(runner).isReadyForMove());
    }

    void keepsSecretsInTheWindow()
    {
        Runner runner(zrf::language(), zrfExample("fog-chess"), {{setting::interactive, "true"}});
        runner.type("b1-c3");
        runner.run();
        COMPARE_TEXT(runner.output() + runner.value("c3"), "?\n-");
    }

    void explainsRefusals_data() { addCases(refusals); }
    void explainsRefusals()
    {
        const RefusalCase &test = currentCase(refusals);
        const zrf::Game game = startGame(zrfExample(test.example), test.position);
        const Diagnostic answer = askWhyNot(game, test.from, test.to);
        COMPARE_TEXT(answer.message.english(), test.reason);
        if (!test.culprit.empty())
            COMPARE_TEXT(std::string(game.rules().sources[0].text(answer.range)), test.culprit);
    }

    void explainsPrioritiesAndMaximalCaptures()
    {
        const std::string rules =
            smallGame("(piece (name Man) (moves (move-type step) (ne add) (move-type jump) (n "
                      "(verify enemy?) capture n (add-partial jump))"
                      "(e (verify enemy?) capture e (add-partial jump)))) (move-priorities jump "
                      "step) (maximal-captures true)");
        zrf::Game game = startGame(rules, "piece White Man a1, piece Black Man a2 b1 b3");
        COMPARE_TEXT(askWhyNot(game, "a1", "b2").message.english(),
                     "A move of the type jump must be made when there is one, such as partial 3 "
                     "Man a1 - a3 x a2");
        COMPARE_TEXT(askWhyNot(game, "a1", "c1").message.english(),
                     "The most pieces must be taken, and partial 3 Man a1 - a3 x a2 leads to more");
        play(game, "a1-a3");
        COMPARE_TEXT(askWhyNot(game, "a3", "b4").message.english(),
                     "Only moves of the type jump can be made now");
        COMPARE_TEXT(whyNot(game, {}).message.english(), "A piece that can go on must go on");
    }

    void explainsPurchases()
    {
        const zrf::Game game = startGame(zrfExample("energy-chess"));
        const auto reason = [&](zrf::ItemId item) {
            return whyNot(game, {.to = *game.rules().findCell("i9"), .bought = item})
                .message.english();
        };
        COMPARE_TEXT(reason(zrf::ItemId{0}), "A Generator goes in your own half");
        COMPARE_TEXT(reason(zrf::ItemId{1}), "i9 is outside your field");
        COMPARE_TEXT(reason(zrf::ItemId{7}), "Tank costs 30, and White has only 20");
    }
};

KARAKURI_SUITE(ZrfDebuggerTest)
#include "tst_debugger.moc"
