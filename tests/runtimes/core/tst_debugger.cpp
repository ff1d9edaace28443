#include "runtimes/core/debug/breakpoint.h"
#include "runtimes/core/debug/debugger.h"
#include "runtimes/core/debug/profile.h"
#include "runtimes/core/debug/survey.h"
#include "tests/runtimes/core/toy_language.h"
#include "tests/support/runner.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace karakuri;
using namespace karakuri::test;
using Reason = Stop::Reason;

namespace {

// n goes up by 11 in each round of six steps.
constexpr const char *rounds = "add 1\n"
                               "call 5\n"
                               "print\n"
                               "goto 1\n"
                               "add 10\n"
                               "return";

Reason travel(Runner &runner, Step step)
{
    runner.debugger.travelTo(step);
    return runner.debugger.advance().reason;
}

Intervention assignment(const char *value)
{
    return {Intervention::Kind::Assign, "n", value};
}

} // namespace

class DebuggerTest : public QObject {
    Q_OBJECT

private slots:
    void stopsAtABreakpointEachTimeRound()
    {
        Runner runner(toyLanguage(), rounds);
        runner.breakAt("1");
        for (const char *n : {"0", "11", "22"}) {
            QCOMPARE(runner.run(), Reason::Breakpoint);
            QCOMPARE(runner.value("n"), n);
        }
    }

    void findsABreakpointHoweverTheRunIsSliced()
    {
        Runner runner(toyLanguage(), rounds);
        runner.breakAt("3");
        while (runner.debugger.advance({.step = runner.debugger.steps() + 1}).reason ==
               Reason::Budget)
            QVERIFY(runner.debugger.steps() < 4);
        QCOMPARE(runner.line(), 3);
    }

    void countsOnlyTheHitsThatMeetTheCondition()
    {
        Runner runner(toyLanguage(), rounds);
        runner.debugger.setBreakpoints({{7, {2}, "n>30", 2}});
        QCOMPARE(runner.run(), Reason::Breakpoint);
        QCOMPARE(runner.value("n"), "44");
        QCOMPARE(runner.debugger.hits(7), 2);
    }

    void stopsAndSaysSoWhenAConditionFails()
    {
        Runner runner(toyLanguage(), rounds);
        runner.breakAt("3 if m");
        QCOMPARE(runner.debugger.advance().detail.english(), "The condition m failed: unknown");
    }

    void movesABreakpointOnToTheNextCode()
    {
        const Compilation compilation = compile(toyLanguage(), "add 1\n\n\nprint\n");
        QCOMPARE(parseBreakpoint(compilation, "2")->sites, std::vector<Site>{3});
        QCOMPARE(parseBreakpoint(compilation, "5").error().english(),
                 "There is no code at or after line 5");
        QCOMPARE(parseBreakpoint(compilation, "top").error().english(),
                 "There is no place called top");
    }

    void stepsIntoOverAndOut()
    {
        Runner runner(toyLanguage(), rounds);
        const std::pair<Motion, int> walk[] = {{Motion::StepInto, 1}, {Motion::StepOver, 2},
                                               {Motion::StepOver, 3}, {Motion::StepOver, 4},
                                               {Motion::StepInto, 1}, {Motion::StepInto, 2},
                                               {Motion::StepInto, 5}, {Motion::StepOut, 3},
                                               {Motion::StepBack, 6}, {Motion::StepBack, 5}};
        for (const auto &[motion, line] : walk) {
            QCOMPARE(runner.step(motion), Reason::Arrived);
            QCOMPARE(runner.line(), line);
        }
    }

    void runsToAPlace()
    {
        Runner runner(toyLanguage(), rounds);
        runner.debugger.runTo({5});
        QCOMPARE(runner.debugger.advance().reason, Reason::Arrived);
        QCOMPARE(runner.line(), 6);
    }

