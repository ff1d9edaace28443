#include "runtimes/core/run/inline_executor.h"
#include "runtimes/zrf/debugger/game_machine.h"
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

/// Its first turn takes some millions of statements to start.
const std::string slowRules = smallGame(
    "(counter total 0) (option \"pass turn\" true) (turn-start (set total "
    "(count (> (count (> (count (> (count (> (count (> (count true) 0)) 0)) 0)) 0)) 0))))",
    "(extensions 1)");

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

    void finishesLongWorkWithoutAnExecutor()
    {
        Runner runner(zrf::language(), slowRules);
        runner.run();
        QVERIFY(machineOf(runner).isReadyForMove());
        COMPARE_TEXT(runner.value("total"), "16");
    }

    void takesCancelledWorkForNoFault()
    {
        for (const bool isCancelled : {false, true}) {
            const std::atomic<bool> flag = isCancelled;
            Runner runner(zrf::language(), slowRules);
            runner.debugger.execution().setExecutor(inlineExecutor(&flag));
            for (int slice = 0; slice < 3; ++slice)
                QVERIFY(runner.debugger.advance({.deadline = Gate::WallClock::now()}).reason !=
                        Reason::Failed);
            QCOMPARE(machineOf(runner).isReadyForMove(), !isCancelled);
        }
    }

    void handsLongWorkToTheExecutor()
    {
        std::vector<Task> tasks;
        const auto hasEnded = std::make_shared<bool>(false);
        const Executor executor = [&](Task task) {
            tasks.push_back(std::move(task));
            return [hasEnded] { return *hasEnded; };
        };
        const auto waitsAfterSlices = [&](Runner &runner) {
            runner.debugger.execution().setExecutor(executor);
            for (int slice = 0; slice < 3; ++slice)
                runner.debugger.advance({.deadline = Gate::WallClock::now()});
            return !machineOf(runner).isReadyForMove();
        };

        std::optional<Runner> abandoned(std::in_place, zrf::language(), slowRules);
        QVERIFY(waitsAfterSlices(*abandoned));
        QCOMPARE(hasEnded.use_count(), 2);
        abandoned.reset();
        QVERIFY2(hasEnded.use_count() == 1, "the handle goes with the machine");

        Runner runner(zrf::language(), slowRules);
        QVERIFY(waitsAfterSlices(runner));
        QCOMPARE(tasks.size(), 2U);
        tasks.back()(std::atomic(false));
        *hasEnded = true;
        QVERIFY(!waitsAfterSlices(runner));
        COMPARE_TEXT(runner.value("total"), "16");
    }

    void keepsSecretsInTheWindow()
    {
        Runner runner(zrf::language(), zrfExample("fog-chess"), {{setting::interactive, "true"}});
        runner.type("b1-c3");
        runner.run();
        COMPARE_TEXT(runner.output() + runner.value("c3"), "?\n-");
    }
};

KARAKURI_SUITE(ZrfDebuggerTest)
#include "tst_debugger.moc"
