#include "app/window/page.h"
#include "tests/app/languages/zrf/table.h"
#include "tests/support/host_key.h"
#include "tests/support/suites.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTest>
#include <QTextBrowser>
#include <QTreeView>

using namespace karakuri;
using Kind = zrf::Target::Kind;
using State = Session::State;
using test::Table;

namespace {

/// Chance marks one of six faces on each turn, and then the player drops a stone.
const char *const diceGame = R"zrf(
(game (title "Dice") (players ?Die Solo) (turn-order ?Die Solo)
  (board (grid (start-rectangle 0 0 40 40)
               (dimensions ("a/b/c/d/e/f" (40 0)) ("2/1" (0 40))) (directions (n 0 -1)))
         (zone (name faces) (players ?Die) (positions a2 b2 c2 d2 e2 f2))
         (zone (name faces) (players Solo) (positions a1 b1 c1 d1 e1 f1)))
  (board-setup (?Die (Stone off 9)) (Solo (Stone off 9)))
  (piece (name Stone) (drops (faces (verify empty?) add)))
  (draw-condition (Solo) stalemated)))zrf";

} // namespace

class PlayingTest : public QObject {
    Q_OBJECT

private slots:
    void chessIsPlayedToMate()
    {
        Table table;
        table.start("chess");
        table.click("e2");
        QCOMPARE(table.targets(Kind::Move), "e3 e4");
        table.click("e4 e7 e5");
        QCOMPARE(table.namesOf(table.view().scene().lastMove), "e5 e7");
        table.drag("f1", "c4");
        table.drag("b8", "c6");
        table.click("d1 h5 g8 f6 h5");
        QCOMPARE(table.targets(Kind::Capture), "e5 f7 h7");
        table.screenshot("zrf-chess");
        table.click("f7");

        QCOMPARE(table.shownOn("f7"), "White Queen");
        QCOMPARE(table.namesOf(table.view().scene().view.checks), "e8");
        QCOMPARE(table.session().state(), State::Finished);
        QVERIFY2(table.notice().contains("White wins"), qPrintable(table.notice()));
        QCOMPARE(table.log().size(), 7);
        table.screenshot("zrf-mate");
    }

    void theFirstClickStartsTheGame()
    {
        Table table;
        table.open(":/examples/zrf/tic-tac-toe.zrf");
        QCOMPARE(table.session().state(), State::Ready);
        table.click("b2");
        QTRY_COMPARE(table.session().state(), State::Waiting);
        QCOMPARE(table.shownOn("b2"), "Cross Mark");
    }

    void castlingEnPassantAndPromotion()
    {
        Table table;
        table.start("chess");
        table.click("e2 e4 a7 a6 e4 e5 d7 d5 e5");
        QCOMPARE(table.targets(Kind::Capture), "d6");
        table.click("d6");
        QCOMPARE(table.shownOn("d5"), "");

        table.click("a6 a5 g1 f3 a5 a4 f1 e2 a4 a3 e1 g1");
        QCOMPARE(table.shownOn("f1"), "White Rook");
        QCOMPARE(table.log().last(), "King e1 - g1 Rook h1 - f1");
        QCOMPARE(table.log(2).last(),
                 "White King moves from e1 to g1. White Rook moves from h1 to f1.");

        table.click("h7 h6 d6 c7 h6 h5 c7 b8");
        QCOMPARE(table.shownOn("b8"), "Black Knight");
        QCOMPARE(QApplication::activePopupWidget()->actions().size(), 4);
        Table::choose("Rook");
        table.settle();
        QCOMPARE(table.shownOn("b8"), "White Rook");
    }

    void aHeldKeyPlaysOnce_data()
    {
        QTest::addColumn<int>("code");
        QTest::addColumn<bool>("isMarked");
        QTest::newRow("Space") << int(Qt::Key_Space) << true;
        QTest::newRow("Return") << int(Qt::Key_Return) << true;
        QTest::newRow("Enter, unmarked") << int(Qt::Key_Enter) << false;
    }

