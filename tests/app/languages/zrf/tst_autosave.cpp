#include "app/documents/workbench.h"
#include "app/languages/zrf/panels/move_list_model.h"
#include "app/languages/zrf/zrf_module.h"
#include "tests/app/languages/zrf/table.h"
#include "tests/support/crashes.h"
#include "tests/support/notices.h"
#include "tests/support/suites.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QSignalSpy>

using namespace karakuri;
using test::Table;

namespace {

const QString chessExample = ":/examples/zrf/chess.zrf";
const QString inASideLine = "e4 e5 f3, e4 c5 * d4";

void playIntoASideLine(const Table &table)
{
    table.click("e2 e4 e7 e5 g1 f3");
    table.session().seek(1);
    table.click("c7 c5 d2 d4");
    table.push("previous");
}

QByteArray backupInASideLine()
{
    Table table;
    table.start("chess");
    playIntoASideLine(table);
    return test::backupOf(table);
}

void closeTheTab(const Table &table)
{
    table.window().workspace().closePage(table.page());
}

/// Each man is dropped on the last, and the pools keep positions from repeating.
const QByteArray heapRules = R"((game (title "Heaps") (players A B) (turn-order A B)
    (board (grid (start-rectangle 0 0 50 50) (dimensions ("a/b" (50 0)) ("1" (0 50)))))
    (board-setup (A (M off 10000)) (B (M off 10000))) (piece (name M) (drops (add)))
    (loss-condition (A B) stalemated)))";

} // namespace

class GameAutosaveTest : public QObject {
    Q_OBJECT

private slots:
    void allLinesComeBackAfterQuitting()
    {
        Table table;
        table.start("chess");
        playIntoASideLine(table);
        table.select("seat-Black", "Computer");
        table.restart();
        // The second time, before they have been played again.
        table.restart();
        QTRY_COMPARE(table.standing(), inASideLine);
        QCOMPARE(table.shownOn("c5"), "Black Pawn");
        QCOMPARE(table.part<QComboBox>("seat-Black").currentText(), "Computer");
        table.select("lines", "Line with 1. Pawn e7 - e5");
        QCOMPARE(table.shownOn("f3"), "White Knight");
    }

    void allLinesComeBackAfterClosingTheTab()
    {
        Table table;
        table.start("chess");
        playIntoASideLine(table);
        for (int time = 0; time < 2; ++time) {
            closeTheTab(table);
            table.open(chessExample);
            QTRY_COMPARE(table.standing(), inASideLine);
        }
    }

    void allLinesComeBackAfterACrash()
    {
        const QByteArray backup = backupInASideLine();
        const Table table;
        test::recoverFrom(table, backup);
        QCOMPARE(table.standing(), "*");
        QVERIFY(test::clickNotice(table, "Resume"));
        QTRY_COMPARE(table.standing(), inASideLine);
    }

    void anOfferThatIsPassedOverLosesNothing()
    {
        const QByteArray backup = backupInASideLine();
        Table table;
        test::recoverFrom(table, backup);
        table.select("side", "No computer");
        table.click("a2 a3");
        QTRY_COMPARE(table.standing(), "e4 e5 f3, e4 c5 d4, a3 *");
    }

    void anOfferOutlastsQuitting()
    {
        const QByteArray backup = backupInASideLine();
        Table table;
        test::recoverFrom(table, backup);
        table.restart();
        QTRY_COMPARE(table.standing(), inASideLine);
    }

    void aGameKeepsItsRulesWhenTheirFilesChange()
    {
        Table table;
        QVERIFY(!writeFileAtomically(table.scratchPath("chess.zrf"), *readFile(chessExample)));
        table.startText("(include \"chess.zrf\")");
        playIntoASideLine(table);
        closeTheTab(table);
        QVERIFY(QFile::remove(table.scratchPath("chess.zrf")));
        table.openText("rules.zrf", "(game");
        QTRY_COMPARE(table.standing(), inASideLine);
        table.click("a2 a3");
        QCOMPARE(table.shownOn("a3"), "White Pawn");
    }

