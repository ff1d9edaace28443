#include "app/window/page.h"
#include "app/window/workspace.h"
#include "editors/code_editor.h"
#include "tests/app/languages/zrf/table.h"
#include "tests/support/suites.h"

#include <QCheckBox>
#include <QDir>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTest>
#include <QThreadPool>

using namespace karakuri;
using test::Table;

namespace {

const QString runawayRules = "tests/app/languages/zrf/playtest/runaway.zrf";

/// Listing the moves walks over much of the board from each of its 2,500 cells.
QByteArray laboriousRules()
{
    QByteArrayList columns;
    QByteArrayList rows;
    for (int number = 1; number <= 50; ++number) {
        columns << "c" + QByteArray::number(number) + "r";
        rows.prepend(QByteArray::number(number));
    }
    return R"((game (title "Laborious") (players A B) (turn-order A B)
        (board (grid (start-rectangle 0 0 9 9) (directions (n 0 -1) (e 1 0))
                     (dimensions (")" +
           columns.join('/') + R"(" (9 0)) (")" + rows.join('/') + R"(" (0 9)))))
        (board-setup (A (M off 9)) (B (M off 9)))
        (piece (name M) (drops (add) ((verify true)
          (while (empty? e) e mark (while (empty? n) n (set-position-flag seen true)) back))))
        (loss-condition (A B) stalemated)))";
}

/// Work that has been called off must end by itself, or the program could not.
bool backgroundWorkEnds()
{
    return QTest::qWaitFor([] { return QThreadPool::globalInstance()->activeThreadCount() == 0; },
                           60'000);
}

void addWaysToLeave()
{
    QTest::addColumn<QString>("way");
    for (const char *way : {"cancel", "close the tab", "quit"})
        QTest::newRow(way) << way;
}

void leave(Table &table, const QString &way, const std::function<void()> &cancel)
{
    if (way == "cancel")
        return cancel();
    // The question about unsaved text is not what is tested.
    table.document().editor().setModified(false);
    if (way == "quit")
        table.restart();
    else
        table.window().workspace().closePage(table.page());
}

} // namespace

/// Whatever runs rule code in the background can be called off in the middle of it.
class InterruptionsTest : public QObject {
    Q_OBJECT

private slots:
    void theLabIsLeftWhileItPlays_data() { addWaysToLeave(); }