    void aHeldKeyPlaysOnce()
    {
        QFETCH(int, code);
        QFETCH(bool, isMarked);
        Table table;
        table.startText(R"((game (title "Heap") (players A B) (turn-order A B)
            (board (grid (start-rectangle 0 0 50 50) (dimensions ("a" (50 0)) ("1" (0 50)))))
            (board-setup (A (M off 9)) (B (M off 9))) (piece (name M) (drops (add)))
            (loss-condition (A B) stalemated)))");
        table.press(Qt::Key_Up);
        const test::HostKey key{table.view(), code, 65};
        for (const std::size_t plies : {1U, 2U}) {
            key.down();
            for (int time = 0; time < 3; ++time) {
                table.settle();
                key.repeat(isMarked);
            }
            key.up();
            table.settle();
            QCOMPARE(table.game().plyCount(), plies);
        }
    }

    void aHeldKeyDoesNotChooseAPromotion()
    {
        Table table;
        table.start("chess");
        table.click("a2 a4 b7 b5 a4 b5 h7 h6 b5 b6 h6 h5 b6 c7 h5 h4 c7 b8");
        QVERIFY(QApplication::activePopupWidget());
        const test::HostKey key{*QApplication::activePopupWidget(), Qt::Key_Return, 36};
        key.repeat(true);
        QVERIFY(QApplication::activePopupWidget());
        key.up();
        key.down();
        table.settle();
        QVERIFY(table.shownOn("b8").startsWith("White"));
    }

    void theKeysPlay()
    {
        Table table;
        table.start("chess");
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Right, Qt::Key_Space})
            table.press(key);
        QCOMPARE(table.targets(Kind::Move), "a3 c3");
        table.press(Qt::Key_Escape);
        QCOMPARE(table.targets(Kind::Move), "");
        for (const Qt::Key key :
             {Qt::Key_Return, Qt::Key_Up, Qt::Key_Up, Qt::Key_Right, Qt::Key_Return})
            table.press(key);
        table.settle();
        QCOMPARE(table.shownOn("c3"), "White Knight");

        table.part<QLineEdit>("moveEntry").setFocus();
        table.type("e7-e4\n");
        QCOMPARE(table.game().plyCount(), 1U);
        QVERIFY(table.notice().startsWith("Why not?"));
        table.press(Qt::Key_Backspace);
        table.type("5\n");
        table.settle();
        QCOMPARE(table.shownOn("e5"), "Black Pawn");
    }

    void aFlippedBoardPlaysTheSame()
    {
        Table table;
        table.start("chess");
        const QPoint corner = table.pointOf("h8");
        table.trigger("flipBoard");
        QCOMPARE(table.pointOf("a1"), corner);
        table.drag("d2", "d4");
        QCOMPARE(table.shownOn("d4"), "White Pawn");
    }

    void aChainOfJumpsKeepsThePieceInHand()
    {
        Table table;
        table.open(":/examples/zrf/english-draughts.zrf");
        table.startFrom("piece Red Man a1\npiece Red Man h2\n"
                        "piece White Man b2\npiece White Man d4\npiece White Man h8\n");
        table.click("h2 g3");
        QVERIFY(table.notice().startsWith("Why not?"));
        QVERIFY(table.view().scene().marksOrigins);
        QCOMPARE(table.namesOf(table.view().scene().origins), "a1");

        table.click("a1 c3");
        table.press(Qt::Key_Escape);
        QCOMPARE(table.notice(), "Red to move. This piece must go on.");
        QCOMPARE(table.targets(Kind::Capture), "e5");
        table.click("e5");
        QCOMPARE(table.shownOn("b2") + table.shownOn("d4"), "");
        QCOMPARE(table.namesOf(table.view().scene().lastMove), "a1 c3 e5");
        QCOMPARE(table.notice(), "White to move.");
        QCOMPARE(table.log().first(), "Man a1 - c3 x b2");
    }

    void aPieceIsDraggedFromThePool()
    {
        Table table;
        table.start("reversi");
        QCOMPARE(table.targets(Kind::Move), "c4 d3 e6 f5");
        QAbstractButton &disc = table.tile("pool-Black", "Disc");
        QTest::mousePress(&disc, Qt::LeftButton);
        QTest::mouseRelease(&disc, Qt::LeftButton, {},
                            disc.mapFromGlobal(table.view().mapToGlobal(table.pointOf("d3"))));
        table.settle();
        QCOMPARE(table.shownOn("d4"), "Black Disc");
        QCOMPARE(disc.accessibleDescription(), "59");
        table.screenshot("zrf-reversi");
    }

    void aForcedPassHasAButton()
    {
        Table table;
        table.start("reversi");
        QVERIFY(!table.part<QPushButton>("pass").isVisible());
        table.click("d3 c3 b3 b2 f5 a3 a1 c1");
        QVERIFY(table.notice().contains("nothing to do but pass"));
        table.push("pass");
        QCOMPARE(table.log().last(), "Pass");
        QVERIFY(table.notice().startsWith("White to move"));
    }

    void theMoveListIsWalkedAndBranched()
    {
        Table table;
        table.start("chess");
        table.click("e2 e4 e7 e5 g1 f3");
        const QStringList mainLine = table.log();

        auto &list = table.part<QTreeView>("moves");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(1, 1)).center());
        table.settle();
        QCOMPARE(table.session().debugger()->steps(), 1U);
        QCOMPARE(table.shownOn("e7"), "Black Pawn");
        QCOMPARE(table.log(), mainLine);
        table.push("next");
        QCOMPARE(table.shownOn("e5"), "Black Pawn");
        table.push("previous");

        table.click("c7 c5");
        QCOMPARE(table.log().size(), 2);
        auto &lines = table.part<QComboBox>("lines");
        QCOMPARE(lines.count(), 2);
        table.select("lines", lines.itemText(0));
        QCOMPARE(table.log(), mainLine);
        QCOMPARE(table.shownOn("f3"), "White Knight");
        table.select("lines", lines.itemText(1));
        QCOMPARE(table.shownOn("c5"), "Black Pawn");
        QCOMPARE(lines.count(), 2);
    }

    void aNewGameLeavesTheOldOneWithinReach()
    {
        Table table;
        table.start("breakthrough");
        table.click("a2 a3");
        table.select("variants", "Breakthrough 6x6");
        QCOMPARE(table.view().cells().cells().size(), 36U);
        QCOMPARE(table.log(), QStringList());
        table.screenshot("zrf-drawn-board");

        table.select("lines", table.part<QComboBox>("lines").itemText(0));
        QCOMPARE(table.view().cells().cells().size(), 64U);
        QCOMPARE(table.shownOn("a3"), "White Pawn");
        QCOMPARE(table.part<QComboBox>("variants").currentText(), "Breakthrough");
    }

    void diceRollThemselvesAndFallAsBeforeOnAnOldLine()
    {
        Table table;
        table.startText(diceGame);
        table.click("a1 b1 c1 d1");
        const QStringList played = table.log();
        QCOMPARE(played.size(), 9);
        table.trigger("newGame");
        table.click("f1");
        table.select("lines", table.part<QComboBox>("lines").itemText(0));
        QCOMPARE(table.log(), played);
        QCOMPARE(table.game().plyCount(), 9U);
    }

    void aGameThatWasLeftBeforeTheDiceGoesOn()
    {
        Table table;
        table.startText(diceGame);
        table.click("a1");
        zrf::LineOfPlay line = *table.controller().lines().current();
        line.game.undo();
        table.controller().restore({{line}, 0, 2});
        QVERIFY(table.reaches(State::Waiting));
        QCOMPARE(table.game().plyCount(), 3U);
    }

    void whatCausedAPiece()
    {
        Table table;
        table.start("chess");
        table.click("e2 e4 e7 e5 g1 f3 b8 c6");
        table.rightClick("e5");
        Table::choose("What Caused This?");
        table.settle();
        QCOMPARE(table.game().plyCount(), 1U);
    }

    void theComputerAnswersAndTakesAWin()
    {
        Table table;
        table.start("tic-tac-toe");
        table.click("a1 a3 b1 b3 b2");
        table.select("seat-Nought", "Computer");
        QTRY_COMPARE(table.session().state(), State::Finished);
        QCOMPARE(table.shownOn("c3"), "Nought Mark");

        table.trigger("takeBackMove");
        QCOMPARE(table.game().plyCount(), 4U);
    }

    void theComputerStopsWithTheRun()
    {
        Table table;
        table.start("chess");
        table.select("seat-White", "Computer");
        table.click("e2");
        QCOMPARE(table.targets(Kind::Move), "");
        table.session().stop();
        QTest::qWait(500);
        QCOMPARE(table.session().state(), State::Ready);
        QCOMPARE(table.game().plyCount(), 0U);
    }

    void resigningAndAgreeingADraw()
    {
        Table table;
        table.start("chess");
        table.trigger("resign");
        table.answer(QMessageBox::No);
        QCOMPARE(table.session().state(), State::Waiting);
        table.trigger("resign");
        table.answer(QMessageBox::Yes);
        QVERIFY2(table.notice().contains("Black wins"), qPrintable(table.notice()));

        table.trigger("newGame");
        table.trigger("offerDraw");
        table.answer(QMessageBox::Yes);
        QVERIFY(table.game().outcome()->isDraw());
    }

    void anAuthorsWordsStayText()
    {
        Table table;
        table.startText(
            QByteArray(diceGame)
                .replace("(name Stone)", "(name Stone) (help \"<b>1 & 2\")")
                .replace("(title \"Dice\")", "(title \"D\") (description \"<i>x</i>\")"));
        table.click("a1");
        QVERIFY(table.tooltipOf("a1").contains("&lt;b&gt;1 &amp; 2"));
        auto &rulebook = table.part<QTextBrowser>("rulebook");
        table.page().showPanel(&rulebook);
        QVERIFY(rulebook.toPlainText().contains("<i>x</i>"));
    }

    void everyExampleHasItsArt()
    {
        Table table;
        for (const char *name : {"chess", "english-draughts", "reversi", "breakthrough",
                                 "connect-four", "tic-tac-toe"}) {
            table.start(name);
            QCOMPARE(table.session().state(), State::Waiting);
            QVERIFY2(table.gameTable().art()->board().isDrawing(), name);
            for (const zrf::PieceInfo &piece : table.game().rules().pieces) {
                for (const std::vector<std::string> &images : piece.images)
                    QVERIFY(
                        QFile::exists(":/examples/zrf/" + QString::fromStdString(images.at(0))));
            }
            table.screenshot(QString("zrf-example-") + name);
        }
    }
};

KARAKURI_SUITE(PlayingTest)
#include "tst_playing.moc"
