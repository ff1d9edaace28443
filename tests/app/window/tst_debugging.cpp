#include "app/documents/breakpoint_list.h"
#include "app/panels/survey_dialog.h"
#include "app/panels/timeline.h"
#include "app/panels/trace_panel.h"
#include "app/panels/verify_dialog.h"
#include "app/window/page.h"
#include "app/window/workspace.h"
#include "editors/code_editor.h"
#include "editors/decorations.h"
#include "runtimes/core/debug/replay.h"
#include "tests/support/ide.h"
#include "tests/support/suites.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>
#include <QTreeWidget>

using namespace karakuri;
using namespace karakuri::test;
using State = Session::State;

namespace {

constexpr const char *squares = "10 A=A+1:GOSUB 40\n"
                                "20 PRINT CSR 0;B;\n"
                                "30 GOTO 10\n"
                                "40 B=A*A:RETURN\n"
                                "50 C=1\n";

void goFlatOut(const Ide &ide)
{
    QTest::keyClick(ide.window().findChild<QSlider *>("speed"), Qt::Key_End);
}

QPoint centreOf(const QTreeWidget &table, int row, int column)
{
    return table.visualRect(table.model()->index(row, column)).center();
}

void chooseFromMenu(QTreeWidget &table, int row, const QString &entry)
{
    table.scrollToItem(table.topLevelItem(row));
    const QPoint point = centreOf(table, row, 0);
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, table.viewport()->mapToGlobal(point));
    QApplication::sendEvent(table.viewport(), &event);
    Ide::choose(entry);
}

int rowOf(const Ide &ide, const QString &variable)
{
    return static_cast<int>(ide.column("variables", 0).indexOf(variable));
}

/// Opens the squares and runs until they are about to print the square of three.
void runToNine(Ide &ide)
{
    ide.openText("squares.bas", squares);
    ide.breakIf(2, "A=3");
    ide.press(Qt::Key_F5);
    QVERIFY(ide.reaches(State::Paused));
}

} // namespace

class DebuggingTest : public QObject {
    Q_OBJECT

private slots:
    void stepsByStatementInEveryDirection()
    {
        Ide ide;
        ide.openText("squares.bas", squares);
        const std::tuple<Qt::Key, Qt::KeyboardModifiers, QString> walk[] = {
            {Qt::Key_F11, {}, "A=A+1"},
            {Qt::Key_F10, {}, "GOSUB 40"},
            {Qt::Key_F10, {}, "PRINT CSR 0;B;"},
            {Qt::Key_F8, {}, "RETURN"},
            {Qt::Key_F8, {}, "B=A*A"},
            {Qt::Key_F11, Qt::ShiftModifier, "PRINT CSR 0;B;"}};
        for (const auto &[key, modifiers, statement] : walk) {
            ide.press(key, modifiers);
            QVERIFY(ide.reaches(State::Paused));
            QCOMPARE(ide.highlightedText(), statement);
        }
        QVERIFY(ide.status("steps").startsWith("Statements: 4"));
        ide.press(Qt::Key_F5, Qt::ShiftModifier);
        QCOMPARE(ide.session().state(), State::Ready);
        QCOMPARE(ide.highlightedText(), "");
    }

    void runsToTheCursorAndToABreakpointWithinALine()
    {
        Ide ide;
        ide.openText("squares.bas", squares);
        CodeEditor &editor = ide.document().editor();
        editor.setCursorPosition(2, 5);
        ide.press(Qt::Key_F10, Qt::ControlModifier);
        QVERIFY(ide.reaches(State::Paused));
        QCOMPARE(ide.highlightedText(), "GOTO 10");

        editor.setCursorPosition(3, 12);
        ide.press(Qt::Key_F9, Qt::ShiftModifier);
        ide.press(Qt::Key_F5);
        QVERIFY(ide.reaches(State::Paused));
        QCOMPARE(ide.highlightedText(), "RETURN");

        QTreeWidget &stack = ide.table("stack");
        QTest::mouseClick(stack.viewport(), Qt::LeftButton, {}, centreOf(stack, 1, 1));
        QCOMPARE(ide.highlightedText(), "GOSUB 40");
        ide.screenshot("caller");
    }

    void stopsFromTheChosenHitOn()
    {
        Ide ide;
        ide.openText("squares.bas", squares);
        ide.press(Qt::Key_F9, Qt::ControlModifier);
        QWidget *dialog = QApplication::activeModalWidget();
        QTest::keyClick(dialog->findChild<QSpinBox *>(), Qt::Key_PageUp);
        QTest::keyClick(dialog, Qt::Key_Return);
        goFlatOut(ide);
        ide.page().run();
        QVERIFY(ide.reaches(State::Paused));
        QCOMPARE(ide.variable("A"), "10");
        QCOMPARE(ide.column("breakpoints", 2), QStringList{"11 / 11"});
    }