    void theLabIsLeftWhileItPlays()
    {
        QFETCH(QString, way);
        Table table;
        table.open(":/examples/zrf/reversi.zrf");
        table.part<QAction>("openLab").trigger();
        table.part<QCheckBox>("labLearns").setChecked(false);
        table.part<QSpinBox>("labGames").setValue(10'000);
        table.part<QSpinBox>("labNodes").setValue(200);
        auto &start = table.part<QPushButton>("labStart");
        start.click();
        QTRY_VERIFY_WITH_TIMEOUT(table.part<QProgressBar>("labProgress").value() > 0, 120'000);
        leave(table, way, [&] {
            start.click();
            QCOMPARE(start.text(), "&Go On");
        });
        QVERIFY(backgroundWorkEnds());
        table.open(":/examples/zrf/reversi.zrf");
        table.session().run();
        QVERIFY(table.reaches(Session::State::Waiting));
        QCOMPARE(table.game().legalMoves().size(), 4U);
    }

    void theLabIsLeftWhileItLearns_data() { addWaysToLeave(); }

    void theLabIsLeftWhileItLearns()
    {
        QFETCH(QString, way);
        Table table;
        table.open(":/examples/zrf/chess.zrf");
        table.part<QAction>("openLab").trigger();
        table.part<QSpinBox>("labNodes").setValue(20);
        table.part<QSpinBox>("labPlies").setValue(10);
        auto &start = table.part<QPushButton>("labStart");
        start.click();
        auto &status = table.part<QLabel>("labStatus");
        QTRY_VERIFY_WITH_TIMEOUT(status.text().startsWith("Learning"), 120'000);
        leave(table, way, [&] {
            start.click();
            QCOMPARE(status.text(), "");
        });
        QVERIFY(backgroundWorkEnds());
        QVERIFY(!QDir(table.scratchPath("cache/weights")).exists());
    }

    void thePanelIsLeftWhileItLearns_data() { addWaysToLeave(); }

    void thePanelIsLeftWhileItLearns()
    {
        QFETCH(QString, way);
        Table table;
        table.open(":/examples/zrf/reversi.zrf");
        table.trigger("showLearning");
        auto &learn = table.part<QPushButton>("learn");
        QTRY_VERIFY_WITH_TIMEOUT(learn.isEnabled(), 120'000);
        table.select("learningLength", "30 minutes");
        learn.click();
        auto &status = table.part<QLabel>("learningStatus");
        QTRY_VERIFY_WITH_TIMEOUT(status.text().section(' ', -1).toInt() > 0, 120'000);
        table.edit("(title", " (title");
        QCOMPARE(learn.text(), "Cancel");
        leave(table, way, [&] {
            learn.click();
            QCOMPARE(learn.text(), "Learn");
        });
        QVERIFY(backgroundWorkEnds());
        QVERIFY(!QDir(table.scratchPath("cache/weights")).exists());
    }

    void theComputerIsLeftWhileItThinks_data() { addWaysToLeave(); }

    void theComputerIsLeftWhileItThinks()
    {
        QFETCH(QString, way);
        Table table;
        QSettings().setValue("zrf/level", 4);
        table.start("reversi");
        table.select("seat-Black", "Computer");
        QTRY_VERIFY_WITH_TIMEOUT(!table.part<QLabel>("bestLine").text().isEmpty(), 120'000);
        leave(table, way, [&] { table.session().stop(); });
        QVERIFY(backgroundWorkEnds());
    }

    void runawayRulesFailAtTheirLoop()
    {
        Table table;
        table.open(runawayRules);
        table.press(Qt::Key_F5);
        QVERIFY(table.reaches(Session::State::Failed, 120'000));
        QVERIFY2(table.notice().startsWith("The rules have failed."), qPrintable(table.notice()));
        QCOMPARE(table.highlightedLine(), table.lineWith("(while empty? add)"));
        table.screenshot("runaway");
    }

    void slowRulesAreLeftWhileTheyRun_data() { addWaysToLeave(); }

    void slowRulesAreLeftWhileTheyRun()
    {
        QFETCH(QString, way);
        Table table;
        table.openText("slow.zrf", laboriousRules());
        table.session().run();
        QCOMPARE(table.session().state(), Session::State::Running);
        leave(table, way, [&] {
            table.press(Qt::Key_F5, Qt::ShiftModifier);
            QCOMPARE(table.session().state(), Session::State::Ready);
        });
        QVERIFY(backgroundWorkEnds());
    }

    void aLiveEditIsLeftWhileItIsTried_data() { addWaysToLeave(); }

    void aLiveEditIsLeftWhileItIsTried()
    {
        QFETCH(QString, way);
        Table table;
        table.startText(laboriousRules().replace("(verify true)", "(verify false)"));
        QVERIFY(table.controller().enter("c1r1"));
        table.settle();
        table.edit("(verify false)", "(verify true)");
        table.press(Qt::Key_F5, Qt::ControlModifier);
        leave(table, way, [&] { table.document().editor().undo(); });
        QVERIFY(backgroundWorkEnds());

        table.open(table.scratchPath("rules.zrf"));
        QTRY_COMPARE_WITH_TIMEOUT(table.standing(), "c1r1 *", 30'000);
        QVERIFY(table.game().rules().sources[0].text().find("(verify false)") != std::string::npos);
    }
};

KARAKURI_SUITE(InterruptionsTest)
#include "tst_interruptions.moc"
