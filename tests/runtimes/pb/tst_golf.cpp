#include "runtimes/pb/formats/appendices.h"
#include "runtimes/pb/golf/comparison.h"
#include "runtimes/pb/golf/renumbering.h"
#include "runtimes/pb/golf/suggestions.h"
#include "tests/runtimes/pb/helpers.h"
#include "tests/support/files.h"
#include "tests/support/suites.h"

#include <QTest>

#include <random>

using namespace karakuri;
using namespace karakuri::pb;

namespace {

/// The first pictures of a seeded play, which an edit that only saves steps must not change.
QStringList playOf(const std::string &text)
{
    constexpr qsizetype pictureCount = 40;
    std::mt19937 chance(7);
    std::string keys;
    while (keys.size() < 3000)
        keys.append(1 + chance() % 4, "_02468"[chance() % 6]);
    test::Runner runner(language(), text);
    runner.feed.scriptKeys(keys, false);
    return shownBy(runner, 6000).mid(0, pictureCount);
}

} // namespace

class Golf : public QObject {
    Q_OBJECT

private slots:
    void suggests_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const auto row = [](const QString &title, QString before, QString after) {
            QTest::newRow(qUtf8Printable(before))
                << title << before.replace('|', '\n') << after.replace('|', '\n');
        };
        row("Leave the bracket open", "1 A=2*(3+INT (7/2)):PRINT A", "1 A=2*(3+INT (7/2:PRINT A");
        row("Leave the bracket open", "1 IF 2*(1+1)=4;PRINT 1", "1 IF 2*(1+1=4;PRINT 1");
        row("Drop brackets that change nothing", "1 PRINT (2*3)+4", "1 PRINT 2*3+4");
        row("Write 0.50 as .5", "1 PRINT 0.50", "1 PRINT .5");
        row("Write 25000 as 25ᴇ3", "1 PRINT 25000", "1 PRINT 25ᴇ3");
        row("Write .0001 as 1\\EM4", "1 PRINT \"\\HT\";.0001", "1 PRINT \"\\HT\";1\\EM4");
        row("Leave out STEP 1", "1 FOR I=1 TO 2 STEP 1:PRINT I:NEXT I",
            "1 FOR I=1 TO 2:PRINT I:NEXT I");
        row("Leave out LET", "1 LET A=2:PRINT A", "1 A=2:PRINT A");
        row("Leave out $", "1 PRINT KEY$", "1 PRINT KEY");
        row("Leave out :", "1 PRINT 1:", "1 PRINT 1");
        row("Write THEN for ;GOTO", "1 A=A+1:PRINT A:IF A<3;GOTO 1",
            "1 A=A+1:PRINT A:IF A<3 THEN 1");
        row("Leave out END, which happens anyway", "1 PRINT 1:END", "1 PRINT 1");
        row("Leave out GOTO 2, which happens anyway", "1 PRINT 1:GOTO 2|2 PRINT 2",
            "1 PRINT 1|2 PRINT 2");
        row("Join it to line 1", "# a|1 A=4|# b|2 PRINT A", "# a|# b|1 A=4:PRINT A");
        row("Make it line 6, which is cheaper to jump to",
            "5 GOSUB 100:GOSUB 100:END|100 PRINT 1:RETURN",
            "5 GOSUB 6:GOSUB 6:END|6 PRINT 1:RETURN");
        row("Number the lines of P0 from 1", "9 IF A=0 THEN 10|10 PRINT 1",
            "1 IF A=0 THEN 2|2 PRINT 1");
    }

    void suggests()
    {
        QFETCH(QString, title);
        QFETCH(QString, before);
        QFETCH(QString, after);
        const std::string text = before.toStdString();
        const std::vector<Suggestion> found = suggest(*programFrom(text));
        QCOMPARE(found.size(), 1U);
        QCOMPARE(qt(found[0].fix.title.english()), title);
        const std::string edited = applyEdits(text, found[0].fix.edits);
        QCOMPARE(qt(edited), after);
        QCOMPARE(found[0].saving, listingOf(text).steps() - listingOf(edited).steps());
        QVERIFY(!playOf(text).isEmpty());
        QCOMPARE(playOf(edited), playOf(text));
    }

    void holdsBack_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("the bracket matters") << "1 PRINT 2*(1+1)+A(1);\"(0.5)\"";
        QTest::newRow("unconfirmed closing") << "1 IF 1=2*(A+1) THEN 1";
        QTest::newRow("THEN would close it") << "1 IF 1=2*(A+1;GOTO 1";
        QTest::newRow("disputed power") << "1 PRINT -(2↑2)*3";
        QTest::newRow("after IF") << "1 IF A=1;A=2\n2 PRINT A";
        QTest::newRow("after REM") << "1 REM\n2 PRINT A";
        QTest::newRow("a target") << "1 A=1\n2 PRINT A:GOTO 2";
        QTest::newRow("a computed target") << "10 A=1\n20 GOSUB 40\n30 GOTO A*20\n40 RETURN";
        QTest::newRow("too long") << "1 PRINT \"" + QString(52, 'A') + "\"\n2 A=1";
    }

    void holdsBack()
    {
        QFETCH(QString, text);
        QCOMPARE(suggest(*programFrom(text.toStdString())).size(), 0U);
    }

    void golfsTheExamplesWithoutChangingTheirPlay()
    {
        int applied = 0;
        for (const std::string &path : test::filesIn("resources/examples/pb", ".bas")) {
            std::string text = test::readFile(path);
            const QStringList play = playOf(text);
            QVERIFY2(play.size() >= 3 && listingOf(text).steps() <= plainSteps, path.c_str());
            QCOMPARE(qt(test::describeDiagnostics(test::compile(language(), text))), "");
            for (auto found = suggest(*programFrom(text)); !found.empty();
                 found = suggest(*programFrom(text))) {
                const int expected = listingOf(text).steps() - found.back().saving;
                text = applyEdits(text, found.back().fix.edits);
                QCOMPARE(listingOf(text).steps(), expected);
                QCOMPARE(playOf(text), play);
                ++applied;
            }
        }
        QVERIFY(applied >= 5);
    }

    void renumbers()
    {
        const std::string text = "1 ON A GOTO 2,#1:RESTORE 3\n2 VAC\n2 IF A=1 THEN 1\n3 GOSUB "
                                 "A+1:GOTO 9\n[P1]\n1 GOTO 1";
        const Renumbering result = *renumber(*programFrom(text), Area{0}, 100, 10);
        QCOMPARE(qt(applyEdits(text, result.edits)),
                 "100 ON A GOTO 110,#1:RESTORE 120\n#2 VAC\n110 IF A=1 THEN 100\n120 GOSUB "
                 "A+1:GOTO 9\n[P1]\n1 GOTO 1");
        QCOMPARE(result.saving, -6);
        QCOMPARE(result.warnings.size(), 2U);
        QCOMPARE(qt(result.warnings[0].message.english()),
                 "P0-3 computes its target as A+1, which is left as it is");
        QVERIFY(!renumber(*programFrom(text), Area{0}, 9990, 5));
    }

    void pricesEachChangeThroughARenumbering()
    {
        const Listing before =
            listingOf("10 VAC\n20 PRINT \"HELLO\"\n30 A=1\n40 GOTO 20\n[P1]\n1 $=\"\\HT\"");
        const Listing after =
            listingOf("1 PRINT \"HELLO!\"\n2 A=1\n3 GOTO 20\n4 END\n[P1]\n1 $ = \"♥\"");
        QStringList changes;
        for (const LineChange &change : compare(before, after)) {
            changes << QString("%1>%2 %3")
                           .arg(change.before ? change.before->id.number : 0)
                           .arg(change.after ? change.after->id.number : 0)
                           .arg(change.cost());
        }
        QCOMPARE(changes.join(", "), "10>0 -4, 20>1 1, 30>2 0, 40>3 0, 0>4 4");
    }

    void mapsWhatRunsHaveReached()
    {
        const std::string text =
            "1 FOR I=0 TO 1:A(I)=I+3:GOSUB A(I):NEXT I:END\n3 RETURN\n4 RETURN\n5 RETURN\n";
        test::Runner runner(language(), text);
        const auto &machine = static_cast<const PbMachine &>(runner.machine());
        Observations observations;
        QCOMPARE(qt(CrossReference(machine.program(), observations).exitsOf({Area{0}, 1})),
                 "GOSUB A(I) → ?");
        runner.run();
        QVERIFY(observations.record(machine.program(), machine.state().log));

        const auto edited = programFrom("# moved down\n" + text + "6 B=C(2)");
        const CrossReference map(*edited, observations);
        QCOMPARE(qt(map.exitsOf({Area{0}, 1})), "GOSUB A(I) → 3, 4");
        QCOMPARE(qt(map.entrancesTo({Area{0}, 4}) + "|" + map.entrancesTo({Area{0}, 5})), "1|");
        QCOMPARE(qt(map.usersOf(1, true)), "1 A(I), 6");
        QCOMPARE(qt(map.usersOf(4, false)), "6 C(2)");
    }

    void printsNotesAndGlyphsAfterAListing()
    {
        const std::vector<Section> sections = language().appendices(
            test::compile(language(), "#var B <b>\n# start\n1 A(RAN#*2)=1:PRINT \"♥<\""));
        QCOMPARE(sections.size(), 4U);
        QVERIFY(sections[0].svg.starts_with("<svg") &&
                sections[0].svg.find("♥") == std::string::npos);
        QCOMPARE(qt(sections[1].rows.back().back().english()), "<b>");
        QCOMPARE(qt(sections[2].rows[0].back().english()), "A B");
        QCOMPARE(qt(sections[3].rows[0].back().english()), "start");
    }
};

KARAKURI_SUITE(Golf)
#include "tst_golf.moc"
