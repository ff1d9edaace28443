#include "tests/runtimes/pb/helpers.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace karakuri;
using namespace karakuri::pb;
using namespace std::chrono_literals;
using test::Runner;

namespace {

const State &stateOf(const Runner &runner)
{
    return static_cast<const PbMachine &>(runner.machine()).state();
}

/// Types at the prompt, and gives the display.
QString command(Runner &runner, const std::string &text)
{
    if (!runner.debugger.execution().intervene({Intervention::Kind::Command, {}, text}))
        return "turned down";
    return qt(toUnicode(stateOf(runner).picture())).trimmed();
}

QString detailOf(const Runner &runner, const std::string &name)
{
    for (const Variable &variable : runner.machine().variables(0)) {
        if (variable.name == name)
            return qt(variable.value + " | " + variable.detail.english());
    }
    return {};
}

} // namespace

class PbMachineTest : public QObject {
    Q_OBJECT

private slots:
    /// A bar parts lines, in the program and in what it shows.
    void runs_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char *name, const char *program, const char *shown) {
            QTest::newRow(name) << program << shown;
        };
        row("overwrites", R"(1 PRINT "ABCDE";CSR 1;"x";:PRINT "y")", "AxCDE|AxyDE");
        row("comma waits", R"(1 PRINT "A","B",:PRINT "C";:PRINT)", "A|B|C|");
        row("twelve fit", R"(1 PRINT "ABCDEFGHIJKL";:PRINT "M")", "ABCDEFGHIJKL|BCDEFGHIJKLM");
        row("cursor last", R"(1 PRINT CSR 3.9;:PRINT -1;2)", "|   -1 2");
        row("cursor range", "1 PRINT CSR 12;", "ERR5 P0-1");
        row("shows before error", R"(1 PRINT "A";+)", "A|ERR2 P0-1");
        row("late syntax error", "1 PRINT 1:GOTO 3|2 A=)|3 PRINT 2|4 A+1", " 1| 2|ERR2 P0-4");
        row("false IF hides error", "1 IF 1=2 THEN )|2 IF 1=1 THEN )", "ERR2 P0-2");
        row("false skips line", "1 IF 1=2;PRINT 1:PRINT 2|2 IF 1=2 THEN 1:PRINT 3|3 PRINT 4", " 4");
        row("open at comparison", "1 IF FRAC (2.5*(1<.6;PRINT 1", " 1");
        row("subscript must close", "1 A(1=2", "ERR2 P0-1");
        row("empty statements", "1 :A=1::|2 ::|3 PRINT A", " 1");
        row("computed target", "1 GOTO 2.9+1|2 PRINT 2|3 PRINT 3", " 3");
        row("areas", "1 GOSUB #2:PRINT A:IF A=5 THEN #1|[P1]|1 PRINT 1|[P2]|9 A=5:RETURN", " 5| 1");
        row("lines are local", "1 GOTO 5|[P1]|5 END", "ERR4 P0-1");
        row("empty area", "1 GOTO #3", "ERR4 P0-1");
        row("no such area", "1 GOTO #10", "ERR5 P0-1");
        row("eight calls", "1 A=A+1:IF A=9;PRINT A|2 GOSUB 1", " 9|ERR7 P0-2");
        row("stray return", "1 RETURN", "ERR7 P0-1");
        row("loop runs once", "1 FOR I=5 TO 1:PRINT I;:NEXT I:PRINT I", " 5| 5 6");
        row("loop down", "1 FOR I=1 TO 0 STEP -.5:A=A+1:NEXT I:PRINT A;I", " 3-0.5");
        row("limit is fixed", "1 N=2:FOR I=1 TO N:N=9:NEXT I:PRINT I", " 3");
        row("loop reopened", "1 FOR I=1 TO 2:FOR J=1 TO 2:A=A+1:IF A<9 THEN 1|2 PRINT A", " 9");
        row("next drops inner", "1 FOR I=1 TO 2:FOR J=1 TO 9:NEXT I:PRINT I;J:NEXT J",
            " 3 1|ERR7 P0-1");
        row("four loops", "1 FOR A=1 TO 1:FOR B=1 TO 1:FOR C=1 TO 1:FOR D=1 TO 1|2 FOR E=1 TO 1",
            "ERR7 P0-2");
        row("one row of cells", R"(1 B$(24)="HI":PRINT Z$;A$(25.9);A(-.5))", "HIHI 0");
        row("unset is either", R"(1 A$="":PRINT A;B$;"."|2 A=1:PRINT A$)", " 0.|ERR6 P0-2");
        row("write never checks", R"(1 A$="X":A=2:PRINT A)", " 2");
        row("left subscript first", "1 A(A)=A+1:PRINT A;B", " 1 0");
        row("past the cells", "#defm 1|1 Z(1)=7:PRINT A(26):Z(2)=1", " 7|ERR6 P0-1");
        row("negative subscript", "1 B(-1)=1", "ERR5 P0-1");
        row("seven characters", R"(1 A$="1234567"|2 A$=A$+"8")", "ERR6 P0-2");
        row("thirty characters", R"(1 $=$+"ABC":IF LEN($)=30;PRINT 30|2 GOTO 1)", " 30|ERR6 P0-1");
        row("mixed types", R"(1 IF A$=1 THEN 1)", "ERR2 P0-1");
        row("val", R"(1 A$="-1.5Q":PRINT VAL(A$):A$="Q":PRINT VAL(A$))", "-1.5|ERR2 P0-1");
        row("mid", R"(1 $="ABCDE":PRINT MID(4);MID(2,1);MID(5,9):PRINT MID(0))", "DEBE|ERR5 P0-1");
        row("vac", R"(1 A=1:$="X":VAC:PRINT A;$)", " 0");
        row("stop and end", "1 PRINT 1;:STOP:PRINT 2:END:PRINT 3", " 1| 1 2");
        row("command in program", "1 LIST", "ERR2 P0-1");
        row("tape", R"(1 $="S":A=1:B$="T":PUT "D" $,A,B:VAC:GET "D" $,X,Y:PRINT $;X;Y$:GET "E" A)",
            "S 1T|ERR9 P0-1");
        row("presets", R"(#defm 1|#let G$="HI":Z(1)=2|1 PRINT G$;Z(1))", "HI 2");
        row("areas in turn", "#start P1 P0|1 PRINT A|[P1]|1 A=4:END", " 4");
        row("version 1 is strict", "#model PB-100|1 PRINT 1|2 BEEP", " 1|ERR2 P0-2");
        row("version 1 CLEAR", "#model PB-100|1 CLEAR", "ERR2 P0-1");
        row("version 1 THEN", "#model PB-100|1 IF 1=1 THEN A=1", "ERR2 P0-1");
        row("then statement", "1 IF 1=1 THEN A=2:LET B=3|2 IF A=2 THEN PRINT A;B", " 2 3");
        row("rem", "1 REM A:PRINT 1|2 A=1:CLEAR:PRINT A", " 0");
        row("on", "1 ON 3 GOTO 1,1:ON 2.5 GOSUB 1,#1:PRINT 2|[P1]|1 PRINT 1:RETURN", " 1| 2");
        row("data",
            R"(1 READ A,B$,C$:PRINT A;B$;C$:RESTORE 3:READ D$:PRINT D$:READ E|2 DATA -2,SIN|3 DATA "x,y")",
            "-2SINx,y|x,y|ERR4 P0-1");
        row("strings of version 2", R"(1 $=STR$(12)+STR$(-3)+KEY$:PRINT MID$(2))", "2-3");
        row("defm in program", "1 DEFM 2:Z(2)=1:PRINT Z(2):DEFM 68", " 1|ERR1 P0-1");
    }

    void runs()
    {
        QFETCH(QString, program);
        QFETCH(QString, shown);
        Runner runner(language(), program.replace('|', '\n').toStdString());
        QCOMPARE(shownBy(runner), shown.split('|'));
    }

    void readsKeysAfreshAndRandomNumbersToTenDigits()
    {
        Runner runner(language(), "1 PRINT KEY;KEY;KEY;KEY:A=RAN#");
        runner.feed.scriptKeys("4_Q", false);
        runner.feed.chooseRandom({"0.123456789987"}, true);
        QCOMPARE(shownBy(runner), QStringList{"4QQ"});
        QCOMPARE(qt(runner.value("A")), "0.1234567899");
    }

    void asksForInput()
    {
        Runner runner(language(), "1 B=3:INPUT \"N\",A,C$:PRINT A;C$:INPUT D");
        runner.type("\n2*(B+1\n\\HT a\n1+\n");
        QCOMPARE(shownBy(runner), QStringList({" 8♥ a", "ERR2 P0-1"}));
        QVERIFY(runner.output(OutputKind::Echo).starts_with("N?\nN?2*(B+1\n?"));
    }

    void keepsTimeAndBeeps()
    {
        Runner runner(language(), "1 A=SQR 2:A=SIN 1↑2:BEEP:BEEP 1");
        runner.run(2);
        QVERIFY(runner.debugger.execution().gate().time() == 2 * 10ms + 2 * 20ms);
        runner.run();
        QCOMPARE(qt(runner.output(OutputKind::Sound)), "low\nhigh\n");
    }

    void passesTheBackgroundOfASprite()
    {
        Runner runner(language(), R"(1 PRINT "___";CSR 1;"A";CSR 5;"B";)");
        runner.run();
        QCOMPARE(qt(runner.output(OutputKind::Display)), "___         ");
    }

    void obeysCommandsWithoutDisturbingAPausedRun()
    {
        Runner runner(language(), "10 PRINT \"X\";:A=1\n20 PRINT A\n[P1]\n5 PRINT -A");
        runner.breakAt("P0-20");
        QCOMPARE(runner.run(), Stop::Reason::Breakpoint);
        QCOMPARE(command(runner, "1ᴇ5/7"), "14285.71429");
        QCOMPARE(command(runner, "A=A+6:A*2"), "14");
        QCOMPARE(command(runner, "1/0"), "ERR3");
        QCOMPARE(command(runner, "GOTO 10"), "ERR2");
        QCOMPARE(command(runner, "SAVE"), "ERR9");
        QCOMPARE(command(runner, "LIST 15"), "20 PRINT A");
        QCOMPARE(command(runner, ""), "X");
        QCOMPARE(shownBy(runner), QStringList({"X", "X 7"}));

        command(runner, "P1");
        QCOMPARE(shownBy(runner).last(), "-7");
        QCOMPARE(command(runner, "RUN 10"), "ERR4");
        command(runner, "CLEAR");
        command(runner, "RUN");
        QCOMPARE(shownBy(runner).size(), 3);
    }

    void definesCellsUpToTheMemory()
    {
        Runner plain(language(), "");
        QCOMPARE(command(plain, "DEFM 68"), "***VAR:94");
        QCOMPARE(command(plain, "DEFM 69"), "ERR1");
        QCOMPARE(command(plain, "DEFM"), "***VAR:94");
        Runner expanded(language(), "#model FX-700P");
        QCOMPARE(command(expanded, "DEFM 196"), "***VAR:222");
        QCOMPARE(command(expanded, "DEFM 197"), "ERR1");
    }

    void tellsWhoWroteWhat()
    {
        Runner runner(
            language(),
            "#var J the card\n1 J=12:GOSUB 5\n5 FOR K=1 TO 3:I(LOG J)=10:PRINT J;:B$=\"♥\":END");
        runner.breakAt("P0-5:5");
        runner.run();
        QCOMPARE(detailOf(runner, "J"), "10 | number · written by I(LOG J) at P0-5:2 · the card");
        QCOMPARE(detailOf(runner, "B"), "\"♥\" | string · written at P0-5:4");
        QCOMPARE(detailOf(runner, "FOR K"), "TO 3 STEP 1 | opened at P0-5");
        QCOMPARE(runner.machine().lastWrite("J"), Step(3));
        QCOMPARE(runner.machine().lastWrite(displayCellName(2)), Step(4));
        QVERIFY(!runner.machine().lastWrite("Q"));

        const std::vector<Frame> frames = runner.machine().frames(9);
        QCOMPARE(frames.size(), 2U);
        QCOMPARE(qt(frames[0].title + " " + frames[1].title), "P0-5:5 P0-1:2");
        for (const Variable &variable : runner.machine().variables(0))
            QCOMPARE(qt(runner.value(variable.name)), qt(variable.value));
        QVERIFY(!runner.machine().evaluate("RAN#", 0));
    }

    void turnsDownABadValueAndKeepsTheOld()
    {
        Runner runner(language(), "1 END");
        const auto assign = [&](const char *name, const char *text) {
            return static_cast<bool>(
                runner.debugger.execution().intervene({Intervention::Kind::Assign, name, text}));
        };
        QVERIFY(assign("A", "\"AB\"") && assign("B", "2↑5"));
        QVERIFY(!assign("A", "\"12345678\"") && !assign("$", "1") && !assign("Z(1)", "1") &&
                !assign("B", ""));
        QCOMPARE(qt(runner.value("A") + runner.value("B")), "\"AB\"32");
    }
};

KARAKURI_SUITE(PbMachineTest)
#include "tst_machine.moc"
