#include "app/common/locale.h"
#include "app/window/page.h"
#include "tests/app/languages/zrf/table.h"
#include "tests/support/suites.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>
#include <QTest>
#include <QTextDocumentFragment>

using namespace karakuri;
using Kind = zrf::Target::Kind;
using State = Session::State;
using test::Table;

namespace {

const char *const generators = "piece White Generator e2\npiece Black Generator e8\n";

void startSkirmish(Table &table, const std::string &position = {})
{
    table.open(":/examples/zrf/energy-chess.zrf");
    table.select("variants", "Skirmish");
    if (!position.empty()) {
        table.session().stop();
        table.startFrom(position);
    }
}

void buy(const Table &table, const QString &item, const QString &cell)
{
    table.take("shop", item);
    table.click(cell);
}

void handOver(const Table &table)
{
    if (!QTest::qWaitFor([&] { return table.part<QPushButton>("liftCover").isVisible(); }))
        throw std::runtime_error("no cover came down");
    table.push("liftCover");
}

void endTurn(const Table &table)
{
    table.push("pass");
    handOver(table);
}

QString figuresOf(const Table &table, const QString &player)
{
    return QTextDocumentFragment::fromHtml(table.part<QLabel>("figures-" + player).text())
        .toPlainText()
        .simplified();
}

/// All that White can get out of the window after Black has hidden a Mine and moved a Scout.
struct Evidence {
    QStringList words;
    QList<QImage> pictures;
};

Evidence evidenceAfter(const QString &mine, const QString &scout)
{
    Table table;
    startSkirmish(table, std::string(generators) + "turn 2 Black\ncounter energy Black 50\n"
                                                   "piece White Tank c1\npiece Black Scout h9\n");
    buy(table, "Mine", mine);
    table.click("h9 " + scout);
    handOver(table);

    Evidence evidence;
    for (const zrf::CellInfo &cell : table.game().rules().board.cells)
        evidence.words << table.tooltipOf(QString::fromStdString(cell.name));
    for (const QString &cell : QStringList{"c7", "g7", "i8", "g9"}) {
        table.click("c1");
        evidence.words << table.targets(Kind::Move) << table.targets(Kind::Capture);
        table.press(Qt::Key_Escape);
        buy(table, "Sentinel", cell);
        evidence.words << table.notice();
        table.press(Qt::Key_Escape);
    }
    evidence.words << table.log(1) << table.log(2);

    QTest::qWait(800); // for the last move to colours playing
    for (QTabWidget *tabs : table.page().findChildren<QTabWidget *>()) {
        for (int tab = 0; tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            QTest::qWait(20);
            evidence.pictures << tabs->grab().toImage();
        }
    }
    evidence.pictures << table.board().grab().toImage();
    table.trigger("editPosition");
    evidence.pictures << table.view().grab().toImage();
    for (const char *box : {"lastFrom", "lastTo"})
        evidence.words << table.part<QComboBox>(box).currentText();
    return evidence;
}

} // namespace

class EnergyChessWindowTest : public QObject {
    Q_OBJECT

private slots:
    void speaksJapaneseButKeepsItsNotation()
    {
        installTranslators("ja");
        const auto backToEnglish = qScopeGuard([] { installTranslators("en"); });
        Table table;
        table.open(":/examples/zrf/energy-chess.zrf");
        table.select("variants", "Skirmish（小競り合い）");
        buy(table, "ジェネレーター", "e2");
        QCOMPARE(table.game().rules().title, "Skirmish");
        QCOMPARE(table.log(), QStringList{"Generator@e2"});
        QVERIFY(table.log(2).first().startsWith("白ジェネレーター"));
        QVERIFY(figuresOf(table, "White")
                    .remove(QChar(0x2060))
                    .startsWith("エネルギー 0 持ち駒の偵察兵 0 収入 5"));
        QVERIFY(table.tooltipOf("e2").contains("毎手番エネルギーを生みます"));
    }

    void twoPeoplePlayToTheEndWithTheMouse()
    {
        Table table;
        startSkirmish(table);
        QVERIFY(figuresOf(table, "White").contains("20"));
        QVERIFY(table.notice().contains("Buy a Generator"));
        table.take("shop", "Generator");
        QCOMPARE(table.targets(Kind::Place).split(' ').size(), 36);
        table.click("e4");
        endTurn(table);
        buy(table, "Generator", "e6");
        endTurn(table);

        QVERIFY(table.tile("shop", "Officer").property("isDimmed").toBool());
        QVERIFY(!table.tile("shop", "Soldier").property("isDimmed").toBool());
        table.take("shop", "Soldier");
        QCOMPARE(table.targets(Kind::Place), "c2 c3 d2 d3 e2 e3 f2 f3 g2 g3");
        table.click("e3");
        endTurn(table);
        endTurn(table);
        for (const char *move : {"e3 d4", "d4 d5"}) {
            table.click(move);
            handOver(table);
            endTurn(table);
        }
        table.click("d5");
        QCOMPARE(table.targets(Kind::Capture), "e6");
        table.click("e6");

        QCOMPARE(table.log().last(), "d5-e6 ×Generator");
        QCOMPARE(table.session().state(), State::Finished);
        QVERIFY2(table.notice().startsWith("White wins"), qPrintable(table.notice()));
    }

