// Flat out, the machine admits whole basic blocks at once. Nobody must be able to tell.

#include "runtimes/core/language/text.h"
#include "runtimes/core/run/gate.h"
#include "tests/runtimes/lisp/lisp_support.h"
#include "tests/support/suites.h"

#include <QTest>

#include <numeric>
#include <random>

using namespace karakuri;
using namespace karakuri::test;
using Reason = Stop::Reason;

namespace {

/// Makes programs whose forms are mostly the common case, with every kind of exception among them.
class ProgramMaker {
public:
    explicit ProgramMaker(unsigned seed) : m_random(seed) {}

    std::string program()
    {
        std::string text =
            "deflist[((QUOTED (LAMBDA (L A) (CAR L)))); FEXPR]\n"
            "deflist[((TRY (LAMBDA (L A) (ERRORSET (CAR L) 40 T A)))); FEXPR]\n"
            "define[list[list[MADE; copy[(LAMBDA (X) (COND ((ATOM X) X) (T 1)))]]]]\n"
            "first[n;l] = n\n";
        for (const char *name : {"second", "third"}) {
            text += name + ("[n;l] =\n" + expand("%n", 4)) + '\n';
            m_functions.push_back(name);
        }
        return text + "prog[[n;l;free;i]; n := 3; l := (1 2 3); free := 5; i := 0;\n" +
               "A try[print[third[i;l]]]; try[print[second[2; list[i;i]]]];\n" + "  [i = 6 → " +
               pick(overrides) + "];\n  i := add1[i]; [i < 12 → go[A]];\n" + "  print[" +
               expand("%n", 3) + "]]\n";
    }

private:
    using Choices = std::vector<std::string>;

    // %n stands for a number, %l for a list, %t for a test and %f for the name of a function.
    const Choices numberAtoms{"n", "n", "n", "0", "1", "2", "free", "1073741823", "0.5"};
    const Choices listAtoms{"l", "l", "l", "(4 5)", "(1 2 3)", "NIL"};
    const Choices testAtoms{"T", "T", "NIL", "l"};
    const Choices numbers{
        "add1[%n]",
        "sub1[%n]",
        "plus[%n;%n]",
        "plus[%n;%n;%n]",
        "plus[%n]",
        "times[%n;%n]",
        "times[%n;%n;%n]",
        "difference[%n;%n]",
        "car[%l]",
        "cadr[%l]",
        "length[%l]",
        "made[%n]",
        "quoted[1]",
        "%f[%n;%l]",
        "%f[%n;%l]",
        "[%t → %n;\n T → %n]",
        "[%t → %n;\n %t → %n;\n T → %n]",
        "select[%n; [1;%n]; %n]",
        "prog2[n := %n; %n]",
        "prog2[free := %n; %n]",
        "λ[[g]; g[%n]][ADD1]",
        "prog[[k]; k := 3;\n B [zerop[k] → return[%n]]; k := sub1[k]; %l; go[B]]"};
    const Choices lists{"cons[%n;%l]",         "cdr[%l]",
                        "list[%n;%n]",         "append[%l;%l]",
                        "[%t → %l;\n T → %l]", "maplist[%l; λ[[m]; %n]]"};
    const Choices tests{"lessp[%n;%n]",          "greaterp[%n;%n]", "zerop[%n]",  "eq[%n;%n]",
                        "equal[%n;%n]",          "equal[%l;%l]",    "atom[%l]",   "null[%l]",
                        "numberp[%n]",           "not[%t]",         "and[%t;%t]", "or[%t;%t;%t]",
                        "select[%n; [0;NIL]; T]"};
    /// What changes under code that has been running for a while.
    const Choices overrides{
        "NIL",
        "reclaim[]",
        "trace[(FIRST SECOND)]",
        "trace[(PLUS)]",
        "traceset[(SECOND THIRD)]",
        "csetq[n;7]",
        "cset[T;NIL]",
        "remprop[FIRST;EXPR]",
        "define[((FIRST (LAMBDA (N) N)))]",
        "prog2[remprop[FIRST;EXPR]; deflist[((FIRST (LAMBDA (L A) 9))); FEXPR]]"};

    const std::string &pick(const Choices &choices) { return choices[m_random() % choices.size()]; }

    std::string expand(std::string_view pattern, int depth)
    {
        const std::size_t mark = pattern.find('%');
        if (mark == std::string_view::npos)
            return std::string(pattern);
        const bool isAtom = depth == 0 || (depth < 3 && m_random() % 3 == 0);
        const std::string head = expand(pick(choicesFor(pattern[mark + 1], isAtom)), depth - 1);
        return std::string(pattern.substr(0, mark)) + head +
               expand(pattern.substr(mark + 2), depth);
    }

    const Choices &choicesFor(char kind, bool isAtom) const
    {
        switch (kind) {
        case 'n': return isAtom ? numberAtoms : numbers;
        case 'l': return isAtom ? listAtoms : lists;
        case 't': return isAtom ? testAtoms : tests;
        default: return m_functions;
        }
    }

