#include "app/documents/breakpoint_list.h"
#include "app/navigation/fuzzy_match.h"
#include "app/navigation/palette.h"
#include "app/navigation/rename_dialog.h"
#include "app/window/page.h"
#include "app/window/workspace.h"
#include "editors/code_editor.h"
#include "tests/support/ide.h"
#include "tests/support/suites.h"

#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTreeWidget>

using namespace karakuri;
using namespace karakuri::test;

namespace {

constexpr const char *sharedMoves = "(define step ($1 (verify empty?) add))\n";
constexpr const char *walkers = "(include \"moves.zrf\")\n"
                                "(game (title \"Walk\") (players White) (turn-order White)\n"
                                "  (board (positions (a 0 0 9 9) (b 9 0 18 9)) (links e (a b)))\n"
                                "  (board-setup (White (Man a)))\n"
                                "  (piece (name Man) (moves (step e))))\n";

void putCaretOn(const Ide &ide, const char *text)
{
    const auto at = static_cast<Offset>(ide.document().text().rfind(text));
    ide.document().editor().select({at, at});
}

void openWalkers(Ide &ide)
{
    QFile file(ide.scratchPath("moves.zrf"));
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(sharedMoves);
    file.close();
    ide.openText("walk.zrf", walkers);
    putCaretOn(ide, "step");
}

template <typename Dialog>
void answer(const Ide &ide, const QString &text)
{
    QTRY_VERIFY(ide.window().findChild<Dialog *>());
    QLineEdit *field = ide.window().findChild<Dialog *>()->template findChild<QLineEdit *>();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

void comeBackTo(const Ide &ide)
{
    ide.window().activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&ide.window()));
}

} // namespace

class NavigationTest : public QObject {
    Q_OBJECT

private slots:
    void anIncludedFileBelongsToItsProgram()
    {
        Ide ide;
        openWalkers(ide);
        const Document *whole = &ide.document();
        ide.press(Qt::Key_F12);
        QTRY_COMPARE(ide.document().includer(), whole);
        QCOMPARE(ide.document().editor().selectedText(), "step");
        ide.waitUntilCompiled();
        QCOMPARE(ide.column("problems", 0), QStringList());

        // Its mistakes are judged in the program, and its unsaved text is what runs.
        putCaretOn(ide, "add");
        ide.type("nowhere ");
        QTRY_VERIFY(ide.column("problems", 0).value(0).contains("nowhere"));
        ide.type(QString(8, '\b') + "(create) ");
        ide.press(Qt::Key_F5);
        QCOMPARE(&ide.document(), whole);
        QVERIFY(ide.reaches(Session::State::Waiting));
        QCOMPARE(ide.session().compilation()->sources[1].text(),
                 "(define step ($1 (verify empty?) (create) add))\n");
    }

    void renamesAcrossIncludes()
    {
        Ide ide;
        openWalkers(ide);
        ide.press(Qt::Key_F2);
        answer<RenameDialog>(ide, "walk");
        QTRY_VERIFY(ide.document().text().ends_with("(moves (walk e))))\n"));
        const Page *part = ide.window().workspace().pageOf(ide.scratchPath("moves.zrf"));
        QVERIFY(part && part->document().text().starts_with("(define walk "));
        QTRY_VERIFY(ide.document().isCompiled() && ide.document().compilation()->program);
    }

    void returnDoesNotGoPastARiskUnseen()
    {
        Ide ide;
        ide.openText("free.mx", "g[x] = h[]\nh[] = y\n");
        putCaretOn(ide, "x");
        ide.press(Qt::Key_F2);
        answer<RenameDialog>(ide, "y");
        const auto *places = ide.window().findChild<QTreeWidget *>("renamed");
        QTRY_COMPARE(places->topLevelItemCount(), 2);
        QVERIFY(places->topLevelItem(0)->text(2).startsWith("Scope is dynamic"));
        QVERIFY(ide.document().text().starts_with("g[x]"));
        answer<RenameDialog>(ide, "");
        QVERIFY(ide.document().text().starts_with("g[y]"));
    }

    void listsReferencesAndGoesBackAndForward()
    {
        Ide ide;
        openWalkers(ide);
        const Offset start = ide.document().caret();
        ide.press(Qt::Key_F12, Qt::ShiftModifier);
        QTRY_VERIFY(ide.page().findChild<QTreeWidget *>("references"));
        auto *places = ide.page().findChild<QTreeWidget *>("references");
        QCOMPARE(places->topLevelItemCount(), 2);
        QCOMPARE(places->topLevelItem(0)->text(0), "walk.zrf:5");
        emit places->itemActivated(places->topLevelItem(1), 0);
        QCOMPARE(ide.document().title(), "moves.zrf");

        ide.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(ide.document().title(), "walk.zrf");
        QCOMPARE(ide.document().caret(), start);
        ide.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(ide.document().title(), "moves.zrf");
    }

