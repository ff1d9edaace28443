#include "app/documents/save_dialog.h"
#include "app/documents/workbench.h"
#include "app/files/disk.h"
#include "app/panels/trace_panel.h"
#include "app/window/page.h"
#include "tests/support/ide.h"
#include "tests/support/skips.h"
#include "tests/support/suites.h"

#include <QApplication>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QTest>
#include <QToolButton>

#include <filesystem>

using namespace karakuri;
using namespace karakuri::test;

namespace {

/// Gives each file dialog the next of its paths, agrees to replace files, and notes refusals.
class Insister : public QObject {
public:
    explicit Insister(QStringList paths) : m_paths(std::move(paths)) { startTimer(10); }

    bool isDone() const { return m_paths.isEmpty() && !QApplication::activeModalWidget(); }

    QStringList refusals;

protected:
    // Queued, because a timer does not fire again within a dialog that it has opened.
    void timerEvent(QTimerEvent * /*event*/) override
    {
        QMetaObject::invokeMethod(this, &Insister::answer, Qt::QueuedConnection);
    }

private:
    void answer()
    {
        QWidget *front = QApplication::activeModalWidget();
        if (auto *box = qobject_cast<QMessageBox *>(front)) {
            QAbstractButton *yes = box->button(QMessageBox::Yes);
            if (!yes)
                refusals << box->text();
            (yes ? yes : box->button(QMessageBox::Ok))->click();
        } else if (auto *print = qobject_cast<QPrintDialog *>(front)) {
            print->printer()->setOutputFileName(m_paths.takeFirst());
            print->done(QDialog::Accepted);
        } else if (auto *files = qobject_cast<QFileDialog *>(front); files && !m_isChoosing) {
            choose(*files);
        }
    }

    void choose(QDialog &dialog)
    {
        if (m_paths.isEmpty())
            return dialog.reject();
        // A row that is still selected would count for more than the name, unless it were typed.
        dialog.findChild<QListView *>("listView")->clearSelection();
        dialog.findChild<QLineEdit *>()->setText(m_paths.takeFirst());
        m_isChoosing = true;
        dialog.accept();
        m_isChoosing = false;
    }

    QStringList m_paths;
    bool m_isChoosing = false;
};

QMap<QString, QByteArray> inputsOfWalk()
{
    return {{"walk.zrf",
             "(include \"step.zrf\")\n"
             "(game (title \"Walk\") (players A) (turn-order A) (win-sound \"win.wav\")\n"
             " (board (grid (start-rectangle 0 0 9 9) (dimensions (\"a/b/c\" (9 0)))\n"
             "              (directions (e 1))))\n"
             " (piece (name P) (image A \"P.SVG\") (moves (step)))\n"
             " (board-setup (A (P a))))\n"},
            {"step.zrf", "(define step (e add))\n"},
            {"p.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>"},
            {"win.wav", "RIFF"},
            {"other.bas", "10 END\n"},
            {"dump.hex", "0 F00 1 F00\n"}};
}

/// Opens the dump and the BASIC in tabs of their own, and sets the game going in front of them.
void startWalk(Ide &ide)
{
    const QMap<QString, QByteArray> inputs = inputsOfWalk();
    for (const QString &name : inputs.keys())
        QVERIFY(!writeFileAtomically(ide.scratchPath(name), inputs[name]));
#ifdef Q_OS_WIN
    std::filesystem::create_hard_link(ide.scratchPath("walk.zrf").toStdString(),
                                      ide.scratchPath("link.zrf").toStdString());
#else
    QVERIFY(QFile::link(ide.scratchPath("walk.zrf"), ide.scratchPath("link.zrf")));
#endif
    for (const char *name : {"dump.hex", "other.bas", "walk.zrf"})
        ide.open(ide.scratchPath(name));
    ide.press(Qt::Key_F5);
    QVERIFY(ide.reaches(Session::State::Waiting));
}

void askToSave(const Ide &ide, const QString &command)
{
    if (command == "trace") {
        ide.table("trace");
        return ide.page().findChild<TracePanel *>()->findChild<QToolButton *>()->click();
    }
    for (QAction *action : ide.page().workbench().menuActions()) {
        if (action && action->objectName() == command)
            return action->trigger();
    }
    ide.window().action(command)->trigger();
}

} // namespace

class SaveDialogsTest : public QObject {
    Q_OBJECT

private slots:
    void noneReplacesAnInput_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *command :
             {"saveAs", "saveRecording", "saveOutput", "saveBoardPicture", "saveGame", "trace"})
            QTest::newRow(command) << command;
    }

    void noneReplacesAnInput()
    {
        QFETCH(QString, command);
        Ide ide;
        startWalk(ide);
        const QMap<QString, QByteArray> inputs = inputsOfWalk();
        QStringList names = inputs.keys() << "link.zrf";
        if (command == "saveAs")
            names.removeIf(
                [](const QString &name) { return name == "walk.zrf" || name == "link.zrf"; });
        QStringList paths;
        for (const QString &name : names + QStringList{"new.txt"})
            paths << ide.scratchPath(name);

        const Insister user(paths);
        askToSave(ide, command);
        QTRY_VERIFY_WITH_TIMEOUT(user.isDone() && QFile::exists(paths.last()), 20'000);
        for (const QString &name : inputs.keys())
            QCOMPARE(*readFile(ide.scratchPath(name)), inputs[name]);
        QCOMPARE(user.refusals.size(), names.size());
        QCOMPARE(user.refusals[names.indexOf("step.zrf")],
                 "That would replace step.zrf, which walk.zrf is made from. Choose another name.");
    }

    void printingToAFileDoesNotReplaceTheSource()
    {
        SKIP_ON_WINDOWS("The dialog is Windows' own, which a test cannot answer");
        Ide ide;
        ide.openText("end.bas", "10 END\n");
        const Insister user({ide.scratchPath("end.bas")});
        ide.window().action("print")->trigger();
        QCOMPARE(*readFile(ide.scratchPath("end.bas")), "10 END\n");
        QTRY_COMPARE(user.refusals,
                     QStringList{"That would replace the source end.bas. Choose another name."});
    }

    void saveAsMayChooseTheDocumentsOwnFile()
    {
        Ide ide;
        ide.openText("end.bas", "10 END\n");
        ide.type("5 VAC\n");
        const Insister user({ide.scratchPath("end.bas")});
        ide.window().action("saveAs")->trigger();
        QCOMPARE(*readFile(ide.scratchPath("end.bas")), "5 VAC\n10 END\n");
    }
};

KARAKURI_SUITE(SaveDialogsTest)
#include "tst_save_dialogs.moc"