    std::mt19937 m_random;
    Choices m_functions{"first"};
};

const std::vector<std::uint64_t> &countsOf(const Runner &runner)
{
    return runner.debugger.execution().gate().tally().counts;
}

/// All that the debugger can show.
QString stateOf(const Runner &runner, Reason reason)
{
    std::string state = "step " + std::to_string(runner.debugger.steps()) + ", reason " +
                        std::to_string(static_cast<int>(reason)) + '\n';
    if (reason == Reason::Failed)
        state += runner.machine().failure().message.english() + '\n';
    for (const Variable &variable : runner.machine().variables(0))
        state += variable.name + '=' + variable.value + ' ' + variable.detail.english() + '\n';
    for (const Frame &frame : runner.machine().frames(10))
        state += frame.title + " at " + std::to_string(frame.range.begin) + '\n';
    for (const std::uint64_t count : countsOf(runner))
        state += std::to_string(count) + ' ';
    return QString::fromStdString(state + runner.output());
}

/// With a limit before every step, no two can be admitted together.
Reason runSingly(Runner &runner, Step steps)
{
    runner.debugger.resume(Motion::Continue);
    Reason reason = Reason::Budget;
    for (; steps > 0 && reason == Reason::Budget; --steps)
        reason = runner.debugger.advance({.step = runner.debugger.steps() + 1}).reason;
    return reason;
}

std::uint64_t countAt(const Runner &runner, std::string_view form)
{
    const std::vector<SourceRange> &sites = runner.compilation.program->sites();
    for (std::size_t site = 0; site < sites.size(); ++site) {
        if (runner.compilation.sources[0].text(sites[site]) == form)
            return countsOf(runner)[site];
    }
    return 0;
}

std::string repeated(std::string_view text, std::size_t times)
{
    return joined(std::vector(times, std::string(text)), "");
}

} // namespace

class FastLoop : public QObject {
    Q_OBJECT

private slots:
    void flatOutIsTheSameAsAStepAtATime()
    {
        Step total = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            const std::string source = ProgramMaker(seed).program();
            Runner quick(lisp::language(), source);
            Runner slow(lisp::language(), source);
            std::mt19937 random(seed);
            if (seed % 3 == 0) {
                const std::string line = std::to_string(5 + random() % 4);
                quick.breakAt(line);
                slow.breakAt(line);
            }

            Reason reason = Reason::Budget;
            while (reason == Reason::Budget || reason == Reason::Breakpoint) {
                const Step leap = 1 + random() % (seed % 2 == 0 ? 150 : 5000);
                reason = quick.run(leap);
                const QString found = stateOf(quick, reason);
                const QString expected = stateOf(slow, runSingly(slow, leap));
                QVERIFY2(found == expected,
                         qPrintable(QString("seed %1:\n%2\n\n%3")
                                        .arg(seed)
                                        .arg(found.left(400), expected.left(400))));
            }
            total += quick.debugger.steps();
        }
        QVERIFY2(total > 200'000, "the programs fail too soon to show anything");
    }

    /// F(n) takes 2F(n+1) - 1 calls, F(n+1) of them leaves. Collections fall in between.
    void countsAreThoseOfTheRecurrence()
    {
        Runner runner(lisp::language(),
                      "fib[n] = [lessp[n;2] → n; T → plus[fib[sub1[n]]; fib[difference[n;2]]]]\n"
                      "fib[24]");
        QCOMPARE(runner.run(), Reason::Finished);
        constexpr std::uint64_t leaves = 75'025;
        QCOMPARE(countAt(runner, "lessp[n;2]"), 2 * leaves - 1);
        QCOMPARE(countAt(runner, "T"), leaves - 1);
        QCOMPARE(countAt(runner, "difference[n;2]"), leaves - 1);
        QCOMPARE(runner.debugger.steps(), 2 + 5 * leaves + 13 * (leaves - 1));
    }

    void moreBlocksThanCountersAreAllCounted()
    {
        Runner runner(lisp::language(), "prog[[i]; i := 0;\nA " +
                                            repeated("[null[i] → print[i]];\n", 4000) +
                                            "i := add1[i]; [i < 5 → go[A]]]");
        QCOMPARE(runner.run(), Reason::Finished);
        const std::vector<std::uint64_t> &counts = countsOf(runner);
        QVERIFY(std::count(counts.begin(), counts.end(), 5) >= 3 * 4000);
        QCOMPARE(std::accumulate(counts.begin(), counts.end(), Step{0}), runner.debugger.steps());
    }

    /// Recordings hold this step, so it may not move with the size of compiled code.
    void memoryFillsAtTheSameStepAsEver()
    {
        Runner runner(
            lisp::language(),
            "prog[[l]; A l := list[l;1;2;3;4;5;6;7;8;9;10;11]; eval[list[ADD1;1];NIL]; go[A]]");
        QCOMPARE(runner.run(), Reason::Failed);
        QCOMPARE(runner.debugger.steps(), Step{5'967'938});
    }

    void longFormsAndLongReturnsAreDivided()
    {
        QCOMPARE(outcomeOf("sum[n] = plus[" + repeated("add1[n];", 5000) + "n]\nprint[sum[2]]"),
                 "15002\n");
        QCOMPARE(
            outcomeOf("up[n] = [zerop[n] → 0; T → add1[add1[up[sub1[n]]]]]\nprint[up[400000]]"),
            "800000\n");
    }
};

KARAKURI_SUITE(FastLoop)
#include "tst_fast_loop.moc"
