#include "app/common/locale.h"
#include "app/documents/workbench.h"
#include "app/languages/zrf/lab/lab_run.h"
#include "app/languages/zrf/panels/opponent_panel.h"
#include "app/window/page.h"
#include "app/window/panel_tabs.h"
#include "app/window/workspace.h"
#include "editors/code_editor.h"
#include "tests/app/languages/zrf/table.h"
#include "tests/support/suites.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMetaProperty>
#include <QPushButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>
#include <QThreadPool>
#include <QToolButton>
#include <QTreeWidget>

#include <set>

using namespace karakuri;
using test::Table;

namespace {

using Words = std::set<QString>;
using Work = void (*)(Table &);

/// Every property that is a string, whatever its name.
void readProperties(const QObject &object, Words &words)
{
    static const QSet<QString> unseen{"objectName", "styleSheet", "html", "markdown"};
    const QMetaObject &kind = *object.metaObject();
    for (int index = 0; index < kind.propertyCount(); ++index) {
        const QMetaProperty property = kind.property(index);
        if (property.typeId() == QMetaType::QString && !unseen.contains(property.name()))
            words.insert(property.read(&object).toString());
    }
    if (const auto *page = qobject_cast<const QTextEdit *>(&object))
        words.insert(page->toPlainText());
    if (const auto *editor = qobject_cast<const CodeEditor *>(&object))
        words.insert(editor->text());
}

void readModel(const QAbstractItemModel &model, Words &words, const QModelIndex &parent = {})
{
    const bool isList = model.inherits("QAbstractListModel");
    for (int column = 0; column < (isList ? 1 : model.columnCount(parent)); ++column) {
        for (const int role : {Qt::DisplayRole, Qt::ToolTipRole}) {
            words.insert(model.headerData(column, Qt::Horizontal, role).toString());
            for (int row = 0; row < model.rowCount(parent); ++row)
                words.insert(model.index(row, column, parent).data(role).toString());
        }
    }
    for (int row = 0; row < model.rowCount(parent); ++row) {
        words.insert(model.headerData(row, Qt::Vertical).toString());
        if (const QModelIndex index = model.index(row, 0, parent); model.hasChildren(index))
            readModel(model, words, index);
    }
}

void readActions(const QWidget &widget, Words &words)
{
    for (const QAction *action : widget.actions()) {
        readProperties(*action, words);
        if (action->menu())
            readActions(*action->menu(), words);
    }
}

void readWhatIsVisible(Words &words, const QWidget *within = nullptr)
{
    for (const QWidget *widget : QApplication::allWidgets()) {
        if (!widget->isVisible() || (within && !within->isAncestorOf(widget)))
            continue;
        readProperties(*widget, words);
        readActions(*widget, words);
        if (const auto *view = qobject_cast<const QAbstractItemView *>(widget))
            readModel(*view->model(), words);
        if (const auto *box = qobject_cast<const QComboBox *>(widget))
            readModel(*box->model(), words);
        const auto *bar = qobject_cast<const QTabBar *>(widget);
        for (int tab = 0; bar && tab < bar->count(); ++tab)
            words.insert({bar->tabText(tab), bar->tabToolTip(tab)});
    }
}

void waitUntilIdle()
{
    for (int quietTurns = 0; quietTurns < 3;) {
        quietTurns = QThreadPool::globalInstance()->activeThreadCount() == 0 ? quietTurns + 1 : 0;
        QThreadPool::globalInstance()->waitForDone(10);
        QApplication::processEvents();
    }
}

/// What is in front is read first, since being shown anew would put many a panel right.
Words wordsOf(const Table &table)
{
    Words words;
    for (PanelTabs *tabs : table.window().findChildren<PanelTabs *>())
        tabs->setFolded(false);
    waitUntilIdle();
    readWhatIsVisible(words);
    for (QTabWidget *tabs : table.window().findChildren<QTabWidget *>()) {
        const int front = tabs->currentIndex();
        for (int turn = 1; tabs->isVisible() && turn <= tabs->count(); ++turn) {
            tabs->setCurrentIndex((front + turn) % tabs->count());
            waitUntilIdle();
            readWhatIsVisible(words, tabs);
        }
    }
    return words;
}

void changeTo(const Table &table, const QString &language)
{
    table.window().action("language-" + language)->trigger();
    waitUntilIdle();
}

QString onlyIn(const Words &these, const Words &others)
{
    QStringList extra;
    for (const QString &text : these) {
        if (!others.contains(text))
            extra << text.left(160);
    }
    return extra.join('\n');
}

void give(const Table &table, const char *command, int times = 1)
{
    for (; times > 0; --times) {
        table.window().action(command)->trigger();
        table.settle();
    }
}

void showPanel(const Table &table, const char *name)
{
    QWidget *panel = &table.part<QWidget>(name);
    table.page().showPanel(panel);
    waitUntilIdle();
}

void onWelcomePage(Table &table)
{
    table.window().action("manual")->trigger();
}

void onGmc4(Table &table)
{
    table.openText("a.asm", "TIA 1\nTIA 2\nTIY 0\nMA\nAO\nend: JUMP end\nTIA 3\n");
    table.session().setWatches({{"digit"}, {"("}});
    give(table, "stepInto", 3);
    table.edit("TIA 3", "TIA 4");
    table.part<QPushButton>("start").click();
    showPanel(table, "savingsPanel");
}

void onPb(Table &table)
{
    table.openText("a.bas", "10 A=0.50:B(A)=1\n20 PRINT A;\n30 C=1/B(3)\n40 GOTO 10\n");
    give(table, "run");
    table.edit("PRINT A;", "PRINT B;");
    table.trigger("compareSaved");
    showPanel(table, "savingsPanel");
}

void onFaultyPb(Table &table)
{
    table.openText("a.bas", "5 A=1\n10 PRINT A\n10 GOTO 45\nA title\n20 PRNT A\n");
    table.document().editor().select({2, 2});
    give(table, "references");
}

void onLisp(Table &table)
{
    table.openText("a.mx", "twice[x] = cons[x;x]\ntwice[A]\ncar[B]\n");
    table.window().action("outline")->setChecked(true);
    table.clickMargin(1);
    table.session().setWatches({{"x"}, {"("}});
    give(table, "run");
    give(table, "find");
    table.type("x");
    give(table, "survey");
}

void onTicTacToe(Table &table)
{
    table.start("tic-tac-toe");
    table.click("a1 b2");
    table.controller().goTo(1);
    table.settle();
    table.click("c3");
    table.trigger("commentOnMove");
    table.type("Start");
    table.edit("(verify empty?)", "(verify not-empty?)");
    showPanel(table, "learningPanel");
}

void inTheLab(Table &table)
{
    table.start("tic-tac-toe");
    table.trigger("openLab");
    table.part<QCheckBox>("labLearns").setChecked(false);
    table.part<QSpinBox>("labGames").setValue(4);
    table.part<QSpinBox>("labNodes").setValue(100);
    table.part<QPushButton>("labStart").click();
    QTRY_VERIFY_WITH_TIMEOUT(!table.part<zrf::LabRun>().isRunning(), 60'000);
}

void onEnergyChess(Table &table)
{
    table.start("energy-chess");
    table.page().setPlayMode(true);
    table.settle();
}

/// The words of a window that starts in one language, before and after it changes to the other.
std::pair<Words, Words> wordsAround(Work work, const QString &from, const QString &to)
{
    installTranslators(from);
    Table table;
    work(table);
    const auto read = [&table] {
        Words words;
        for (QString text : wordsOf(table))
            words.insert(text.remove(table.scratchPath({})));
        return words;
    };
    Words before = read();
    changeTo(table, to);
    return {std::move(before), read()};
}

/// Two English words in a row, in a text that is the same in both languages and not the user's.
QString untranslated(const Words &english, const Words &japanese)
{
    static const QRegularExpression prose(R"(\b[A-Za-z][a-z]+ [a-z]{2,}\b)");
    static const QRegularExpression code(R"([(\[;#:])");
    QStringList found;
    for (const QString &text : japanese) {
        if (english.contains(text) && text.contains(prose) && !text.contains(code))
            found << text;
    }
    return found.join('\n');
}

} // namespace

Q_DECLARE_METATYPE(Work)

class RetranslationTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { installTranslators("en"); }