    void otherVariantsAndFirstPositionsComeBack()
    {
        Table table;
        table.start("chess");
        table.click("e2 e4");
        table.select("variants", "Rook and king");
        table.trigger("editPosition");
        table.drag("a1", "h2");
        table.push("play");
        table.click("h2 h5");
        table.restart();
        QTRY_COMPARE(table.standing(), "e4, h5 *");
        table.push("first");
        QCOMPARE(table.shownOn("h2"), "White Rook");
        table.select("lines", "Chess, to move 1");
        QCOMPARE(table.shownOn("e4"), "White Pawn");
    }

    void aFinishedGameIsOnlyListed()
    {
        Table table;
        table.start("chess");
        table.click("f2 f3 e7 e5 g2 g4 d8 h4");
        table.restart();
        QTRY_COMPARE(table.standing(), "f3 e5 g4 h4, *");
        QCOMPARE(table.session().state(), Session::State::Ready);
    }

    void secretsComeBackUnderTheCover()
    {
        Table table;
        table.start("fog-chess");
        table.click("b1 c3");
        table.restart();
        QTRY_COMPARE(table.standing(), "c3 *");
        QVERIFY(table.controller().seating().isCovered());
    }

    void anUnnamedGameComesBackWithTheWindowOnly()
    {
        Table table;
        table.window().workspace().addNew(zrf::languageModule(), true);
        table.waitUntilCompiled();
        table.click("a2 a3");
        table.restart();
        recoverWork(table.window().workspace());
        QTRY_COMPARE(table.standing(), "a3 *");
        closeTheTab(table);
        table.restart();
        recoverWork(table.window().workspace());
        QVERIFY(table.window().workspace().pages().isEmpty());
    }

    void aLineThatCannotBePlayedIsStillKept()
    {
        const QByteArray backup = backupInASideLine().replace("Knight g1 - f3", "Knight g1 - g3");
        const Table table;
        test::recoverFrom(table, backup);
        QVERIFY(test::clickNotice(table, "Resume"));
        QTRY_COMPARE(table.standing(), "e4 c5 * d4");
        QVERIFY(test::backupOf(table).contains("Knight g1 - g3"));
    }

    void aDamagedGameIsNamedAndLeft()
    {
        Table table;
        table.start("chess");
        table.click("e2 e4");
        closeTheTab(table);
        const QString file =
            QDir(table.scratchPath("data/games")).entryInfoList(QDir::Files).value(0).filePath();
        QVERIFY(!writeFileAtomically(
            file, QByteArray(*readFile(file)).replace("\"place\": 1", "\"place\": 7")));
        table.open(chessExample);
        QVERIFY(test::noticeText(table).contains(QDir::toNativeSeparators(file)));
        QVERIFY(QFile::exists(file));
    }

    void readsVersion1OfAGame()
    {
        Table table;
        table.open(chessExample);
        QByteArray json = R"({"version": 1, "rules": [[{"path": "s.zrf", "text": "RULES"}]],
            "lines": [{"rules": 0, "settings": {}, "moves": ["A M a1", "B M b1"]}],
            "bookmark": {"line": 0, "place": 1, "computers": []}})";
        json.replace("RULES", heapRules.simplified().replace('"', "\\\""));
        QVERIFY(table.page().workbench().restorePlay(QJsonDocument::fromJson(json).object(), true));
        QTRY_COMPARE(table.standing(), "a1 * b1");
    }

    void aLongGameIsListedOnceAndNotAtEveryStep()
    {
        Table table;
        table.openText("heaps.zrf", heapRules);
        const QByteArray round = "A M a1\nB M b1\n";
        const QString path = table.scratchPath("long.moves");
        QVERIFY(!writeFileAtomically(path, round.repeated(1'000).chopped(7)));
        const QSignalSpy resets(table.page().workbench().findChild<zrf::MoveListModel *>(),
                                &QAbstractItemModel::modelReset);
        table.open(path);
        QTRY_COMPARE_WITH_TIMEOUT(table.game().plyCount(), 1'999U, 30'000);
        QCOMPARE(table.shownOn("b1"), "B M");
        table.push("first");
        table.push("next");
        QCOMPARE(table.shownOn("a1"), "A M");
        QCOMPARE(table.shownOn("b1"), "");
        QVERIFY2(resets.count() <= 2, qPrintable(QString::number(resets.count())));
    }
};

KARAKURI_SUITE(GameAutosaveTest)
#include "tst_autosave.moc"