    void marksWhatChangedAndTakesNewValues()
    {
        Ide ide;
        runToNine(ide);
        for (int step = 0; step < 3; ++step) {
            ide.press(Qt::Key_F11);
            QVERIFY(ide.reaches(State::Paused));
        }
        QTreeWidget &table = ide.table("variables");
        QVERIFY(table.topLevelItem(rowOf(ide, "A"))->font(1).bold());
        QVERIFY(!table.topLevelItem(rowOf(ide, "B"))->font(1).bold());
        ide.screenshot("changed");

        const QPoint value = centreOf(table, rowOf(ide, "A"), 1);
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, value);
        QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, value);
        ide.type("12\n");
        QTRY_COMPARE(ide.variable("A"), "12");
        ide.press(Qt::Key_F10);
        QTRY_COMPARE(ide.variable("B"), "144");
    }

    void aPanelIsMadeWhenFirstShownAndFollowsItsTab()
    {
        Ide ide;
        ide.openText("squares.bas", squares);
        ide.session().setWatches({{"1+2"}});
        QVERIFY(!ide.page().findChild<QTreeWidget *>("watches"));
        QCOMPARE(ide.column("watches", 1), QStringList{"3"});

        QTreeWidget &watches = ide.table("watches");
        for (QTabWidget *tabs : ide.page().findChildren<QTabWidget *>()) {
            if (tabs->isAncestorOf(&watches))
                tabs->tabBar()->setFocus();
        }
        ide.press(Qt::Key_Tab);
        QCOMPARE(QApplication::focusWidget()->accessibleName(), "Hide the Panels");
        ide.press(Qt::Key_Tab);
        QVERIFY(watches.hasFocus());
        ide.press(Qt::Key_Tab);
        QVERIFY(ide.page().findChild<QLineEdit *>("newWatch")->hasFocus());
    }

    void watchesAnExpressionAndStopsWhenItChanges()
    {
        Ide ide;
        ide.openText("squares.bas", squares);
        QTreeWidget &watches = ide.table("watches");
        ide.page().findChild<QLineEdit *>("newWatch")->setFocus();
        ide.type("INT (B/20)\n");
        const QRect box = watches.visualRect(watches.model()->index(0, 2));
        QTest::mouseClick(watches.viewport(), Qt::LeftButton, {},
                          {box.left() + 10, box.center().y()});
        ide.press(Qt::Key_F5);
        QVERIFY(ide.reaches(State::Paused));
        QCOMPARE(ide.status("state"), "INT (B/20) changed from 0 to 1");
        QCOMPARE(ide.column("watches", 1), QStringList{"1"});
        ide.screenshot("watch");
        QCOMPARE(ide.variable("B"), "25");
    }

    void goesToWhatCausedAVariable()
    {
        Ide ide;
        runToNine(ide);
        chooseFromMenu(ide.table("variables"), rowOf(ide, "B"), "What Caused This?");
        QVERIFY(ide.reaches(State::Paused));
        QCOMPARE(ide.highlightedText(), "B=A*A");
        QCOMPARE(ide.variable("B"), "4");
    }

    void scrubsTheTimelineAndContinuesBack()
    {
        Ide ide;
        runToNine(ide);
        auto *timeline = ide.page().findChild<Timeline *>();
        QTest::mouseClick(timeline, Qt::LeftButton, {}, {1, 14});
        QTRY_COMPARE(ide.variable("A"), "0");
        QTest::mouseClick(timeline, Qt::LeftButton, {}, {timeline->width() - 1, 14});
        QTRY_COMPARE(ide.variable("B"), "9");

        ide.clickMargin(3);
        ide.press(Qt::Key_F8, Qt::ShiftModifier);
        QVERIFY(ide.reaches(State::Paused));
        QCOMPARE(ide.highlightedText(), "GOTO 10");
        QCOMPARE(ide.variable("B"), "4");
    }

    void profilesAndTraces()
    {
        Ide ide;
        runToNine(ide);
        ide.table("profile").sortByColumn(0, Qt::AscendingOrder);
        QCOMPARE(ide.column("profile", 1), (QStringList{"3", "2", "2", "3", "0"}));
        QCOMPARE(ide.column("profile", 3).last(), "never ran");
        QVERIFY(ide.document().editor().marginWidth(Decorations::HeatMargin) > 0);
        ide.screenshot("profile");

        QCOMPARE(ide.column("trace", 3).mid(13), (QStringList{"GOSUB 40", "B=A*A", "RETURN"}));
        QVERIFY(ide.page().findChild<TracePanel *>()->asText(1).startsWith("15\t40\t"));
        QCOMPARE(ide.document().editor().marginWidth(Decorations::HeatMargin), 0);
        ide.screenshot("trace");
    }

    void showsAFailureAndStepsBackFromIt()
    {
        Ide ide;
        ide.openText("fall.bas", "10 A=2\n20 A=A-1:B=1/A:GOTO 20\n");
        ide.press(Qt::Key_F5);
        QVERIFY(ide.reaches(State::Failed));
        QVERIFY(ide.column("problems", 0).first().startsWith("ERR3 P0-20"));
        QCOMPARE(ide.highlightedLine(), 2);
        ide.screenshot("failure");
        ide.press(Qt::Key_F8);
        ide.press(Qt::Key_F8);
        QCOMPARE(ide.variable("A"), "1");
        QVERIFY(ide.column("problems", 0).isEmpty());
    }

    void keepsItsPlaceThroughEditsAndReplaysWithThem()
    {
        Ide ide;
        ide.openText("dice.bas", "10 A=A+RAN#:N=N+1\n20 PRINT CSR 0;N;\n30 GOTO 10\n");
        ide.breakIf(3, "N=4");
        ide.press(Qt::Key_F5);
        QVERIFY(ide.reaches(State::Paused));
        const QString sum = ide.variable("A");

        ide.document().editor().setFocus();
        ide.press(Qt::Key_Home, Qt::ControlModifier);
        ide.type("5 Z=7\n");
        ide.waitUntilCompiled();
        ide.press(Qt::Key_F8);
        ide.press(Qt::Key_F11);
        QTRY_COMPARE(ide.highlightedText(), "GOTO 10");
        ide.screenshot("stale");

        ide.press(Qt::Key_F5, Qt::ControlModifier);
        QTRY_COMPARE(ide.variable("Z"), "7");
        QVERIFY(ide.reaches(State::Paused));
        QCOMPARE(ide.variable("A"), sum);
        QCOMPARE(ide.highlightedText(), "GOTO 10");
    }

    void keepsTheFutureThroughReplaysWithEdits()
    {
        Ide ide;
        ide.openText("dice.bas", "10 A=A+RAN#:N=N+1\n20 PRINT CSR 0;N;\n30 GOTO 10\n");
        goFlatOut(ide);
        ide.breakIf(3, "N=5");
        ide.press(Qt::Key_F5);
        QVERIFY(ide.reaches(State::Paused));
        QVERIFY(ide.session().assign("B", "6"));
        QVERIFY(ide.session().assign("N", "0"));
        ide.press(Qt::Key_F5);
        QVERIFY(ide.reaches(State::Paused));
        const QString sum = ide.variable("A");
        ide.session().seek(7);
        QTRY_COMPARE(ide.variable("N"), "2");

        for (const QString name : {"Y", "Z"}) {
            ide.document().applyEdits({{{0, 0}, name == "Y" ? "7 Y=7\n" : "5 Z=7\n"}});
            ide.press(Qt::Key_F5, Qt::ControlModifier);
            QTRY_COMPARE(ide.variable(name), "7");
            QVERIFY(ide.reaches(State::Paused));
            QCOMPARE(ide.variable("N"), "2");
            QVERIFY2(ide.status("state").startsWith("Paused in the past"), qPrintable(name));
        }
        ide.press(Qt::Key_F5);
        QVERIFY(ide.reaches(State::Paused));
        QCOMPARE(ide.variable("B"), "6");
        QCOMPARE(ide.variable("A"), sum);
    }

    void undoingAnEditThatEndedTheRunLosesNothing_data()
    {
        QTest::addColumn<QString>("mistake");
        QTest::addColumn<bool>("stepsBack");
        QTest::newRow("error") << "15 IF N=3;B=1/0\n" << false;
        QTest::newRow("end") << "15 IF N=3;END\n" << false;
        QTest::newRow("error, then back") << "15 IF N=3;B=1/0\n" << true;
    }

    void undoingAnEditThatEndedTheRunLosesNothing()
    {
        QFETCH(QString, mistake);
        QFETCH(bool, stepsBack);
        Ide ide;
        ide.openText("dice.bas", "10 A=A+RAN#:N=N+1\n20 PRINT CSR 0;N;\n30 GOTO 10\n");
        goFlatOut(ide);
        ide.breakIf(3, "N=9");
        ide.press(Qt::Key_F5);
        QVERIFY(ide.reaches(State::Paused));
        const QString sum = ide.variable("A");
        const Step end = ide.session().scene().step;

        const auto at = static_cast<Offset>(ide.document().text().find("20 PRINT"));
        ide.document().applyEdits({{{at, at}, mistake.toStdString()}});
        ide.press(Qt::Key_F5, Qt::ControlModifier);
        QTRY_COMPARE(ide.variable("N"), "3");
        if (stepsBack) {
            ide.session().seek(2);
            QTRY_COMPARE(ide.variable("N"), "1");
        }
        ide.document().editor().undo();
        ide.press(Qt::Key_F5, Qt::ControlModifier);
        QTRY_VERIFY(!ide.session().isStale());
        QVERIFY(ide.reaches(State::Paused));
        QCOMPARE(ide.session().scene().step, stepsBack ? Step{2} : end);
        QCOMPARE(ide.session().debugger()->execution().latestStep(), end);
        ide.session().seek(end);
        QTRY_COMPARE(ide.variable("A"), sum);
    }

    void verifiesASavedRunAndAcceptsNewOutput()
    {
        Ide ide;
        runToNine(ide);
        QFile saved(ide.scratchPath("squares.recording"));
        QVERIFY(saved.open(QIODevice::WriteOnly));
        saved.write(
            writeRecording(replay(ide.session().compilation()->program, *ide.session().record()))
                .c_str());
        saved.close();

        const auto times = static_cast<Offset>(ide.document().text().find("A*A") + 1);
        ide.document().applyEdits({{{times, times + 1}, "+"}});
        auto *dialog = new VerifyDialog(ide.session(), saved.fileName(), &ide.window());
        dialog->show();
        auto *differences = dialog->findChild<QListWidget *>();
        QTRY_COMPARE(differences->count(), 1);
        QTRY_COMPARE(ide.variable("B"), "2");
        QCOMPARE(ide.highlightedText(), "PRINT CSR 0;B;");

        QTest::mouseClick(dialog->findChild<QPushButton *>("accept"), Qt::LeftButton);
        QTRY_COMPARE(ide.variable("B"), "6");
        QCOMPARE(differences->count(), 0);
        delete dialog;
    }

    void huntsThroughManyRunsAndOpensTheFind()
    {
        Ide ide;
        ide.openText("dice.bas", "10 A=1+INT (RAN#*6\n20 B=1+INT (RAN#*6\n30 PRINT A+B\n");
        ide.window().action("survey")->trigger();
        auto *dialog = ide.page().findChild<SurveyDialog *>();
        auto *hunt = dialog->findChild<QLineEdit *>("hunt");
        QTest::keyClicks(hunt, "A+B=12");
        QTest::keyClick(hunt, Qt::Key_Return);
        QTRY_COMPARE(ide.variable("B"), "6");
        QCOMPARE(ide.variable("A"), "6");
    }

    void stopsWhateverTheProgramDoes_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("loop") << "loop.asm" << QByteArray("target gmc4\nl: AIA 1\nAO\nJUMP l\n");
        QTest::newRow("frames") << "frames.bas" << QByteArray("1 PRINT RAN#;:GOTO 1\n");
        QTest::newRow("one endless line")
            << "line.mx" << QByteArray("prog[[]; A prin1[X]; go[A]]\n");
        QTest::newRow("endless lines") << "lines.mx" << QByteArray("prog[[]; A print[X]; go[A]]\n");
    }

    void stopsWhateverTheProgramDoes()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, source);
        Ide ide;
        ide.openText(name, source);
        goFlatOut(ide);
        ide.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(ide.session().scene().step > 100'000, 60'000);
        ide.press(Qt::Key_F6);
        QCOMPARE(ide.session().state(), State::Paused);
        const Step step = ide.session().scene().step;
        ide.press(Qt::Key_F8);
        QVERIFY(ide.reaches(State::Paused));
        QCOMPARE(ide.session().scene().step, step - 1);
        ide.press(Qt::Key_F5);
        ide.press(Qt::Key_F5, Qt::ShiftModifier);
        QCOMPARE(ide.session().state(), State::Ready);
    }

    void stopsInAnIncludedFile()
    {
        Ide ide;
        ide.openText("moves.zrf", "(define step\n  ((verify (empty? e))\n   e add))\n");
        ide.clickMargin(3);
        ide.openText("walk.zrf", "(include \"moves.zrf\")\n"
                                 "(game (title \"Walk\") (players A) (turn-order A)\n"
                                 " (board (grid (start-rectangle 0 0 9 9) (dimensions (\"a/b/c\" "
                                 "(9 0))) (directions (e 1))))\n"
                                 " (piece (name P) (moves (step))) (board-setup (A (P a))))\n");
        ide.press(Qt::Key_F5);
        QVERIFY(ide.reaches(State::Paused));
        QCOMPARE(ide.column("stack", 0).first(), "moves.zrf:3");
        QVERIFY(!ide.document().editor().isVisible());
        ide.screenshot("include");
    }
};

KARAKURI_SUITE(DebuggingTest)
#include "tst_debugging.moc"
