#include "runtimes/core/golf/shrink.h"
#include "tests/runtimes/pb/helpers.h"
#include "tests/runtimes/pb/random_listing.h"
#include "tests/runtimes/pb/sittings.h"
#include "tests/support/files.h"
#include "tests/support/suites.h"

#include <QRegularExpression>
#include <QTest>

using namespace karakuri;
using namespace karakuri::pb;

namespace {

/// With | between lines.
std::string linesOf(QString text)
{
    return text.replace('|', '\n').toStdString();
}

/// As they are offered, with no referee to hide a wrong one.
std::vector<Saving> offeredFor(const std::string &text, Tier boldest = Tier::Safe)
{
    return golfableOf(language())
        ->golfer(boldest, nullptr)
        ->savingsIn(test::compile(language(), text));
}

Shrunk shrunkListing(const std::string &text, Tier boldest = Tier::Safe)
{
    return shrink(language(), {{"", text}},
                  {.boldest = boldest, .time = std::chrono::minutes(10), .patience = 0});
}

QString differenceOf(const std::string &before, const std::string &after, unsigned sittings = 12)
{
    return qt(differenceBetween(programFrom(before), programFrom(after), sittings));
}

} // namespace

class PbSavingsTest : public QObject {
    Q_OBJECT

private slots:
    void offers_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const QString &title, const QString &before, const QString &after) {
            QTest::newRow(qUtf8Printable(before)) << title << before << after;
        };

        // Spelling
        row("Leave the bracket open", "1 A=2*(3+INT (B/2)):PRINT A", "1 A=2*(3+INT (B/2:PRINT A");
        row("Drop brackets that change nothing", "1 PRINT (A*B)+4", "1 PRINT A*B+4");
        row("Write it as PRINT .5", "1 PRINT 0.50", "1 PRINT .5");
        row("Write it as PRINT \"♥\";1ᴇ⁻4", "1 PRINT \"\\HT\";.0001", "1 PRINT \"\\HT\";1\\EM4");
        row("Leave out STEP 1", "1 FOR I=1 TO 2 STEP 1:PRINT I:NEXT I",
            "1 FOR I=1 TO 2:PRINT I:NEXT I");
        row("Write it as A=A+2", "1 LET A=A+2:PRINT A", "1 A=A+2:PRINT A");
        row("Leave out :", "1 PRINT 1:", "1 PRINT 1");
        row("Write THEN for ;GOTO", "1 PRINT A:IF A<3;GOTO 1", "1 PRINT A:IF A<3 THEN 1");
        row("Make the REM a # comment", "1 REM HELLO|2 BEEP", "# HELLO|2 BEEP");

        // Lines
        row("Leave out :", "1 ' top|2 PRINT A:GOTO 1", "# ' top|2 PRINT A:GOTO 2");
        row("Join it to line 1", "# a|1 A=4|# b|2 PRINT A", "# a|# b|1 A=4:PRINT A");
        row("Make it line 6, which is cheaper to jump to",
            "5 GOSUB 100:GOSUB 100:END|100 PRINT 1:RETURN",
            "5 GOSUB 6:GOSUB 6:END|6 PRINT 1:RETURN");
        row("Number the lines of P0 from 1", "9 IF A=0 THEN 11|10 PRINT 1|11 PRINT 2",
            "1 IF A=0 THEN 3|2 PRINT 1|3 PRINT 2");
        row("Number the lines of P0 from 1", " 90 PRINT 1|100 IF A=0 THEN 100",
            "  1 PRINT 1|  2 IF A=0 THEN 2");

        // Values
        row("Leave out S=0", "1 VAC:S=0:PRINT S", "1 VAC:PRINT S");
        row("Leave out A=5", "1 A=5:INPUT A:PRINT A", "1 INPUT A:PRINT A");
        row("Leave out C=5", "1 VAC:C=5:PRINT A(RAN#*2)", "1 VAC:PRINT A(RAN#*2)");
        row("Write \"OVER\" where $ is read", "1 $=\"OVER\":PRINT $", "1 PRINT \"OVER\"");
        row("Keep \"GAME OVER\" in $",
            "1 PRINT \"GAME OVER\";A:PRINT B;\"GAME OVER\";\"GAME OVER\"",
            "1 $=\"GAME OVER\":PRINT $;A:PRINT B;$;$");
        row("Write S*.5 as S/2", "1 PRINT S*.5", "1 PRINT S/2");
        row("Write A(2) as C", "1 PRINT A(2)", "1 PRINT C");
        row("Write INT (RAN#*9) as RAN#*9", "1 PRINT CSR INT (RAN#*9;1", "1 PRINT CSR RAN#*9;1");
        row("Store these 3 in a loop",
            "1 X=INT (RAN#*10|2 Y=INT (RAN#*10|3 Z=INT (RAN#*10:PRINT X;Y;Z",
            "1 FOR A=0 TO 2:X(A)=INT (RAN#*10:NEXT A|3 PRINT X;Y;Z");

        // Tests
        row("Turn the test into arithmetic: X=X-SGN X", "1 X=INT (RAN#*9:IF X>0;X=X-1|2 PRINT X",
            "1 X=INT (RAN#*9:X=X-SGN X|2 PRINT X");
        row("Use a subscript in place of the IF: I(LOG J)=10",
            "1 J=1+INT (RAN#*13:IF J≧10;J=10|2 PRINT J",
            "1 J=1+INT (RAN#*13:I(LOG J)=10|2 PRINT J");
        row("Leave out the test", "1 IF A>B;PRINT 1|2 IF A≦B;PRINT 2|3 PRINT 3",
            "1 IF A>B;PRINT 1:GOTO 3|2 PRINT 2|3 PRINT 3");
        row("Leave out the test", "1 IF A$=\"Y\" THEN 3|2 IF A$≠\"Y\";PRINT 2|3 PRINT 3",
            "1 IF A$=\"Y\" THEN 3|2 PRINT 2|3 PRINT 3");

        // Jumps
        row("Leave out END", "1 PRINT 1:END", "1 PRINT 1");
        row("Leave out the jump", "1 PRINT 1:GOTO 2|2 PRINT 2", "1 PRINT 1|2 PRINT 2");
        row("Write the subroutine where it is called", "1 GOSUB 2:END|2 PRINT 1:RETURN",
            "1 PRINT 1:END");
        row("Write GOTO for GOSUB and RETURN", "1 GOSUB 2:END|2 GOSUB 3:RETURN|3 PRINT 1:RETURN",
            "1 GOSUB 2:END|2 GOTO 3|3 PRINT 1:RETURN");
        row("Reverse the test, so that the jump goes", "1 IF A=1 THEN 3|2 PRINT 2|3 PRINT 3",
            "1 IF A<>1;PRINT 2|3 PRINT 3");
        row("Move line 3 here, so that the jump goes",
            "1 PRINT 1:GOTO 3|2 PRINT 2:END|3 PRINT 3:GOTO 2",
            "1 PRINT 1|2 PRINT 3:GOTO 3|3 PRINT 2:END");
        row("Jump to the same statements in line 2",
            "1 IF A=1;PRINT 1:PRINT \"END\":GOTO 3|2 PRINT \"END\"|3 PRINT 3",
            "1 IF A=1;PRINT 1:GOTO 2|2 PRINT \"END\"|3 PRINT 3");
        row("Renumber the lines, and jump to 2+A",
            "1 A=INT (RAN#*2:GOTO 100+A*10|100 PRINT 1|110 PRINT 2",
            "1 A=INT (RAN#*2:GOTO 2+A|2 PRINT 1|3 PRINT 2");
        row("Turn the tests into one jump: GOTO 2+A",
            "1 A=INT (RAN#*3:IF A=1 THEN 4|2 IF A=2 THEN 5|3 PRINT 0|4 PRINT 1|5 PRINT 2",
            "1 A=INT (RAN#*3:GOTO 2+A|2 PRINT 0|3 PRINT 1|4 PRINT 2");
    }
    void offers()
    {
        QFETCH(QString, title);
        QFETCH(QString, before);
        QFETCH(QString, after);
        const std::string text = linesOf(before);
        const std::vector<Saving> found = findSavings(language(), {{"", text}}, Tier::Safe);
        QStringList titles;
        for (const Saving &saving : found)
            titles << qt(saving.title.english());
        QVERIFY2(titles.contains(title), qUtf8Printable(titles.join(" | ")));

        QCOMPARE(titles.count(title), 1);

        const Saving &saving = found[titles.indexOf(title)];
        const std::string edited = applyEdits(text, saving.edits);
        QCOMPARE(qt(edited).remove(QRegularExpression("\n$")).replace('\n', '|'), after);
        QCOMPARE(saving.amount, listingOf(text).steps() - listingOf(edited).steps());
        QVERIFY(!saving.reason.isEmpty());
        QCOMPARE(differenceOf(text, edited), "");
    }

    void keeps_data()
    {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("kept");
        const auto row = [](const char *name, const QString &program, const QString &kept) {
            QTest::newRow(name) << program << kept;
        };
        row("what a subscript may read", "1 VAC:C=5:PRINT A(RAN#*3)", "C=5");
        row("what a subscript may have changed", "1 C=5:A(RAN#*3)=9:PRINT C", "PRINT C");
        row("a store that may fail", "1 INPUT A:B=1/A:PRINT 1", "1/A");
        row("a string that may not fit", "1 INPUT $:B$=$:PRINT 1", "B$=$");
        row("a read of the wrong type", "1 VAC:B$=\"X\":C=A(RAN#*2):PRINT 1", "B$=\"X\"");
        row("an unused random number", "1 A=RAN#:PRINT RAN#", "A=RAN#");
        row("the order of random numbers", "1 A=RAN#:PRINT RAN#-A", "A=RAN#");
        row("an unused key", "1 A$=KEY:PRINT KEY", "A$=KEY");
        row("what the next run reads", "1 PRINT H:H=7", "H=7");
        row("what another area reads", "1 B=7|[P9]|1 PRINT B", "B=7");
        row("what the tape takes", "1 B=2:PUT A,C:VAC:GET D,F:PRINT E", "B=2");
        row("a cell that DEFM takes away", "1 DEFM 1:Z(1)=4:DEFM 0:DEFM 1:PRINT Z(1)", "Z(1)=4");
        row("a name that is an answer", "1 Y=1:INPUT \"Y/N\",A:IF A=Y;PRINT 1", "Y=1");
        row("the twelfth digit", "1 INPUT A:PRINT A/3*3;A+1-1", "A/3*3;A+1-1");
        row("INT of a negative number", "1 INPUT A:PRINT CSR INT A;1", "INT A");
        row("a bracket before THEN", "1 INPUT A:IF 2*(A+1)>A*(A+2) THEN 1", ") THEN");
        row("a disputed power", "1 PRINT -(A↑2)*B", "-(A↑2");
        row("the lines of a jump that is typed", "10 INPUT A:GOTO A|30 PRINT 1|40 PRINT 2",
            "\n40 ");
        row("a remark that a computed jump may reach",
            "1 INPUT A:GOTO A|2 PRINT 2:GOTO 3|3 ' here|4 PRINT 4", "\n3 ");
        row("a jump that leads nowhere", "10 IF A=1 THEN 2|20 PRINT 1|30 GOTO 20", "THEN 2\n");
        row("a call that may be one too many", "1 GOSUB 2:END|2 PRINT 1:GOSUB 2:RETURN",
            "PRINT 1:GOSUB 2");
        row("a test whose opposite has changed it", "1 IF A=1;A=2|2 IF A≠1;PRINT A|3 PRINT 3",
            "IF A≠1");
        row("a character that version 1 lacks", "1 LET A=A+1:PRINT \"▓\";A", "LET");
    }
    void keeps()
    {
        QFETCH(QString, program);
        QFETCH(QString, kept);
        const Shrunk result = shrunkListing(linesOf(program));
        QVERIFY2(qt(result.text).contains(kept), result.text.c_str());
        QCOMPARE(result.refuted, 0);
        QCOMPARE(differenceOf(linesOf(program), result.text), "");
    }

    void leavesToTheTestedTier_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("an unconfirmed spelling") << "1 PRINT 1ᴇ3"
                                                 << "1 PRINT ᴇ3";
        QTest::newRow("the same in ASCII") << "1 PRINT 1E3"
                                           << "1 PRINT \\EX3";
        QTest::newRow("a name that could be an answer") << "1 Y=1:INPUT A:PRINT A"
                                                        << "1 INPUT A:PRINT A";
        QTest::newRow("an area that could be started") << "1 GOSUB #1|[P1]|1 PRINT 1:RETURN"
                                                       << "1 PRINT 1|[P1]";
    }
    void leavesToTheTestedTier()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QVERIFY(offeredFor(linesOf(before)).empty());
        QCOMPARE(qt(shrunkListing(linesOf(before), Tier::Tested).text).trimmed(),
                 qt(linesOf(after)));
    }

    /// Down to the end, by a random way. Every saving on the way is tried by itself.
    void everySavingInARandomProgramPlaysTheSame()
    {
        const QStringList range =
            qEnvironmentVariable("KARAKURI_RANDOM_LISTINGS", "0-12").split('-');
        int checked = 0;
        for (unsigned seed = range.first().toUInt(); seed < range.last().toUInt(); ++seed) {
            std::mt19937 chance(seed);
            for (std::string text = RandomListing(seed).write(); !text.empty();) {
                const auto before = programFrom(text);
                std::vector<std::string> results;
                for (const Saving &saving : offeredFor(text)) {
                    const auto after =
                        programFrom(results.emplace_back(applyEdits(text, saving.edits)));
                    const std::string story = "seed " + std::to_string(seed) + '\n' + text +
                                              saving.title.english() + '\n' + results.back();
                    QVERIFY2(after && after->listing().steps() ==
                                          before->listing().steps() - saving.amount,
                             story.c_str());
                    const std::string difference = differenceBetween(before, after, 4);
                    QVERIFY2(difference.empty(), (story + difference).c_str());
                    ++checked;
                }
                text = results.empty() ? "" : results[chance() % results.size()];
            }
        }
        qInfo("Savings checked: %d", checked);
        QVERIFY(checked > 0);
    }

    void shrinksTheExamplesWithoutChangingTheirPlay()
    {
        int saved = 0;
        for (const std::string &path : test::filesIn("resources/examples/pb", ".bas")) {
            const std::string text = test::readFile(path);
            const Shrunk result = shrunkListing(text);
            QVERIFY2(result.refuted == 0, path.c_str());
            QCOMPARE(differenceOf(text, result.text), "");
            saved += result.sizeBefore - result.sizeAfter;
        }
        QVERIFY(saved > 0);
    }

    /// Golfed by hand, it takes 173 steps.
    void shrinksAGameAsFarAsAGolferDid()
    {
        SKIP_WITHOUT_SHARED();
        const std::string text = test::readFile(test::sharedPath("faults/inputs/golf-before.bas"));
        const Shrunk result = shrunkListing(text);
        QVERIFY(result.sizeAfter <= 173);
        QCOMPARE(differenceOf(text, result.text), "");
    }
};

KARAKURI_SUITE(PbSavingsTest)
#include "tst_savings.moc"
