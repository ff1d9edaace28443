#include "app/files/disk.h"
#include "app/window/workspace.h"
#include "tests/support/files.h"
#include "tests/support/notices.h"
#include "tests/support/suites.h"

#include <QClipboard>
#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QToolButton>

using namespace karakuri;
using namespace karakuri::test;

namespace {

constexpr auto listing = "start:\n  TIA 5 ; 五\n\n  AO\n  JUMP start\n";
const QByteArray article = QByteArray("数字を表示するプログラムを作った。\n\nListing\n") + listing +
                           "\nIt shows a five on the display for as long as you like.\n";

QToolButton &encodingButton(const Ide &ide)
{
    return *ide.window().findChild<QToolButton *>("encoding");
}

/// Follows a path through the encoding button's menus, by the start of each entry.
void chooseFormat(const Ide &ide, const QStringList &path)
{
    QMenu *menu = encodingButton(ide).menu();
    emit menu->aboutToShow();
    for (const QString &entry : path) {
        const QList<QAction *> actions = menu->actions();
        const auto found = std::find_if(actions.begin(), actions.end(), [&](const QAction *action) {
            return action->iconText().startsWith(entry);
        });
        QVERIFY2(found != actions.end(), qPrintable(entry));
        menu = (*found)->menu();
        if (!menu)
            (*found)->trigger();
    }
}

} // namespace

class DocumentFilesTest : public QObject {
    Q_OBJECT

private slots:
    void savingKeepsTheEncodingAndLineEnds()
    {
        Ide ide;
        ide.openText("a.ASM", "KA ; \x83\x4F\x81\x5B\r\n\x1A");
        QCOMPARE(encodingButton(ide).text(), "Shift_JIS (guessed) · CRLF");
        ide.document().applyEdits({{{}, "AO\n"}});
        ide.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(*readFile(ide.document().path()), "AO\r\nKA ; \x83\x4F\x81\x5B\r\n\x1A");
    }

    void reopeningChangesTheTextButSavingAsChangesTheBytes()
    {
        Ide ide;
        ide.openText("a.asm", "KA ; \xF5\xEE\xE4\n");
        chooseFormat(ide, {"Reopen", "Windows-1252"});
        QCOMPARE(ide.document().text(), "KA ; õîä\n");
        QVERIFY(!ide.document().isModified());
        chooseFormat(ide, {"Reopen", "UTF-8"});
        QCOMPARE(noticeText(ide), "Line 1 has bytes that are not UTF-8 text");

        chooseFormat(ide, {"Save As", "UTF-8 with BOM"});
        chooseFormat(ide, {"CRLF"});
        QCOMPARE(encodingButton(ide).text(), "UTF-8 with BOM · CRLF");
        ide.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(*readFile(ide.document().path()), "\uFEFFKA ; õîä\r\n");
    }

    void aSaveThatWouldLoseACharacterOffersUtf8()
    {
        Ide ide;
        ide.openText("a.asm", "; \x83\x4F\x81\x5B\r\n");
        ide.document().applyEdits({{{}, "; ♥\n"}});
        QString question;
        whenAsked<QMessageBox>([&question](QMessageBox &box) {
            question = box.text();
            box.button(QMessageBox::Save)->click();
        });
        ide.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(question.contains("“♥” (U+2665) on line 1"));
        QCOMPARE(*readFile(ide.document().path()), "; ♥\r\n; グー\r\n");
    }

