#include "app/documents/workbench.h"
#include "app/window/page.h"
#include "app/window/recovery.h"
#include "app/window/workspace.h"
#include "editors/code_editor.h"
#include "tests/app/languages/zrf/table.h"
#include "tests/support/files.h"
#include "tests/support/notices.h"
#include "tests/support/suites.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCryptographicHash>
#include <QDialog>
#include <QFileDialog>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTreeWidget>

using namespace karakuri;
using State = Session::State;

namespace {

const QString releaseFolder = "tests/released/0.1.0/";

QByteArray bytesOf(const QString &path)
{
    return QByteArray::fromStdString(test::readFile(path.toStdString()));
}

/// The window of someone who has upgraded, with the release's files in its scratch folder.
class Upgraded : public test::Table {
public:
    Upgraded()
    {
        for (const QFileInfo &file : QDir(releaseFolder + "files").entryInfoList(QDir::Files))
            write(scratchPath(file.fileName()), bytesOf(file.filePath()));
    }

    void startWithSettings()
    {
        // They go in after the old window has written its own.
        QObject::connect(&window(), &QObject::destroyed, [this] {
            QSettings settings;
            settings.clear();
            settings.sync();
            write(settings.fileName(), relocated(releaseFolder + "karakuri.conf"));
        });
        restart();
    }

    void recoverBackups()
    {
        for (const QFileInfo &file : QDir(releaseFolder + "recovery").entryInfoList(QDir::Files))
            write(scratchPath("data/recovery/dead/" + file.fileName()), relocated(file.filePath()));
        recoverWork(window().workspace());
    }

    void show(const QString &title) const
    {
        for (Page *page : window().workspace().pages()) {
            if (page->document().title() == title) {
                window().workspace().setCurrent(page);
                return waitUntilCompiled();
            }
        }
        throw std::runtime_error("there is no tab " + title.toStdString());
    }

    [[nodiscard]] bool resume(const QString &title, Step step) const
    {
        show(title);
        return test::clickNotice(*this, "Resume") &&
               QTest::qWaitFor(
                   [&] {
                       return session().scene().step == step && session().state() != State::Running;
                   },
                   20'000);
    }

    QString setting(const std::string &key) const
    {
        const Settings &settings = document().settings();
        return settings.contains(key) ? QString::fromStdString(settings.at(key)) : QString();
    }

    QStringList entriesOf(const QString &menuName) const
    {
        auto &menu = part<QMenu>(menuName);
        emit menu.aboutToShow();
        QStringList texts;
        for (const QAction *action : menu.actions())
            texts << QDir(scratchPath({})).relativeFilePath(action->text());
        return texts;
    }

private:
    /// The release keeps each file's record under the SHA-1 of its path.
    QByteArray relocated(const QString &path) const
    {
        const auto keyOf = [](const QString &file) {
            return QCryptographicHash::hash(file.toUtf8(), QCryptographicHash::Sha1).toHex();
        };
        QByteArray bytes = bytesOf(path);
        for (const QString &name : QDir(releaseFolder + "files").entryList(QDir::Files))
            bytes.replace(keyOf("/tmp/karakuri/" + name), keyOf(scratchPath(name)));
        return bytes.replace("/tmp/karakuri/", (QDir(scratchPath({})).path() + '/').toUtf8());
    }

    static void write(const QString &path, const QByteArray &bytes)
    {
        QFile file(path);
        if (!QDir().mkpath(QFileInfo(path).path()) || !file.open(QIODevice::WriteOnly) ||
            file.write(bytes) != bytes.size())
            throw std::runtime_error("cannot write a scratch file");
    }
};

template <typename Control>
QStringList checkedIn(const QObject &parent)
{
    QStringList texts;
    for (const Control *control : parent.findChildren<Control *>()) {
        if (control->isChecked())
            texts << control->text().remove('&');
    }
    return texts;
}

} // namespace

class ReleasedWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowIsAsItWasLeft()
    {
        Upgraded ide;
        ide.startWithSettings();
        QStringList tabs;
        for (const Page *page : ide.window().workspace().pages())
            tabs << page->document().title();
        QCOMPARE(tabs, QStringList({"echo.asm", "greet.mx", "directives.bas", "energy-chess.zrf",
                                    "chess.zrf", "dos.bas", "marked.asm"}));
        QCOMPARE(ide.document().title(), "directives.bas");
        QCOMPARE(ide.entriesOf("recent").mid(0, 7),
                 QStringList({"marked.asm", "dos.bas", "chess.zrf", "energy-chess.zrf",
                              "directives.bas", "greet.mx", "echo.asm"}));

