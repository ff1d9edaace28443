#include "app/export/dialog/export_dialog.h"
#include "app/files/disk.h"
#include "editors/code_editor.h"
#include "tests/support/notices.h"
#include "tests/support/skips.h"
#include "tests/support/suites.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

using namespace karakuri;
using namespace karakuri::test;

namespace {

constexpr auto showsFive = "TIA 5 ; a < b\nAO\nend: JUMP end\n";

void chooseFile(const QString &path)
{
    QDialog *dialog = qobject_cast<QFileDialog *>(QApplication::activeModalWidget());
    QVERIFY(dialog);
    dialog->findChild<QLineEdit *>()->setText(path);
    dialog->accept();
}

QPushButton *buttonOf(const QWidget &dialog, const QString &text)
{
    const auto buttons = dialog.findChildren<QPushButton *>();
    return *std::find_if(buttons.begin(), buttons.end(),
                         [&text](const QPushButton *button) { return button->text() == text; });
}

void chooseFormat(const QDialog &dialog, const QString &title)
{
    auto *list = dialog.findChild<QListWidget *>();
    list->setCurrentItem(list->findItems(title, Qt::MatchExactly).value(0));
}

} // namespace

class ExportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void savesWhatThePreviewShows()
    {
        Ide ide;
        ide.openText("five.asm", showsFive);
        ide.press(Qt::Key_E, Qt::ControlModifier);
        auto *dialog = ide.window().findChild<ExportDialog *>();
        QVERIFY(dialog);
        dialog->findChild<QListWidget *>()->setCurrentRow(0);
        dialog->findChild<QLineEdit *>()->setText("High Five");
        QTRY_VERIFY(buttonOf(*dialog, "&Save…")->isEnabled());
        const QString preview = dialog->findChild<QPlainTextEdit *>()->toPlainText();
        QVERIFY(preview.startsWith("High Five\n"));
        QVERIFY(preview.contains("TIA 5 ; a < b"));

        buttonOf(*dialog, "&Save…")->click();
        chooseFile(ide.scratchPath("listing"));
        QCOMPARE(*readFile(ide.scratchPath("listing.txt")), preview.toUtf8());
        QVERIFY(!dialog->isVisible());
    }

    void remembersItsChoicesAndItsFolder()
    {
        Ide ide;
        QDir().mkpath(ide.scratchPath("blog"));
        ide.openText("one.bas", "10 PRINT 1\n");
        const auto exportTo = [&ide](const QString &path, bool wasChanged) {
            ide.window().action("export")->trigger();
            QDialog *dialog = ide.window().findChildren<ExportDialog *>().last();
            dialog->findChild<QListWidget *>()->setCurrentRow(0);
            for (QAbstractButton *box : dialog->findChildren<QAbstractButton *>()) {
                if (box->text() == "T&wo columns" || box->text().endsWith("&glyphs")) {
                    const bool isOnAtFirst = box->text().endsWith("&glyphs");
                    QCOMPARE(box->isChecked(), isOnAtFirst != wasChanged);
                    box->setChecked(!isOnAtFirst);
                }
            }
            QTRY_VERIFY(buttonOf(*dialog, "&Save…")->isEnabled());
            buttonOf(*dialog, "&Save…")->click();
            chooseFile(path);
        };
        exportTo(ide.scratchPath("blog/first.txt"), false);
        exportTo("second.txt", true);
        QVERIFY(QFile::exists(ide.scratchPath("blog/second.txt")));

        exportTo(ide.scratchPath("third.txt"), true);
        ide.openText("blog/two.bas", "10 PRINT 2\n");
        exportTo("fourth.txt", true);
        QVERIFY(QFile::exists(ide.scratchPath("blog/fourth.txt")));
    }

    void aFailedSaveSaysWhyAndAsksAgain()
    {
        Ide ide;
        ide.openText("five.asm", showsFive);
        ide.window().action("saveOutput")->trigger();
        const QString impossible = ide.scratchPath("five.asm/out.txt");
        chooseFile(impossible);
        auto *warning = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
        QVERIFY(warning && warning->text().startsWith("Could not save " + impossible + ": "));
        warning->button(QMessageBox::Ok)->click();
        chooseFile(ide.scratchPath("out.txt"));
        QVERIFY(QFile::exists(ide.scratchPath("out.txt")));
    }

    void listsAnIncludeFromAnotherFolderOnlyOnRequest()
    {
        Ide ide;
        QDir().mkpath(ide.scratchPath("game"));
        QVERIFY(!writeFileAtomically(ide.scratchPath("far.inc"), "(define distant add)\n"));
        ide.openText("game/g.zrf", "(include \"../far.inc\")\n");
        ide.press(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY(ide.window().findChild<ExportDialog *>());
        auto *dialog = ide.window().findChild<ExportDialog *>();
        dialog->findChild<QListWidget *>()->setCurrentRow(0);
        const auto *preview = dialog->findChild<QPlainTextEdit *>();
        QTRY_VERIFY(preview->toPlainText().contains("lies outside the folder"));
        QVERIFY(!preview->toPlainText().contains("distant"));

        auto *box = dialog->findChild<QAbstractButton *>("outsideIncludes");
        QVERIFY(box->isVisible());
        box->click();
        QTRY_VERIFY(preview->toPlainText().contains("(define distant add)"));
    }

    void warnsOfAnErrorInAPlayablePage()
    {
        usePageWriter([](const Language &, const Compilation &, const Settings &,
                         const ListingOptions &) { return Result<QByteArray>(QByteArray("<p>")); });
        const auto restore = qScopeGuard([] { usePageWriter(nullptr); });
        Ide ide;
        ide.openText("slip.bas", "10 PRINT 1\n60 GOTO ()\n");
        ide.press(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY(ide.window().findChild<ExportDialog *>());
        auto *dialog = ide.window().findChild<ExportDialog *>();
        chooseFormat(*dialog, "Playable Page");
        QTRY_VERIFY(buttonOf(*dialog, "&Save…")->isEnabled());
        QVERIFY(dialog->findChild<QLabel *>("caveats")->text().endsWith("60 GOTO ()"));
    }

    void prints()
    {
        SKIP_ON_WINDOWS("The dialog is Windows' own, which a test cannot answer");
        Ide ide;
        ide.openText("five.asm", showsFive);
        const QString path = ide.scratchPath("printed.pdf");
        whenAsked<QPrintDialog>([path](QPrintDialog &dialog) {
            dialog.printer()->setOutputFileName(path);
            dialog.done(QDialog::Accepted);
        });
        ide.press(Qt::Key_P, Qt::ControlModifier);
        const QByteArray printed = *readFile(path);
        QVERIFY(printed.startsWith("%PDF") && printed.contains("/FontFile2"));
    }

    void copiesTheSelectedLines()
    {
        Ide ide;
        ide.openText("five.asm", showsFive);
        ide.document().editor().select({2, 15});
        ide.window().action("copyMarkdown")->trigger();
        QCOMPARE(QApplication::clipboard()->text(), "```gmc4\nTIA 5 ; a < b\nAO\n```\n");
        ide.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QApplication::clipboard()->text(), "TIA 5 ; a < b\nAO\n");
        QVERIFY(QApplication::clipboard()->mimeData()->html().contains("; a &lt; b</span>"));
    }

    void printsInReverseAndInCopies()
    {
        SKIP_WITHOUT_PROGRAM("pdftotext");
        Ide ide;
        ide.openText("pages.mx", "print[ONE]\n\fprint[TWO]\n\fprint[THREE]\n");
        const QString path = ide.scratchPath("printed.pdf");
        whenAsked<QPrintDialog>([path](QPrintDialog &dialog) {
            dialog.done(QDialog::Accepted);
            dialog.printer()->setOutputFileName(path);
            dialog.printer()->setPageOrder(QPrinter::LastPageFirst);
            dialog.printer()->setFromTo(2, 3);
            dialog.printer()->setCopyCount(2);
            dialog.printer()->setCollateCopies(true);
        });
        ide.press(Qt::Key_P, Qt::ControlModifier);
        QProcess reader;
        reader.start("pdftotext", {path, "-"});
        QVERIFY(reader.waitForFinished());
        const QString text = reader.readAll();
        QStringList words;
        for (const auto &match : QRegularExpression("ONE|TWO|THREE").globalMatch(text))
            words << match.captured();
        QCOMPARE(words.join(' '), "THREE TWO THREE TWO");
    }

    void anUnsavedTabsExportsHaveItsName()
    {
        Ide ide;
        ide.openText("five.hex", "851F03\n");
        QVERIFY(ide.document().path().isEmpty());
        ide.press(Qt::Key_E, Qt::ControlModifier);
        auto *dialog = ide.window().findChild<ExportDialog *>();
        const auto *title = dialog->findChild<QLineEdit *>();
        chooseFormat(*dialog, "Listing as plain text");
        QTRY_COMPARE(title->placeholderText(), ide.document().title());
        chooseFormat(*dialog, "Key-in sheet");
        QTRY_COMPARE(title->placeholderText(), "Key-in sheet for " + ide.document().title());
    }

    void aCassetteShowsItsLengthAndWhatItLacks()
    {
        Ide ide;
        ide.openText("tape.bas", "#defm 3\n1 END\n");
        ide.press(Qt::Key_E, Qt::ControlModifier);
        auto *dialog = ide.window().findChild<ExportDialog *>();
        chooseFormat(*dialog, "Cassette sound");
        QTRY_VERIFY(dialog->findChild<QPushButton *>("playSound")->isVisible());
        QVERIFY(dialog->findChild<QLabel *>("caveats")->text().endsWith("DEFM 3"));
        const QString length = dialog->findChild<QLabel *>("soundLength")->text();

        buttonOf(*dialog, "&Save…")->click();
        chooseFile(ide.scratchPath("tape"));
        // A byte to a sample, after a header of 44.
        const int seconds =
            qRound(double(QFileInfo(ide.scratchPath("tape.wav")).size() - 44) / 22050);
        QVERIFY2(length.startsWith(QString::asprintf("Plays for 0:%02d ", seconds)),
                 qPrintable(length));
    }
};

KARAKURI_SUITE(ExportDialogTest)
#include "tst_dialog.moc"