    void thePaletteFindsSymbolsCommandsAndFiles()
    {
        Ide ide;
        openWalkers(ide);
        ide.press(Qt::Key_T, Qt::ControlModifier);
        answer<Palette>(ide, "mn");
        QTRY_COMPARE(ide.document().editor().selectedText(), "Man");

        for (const char *query : {">wrap long", "/mvs"}) {
            QTRY_VERIFY(!ide.window().findChild<Palette *>());
            comeBackTo(ide);
            ide.press(Qt::Key_K, Qt::ControlModifier);
            answer<Palette>(ide, query);
        }
        QTRY_COMPARE(ide.document().title(), "moves.zrf");
        QVERIFY(ide.window().action("wrap")->isChecked());

        QTRY_VERIFY(!ide.window().findChild<Palette *>());
        ide.window().action("anything")->trigger();
        answer<Palette>(ide, "qqq");
        QVERIFY(ide.window().findChild<Palette *>()->isVisible());
    }

    void thePaletteFindsAPanelByTheNameOnItsTab()
    {
        Ide ide;
        ide.openText("one.bas", "10 PRINT 1\n");
        ide.window().action("anything")->trigger();
        answer<Palette>(ide, "savings");
        QTRY_VERIFY(ide.page().findChild<QWidget *>("savingsPanel")->isVisible());
    }

    void thePaletteGoesWhenTheWindowIsClicked()
    {
        Ide ide;
        ide.window().action("anything")->trigger();
        QVERIFY(QTest::qWaitForWindowActive(ide.window().findChild<Palette *>()));
        comeBackTo(ide);
        QTRY_VERIFY(!ide.window().findChild<Palette *>());
    }

    void basicIsFoundByItsOwnLineNumbers()
    {
        Ide ide;
        ide.openText("sum.bas", "# sum\n20 S=1\n2 A=0\n200 PRINT S+S\n");
        ide.press(Qt::Key_L, Qt::ControlModifier);
        answer<Palette>(ide, "20");
        QTRY_COMPARE(ide.document().editor().lineOf(ide.document().caret()), 2);

        comeBackTo(ide);
        putCaretOn(ide, "S+");
        ide.press(Qt::Key_F12, Qt::ShiftModifier);
        QTRY_VERIFY(ide.page().findChild<QTreeWidget *>("references"));
        QCOMPARE(ide.column("references", 0), (QStringList{"20", "200", "200"}));
    }

    void wordStartsAndRunsMatchBest()
    {
        QCOMPARE_GT(*fuzzyScore("ks", "king-step"), *fuzzyScore("ks", "kiosk-lists"));
        QCOMPARE_GT(*fuzzyScore("step", "king-step"), *fuzzyScore("step", "sit-deep"));
        QVERIFY(fuzzyScore("over step", "Step Over"));
        QVERIFY(!fuzzyScore("pets", "step"));
    }

    void theOutlineNestsAndFollowsTheCaret()
    {
        Ide ide;
        openWalkers(ide);
        ide.press(Qt::Key_1, Qt::AltModifier);
        const auto *outline = ide.page().findChild<QTreeWidget *>("outline");
        QVERIFY(outline && outline->currentItem());
        QCOMPARE(outline->currentItem()->text(0), "Man");
        QCOMPARE(outline->currentItem()->parent()->text(0), "Walk");
    }

    void movesAndDuplicatesLinesWithTheirBreakpoints()
    {
        Ide ide;
        ide.openText("three.asm", "KA\nAO\nCH");
        ide.clickMargin(1);
        ide.press(Qt::Key_Down, Qt::AltModifier);
        ide.press(Qt::Key_Down, Qt::AltModifier);
        QCOMPARE(ide.document().text(), "AO\nCH\nKA");
        QVERIFY(ide.document().breakpoints().onLine(3));
        ide.press(Qt::Key_Up, Qt::AltModifier);
        ide.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(ide.document().text(), "AO\nKA\nKA\nCH");
        QCOMPARE(ide.document().caret(), 6U);
    }

    void hintsAtArgumentsAndMatchesBrackets()
    {
        Ide ide;
        ide.openText("pair.mx", "to[left;right] = cons[left;right]\n");
        ide.press(Qt::Key_End, Qt::ControlModifier);
        const auto *hint = ide.document().editor().findChild<QLabel *>("argumentHint");
        ide.type("to[A;");
        QTRY_COMPARE(hint->text(), "to[left;<b>right</b>]");
        QVERIFY(hint->isVisible());
        ide.type("eq[");
        QTRY_COMPARE(hint->text(), "eq[<b>x</b>;y]");
        ide.type(QString(3, '\b') + "B]");
        QTRY_VERIFY(!hint->isVisible());
        ide.press(Qt::Key_BracketRight, Qt::ControlModifier);
        QCOMPARE(ide.document().text().substr(ide.document().caret()), "[A;B]");
        ide.press(Qt::Key_U, Qt::ControlModifier);
        ide.press(Qt::Key_U, Qt::ControlModifier);
        QCOMPARE(ide.document().editor().selectedText(), "to[A;B]");
    }
};

KARAKURI_SUITE(NavigationTest)
#include "tst_navigation.moc"
