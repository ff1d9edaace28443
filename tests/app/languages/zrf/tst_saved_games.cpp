#include "app/window/workspace.h"
#include "tests/app/languages/zrf/table.h"
#include "tests/support/suites.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QMessageBox>
#include <QTest>

using namespace karakuri;
using test::Table;

namespace {

QString written(const Table &table, const QString &name, const QByteArray &text)
{
    QFile file(table.scratchPath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size())
        throw std::runtime_error("cannot write a scratch file");
    return file.fileName();
}

} // namespace

class SavedGamesTest : public QObject {
    Q_OBJECT

private slots:
    void aGameReopensWhole_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("moves") << "game.moves";
        QTest::newRow("zsg") << "game.zsg";
    }

    void aGameReopensWhole()
    {
        QFETCH(QString, name);
        Table table;
        table.start("chess");
        table.select("variants", "Rook and king");
        table.trigger("editPosition");
        table.drag("a1", "h2");
        table.push("play");
        table.click("h2 h5 e5 e4 d1 e2");
        const zrf::Position last = table.game().position();
        const QStringList moves = table.log();
        table.push("previous");
        table.trigger("saveGame");
        table.chooseFile(table.scratchPath(name));

        table.select("variants", "Chess");
        table.trigger("openGame");
        table.chooseFile(table.scratchPath(name));
        QTRY_COMPARE(table.game().plyCount(), 3U);
        QCOMPARE(table.part<QComboBox>("variants").currentText(), "Rook and king");
        QVERIFY(table.game().position() == last);
        QCOMPARE(table.log(), moves);
        table.push("first");
        QCOMPARE(table.shownOn("h2"), "White Rook");
    }

    void aGameBringsItsRulesFromBesideIt()
    {
        Table table;
        QFile::copy("resources/examples/zrf/chess.zrf", table.scratchPath("mine.zrf"));
        table.open(written(table, "game.ZSG",
                           "Zillions Save Game File Version 0.02 HC\n"
                           "RulesFile=C:\\Games\\Mine.zrf\nVariantName=Chess\n1. Pawn e2 - e4\n"));
        QCOMPARE(table.document().title(), "mine.zrf");
        QTRY_COMPARE(table.shownOn("e4"), "White Pawn");
    }

    void aGameFindsItsRulesAmongTheExamples()
    {
        Table table;
        table.start("reversi");
        table.open(written(table, "game.moves", "; rules: chess.zrf\ne2-e4\n"));
        QCOMPARE(table.document().title(), "chess.zrf");
        QTRY_COMPARE(table.shownOn("e4"), "White Pawn");
    }

    void aGameWithoutItsRulesNamesThem()
    {
        const Table table;
        table.window().workspace().open(written(table, "go.moves", "; rules: go.zrf\nd4\n"));
        QVERIFY(table.answer(QMessageBox::Ok).contains("Open go.zrf"));
    }

    void aFaultyGameOpensAsFarAsItIsLegal()
    {
        Table table;
        table.start("chess");
        table.trigger("openGame");
        table.chooseFile(written(table, "bad.moves", "e2-e4\ne7-e5\ne4-e5\n"));
        QVERIFY(table.answer(QMessageBox::Ok).startsWith("bad.moves:3: "));
        QTRY_COMPARE(table.game().plyCount(), 2U);
    }

    void aGameOpensInTheOnlyRulesWhateverTheyWereCalled()
    {
        Table table;
        table.open(written(table, "one.zrf", R"((game (title "New") (players A) (turn-order A)
            (board (positions (a 0 0 9 9) (b 9 0 18 9))) (piece (name M) (drops (add)))
            (board-setup (A (M off 2))) (draw-condition (A) stalemated)))"));
        table.trigger("openGame");
        table.chooseFile(written(table, "old.moves", "; variant: Old\nA M a\n"));
        QVERIFY(table.answer(QMessageBox::Ok).startsWith("old.moves:1: There is no variant Old"));
        QTRY_COMPARE(table.game().plyCount(), 1U);
    }

    void aGameOfOtherRulesChangesNothing()
    {
        Table table;
        table.start("chess");
        table.click("e2 e4");
        table.trigger("openGame");
        table.chooseFile(
            written(table, "go.zsg",
                    "Zillions Save Game File Version 0.02 HC\n"
                    "RulesFile=C:\\Games\\Go.zrf\nVariantName=Go\n1. Black Stone d4\n"));
        QVERIFY(table.answer(QMessageBox::Ok).contains("Go.zrf"));
        QCOMPARE(table.game().plyCount(), 1U);
    }

    void aFailedSaveSaysSo()
    {
        Table table;
        table.start("chess");
        table.trigger("saveGame");
        table.chooseFile(written(table, "plain", "") + "/game.moves");
        QVERIFY(table.answer(QMessageBox::Ok).startsWith("Could not save"));
    }

    void theEditorSetsPiecesAttributesTurnAndLastMove()
    {
        Table table;
        table.start("chess");
        table.trigger("editPosition");
        for (const char *cell : {"b8", "c8", "d8", "f8", "g8"})
            table.rightClick(cell);
        table.click("a8");
        QCheckBox &moved = *QApplication::activeModalWidget()->findChild<QCheckBox *>();
        QTest::keyClick(&moved, Qt::Key_Space);
        table.drag("e2", "e4");
        table.select("owner", "Black");
        table.take("palette", "Pawn");
        table.click("d4");
        table.select("turn", "2. Black");
        table.select("lastFrom", "e2");
        table.select("lastTo", "e4");
        table.push("save");
        table.chooseFile(table.scratchPath("study"));
        table.push("clear");
        QCOMPARE(table.shownOn("d4"), "");
        table.push("open");
        table.chooseFile(table.scratchPath("study.position"));
        table.push("play");

        table.click("e8");
        QCOMPARE(table.targets(zrf::Target::Kind::Move), "d8 f8 g8");
        table.click("d4");
        QCOMPARE(table.targets(zrf::Target::Kind::Capture), "e3");

        table.trigger("newGame");
        QCOMPARE(table.shownOn("d8"), "Black Queen");
    }
};

KARAKURI_SUITE(SavedGamesTest)
#include "tst_saved_games.moc"