    void keepsToTheVirtualClock()
    {
        Runner runner(toyLanguage(), rounds);
        runner.debugger.advance({.time = Duration(25'000)});
        QCOMPARE(runner.debugger.steps(), 25U);
    }

    void stopsAfterAWatchedChangeAndBeforeItGoingBack()
    {
        Runner runner(toyLanguage(), rounds);
        runner.debugger.setWatchpoints({"n>15"});
        QCOMPARE(runner.debugger.advance().detail.english(), "n>15 changed from no to yes");
        QCOMPARE(runner.value("n"), "22");
        QCOMPARE(runner.run(100), Reason::Budget);
        QCOMPARE(runner.step(Motion::ContinueBack), Reason::Watchpoint);
        QCOMPARE(runner.line(), 5);
        QCOMPARE(runner.value("n"), "12");
    }

    void continuesBackThroughBreakpointsToTheStart()
    {
        Runner runner(toyLanguage(), rounds);
        for (int leg = 0; leg < 4; ++leg) {
            runner.run(5);
            runner.debugger.execution().keepSnapshot();
        }
        runner.breakAt("3 if n>11");
        for (const char *n : {"33", "22"}) {
            QCOMPARE(runner.step(Motion::ContinueBack), Reason::Breakpoint);
            QCOMPARE(runner.value("n"), n);
        }
        QCOMPARE(runner.step(Motion::ContinueBack), Reason::StartOfHistory);
        QCOMPARE(runner.debugger.steps(), 0U);
        QCOMPARE(runner.output(), "");
    }

    void findsWhatLastChangedAVariable()
    {
        Runner runner(toyLanguage(), rounds);
        runner.run(12);
        runner.debugger.travelToCause("n");
        runner.debugger.advance();
        QCOMPARE(runner.line(), 5);
        QCOMPARE(runner.debugger.steps(), 8U);
    }

    void staysOpenAfterAFailure()
    {
        Runner runner(toyLanguage(), "add 3\nfail");
        QCOMPARE(runner.run(), Reason::Failed);
        QCOMPARE(runner.step(Motion::StepBack), Reason::Arrived);
        QCOMPARE(runner.line(), 2);
        QCOMPARE(runner.value("n"), "3");
    }

    void replaysInputsAndEditsUntilANewEditBranches()
    {
        Runner runner(toyLanguage(), "read\nprint\nrandom\nprint\ngoto 1");
        runner.type("5\n6\n7");
        runner.feed.chooseRandom({"0.1", "0.2", "0.3"}, false);
        runner.run(6);
        QVERIFY(runner.debugger.execution().intervene(assignment("50")));
        runner.run(4);
        QCOMPARE(runner.output(), "5\n6\n50\n52\n");

        travel(runner, 1);
        runner.run(9);
        QCOMPARE(runner.output(), "5\n6\n50\n52\n");

        travel(runner, 3);
        QVERIFY(!runner.debugger.execution().intervene(assignment("x")));
        QCOMPARE(runner.debugger.execution().latestStep(), 10U);
        QVERIFY(runner.debugger.execution().intervene(assignment("20")));
        runner.run(7);
        QCOMPARE(runner.output(), "5\n20\n27\n30\n");
    }

    void replaysAnEditMadeWhileWaitingBeforeTheAnswer()
    {
        InputFeed feed;
        const Compilation compilation = compile(toyLanguage(), "read\nprint");
        Debugger debugger(compilation.program, feed);
        QCOMPARE(debugger.advance().reason, Reason::Waiting);
        QVERIFY(debugger.execution().intervene(assignment("30")));
        feed.queue(InputKind::Line, "4");
        QCOMPARE(debugger.advance().reason, Reason::Finished);
        debugger.travelTo(1);
        debugger.advance();
        QCOMPARE(debugger.machine().evaluate("n", 0)->text, "34");
    }

    void pausesAfterACommandButNotAfterItsReplay()
    {
        Runner runner(toyLanguage(), rounds);
        runner.run(3);
        QCOMPARE(*runner.debugger.execution().intervene({}), InterventionResult::NeedsRun);
        QCOMPARE(runner.run(), Reason::Paused);
        runner.run(2);
        travel(runner, 0);
        QCOMPARE(runner.run(6), Reason::Budget);
        QCOMPARE(runner.output(), "111\n");
    }

    void tracesWithoutDisturbingTheMachine()
    {
        Runner runner(toyLanguage(), rounds);
        runner.run(10);
        const Machine *machine = &runner.machine();
        std::string lines;
        for (const Frame &place : runner.debugger.trace(5))
            lines += place.title;
        QCOMPARE(lines, "41256");
        QCOMPARE(&runner.machine(), machine);
        QCOMPARE(runner.debugger.steps(), 10U);
        QCOMPARE(runner.output(), "11\n");
    }

    void dropsTheStartRatherThanOutgrowItsMemory()
    {
        constexpr std::size_t budget = 200'000;
        InputFeed feed;
        const Compilation compilation = compile(toyLanguage(), "random\ngoto 1");
        Debugger debugger(compilation.program, feed, budget);
        Execution &execution = debugger.execution();
        for (Step step = 100; step <= 40'000; step += 100) {
            debugger.advance({.step = step});
            execution.keepSnapshot();
            QVERIFY(execution.history().memoryUsed() + execution.inputs().memoryUsed() <= budget);
        }
        const std::string atEnd = debugger.machine().evaluate("n", 0)->text;
        QVERIFY(!execution.record());
        debugger.travelTo(0);
        QCOMPARE(debugger.advance().reason, Reason::StartOfHistory);
        QVERIFY(debugger.steps() > 0);
        debugger.travelTo(40'000);
        debugger.advance();
        QCOMPARE(debugger.machine().evaluate("n", 0)->text, atEnd);
    }

    void countsTheRunsOfEachLine()
    {
        Runner runner(toyLanguage(), "add 1\ngoto 1\nprint");
        runner.run(5);
        std::vector<std::uint64_t> runs;
        for (const ProfileEntry &line :
             profileByLine(runner.compilation, runner.debugger.execution().gate().tally().counts))
            runs.push_back(line.runs);
        QCOMPARE(runs, (std::vector<std::uint64_t>{3, 2, 0}));
    }

    void talliesRandomDigitsEvenly()
    {
        Survey survey(compile(toyLanguage(), "random").program, {.runs = 2000, .tally = "n>7"});
        while (!survey.isDone())
            survey.runOnce();
        const Share share = shareOf(survey.groups().at("yes").runs, survey.runsDone());
        QVERIFY(share.low < 20 && 20 < share.high);
    }

    void talliesNoRunThatWasCutOff()
    {
        Survey survey(compile(toyLanguage(), "random").program, {.tally = "n>7"});
        const std::atomic<bool> cancelled = true;
        survey.runOnce(&cancelled);
        QCOMPARE(survey.runsDone(), 0U);
        QVERIFY(survey.groups().empty());
    }

    void huntsDownARunThatCanBeReplayed()
    {
        const Compilation compilation = compile(toyLanguage(), "random\nrandom\nrandom\nadd -50");
        Survey survey(compilation.program, {.hunt = "n>25"});
        while (!survey.isDone())
            survey.runOnce();
        QVERIFY(survey.found());

        InputFeed feed;
        Debugger debugger(compilation.program, feed);
        debugger.execution().load(*survey.found());
        debugger.advance({.step = survey.found()->steps});
        QVERIFY(debugger.machine().evaluate("n>25", 0)->isTrue);
    }

    // The textbook example of 81 in 263.
    void givesWilsonsInterval()
    {
        QCOMPARE(qRound(shareOf(81, 263).low * 100), 2553);
        QCOMPARE(qRound(shareOf(81, 263).high * 100), 3662);
    }
};

KARAKURI_SUITE(DebuggerTest)
#include "tst_debugger.moc"