    void aTypedMoveIsGoneAfterTheHandOver()
    {
        Table table;
        startSkirmish(table, std::string(generators) + "turn 2 Black\ncounter energy Black 50\n");
        auto &entry = table.part<QLineEdit>("moveEntry");
        for (const char *move : {"Mine@g7", "Mine@a1"}) {
            QTest::keyClicks(&entry, move);
            QTest::keyClick(&entry, Qt::Key_Return);
            table.settle();
        }
        QCOMPARE(table.log(), QStringList{"Mine@g7"});
        QCOMPARE(entry.text(), "Mine@a1");
        endTurn(table);
        QCOMPARE(entry.text(), "");
        QVERIFY(!entry.isUndoAvailable());
    }

    void aPurchaseIsTakenBack()
    {
        Table table;
        startSkirmish(table);
        const QString before = figuresOf(table, "White");
        QVERIFY(!table.part<QPushButton>("takeBack").isEnabled());
        buy(table, "Generator", "a1");
        QVERIFY(figuresOf(table, "White") != before);
        table.push("takeBack");
        QCOMPARE(table.shownOn("a1"), "");
        QCOMPARE(figuresOf(table, "White"), before);
        buy(table, "Generator", "b2");
        QCOMPARE(table.log(), QStringList{"Generator@b2"});
        QCOMPARE(table.log(2), QStringList{"White Generator enters on b2."});
        QVERIFY(table.part<QWidget>("lines").isHidden());
    }

    void movesStrikesAndChangesLookDifferent()
    {
        Table table;
        startSkirmish(table, std::string(generators) +
                                 "piece White Cannon a1\npiece White Soldier a3\n"
                                 "piece Black Officer a6\npiece Black Sentinel b4\n");
        table.click("a1");
        QCOMPARE(table.targets(Kind::Strike), "a6");
        table.screenshot("zrf-strike");
        table.click("a3");
        QCOMPARE(table.targets(Kind::Capture), "b4");
        QCOMPARE(table.targets(Kind::Change), "a3");

        table.click("a3");
        QCOMPARE(table.game().plyCount(), 0U);
        QApplication::activePopupWidget()->close();
        table.push("change");
        QCOMPARE(table.log(), QStringList{"Bury@a3"});
        QVERIFY(table.tooltipOf("a3").contains("buried", Qt::CaseInsensitive));
    }

    void theOverlaysAreSwitchedOneByOne()
    {
        Table table;
        startSkirmish(table, generators);
        const auto colourOf = [&](const QString &cell) {
            return table.view().grab().toImage().pixelColor(table.pointOf(cell));
        };
        // These three are squares of one shade: in White's field, in Black's, and in neither.
        QVERIFY(colourOf("d2") != colourOf("d8") && colourOf("d2") != colourOf("b2"));
        for (QCheckBox *box : table.board().findChildren<QCheckBox *>()) {
            if (box->objectName() == "threats")
                continue;
            const std::size_t before = table.view().scene().overlays.size();
            QTest::keyClick(box, Qt::Key_Space);
            QCOMPARE(table.view().scene().overlays.size(), before - 1);
        }
        QCOMPARE(colourOf("d2"), colourOf("d8"));
        QCOMPARE(colourOf("d2"), colourOf("b2"));
    }

    void aHiddenMineStopsATankAndTheLogSaysSo()
    {
        Table table;
        startSkirmish(table, std::string(generators) +
                                 "counter energy White 9\n"
                                 "piece White Tank a1\npiece Black Mine a7\n");
        QCOMPARE(table.shownOn("a7"), "");
        table.select("viewer", "View: all-seeing");
        QCOMPARE(table.shownOn("a7"), "Black Mine");
        table.select("viewer", "View as White");
        table.click("a1 a9");
        QCOMPARE(table.shownOn("a9") + table.shownOn("a1"), "");
        QVERIFY2(table.log(2).last().contains("Mine"), qPrintable(table.log(2).last()));
        table.screenshot("zrf-mine");
    }

    void nothingHiddenLeaks()
    {
        const Evidence one = evidenceAfter("c7", "i8");
        const Evidence other = evidenceAfter("g7", "g9");
        QCOMPARE(one.words.count("?"), 2);
        QCOMPARE(one.words, other.words);
        QCOMPARE(one.pictures, other.pictures);
    }

    void theCoverHidesTheTableAndWalkingBackKeepsTheView()
    {
        Table table;
        startSkirmish(table, std::string(generators) + "counter energy White 50\n");
        buy(table, "Mine", "c3");
        table.push("pass");
        QCOMPARE(table.view().scene().origins.size(), 0U);
        QTRY_VERIFY(!table.view().isVisible());
        QCOMPARE(table.log(), QStringList());
        table.screenshot("zrf-cover");
        handOver(table);

        table.session().seek(1);
        table.settle();
        QCOMPARE(table.shownOn("c3"), "");
        QCOMPARE(table.log(), (QStringList{"?", "Pass"}));
        QVERIFY(!table.part<QPushButton>("pass").isEnabled());
    }

