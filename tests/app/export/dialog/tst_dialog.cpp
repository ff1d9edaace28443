#include "app/export/dialog/export_dialog.h"
#include "app/files/disk.h"
#include "app/languages/registry/modules.h"
#include "boards/common/board.h"
#include "editors/code_editor.h"
#include "tests/support/notices.h"
#include "tests/support/suites.h"

#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QSvgRenderer>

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

/// From 0 for the same pictures to 255, once both are blurred to thumbnails.
int meanDifference(const QImage &first, const QImage &second)
{
    constexpr int side = 32;
    const QImage a = first.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QImage b = second.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    int sum = 0;
    for (int i = 0; i < side * side; ++i)
        sum += std::abs(qGray(a.pixel(i % side, i / side)) - qGray(b.pixel(i % side, i / side)));
    return sum / (side * side);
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

    void prints()
    {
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

    void picturesLookLikeTheBoard_data()
    {
        QTest::addColumn<QString>("path");
        for (const LanguageModule *module : allModules())
            QTest::newRow(module->language.info().id.c_str()) << module->starterPath;
    }

    void picturesLookLikeTheBoard()
    {
        QFETCH(QString, path);
        Ide ide;
        ide.open(path);
        for (const char *name : {"board.png", "board.svg"}) {
            ide.window().action("saveBoardPicture")->trigger();
            chooseFile(ide.scratchPath(name));
        }
        const QImage screen = ide.board().grab().toImage();
        const QImage picture(ide.scratchPath("board.png"));
        QCOMPARE(picture.size(), ide.board().size() * 2);
        QCOMPARE_LT(meanDifference(picture, screen), 4);

        QImage drawn(screen.size(), QImage::Format_RGB32);
        drawn.fill(Qt::magenta);
        QPainter painter(&drawn);
        QSvgRenderer(ide.scratchPath("board.svg")).render(&painter);
        QCOMPARE_LT(meanDifference(drawn, screen), 4);
    }
};

KARAKURI_SUITE(ExportDialogTest)
#include "tst_dialog.moc"
