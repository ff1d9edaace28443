#include "app/languages/zrf/lab/lab.h"
#include "app/languages/zrf/lab/lab_run.h"
#include "editors/code_editor.h"
#include "tests/app/languages/zrf/table.h"
#include "tests/support/files.h"
#include "tests/support/suites.h"

#include <QChartView>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabWidget>
#include <QTest>
#include <QTreeWidget>

using namespace karakuri;
using namespace karakuri::zrf;
using test::Table;
using State = Session::State;

namespace {

constexpr int patience = 120'000;

QString textOf(const Table &table, const char *label)
{
    return table.part<QLabel>(label).text();
}

/// The lab's window, worked through its form. Learning is turned off, to save time.
class LabDesk {
public:
    explicit LabDesk(const Table &table) : m_table(table)
    {
        table.part<QAction>("openLab").trigger();
        table.part<QCheckBox>("labLearns").setChecked(false);
    }

    void set(const char *box, int value) const { m_table.part<QSpinBox>(box).setValue(value); }
    void choose(const char *box, const QString &entry) const
    {
        m_table.part<QComboBox>(box).setCurrentText(entry);
    }
    void push(const char *button) const
    {
        QTest::mouseClick(&m_table.part<QPushButton>(button), Qt::LeftButton);
    }
    bool isRunning() const
    {
        return m_table.part<QPushButton>("labStart").text().contains("Cancel");
    }

    [[nodiscard]] bool play() const
    {
        push("labStart");
        return QTest::qWaitFor([this] { return !isRunning(); }, patience);
    }

    QTreeWidget &page(const char *name) const
    {
        auto &tree = m_table.part<QTreeWidget>(name);
        m_table.part<QTabWidget>("labTabs").setCurrentWidget(tree.parentWidget());
        if (const QString folder = qEnvironmentVariable("KARAKURI_SCREENSHOTS");
            !folder.isEmpty()) {
            QTest::qWait(100);
            m_table.part<Lab>().grab().save(folder + '/' + QTest::currentTestFunction() + '-' +
                                            name + ".png");
        }
        return tree;
    }

    QString cell(const char *name, int row, int column) const
    {
        return page(name).topLevelItem(row)->text(column);
    }

    void openGame(int row) const
    {
        QTreeWidget &games = page("labGameList");
        games.setCurrentItem(games.topLevelItem(row));
        QTest::keyClick(&games, Qt::Key_Return);
    }

private:
    const Table &m_table;
};

} // namespace

class PlaytestWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aHintShowsItsReasonsAndCanBePlayed()
    {
        Table table;
        table.start("chess");
        table.click("f2 f3 e7 e5 g2 g4");
        table.press(Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(textOf(table, "thinking").startsWith("Try"), patience);
        QCOMPARE(textOf(table, "score"), "Black: wins in 1");
        QVERIFY(textOf(table, "bestLine").contains("h4"));
        QCOMPARE(table.namesOf({table.view().scene().selected}), "d8");
        table.screenshot("playtest-hint");
        table.push("playHint");
        QVERIFY(table.reaches(State::Finished));
    }

    void theComputerCanBeHurriedAndRelieved()
    {
        Table table;
        table.start("chess");
        table.part<QComboBox>("level").setCurrentText("Full strength");
        table.select("seat-White", "Computer");
        QTRY_VERIFY_WITH_TIMEOUT(!textOf(table, "bestLine").isEmpty(), patience);
        table.part<QAction>("moveNow").trigger();
        table.settle();
        QCOMPARE(table.game().plyCount(), 1U);

        table.select("seat-Black", "Computer");
        QTRY_COMPARE(textOf(table, "thinking"), "Thinking…");
        table.select("seat-Black", "Person");
        QVERIFY(!table.part<QAction>("moveNow").isEnabled());
        QCOMPARE(table.game().plyCount(), 1U);
    }

    void aSecretPlanIsNotShown()
    {
        Table table;
        table.start("energy-chess");
        table.select("seat-White", "Computer");
        QTRY_VERIFY_WITH_TIMEOUT(table.game().plyCount() > 0, patience);
        QCOMPARE(textOf(table, "score"), "");
        QVERIFY(textOf(table, "bestLine").startsWith("Secret"));
    }

    void thePanelShowsWorthsPricesAndAHeatMap()
    {
        Table table;
        table.open(":/examples/zrf/energy-chess.zrf");
        table.document().setSetting(setting::variant, "Skirmish");
        table.waitUntilCompiled();
        table.trigger("showLearning");
        auto &worths = table.part<QTreeWidget>("worths");
        QTRY_COMPARE_WITH_TIMEOUT(worths.topLevelItemCount(), 12, patience);
        QVERIFY(textOf(table, "learningStatus").startsWith("Nothing is learnt yet"));
        QTreeWidgetItem *generator = worths.topLevelItem(0);
        QCOMPARE(generator->text(0), "Generator");
        QVERIFY(generator->text(1).toDouble() > 0);
        QCOMPARE(generator->text(2), "20");

        const Heat &heat = table.view().scene().heat;
        QVERIFY(heat.empty());
        worths.setCurrentItem(generator);
        QVERIFY(heat.at(*table.game().rules().findCell("e2")).has_value());
        table.screenshot("playtest-heat");
        table.trigger("howToPlay");
        QVERIFY(heat.empty());
        table.trigger("showLearning");
        QVERIFY(!heat.empty());
        table.push("hideMap");
        QVERIFY(heat.empty());

        worths.setCurrentItem(worths.topLevelItem(1));
        QVERIFY(!heat.empty());
        table.document().setSetting(setting::variant, "Energy chess");
        QTRY_COMPARE_WITH_TIMEOUT(table.game().rules().title, "Energy chess", patience);
        QVERIFY(heat.empty());
    }

    void thePanelSaysWhoseWeightsPlayAndForgetsThem()
    {
        Table table;
        table.open(":/examples/zrf/tic-tac-toe.zrf");
        WeightsCache().keep(table.game().rules(), {.games = 123});
        table.trigger("showLearning");
        const auto says = [&](const char *words) {
            return QTest::qWaitFor(
                [&] { return textOf(table, "learningStatus").startsWith(words); }, patience);
        };
        QVERIFY(says("It has learnt from 123 games."));
        table.edit("(win-condition", "(loss-condition");
        QVERIFY(says("It plays by what it learnt from 123 games under earlier rules."));
        table.push("forget");
        table.answer(QMessageBox::Yes);
        QVERIFY(says("Nothing is learnt yet"));
    }

    void aPuzzleHasNothingToLearn()
    {
        Table table;
        table.openText("puzzle.zrf", R"((game (title "One") (players A) (turn-order A)
            (board (positions (a 0 0 9 9) (b 9 0 18 9))) (board-setup (A (M off 2)))
            (piece (name M) (drops ((verify empty?) add)))
            (win-condition (A) (absolute-config M (a b)))))");
        table.trigger("showLearning");
        QTRY_VERIFY_WITH_TIMEOUT(textOf(table, "learningStatus").startsWith("A puzzle"), patience);
        QVERIFY(!table.part<QPushButton>("learn").isEnabled());
    }

    void theLabLearnsOnceAndRepeatsItsGames()
    {
        Table table;
        table.open(":/examples/zrf/tic-tac-toe.zrf");
        const Rules &rules = table.game().rules();
        const LabDesk lab(table);
        lab.set("labGames", 6);
        lab.set("labNodes", 10);
        QVERIFY(lab.play());
        QVERIFY(!WeightsCache().recall(rules));

        table.part<QCheckBox>("labLearns").setChecked(true);
        auto &run = table.part<LabRun>();
        const QSignalSpy learnt(&run, &LabRun::learnt);
        QVERIFY(lab.play());
        const std::vector<GameSummary> games = run.series().front().games;
        const std::optional<Weights> weights = WeightsCache().recall(rules);
        QVERIFY(weights);
        QVERIFY(lab.play());
        QCOMPARE(learnt.size(), 1);
        QVERIFY(run.series().front().games == games);

        WeightsCache().forget(rules);
        QVERIFY(lab.play());
        QCOMPARE(learnt.size(), 2);
        QVERIFY(WeightsCache().recall(rules) == weights);
        QVERIFY(run.series().front().games == games);
    }

    void theLabReportsMarksOpensAndExports()
    {
        Table table;
        table.open(":/examples/zrf/energy-chess.zrf");
        table.document().setSetting(setting::variant, "Skirmish");
        table.waitUntilCompiled();
        const LabDesk lab(table);
        lab.set("labGames", 8);
        lab.set("labNodes", 150);
        lab.set("labPlies", 40);
        QVERIFY(lab.play());
        int games = 0;
        for (int row = 0; row < 4; ++row)
            games += lab.cell("labResults", row, 1).toInt();
        QCOMPARE(games, 8);
        QCOMPARE(lab.page("labTracks")
                     .parentWidget()
                     ->findChild<QChartView *>()
                     ->chart()
                     ->series()
                     .size(),
                 2);
        QCOMPARE(lab.page("labPieces").topLevelItemCount(), 15);

        const CodeEditor &editor = table.document().editor();
        const auto isMarked = [&](int line) {
            return editor.send(QsciScintilla::SCI_INDICATORVALUEAT, Lab::idleIndicator,
                               editor.rangeOfLine(line).begin) != 0;
        };
        QVERIFY(isMarked(lab.cell("labUnused", 0, 0).toInt()));
        QVERIFY(!isMarked(table.lineWith("A Generator goes in your own half")));

        const std::size_t plies = lab.cell("labGameList", 2, 2).toULong();
        lab.openGame(2);
        QTRY_COMPARE_WITH_TIMEOUT(table.game().plyCount(), plies, patience);

        lab.push("labExport");
        table.chooseFile(table.scratchPath("report.csv"));
        QTRY_VERIFY(QFile::exists(table.scratchPath("report.csv")));
        QCOMPARE(
            QString::fromStdString(test::readFile(table.scratchPath("report.csv").toStdString()))
                .count('\n'),
            9);
    }

    void theLabComparesWithTheSavedRules()
    {
        Table table;
        table.open(":/examples/zrf/tic-tac-toe.zrf");
        const LabDesk lab(table);
        lab.choose("labMode", "Compare with the saved rules");
        lab.push("labStart");
        QCOMPARE(textOf(table, "labStatus"),
                 "The rules are as they were saved. Change something first.");

        const std::string saved = table.document().text();
        table.edit("(win-condition", "(loss-condition");
        lab.choose("labSeat-Cross", "Random");
        lab.choose("labSeat-Nought", "Random");
        QVERIFY(lab.play());
        QCOMPARE(lab.cell("labComparison", 1, 5), "More than noise: Cross does worse");

        lab.openGame(0);
        QTRY_VERIFY_WITH_TIMEOUT(table.document().text() == saved, patience);
        QVERIFY(table.reaches(State::Finished));
    }

    void theLabSweepsAndCancels()
    {
        Table table;
        table.open(":/examples/zrf/energy-chess.zrf");
        table.document().setSetting(setting::variant, "Skirmish");
        table.waitUntilCompiled();
        const LabDesk lab(table);
        lab.choose("labMode", "Sweep a parameter");
        lab.choose("labParameter", "tank-cost");
        lab.choose("labSeat-White", "Greedy");
        lab.choose("labSeat-Black", "Greedy");
        lab.set("labFrom", 20);
        lab.set("labTo", 40);
        lab.set("labStep", 10);
        lab.set("labGames", 4);
        lab.set("labPlies", 30);
        QVERIFY(lab.play());
        QCOMPARE(lab.cell("labComparison", 2, 0), "tank-cost = 40");

        lab.set("labGames", 10'000);
        lab.push("labStart");
        QTRY_VERIFY_WITH_TIMEOUT(table.part<QProgressBar>("labProgress").value() > 0, patience);
        lab.push("labStart");
        QVERIFY(!lab.isRunning());
        QVERIFY(lab.page("labGameList").topLevelItemCount() > 0);
    }
};

KARAKURI_SUITE(PlaytestWindowTest)
#include "tst_window.moc"