    void anEarlierTurnCanBeHandedOver()
    {
        Table table;
        startSkirmish(table, std::string(generators) + "counter energy White 50\n");
        buy(table, "Mine", "c3");
        endTurn(table);
        table.session().seek(1);
        table.settle();
        QCOMPARE(table.notice(), "White to move. This is Black's view.");
        QCOMPARE(table.part<QPushButton>("followNotice").text(), "Hand Over to White");
        QCOMPARE(table.shownOn("c3"), "");
        table.screenshot("zrf-hand-over");

        table.push("followNotice");
        QVERIFY(!table.view().isVisible());
        handOver(table);
        QCOMPARE(table.shownOn("c3"), "White Mine");
        buy(table, "Sentinel", "d3");
        QCOMPARE(table.shownOn("d3"), "White Sentinel");
    }

    void aViewThatCannotMoveSaysSo()
    {
        Table table;
        startSkirmish(table, generators);
        buy(table, "Sentinel", "d3");
        table.controller().seating().chooseViewer(zrf::Player{1});
        QCOMPARE(table.notice(),
                 "White to move. This is Black's view. To move for White, choose another view.");
    }

    void theComputerTakesOverFromTheCover()
    {
        Table table;
        startSkirmish(table);
        buy(table, "Generator", "e2");
        table.push("pass");
        QTRY_VERIFY(table.part<QPushButton>("seatComputer").isVisible());
        table.push("seatComputer");
        QTRY_VERIFY_WITH_TIMEOUT(table.notice().startsWith("White to move"), 30'000);
        QCOMPARE(table.view().scene().view.viewer, 0);
        QVERIFY(table.log().at(2).startsWith("Generator@"));
    }

    void anEditedPositionIsPlayedSavedAndReopened()
    {
        Table table;
        startSkirmish(table, generators);
        table.select("viewer", "View: all-seeing");
        table.trigger("editPosition");
        table.take("palette", "Trap");
        table.click("c3");
        table.take("palette", "Soldier");
        table.click("c3");
        for (QCheckBox *box : QApplication::activeModalWidget()->findChildren<QCheckBox *>()) {
            if (box->text().contains("stimula", Qt::CaseInsensitive))
                QTest::keyClick(box, Qt::Key_Space);
        }
        auto &figures = table.part<QTableWidget>("figures");
        figures.item(0, 0)->setData(Qt::EditRole, 77);
        table.push("play");
        QCOMPARE(table.shownOn("c3"), "White Soldier, White Trap");
        QVERIFY(figuresOf(table, "White").contains("77"));

        buy(table, "Mine", "g2");
        table.click("c3 c5");
        const zrf::Position last = table.game().position();
        table.trigger("saveGame");
        table.chooseFile(table.scratchPath("war.moves"));
        table.select("variants", table.part<QComboBox>("variants").itemText(0));
        table.trigger("openGame");
        table.chooseFile(table.scratchPath("war.moves"));
        QTRY_COMPARE(table.game().plyCount(), 2U);
        QVERIFY(table.game().position() == last);
    }

    void aGameWithSecretsReopensUnderTheCover()
    {
        Table table;
        startSkirmish(table, std::string(generators) + "counter energy White 50\n");
        buy(table, "Mine", "c3");
        endTurn(table);
        table.trigger("saveGame");
        table.chooseFile(table.scratchPath("war.zsg"));
        table.trigger("newGame");
        table.trigger("openGame");
        table.chooseFile(table.scratchPath("war.zsg"));
        QTRY_COMPARE(table.game().plyCount(), 2U);
        QVERIFY(!table.view().isVisible());
        handOver(table);
        QCOMPARE(table.log(), (QStringList{"?", "Pass"}));
    }

    void anotherGameGetsFogFromItsRules()
    {
        Table table;
        table.start("fog-chess");
        const auto shownOf = [&](const QString &player) {
            QStringList shown;
            for (const zrf::CellInfo &cell : table.game().rules().board.cells)
                shown << table.shownOn(QString::fromStdString(cell.name));
            return shown.count(player + " King");
        };
        QCOMPARE(shownOf("White"), 1);
        QCOMPARE(shownOf("Black"), 0);
        table.screenshot("zrf-fog");
        table.select("viewer", "View as Black");
        QCOMPARE(shownOf("White"), 0);
        QCOMPARE(shownOf("Black"), 1);
    }

    void theFullBoardIsLegibleInASmallWindow()
    {
        Table table;
        table.start("energy-chess");
        table.page().setPlayMode(true);
        table.settle();
        QCOMPARE(table.view().cells().cells().size(), 17U * 17U);
        QVERIFY(table.view().cells().rectOf(zrf::Cell{}).width() >= 27);
        for (const char *item : {"Generator", "Circumnavigation"})
            QCOMPARE(table.tile("shop", item).visibleRegion(), table.tile("shop", item).rect());
    }
};

KARAKURI_SUITE(EnergyChessWindowTest)
#include "tst_energy_chess.moc"