        const QStringList checked = checkedIn<QAction>(ide.window());
        for (const char *choice : {"Dark Theme", "Mute", "Wrap Long Lines", "日本語"})
            QVERIFY2(checked.contains(choice), choice);
        QCOMPARE(ide.document().editor().send(CodeEditor::SCI_GETZOOM), 2);
        // The splitter was dragged to 298 of 800 pixels.
        QTRY_VERIFY(qAbs(ide.document().editor().width() * 800 / ide.window().width() - 298) < 15);
        QCOMPARE(MainWindow().size(), QSize(760, 640));
    }

    void dialogsOfferTheLastChoices()
    {
        Upgraded ide;
        ide.startWithSettings();
        ide.waitUntilCompiled();
        ide.press(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY(QApplication::activeModalWidget());
        QWidget *dialog = QApplication::activeModalWidget();
        QCOMPARE(dialog->findChild<QListWidget *>()->currentItem()->text(),
                 "Listing as a web page");
        const QStringList checked = checkedIn<QCheckBox>(*dialog);
        for (const char *option : {"Line numbers", "in the margin", "Appendices", "Colour"})
            QVERIFY2(checked.filter(option).isEmpty(), option);
        dialog->close();

        ide.show("chess.zrf");
        QCOMPARE(ide.page().findChild<QComboBox *>("level")->currentText(), "Casual");
        QVERIFY(QDir().mkpath(ide.scratchPath("stock")));
        QString offered;
        test::whenAsked<QFileDialog>([&](QFileDialog &chooser) {
            offered = chooser.directory().path();
            chooser.close();
        });
        for (QAction *action : ide.page().workbench().menuActions()) {
            if (action && action->text().contains("Stock"))
                action->trigger();
        }
        QTRY_COMPARE(offered, ide.scratchPath("stock"));
    }

    void eachFileKeepsItsBreakpointsWatchesAndSettings()
    {
        Upgraded ide;
        ide.startWithSettings();
        ide.show("directives.bas");
        QCOMPARE(ide.document().editor().lineOf(ide.document().caret()), 13);
        QCOMPARE(ide.column("breakpoints", 1), QStringList({"", "B>5", ""}));
        QCOMPARE(ide.column("breakpoints", 2), QStringList({"0", "0 / 2", "0"}));
        QCOMPARE(ide.column("breakpoints", 3),
                 QStringList({"IF KEY=\"\" THEN 20", "30 S=S+B*INT (RAN#*6):BEEP",
                              "40 PRINT G$;S;\"\\HT\""}));
        QCOMPARE(ide.table("breakpoints").topLevelItem(1)->checkState(0), Qt::Checked);
        QCOMPARE(ide.table("breakpoints").topLevelItem(2)->checkState(0), Qt::Unchecked);
        QCOMPARE(ide.column("watches", 0), QStringList({"S*2", "Z(4)"}));
        QCOMPARE(ide.table("watches").topLevelItem(0)->checkState(2), Qt::Unchecked);
        QCOMPARE(ide.table("watches").topLevelItem(1)->checkState(2), Qt::Checked);

        ide.show("echo.asm");
        QCOMPARE(ide.setting("instruction-time"), "1000");
        QCOMPARE(ide.setting("pause-at-end"), "true");
        ide.show("greet.mx");
        QCOMPARE(ide.setting("start"), "greet[3]");
        ide.show("energy-chess.zrf");
        QCOMPARE(ide.setting("variant"), "Skirmish");
        QCOMPARE(ide.setting("set.scout-cost"), "12");
        QCOMPARE(ide.setting("position"), bytesOf(ide.scratchPath("skirmish.position")));
    }

    void unsavedTextsComeBackInTheirFormats()
    {
        Upgraded ide;
        // The files now have another format, so only the backups know how they were saved.
        for (const char *name : {"dos.bas", "marked.asm"})
            QVERIFY(QFile::resize(ide.scratchPath(name), 0));
        ide.recoverBackups();
        QCOMPARE(ide.window().workspace().pages().size(), 8);
        ide.show("untitled-1.asm");
        QCOMPARE(ide.document().text(), "; never saved");
        QVERIFY(ide.document().isModified());
        QVERIFY(ide.status("size").contains("nibbles"));

        const QMap<QString, QByteArray> saved = {
            {"dos.bas", "# \x93\xBE\x93\x5F\r\n10 PRINT 1\r\n20 END\x1A"},
            {"marked.asm", "\xEF\xBB\xBF; marked\rTIA 1\rAO "}};
        for (const QString &name : saved.keys()) {
            ide.show(name);
            QVERIFY(test::clickNotice(ide, "Keep Mine"));
            ide.press(Qt::Key_S, Qt::ControlModifier);
            QCOMPARE(bytesOf(ide.scratchPath(name)), saved[name]);
        }
    }

    void runsResumeWhereTheyWere()
    {
        Upgraded ide;
        ide.recoverBackups();
        QVERIFY(ide.resume("echo.asm", 1310));
        QCOMPARE(ide.variable("digit"), "7");
        QCOMPARE(ide.setting("instruction-time"), "1000");
        QTRY_COMPARE(QByteArray::fromStdString(ide.document().text()),
                     bytesOf(ide.scratchPath("echo.asm")) + "; later");

        QVERIFY(ide.resume("directives.bas", 6));
        QCOMPARE(ide.variable("S"), "100");
        QCOMPARE(ide.variable("B"), "4");
        QVERIFY(!ide.document().isModified());

        QVERIFY(ide.resume("greet.mx", 24));
        QVERIFY(ide.board().findChild<QPlainTextEdit *>()->toPlainText().contains("(HELLO ADA)"));
        QCOMPARE(ide.variable("n"), "2");

        QVERIFY(ide.resume("chess.zrf", 3));
        QCOMPARE(ide.shownOn("h5"), "White Rook");
        QVERIFY(ide.resume("energy-chess.zrf", 20));
        QCOMPARE(ide.variable("energy Black"), "271");
    }

    void savedGamesOpen_data()
    {
        QTest::addColumn<QString>("ending");
        QTest::newRow("moves") << "moves";
        QTest::newRow("zsg") << "zsg";
    }

    void savedGamesOpen()
    {
        QFETCH(QString, ending);
        Upgraded ide;
        ide.open(ide.scratchPath("rook." + ending));
        QCOMPARE(ide.document().path(), ide.scratchPath("chess.zrf"));
        QTRY_COMPARE(ide.shownOn("e2"), "White King");
        QCOMPARE(ide.part<QComboBox>("variants").currentText(), "Rook and king");
        QCOMPARE(ide.log(), QStringList({"Rook h2 - h5", "King e5 - e4", "King d1 - e2"}));

        ide.open(ide.scratchPath("skirmish." + ending));
        QTRY_COMPARE(ide.variable("ply"), "20");
        QCOMPARE(ide.variable("energy White"), "30");
        QCOMPARE(ide.variable("energy Black"), "271");
        QCOMPARE(ide.variable("held-scouts Black"), "1");
    }
};

KARAKURI_SUITE(ReleasedWindowTest)
#include "tst_window.moc"