    void readsAsAWindowThatStartedInThatLanguage_data()
    {
        QTest::addColumn<Work>("work");
        QTest::newRow("welcome page and manual") << &onWelcomePage;
        QTest::newRow("GMC-4") << &onGmc4;
        QTest::newRow("PB-100") << &onPb;
        QTest::newRow("problems") << &onFaultyPb;
        QTest::newRow("LISP") << &onLisp;
        QTest::newRow("ZRF") << &onTicTacToe;
        QTest::newRow("lab") << &inTheLab;
        QTest::newRow("play mode") << &onEnergyChess;
    }

    void readsAsAWindowThatStartedInThatLanguage()
    {
        QFETCH(Work, work);
        const auto [english, intoJapanese] = wordsAround(work, "en", "ja");
        const auto [japanese, intoEnglish] = wordsAround(work, "ja", "en");
        QVERIFY(english.contains("&File") && japanese.contains("ファイル(&F)"));
        const QStringList faults{onlyIn(intoJapanese, japanese), onlyIn(japanese, intoJapanese),
                                 onlyIn(intoEnglish, english), onlyIn(english, intoEnglish),
                                 untranslated(english, japanese)};
        QVERIFY2(faults.join("").isEmpty(), qUtf8Printable(faults.join("\n--\n")));
    }

    void theCommandsOfATabBehindChangeToo()
    {
        installTranslators("en");
        Table table;
        table.start("tic-tac-toe");
        Page &game = table.page();
        table.openText("a.asm", "KA\n");
        changeTo(table, "ja");
        table.window().workspace().setCurrent(&game);
        Words words;
        readWhatIsVisible(words);
        for (const char *text : {"新しい対局(&N)", "バリアント(&V)", "投了(&R)", "盤を反転(&F)"})
            QVERIFY2(words.contains(text), text);
    }

