#include "runtimes/gmc4/machine/live_code.h"
#include "runtimes/gmc4/machine/sound.h"
#include "tests/runtimes/gmc4/kit_support.h"
#include "tests/support/files.h"
#include "tests/support/suites.h"

#include <QTest>

#include <rapidcheck.h>

using namespace karakuri;
using namespace karakuri::gmc4;
using namespace std::chrono_literals;
using test::Runner;
using Reason = Stop::Reason;

namespace {

/// Statements are given with slashes between them.
std::string lines(const char *statements)
{
    return QString(statements).replace('/', '\n').toStdString();
}

bool assignTo(Runner &runner, const char *name, const char *text)
{
    return static_cast<bool>(
        runner.debugger.execution().intervene({Intervention::Kind::Assign, name, text}));
}

std::string stateOf(const Runner &runner)
{
    std::string state;
    for (const Variable &variable : runner.machine().variables(0))
        state += variable.name + '=' + variable.value + ' ';
    return state + std::to_string(runner.debugger.execution().gate().time().count());
}

} // namespace

static_assert(!std::is_convertible_v<Nibble, Address> && !std::is_convertible_v<Address, Nibble>);

class KitMachineTest : public QObject {
    Q_OBJECT

private slots:
    void executes_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *program, const char *expected) {
            QTest::newRow(program) << program << expected;
        };
        row("TIA 3/KA", "A=3 flag=1");
        row("TIA 1/TIY 2/CH/TIA 3/TIY 4/CY", "A=4 Y=3 B=1 Z=2");
        row("TIY 2/TIA 9/AM/M+", "A=2 flag=1 [52]=9");
        row("TIY 0/TIA 5/AM/TIA 3/M-", "A=2 flag=0");
        row("TIY 0/TIA 3/AM/TIA 5/M-", "A=E flag=1");
        row("TIY E/AIY 1", "Y=F flag=0");
        row("TIA 7/CIA 7", "flag=0");
        row("TIA 7/CIA 7/CAL CMPL", "A=7 flag=1");
        row("TIA 7/CAL CMPL/AO", "A=8 digit=8");
        row("TIA 7/CAL SIFT", "A=3 flag=0");
        row("TIA 1/TIY 2/CAL CHNG", "A=F A'=1 Y'=2 [69]=1 [68]=2");
        row("TIY 6/CAL SETR/TIY 7/CAL SETR/TIY 0/CAL SETR/CAL RSTR", "leds=1000000");
        row("TIY E/TIA 3/AM/TIY F/TIA A/AM/CAL DSPR", "leds=0100011");
        row("TIY 2/TIA 1/CAL DEM+/JUMP stop/org 0x50/dn 0,9,9/org 9",
            "data=100FFFFFFFFFFFFF Y=1 A=1");
        row("TIY 2/TIA 0/CAL DEM+", "[52]=F Y=1");
        row("TIY 1/TIA 5/CAL DEM-/JUMP stop/org 0x50/dn 7,3/org 9", "[50]=1 [51]=8 Y=0");
        row("JUMP 0x4F/org 0x4F/TIA 6", "A=6 pc=51");
    }

    void executes()
    {
        QFETCH(QString, program);
        QFETCH(QString, expected);
        Runner runner(language(), lines(qPrintable(program)) + "\nstop: JUMP stop");
        runner.breakAt("stop");
        QCOMPARE(runner.run(100), Reason::Breakpoint);
        for (const QString &pair : expected.split(' '))
            QCOMPARE(runner.value(pair.section('=', 0, 0).toStdString()),
                     pair.section('=', 1).toStdString());
    }

    void reportsDisplaysSoundsAndTime()
    {
        Runner runner(
            language(),
            lines("TIA 3/AO/AO/TIY 0/CAL SETR/CAL SUND/CAL TIMR/TIA 0/CAL SUND/CAL SHTS/CAL RSTO"));
        runner.run(11);
        QCOMPARE(runner.output(), "------- 3\n------* 3\n------* _\n");
        QCOMPARE(runner.output(OutputKind::Sound), "SUND:3\nTIMR:400\nSHTS\n");
        QCOMPARE(runner.debugger.execution().gate().time(), 11 * 2200us + 300ms + 400ms + 300ms);
        QCOMPARE(tonesOf("SUND:8").front().hertz, 220.0);
        QCOMPARE(noteName(Nibble{8}), "A3");
    }

    void takesAnotherInstructionTime()
    {
        Runner runner(language(), "JUMP $", {{gmc4::setting::instructionTime, "3000"}});
        runner.run(10);
        QCOMPARE(runner.debugger.execution().gate().time(), 30ms);
    }

    void startsOverOrPausesAtTheEnd()
    {
        Runner free(language(), "AIA 1\nAO");
        free.run(7);
        QCOMPARE(free.value("A"), "2");

        Runner pausing(language(), "AIA 1\nAO", {{gmc4::setting::pauseAtEnd, "true"}});
        QCOMPARE(pausing.run(), Reason::Paused);
        QCOMPARE(pausing.debugger.steps(), 3U);
        QCOMPARE(pausing.line(), 1);
    }

    void theMonitorReadsAndWritesMemory()
    {
        Runner runner(language(), "TIA 7\nJUMP $");
        runner.run(5);
        QVERIFY(!pressKeys(runner, "INCR"));
        QVERIFY(pressKeys(runner, "RESET,6,F,A SET"));
        QCOMPARE(runner.value("leds") + runner.value("digit"), "11011117");
        QVERIFY(pressKeys(runner, "RESET,INCR,5"));
        QCOMPARE(runner.value("digit") + runner.value("[01]"), "57");
        QVERIFY(pressKeys(runner, "INCR,9,RESET"));
        QCOMPARE(runner.value("[01]") + runner.value("[02]"), "5F");
        QCOMPARE(runner.run(), Reason::Finished);
        QVERIFY(!pressKeys(runner, "RUN"));
        QVERIFY(pressKeys(runner, "1,RUN"));
        runner.run(5);
        QCOMPARE(runner.value("A") + runner.value("digit"), "5off");
        QVERIFY(pressKeys(runner, "HARD RESET"));
        QCOMPARE(runner.value("A") + runner.value("[00]"), "FF");
    }

    void theSteppingModeShowsTheAddress()
    {
        Runner runner(language(), lines("TIA 7/AO/JUMP $"));
        QVERIFY(pressKeys(runner, "RESET,6,RUN"));
        QCOMPARE(runner.run(), Reason::Paused);
        QCOMPARE(runner.value("leds") + runner.value("digit"), "0000010off");
        QVERIFY(pressKeys(runner, "INCR"));
        QCOMPARE(runner.run(), Reason::Paused);
        QCOMPARE(runner.value("leds") + runner.value("digit"), "00000117");
        QVERIFY(pressKeys(runner, "RUN"));
        QCOMPARE(runner.run(50), Reason::Budget);
    }

    void theOrganSoundsWhileAKeyIsHeld()
    {
        Runner runner(language(), "");
        QVERIFY(pressKeys(runner, "RESET,9,RUN"));
        runner.feed.scriptKeys("_333__8", true);
        runner.run(9);
        QVERIFY(runner.output(OutputKind::Sound).ends_with("CLICK\nORGAN:3\nORGAN:0\nORGAN:8\n"));
    }

    void aTuneStartsInTheMusicMode()
    {
        Runner once(language(), "mml t88 c4 r16\ndn F, F");
        QCOMPARE(once.run(), Reason::Finished);
        QCOMPARE(once.output(OutputKind::Sound), "NOTE:3:660\nNOTE:0:165\n");

        Runner looping(language(), "mml t175 e8\ndn F, 0");
        QCOMPARE(looping.run(4), Reason::Budget);
        QCOMPARE(looping.output(OutputKind::Sound), "NOTE:5:33\nNOTE:5:33\n");
    }

    void evaluatesAndAssigns()
    {
        Runner runner(language(), lines("TIY 3/TIA C/AM/here: JUMP here"));
        runner.run(3);
        for (const char *truth : {"A=12", "a == C", "M == A && [50+Y] == 0xC", "M[3] == [53]",
                                  "pc == here", "A' > A", "digit == off"})
            QCOMPARE(runner.value(truth), "1");
        QCOMPARE(runner.value("A + Y"), "0xF");
        QCOMPARE(runner.value("Q"), "There is no register or label Q");
        QCOMPARE(runner.value("[80]"), "There is no such cell");

        QVERIFY(assignTo(runner, "Z'", "A") && assignTo(runner, "[5E]", "-3") &&
                assignTo(runner, "pc", "02"));
        QCOMPARE(runner.value("Z'") + runner.value("[5E]") + runner.value("pc"), "AD02");
        QVERIFY(!assignTo(runner, "A", "16") && !assignTo(runner, "flag", "2") &&
                !assignTo(runner, "Q", "1"));
    }

    void knowsWhatLastWroteEachThing()
    {
        Runner runner(language(), lines("TIY 2/CAL SETR/TIA 1/AO/AM/TIY 3/CAL RSTR/JUMP $"));
        runner.run(20);
        for (const auto &[subject, line] :
             {std::pair{"led2", 2}, {"A", 3}, {"digit", 4}, {"[52]", 5}, {"Y", 6}, {"led3", 7}})
            QCOMPARE(runner.machine().lastWrite(subject), std::optional<Step>(line - 1));
        QVERIFY(!runner.machine().lastWrite("B"));
    }

    void disassemblyFollowsRewrittenCode()
    {
        Runner runner(language(), lines("TIY 0/TIA 9/AM/JUMP patch/org 0x50/patch: TIA 1/JUMP $"));
        runner.run(4);
        const std::vector<CodeLine> code = liveCode(kitOf(runner), assemblyIn(runner.compilation));
        QCOMPARE(code.size(), 6U);
        QVERIFY((code[4] == CodeLine{Address{0x50}, "91", "AIA 1", true}));
        runner.run(1);
        QCOMPARE(runner.value("A"), "A");
    }

    void theHandGameJudgesEveryPair()
    {
        const std::string source =
            test::readFile("resources/examples/gmc4/rock-paper-scissors.asm");
        std::set<std::string> pairs;
        for (int game = 0; game < 9; ++game) {
            const int mine = game % 3;
            Runner runner(language(), source);
            runner.feed.scriptKeys(
                std::string(8 * (game / 3), '_') + std::string(8, '_') + hexDigit(mine), true);
            runner.breakAt("held");
            QCOMPARE(runner.run(), Reason::Breakpoint);
            const int kits = *kitOf(runner).digit;
            const std::array<std::string, 3> sounds = {"SHTS\n", "ENDS\n", "ERRS\n"};
            QCOMPARE(runner.output(OutputKind::Sound),
                     sounds[(mine - kits + 3) % 3] + "TIMR:600\n");
            pairs.insert(hexDigit(mine) + hexDigit(kits));
        }
        QCOMPARE(pairs.size(), 9U);
    }

    void anyProgramStepsBackToWhereItWas()
    {
        QVERIFY(rc::check([] {
            const auto digits = rc::gen::elementOf(std::string("0123456789ABCDEF"));
            Runner runner(language(), *rc::gen::container<std::string>(loadableCells, digits));
            runner.feed.scriptKeys(
                *rc::gen::container<std::string>(40, rc::gen::elementOf(std::string("___5A"))),
                true);
            std::vector<std::string> states;
            for (int step = 0; step < 40; ++step) {
                states.push_back(stateOf(runner));
                runner.step(Motion::StepInto);
            }
            for (; !states.empty(); states.pop_back()) {
                runner.step(Motion::StepBack);
                RC_ASSERT(stateOf(runner) == states.back());
            }
        }));
    }

    void theFlowAllowsWhatARunDoes()
    {
        QVERIFY(rc::check([] {
            std::string program;
            for (int count = 0; count < 24; ++count) {
                const int opcode = *rc::gen::resize(100, rc::gen::inRange(0, 16));
                const int operand = *rc::gen::resize(100, rc::gen::inRange(0, 16));
                program += hexDigit(opcode) +
                           hexDigits(operand, lengthOf(static_cast<Opcode>(opcode)) - 1);
            }
            Runner runner(language(), program + "F00F00F00");
            runner.feed.scriptKeys("___3_______C___", true);
            const Flow flow = traceFlow(assemblyIn(runner.compilation).image);
            for (int step = 0;
                 step < 200 && assemblyIn(runner.compilation).image[wrapped(kitOf(runner).pc)] &&
                 wrapped(kitOf(runner).pc) < dataStart;
                 ++step) {
                const Flow::Arrivals &arrivals = flow.at[wrapped(kitOf(runner).pc)];
                RC_ASSERT((kitOf(runner).flag ? arrivals.withFlagSet : arrivals.withFlagClear));
                runner.run(1);
            }
        }));
    }
};

KARAKURI_SUITE(KitMachineTest)
#include "tst_machine.moc"