    void followsTheFileThroughSeveralAtomicSaves()
    {
        Ide ide;
        ide.openText("a.asm", "KA\n");
        for (const char *text : {"AO\n", "CH\n"}) {
            QVERIFY(!writeFileAtomically(ide.document().path(), text));
            QTRY_COMPARE(ide.document().text(), text);
            QVERIFY(!ide.document().isModified());
        }
        QVERIFY(noticeText(ide).contains("Undo brings back"));
        ide.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ide.document().text(), "AO\n");
        QTRY_COMPARE(noticeText(ide), "");
    }

    void asksBeforeReplacingUnsavedEdits()
    {
        Ide ide;
        ide.openText("a.asm", "KA\n");
        ide.type(";");
        QVERIFY(!writeFileAtomically(ide.document().path(), "AO\n"));
        QTRY_VERIFY(noticeText(ide).contains("you have unsaved edits"));
        QCOMPARE(ide.document().text(), ";KA\n");
        ide.screenshot("conflict");
        QVERIFY(clickNotice(ide, "Reload"));
        QCOMPARE(ide.document().text(), "AO\n");
    }

    void aDeletedFileLeavesItsTextUnsaved()
    {
        Ide ide;
        ide.openText("a.asm", "KA\n");
        QVERIFY(QFile::remove(ide.document().path()));
        QTRY_VERIFY(ide.document().isModified());
        QVERIFY(noticeText(ide).contains("moved or deleted"));
        ide.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(*readFile(ide.document().path()), "KA\n");
        QCOMPARE(noticeText(ide), "");
    }

    void aFileThatIsPutBackUnchangedIsNoConflict()
    {
        Ide ide;
        ide.openText("a.asm", "KA\n");
        ide.type(";");
        QVERIFY(QFile::rename(ide.document().path(), ide.scratchPath("away")));
        QTRY_VERIFY(noticeText(ide).contains("moved or deleted"));
        QVERIFY(QFile::rename(ide.scratchPath("away"), ide.document().path()));
        QTRY_COMPARE(noticeText(ide), "");
        QCOMPARE(ide.document().text(), ";KA\n");
    }

    void anIncludeIsReadOnceItIsThere()
    {
        Ide ide;
        const QString include = ide.scratchPath("lib/deep/Race.zrf");
        const auto compiles = [&ide] { return ide.document().compilation()->program != nullptr; };
        ide.openText("a.zrf", "(include \"lib\\deep\\race.zrf\")");
        QVERIFY(!compiles());
        QVERIFY(QDir().mkpath(ide.scratchPath("lib/deep")));
        QVERIFY(!writeFileAtomically(include, *readFile(QString(":/starters/zrf.zrf"))));
        QTRY_VERIFY(compiles());
        QVERIFY(QFile::rename(include, ide.scratchPath("away")));
        QTRY_VERIFY(!compiles());
        QVERIFY(QFile::rename(ide.scratchPath("away"), include));
        QTRY_VERIFY(compiles());
        QVERIFY(!writeFileAtomically(include, "(game"));
        QTRY_VERIFY(!compiles());
    }

    void offersTheListingInAnOpenedArticle()
    {
        Ide ide;
        ide.openText("post.txt", article);
        QTRY_VERIFY(noticeText(ide).contains("an article with a listing"));
        ide.screenshot("article");
        QVERIFY(clickNotice(ide, "Lines 4–8"));
        QCOMPARE(ide.document().title(), "post.asm");
        QCOMPARE(ide.document().text(), listing);
    }

    void offersListingsThatCompileInRealArticles()
    {
        SKIP_WITHOUT_SHARED();
        Ide ide;
        const std::pair<std::string, int> sizes[] = {{"janken.txt", 79}, {"blackjack.txt", 544}};
        for (const auto &[name, size] : sizes) {
            const QString path = QString::fromStdString(sharedPath("articles/" + name));
            for (const int choice : {0, 1}) {
                ide.open(path);
                QTRY_VERIFY(noticeText(ide).contains("2 listings"));
                shownInNotices<QPushButton>(ide).at(0)->menu()->actions().at(choice)->trigger();
                ide.waitUntilCompiled();
                QVERIFY(ide.document().compilation()->program);
                QCOMPARE(ide.document().compilation()->size->used, size);
            }
        }
    }

    void offersTheListingInAPastedArticle()
    {
        Ide ide;
        ide.openText("a.asm", "KA\n");
        QApplication::clipboard()->setText(article);
        ide.press(Qt::Key_End, Qt::ControlModifier);
        ide.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(clickNotice(ide, "Lines 5–9") || ide.document().text() == listing);
        QCOMPARE(ide.document().text(), listing);

        ide.window().action("pasteArticle")->trigger();
        QCOMPARE(ide.window().workspace().pages().size(), 3);
        QCOMPARE(ide.document().text(), listing);
    }
};

KARAKURI_SUITE(DocumentFilesTest)
#include "tst_files.moc"