    void theUsersWordsStayEvenIfTheyAreOurs()
    {
        installTranslators("en");
        Table table;
        table.openText("Variables.bas", "10 PRINT \"Running\"\n");
        table.session().setWatches({{"Value"}});
        give(table, "run");
        table.table("watches");
        table.table("output");
        changeTo(table, "ja");
        QCOMPARE(table.table("watches").headerItem()->text(1), "値");
        QCOMPARE(table.column("watches", 0), QStringList{"Value"});
        QCOMPARE(table.column("output", 1).join("").trimmed(), "Running");
    }

    void anEditedProgramStaysPausedWithItsHistory()
    {
        installTranslators("en");
        Table table;
        table.openText("a.asm", "TIA 1\nAIA 1\nAIA 1\nAO\n" + QByteArray("; room\n").repeated(200));
        table.clickMargin(4);
        table.session().setWatches({{"A"}});
        give(table, "run");
        CodeEditor &editor = table.document().editor();
        const auto end = static_cast<Offset>(editor.length());
        table.document().applyEdits({{{end, end}, "; unsaved"}});
        table.waitUntilCompiled();
        editor.setSelection(150, 1, 150, 4);
        editor.setFirstVisibleLine(140);
        const QRect place = editor.geometry();

        changeTo(table, "ja");
        QCOMPARE(table.status("state"), "ブレークポイントで一時停止中");
        QCOMPARE(editor.firstVisibleLine(), 140);
        QCOMPARE(editor.selectedText(), " ro");
        QCOMPARE(editor.width(), place.width());
        QCOMPARE(table.column("watches", 1), QStringList{"3"});
        QCOMPARE(table.column("breakpoints", 0).size(), 1);
        give(table, "stepBack");
        QCOMPARE(table.variable("A"), "2");
        QVERIFY(editor.text().endsWith("; unsaved"));
        editor.undo();
        QVERIFY(!table.document().isModified());

        table.restart();
        QCOMPARE(chosenInterfaceLanguage(), "ja");
    }

    void aGameKeepsItsLinesAndThePieceInHand()
    {
        installTranslators("en");
        Table table;
        table.start("chess");
        table.click("e2 e4 e7 e5");
        table.controller().goTo(1);
        table.settle();
        table.click("c7 c5 g1");
        const QString standing = table.standing();
        changeTo(table, "ja");
        QCOMPARE(table.standing(), standing);
        QCOMPARE(table.namesOf({table.view().scene().selected}), "g1");
        QVERIFY2(table.notice().contains("の手番です"), qUtf8Printable(table.notice()));
        table.click("f3");
        QCOMPARE(table.game().plyCount(), 3U);
    }

    void aSmallWindowShowsWholeWordsAndNoAccessKeysOnButtons()
    {
        installTranslators("en");
        Table table;
        table.window().resize(1024, 560);
        table.start("energy-chess");
        showPanel(table, "learningPanel");
        changeTo(table, "ja");
        const auto &worths = table.part<QTreeWidget>("worths");
        QVERIFY(worths.topLevelItemCount() > 0);
        QTRY_VERIFY(worths.columnWidth(0) >=
                    static_cast<const QAbstractItemView &>(worths).sizeHintForColumn(0));
        table.page().showPanel(&table.part<zrf::OpponentPanel>());
        waitUntilIdle();
        for (const char *name : {"thinking", "figures-White", "figures-Black"}) {
            const auto &label = table.part<QLabel>(name);
            QTRY_VERIFY2(label.isVisible() && label.height() >= label.heightForWidth(label.width()),
                         name);
        }
        for (const QToolButton *button : table.window().findChildren<QToolButton *>())
            QVERIFY2(!button->text().contains(QRegularExpression(R"(\([A-Z]\))")),
                     qUtf8Printable(button->text()));
    }

    void theLabGoesOn()
    {
        installTranslators("en");
        Table table;
        table.start("tic-tac-toe");
        table.trigger("openLab");
        table.part<QSpinBox>("labGames").setValue(100'000);
        table.part<QPushButton>("labStart").click();
        table.window().action("language-ja")->trigger();
        QVERIFY(table.part<zrf::LabRun>().isRunning());
        QCOMPARE(table.part<QPushButton>("labStart").text(), "停止(&S)");
    }

    void theManualStaysAtItsSection()
    {
        installTranslators("en");
        Table table;
        table.window().action("manual")->trigger();
        auto &contents = table.part<QListWidget>();
        contents.setCurrentItem(contents.findItems("The editor", Qt::MatchExactly).value(0));
        auto &browser = table.part<QTextBrowser>();
        browser.scrollToAnchor("finding-your-way");
        changeTo(table, "ja");
        QCOMPARE(browser.cursorForPosition({0, 24}).block().text(), "移動する");
    }
};

KARAKURI_SUITE(RetranslationTest)
#include "tst_retranslation.moc"
