#include "editors/code_editor.h"
#include "tests/app/languages/zrf/table.h"
#include "tests/support/suites.h"

#include <QApplication>
#include <QDialog>
#include <QTest>

using namespace karakuri;
using State = Session::State;
using test::Table;

namespace {

QString cursorOf(const Table &table)
{
    const std::optional<zrf::RuleTrace> &trace = table.view().scene().trace;
    return trace ? table.namesOf({trace->cursor}) : QString();
}

void putCaretOn(const Table &table, const std::string &text)
{
    const auto offset = static_cast<Offset>(table.document().text().find(text));
    table.document().editor().select({offset + 1, offset + 1});
}

} // namespace

class RuleDebuggingTest : public QObject {
    Q_OBJECT

private slots:
    void aBreakpointInTheKnightsCodeShowsTheCursor()
    {
        Table table;
        table.start("chess");
        table.click("e2 e4");
        const int line = table.lineWith("(verify not-friend?)");
        table.clickMargin(line);
        QVERIFY(table.reaches(State::Paused));

        // The first of Black's knights leaps one square forwards and then towards the a-file.
        QCOMPARE(table.highlightedLine(), line);
        QCOMPARE(table.namesOf({table.view().scene().trace->from}), "b8");
        QCOMPARE(cursorOf(table), "a6");
        QCOMPARE(table.variable("cursor"), "a6");
        QVERIFY(table.notice().contains("Black Knight on b8"));
        table.screenshot("zrf-breakpoint");

        table.press(Qt::Key_F10);
        QCOMPARE(table.highlightedText(), "add");
        table.press(Qt::Key_F5);
        QVERIFY(table.reaches(State::Paused));
        QCOMPARE(cursorOf(table), "c6");

        table.clickMargin(line);
        table.press(Qt::Key_F5);
        QVERIFY(table.reaches(State::Waiting));
        QCOMPARE(cursorOf(table), "");
        table.click("g8 f6");
        QCOMPARE(table.shownOn("f6"), "Black Knight");
    }

    void aBreakpointIsLimitedToOnePieceAndPosition()
    {
        Table table;
        table.open(":/examples/zrf/chess.zrf");
        putCaretOn(table, "(while empty? add $1)");
        table.trigger("limitBreakpoint");
        table.select("piece", "Bishop");
        table.select("position", "f1");
        QTest::keyClick(QApplication::activeModalWidget(), Qt::Key_Return);

        table.session().run();
        for (const char *cursor : {"g2", "e2"}) {
            QVERIFY(table.reaches(State::Paused));
            QCOMPARE(cursorOf(table), cursor);
            table.session().run();
        }
        QVERIFY(table.reaches(State::Waiting));
    }

    void pendingEffectsAreOnTheBoard()
    {
        Table table;
        table.start("reversi");
        table.clickMargin(table.lineWith("(verify (flag? outflanked))") + 1);
        QVERIFY(table.reaches(State::Paused));
        const zrf::RuleTrace &trace = *table.view().scene().trace;
        QCOMPARE(cursorOf(table), "c4");
        QCOMPARE(trace.effects.size(), 1U);
        QCOMPARE(table.namesOf({trace.effects[0].cell}), "d4");
        QCOMPARE(table.variable("outflanked"), "true");
        table.screenshot("zrf-effects");
    }

    void whyNot_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("clicks");
        QTest::addColumn<QString>("rule");
        QTest::newRow("a pawn takes nothing") << "chess"
                                              << "e2 d3"
                                              << "(verify enemy?)";
        QTest::newRow("check") << "chess"
                               << "e2 e4 e7 e5 d1 h5 f7 f6"
                               << "(checkmated King)";
        QTest::newRow("a jump comes first") << "english-draughts"
                                            << "c3 d4 b6 c5 a3 b4"
                                            << "(move-priorities";
        QTest::newRow("nothing to flip") << "reversi"
                                         << "a1"
                                         << "(verify (flag? outflanked))";
        QTest::newRow("in the air") << "connect-four"
                                    << "d4"
                                    << "(verify (not-empty? down))";
    }

    void whyNot()
    {
        QFETCH(QString, example);
        QFETCH(QString, clicks);
        QFETCH(QString, rule);
        Table table;
        table.start(example);
        table.click(clicks);

        QVERIFY2(table.notice().startsWith("Why not? "), qPrintable(table.notice()));
        const CodeEditor &editor = table.document().editor();
        const SourceRange line = editor.rangeOfLine(editor.lineOf(editor.selection().begin));
        const QString text = QString::fromStdString(
            table.document().text().substr(line.begin, line.end - line.begin));
        QVERIFY2(text.contains(rule), qPrintable(text));
        QVERIFY(table.view().hasFocus());
        table.screenshot(QString("zrf-why-not-") + QTest::currentDataTag());
    }

    void aMacroCallShowsItsExpansion()
    {
        Table table;
        table.open(":/examples/zrf/chess.zrf");
        putCaretOn(table, "(leap e se)");
        table.document().editor().setFocus();
        table.press(Qt::Key_M, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(table.part<CodeEditor>("expansion").text().simplified(),
                 "(e se (verify not-friend?) add)");
    }

    void theTutorialsBishopPlays()
    {
        QFile starter(":/starters/zrf.zrf");
        QVERIFY(starter.open(QIODevice::ReadOnly));
        Table table;
        table.startText(
            starter.readAll()
                .replace("(game", "(define slide ($1 (while empty? add $1) (verify enemy?) add))\n"
                                  "(game (piece (name Bishop)"
                                  " (moves (slide ne) (slide se) (slide sw) (slide nw)))")
                .replace("(White (", "(White (Bishop c1) ("));
        table.click("c1 e3");
        QVERIFY(table.notice().startsWith("Why not?"));
        table.click("d2 d3 a5 a4 c1 e3");
        QCOMPARE(table.shownOn("e3"), "White Bishop");
        table.screenshot("zrf-starter");
    }
};

KARAKURI_SUITE(RuleDebuggingTest)
#include "tst_rule_debugging.moc"
