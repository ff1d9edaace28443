#include "app/files/disk.h"
#include "app/window/page.h"
#include "editors/code_editor.h"
#include "runtimes/zrf/formats/position_text.h"
#include "tests/app/languages/zrf/table.h"
#include "tests/support/suites.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTest>
#include <QThreadPool>

using namespace karakuri;
using test::Table;

namespace {

/// As long as any pause: until nothing is left to do in the background.
void pauseIndefinitely(const Table &table)
{
    for (int round = 0; round < 3; ++round) {
        table.settle();
        QThreadPool::globalInstance()->waitForDone();
        QTest::qWait(10);
    }
}

void editAndPause(const Table &table, const std::string &from, const std::string &to)
{
    table.edit(from, to);
    pauseIndefinitely(table);
}

void replayWithTheEdits(const Table &table)
{
    table.window().action("replay")->trigger();
    pauseIndefinitely(table);
}

bool playsByTheText(const Table &table)
{
    return table.game().rules().sources[0].text() == table.document().text();
}

QString bannerOf(const Table &table)
{
    const auto &label = table.part<QLabel>("obstacle");
    return label.isVisible() ? label.text() : QString();
}

/// White has paid for a Generator out of 50.
void buyAGenerator(Table &table)
{
    table.open(":/examples/zrf/energy-chess.zrf");
    table.select("variants", "Skirmish");
    table.session().stop();
    table.startFrom(
        "piece White Generator e2\npiece Black Generator e8\ncounter energy White 50\n");
    table.take("shop", "Generator");
    table.click("a1");
}

bool whiteHas(const Table &table, int energy)
{
    return zrf::writePosition(table.game().rules(), table.game().position())
               .find("counter energy White " + std::to_string(energy) + '\n') != std::string::npos;
}

void showMoves(const Table &table)
{
    table.board().findChild<QTabWidget *>()->setCurrentIndex(1);
}

/// Only the first line has a diagonal step, and the present is in the middle of the second.
const QString twoLines = "a3 c6 a4, a3 b6 * a4";

void playTwoLines(Table &table)
{
    table.startText(*readFile(":/examples/zrf/breakthrough.zrf"));
    table.click("a2 a3 b7 c6 a3 a4");
    table.session().seek(1);
    table.click("b7 b6 a3 a4");
    table.push("previous");
}

void goToOtherLine(const Table &table)
{
    const auto &lines = table.part<QComboBox>("lines");
    table.select("lines", lines.itemText(1 - lines.currentIndex()));
    pauseIndefinitely(table);
}

void forbidDiagonalSteps(const Table &table)
{
    editAndPause(table, "(verify not-friend?)", "(verify enemy?)");
}

void allowDiagonalSteps(const Table &table)
{
    editAndPause(table, "(verify enemy?)", "(verify not-friend?)");
}

} // namespace

class LiveRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aPriceThatIsPassedThroughIsNeverPaid()
    {
        Table table;
        buyAGenerator(table);
        QVERIFY(whiteHas(table, 30));
        editAndPause(table, "generator-cost 20", "generator-cost 2");
        QVERIFY(whiteHas(table, 30));
        editAndPause(table, "generator-cost 2", "generator-cost 25");
        QVERIFY(whiteHas(table, 30));
        QVERIFY(bannerOf(table).contains("allow every move"));
        table.screenshot("playtest-edited");
        table.push("settle");
        QTRY_VERIFY(whiteHas(table, 25));
        QCOMPARE(bannerOf(table), "");
    }

    void theOldRulesAreTheLastThatWereSettledOn()
    {
        Table table;
        buyAGenerator(table);
        editAndPause(table, "generator-cost 20", "generator-cost 6");
        editAndPause(table, "generator-cost 6", "generator-cost 60");
        replayWithTheEdits(table);
        QVERIFY(bannerOf(table).contains("do not allow move 1 by White"));
        QVERIFY(whiteHas(table, 30));
    }

    void theBannerLeavesTheControlsOfTheMovesInSight()
    {
        Table table;
        buyAGenerator(table);
        table.controller().seating().chooseViewer(zrf::allSeeing);
        table.push("pass");
        table.session().seek(0);
        table.settle();
        table.take("shop", "Generator");
        table.click("b1");
        showMoves(table);
        editAndPause(table, "generator-cost 20", "generator-cost 60");
        QVERIFY(bannerOf(table).contains("do not allow"));
        table.screenshot("playtest-banner-and-moves");
        for (const char *name : {"lines", "first", "last", "moveEntry"}) {
            const auto &control = table.part<QWidget>(name);
            QVERIFY2(control.visibleRegion().boundingRect() == control.rect(), name);
        }
    }

    void oneButtonReplaysAndTheMovesStayInFront()
    {
        Table table;
        buyAGenerator(table);
        showMoves(table);
        editAndPause(table, "generator-cost 20", "generator-cost 25");
        QList<QAbstractButton *> buttons = table.page().findChildren<QAbstractButton *>();
        buttons.removeIf([](const QAbstractButton *button) {
            return !button->isVisible() || button->text() != "Replay with the Edits";
        });
        QCOMPARE(buttons.size(), 1);
        replayWithTheEdits(table);
        QVERIFY(whiteHas(table, 25));
        QVERIFY(table.part<QWidget>("moves").isVisible());
    }

    void aReplayThatIsTurnedDownSaysWhy()
    {
        Table table;
        buyAGenerator(table);
        const QSignalSpy notices(&table.page(), &Page::noticed);
        editAndPause(table, "generator-cost 20", "generator-cost 60");
        QCOMPARE(notices.count(), 0);
        replayWithTheEdits(table);
        QCOMPARE(notices.count(), 1);
        QVERIFY(notices.last().first().toString().contains("costs 60, and White has only 50"));
        editAndPause(table, "generator-cost 60", "generator-cost (60");
        replayWithTheEdits(table);
        QCOMPARE(notices.count(), 2);
        QVERIFY(notices.last().first().toString().contains("have errors"));
    }

    void editsThatAreUndoneNeverTouchTheGame()
    {
        Table table;
        playTwoLines(table);
        const QSignalSpy restarts(&table.session(), &Session::renewed);
        editAndPause(table, "(verify empty?)", "(verify  empty?)");
        forbidDiagonalSteps(table);
        table.document().editor().undo();
        table.document().editor().undo();
        pauseIndefinitely(table);
        QCOMPARE(table.standing(), twoLines);
        QCOMPARE(restarts.count(), 0);
        QCOMPARE(bannerOf(table), "");
        QVERIFY(!table.session().isStale());
    }

    void everyLineCanBeWalkedWhileTheTextIsHalfTyped_data()
    {
        QTest::addColumn<QString>("halfTyped");
        QTest::newRow("it forbids a move") << "(verify enemy?)";
        QTest::newRow("it has errors") << "(verify ene)";
    }

    void everyLineCanBeWalkedWhileTheTextIsHalfTyped()
    {
        QFETCH(QString, halfTyped);
        Table table;
        playTwoLines(table);
        editAndPause(table, "(verify not-friend?)", halfTyped.toStdString());
        goToOtherLine(table);
        QCOMPARE(table.standing(), "a3 c6 a4 *, a3 b6 a4");
        table.click("h7 g6");
        QCOMPARE(table.shownOn("g6"), "Black Pawn");
    }

    void savingSettlesAndKeepsTheLinesAndThePlace()
    {
        Table table;
        playTwoLines(table);
        table.edit("  n\n  (verify empty?)\n  add",
                   "  n\n  (verify empty?)\n  add n (verify empty?) add");
        table.press(Qt::Key_S, Qt::ControlModifier);
        pauseIndefinitely(table);
        QVERIFY(playsByTheText(table));
        QCOMPARE(table.standing(), twoLines);
        goToOtherLine(table);
        QVERIFY(playsByTheText(table));
        table.click("h7 h5");
        QCOMPARE(table.shownOn("h5"), "Black Pawn");
    }

    void aSideLineThatIsForbiddenKeepsItsOwnRules()
    {
        Table table;
        playTwoLines(table);
        forbidDiagonalSteps(table);
        replayWithTheEdits(table);
        QVERIFY(playsByTheText(table));
        QCOMPARE(table.part<QComboBox>("lines").itemText(0),
                 "Line with 1. Pawn b7 - c6 (other rules)");
        goToOtherLine(table);
        QCOMPARE(table.standing(), "a3 c6 a4 *, a3 b6 a4");
        QVERIFY(bannerOf(table).contains("move 1 by Black: Pawn b7 - c6"));
        table.push("showObstacle");
        QCOMPARE(table.document().editor().lineOf(table.document().caret()),
                 table.lineWith("(verify enemy?)"));
        table.screenshot("playtest-live");
    }

    void goingBackToEarlierRulesRestoresTheGame_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QString>("meanwhile");
        QTest::addColumn<QString>("onC6");
        QTest::newRow("before it") << "fromBefore"
                                   << "a3 c6 a4, a3 b6 a4, a3 *"
                                   << "";
        QTest::newRow("this position") << "fromPresent"
                                       << "a3 c6 a4, a3 b6 a4, *"
                                       << "Black Pawn";
    }

    void goingBackToEarlierRulesRestoresTheGame()
    {
        QFETCH(QString, button);
        QFETCH(QString, meanwhile);
        QFETCH(QString, onC6);
        Table table;
        playTwoLines(table);
        goToOtherLine(table);
        table.push("previous");
        forbidDiagonalSteps(table);
        table.push(button);
        pauseIndefinitely(table);
        QVERIFY(playsByTheText(table));
        QCOMPARE(table.standing(), meanwhile);
        QCOMPARE(table.shownOn("c6"), onC6);
        QCOMPARE(table.session().state(), Session::State::Waiting);

        allowDiagonalSteps(table);
        replayWithTheEdits(table);
        QVERIFY(playsByTheText(table));
        QCOMPARE(table.standing(), "a3 c6 * a4, a3 b6 a4");
        QVERIFY(!table.document().settings().contains(setting::position));
    }

    void aMoveMadeUnderTheEditsOutlastsThem()
    {
        Table table;
        playTwoLines(table);
        forbidDiagonalSteps(table);
        replayWithTheEdits(table);
        table.push("last");
        table.click("h7 h6");
        allowDiagonalSteps(table);
        replayWithTheEdits(table);
        QVERIFY(playsByTheText(table));
        QCOMPARE(table.standing(), "a3 c6 a4, a3 b6 a4 h6 *");
    }

    void aPausedGameStaysPaused()
    {
        Table table;
        table.start("breakthrough");
        table.click("a2 a3");
        table.session().pause();
        forbidDiagonalSteps(table);
        replayWithTheEdits(table);
        QVERIFY(playsByTheText(table));
        QCOMPARE(table.session().state(), Session::State::Paused);
    }

    void aChangedIncludeWaitsToo()
    {
        Table table;
        const QString include = table.scratchPath("step.zrf");
        QVERIFY(!writeFileAtomically(include, "(define step (n add))"));
        table.startText(R"((include "step.zrf")
            (game (title "Up") (players A) (turn-order A)
              (board (grid (start-rectangle 0 0 9 9) (dimensions ("a" (9 0)) ("4/3/2/1" (0 9)))
                           (directions (n 0 -1))))
              (board-setup (A (M a1))) (piece (name M) (moves (step)))
              (win-condition (A) stalemated)))");
        QVERIFY(table.controller().enter("a1-a2"));
        const std::vector<std::string> before{"M a2 - a3"};
        QVERIFY(!writeFileAtomically(include, "(define step (n add n add))"));
        QTRY_VERIFY(bannerOf(table).contains("allow every move"));
        QCOMPARE(table.game().notations(), before);
        replayWithTheEdits(table);
        QCOMPARE(table.game().notations().size(), 2U);
    }
};

KARAKURI_SUITE(LiveRulesTest)
#include "tst_live_rules.moc"
