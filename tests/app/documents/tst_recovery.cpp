#include "app/export/dialog/excerpts.h"
#include "app/files/disk.h"
#include "app/window/file_dialogs.h"
#include "app/window/recovery.h"
#include "app/window/workspace.h"
#include "tests/support/crashes.h"
#include "tests/support/notices.h"
#include "tests/support/suites.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProcess>

using namespace karakuri;
using namespace karakuri::test;

using State = Session::State;

namespace {

constexpr auto program = "wait: KA\nJUMP wait\nAO\nend: JUMP end\n";
constexpr auto victimOption = "--work-until-killed";

/// Plays, edits the running program, starts another, and then says where its backups are.
int workUntilKilled(const QStringList &arguments)
{
    Ide ide;
    ide.open(arguments.last());
    ide.session().holdKey("7");
    ide.session().run();
    if (!QTest::qWaitFor([&ide] { return ide.session().debugger()->steps() > 5; }))
        return 1;
    ide.session().pause();
    const Step steps = ide.session().debugger()->steps();
    ide.document().applyEdits({{{}, "TIA 1 ; グー\n"}});
    ide.window().workspace().addUntitled(ide.document().language(), "idea.asm", "");
    ide.document().applyEdits({{{}, "; never saved"}});

    std::printf("%llu %s\n", qulonglong(steps), qPrintable(ide.scratchPath("data")));
    std::fflush(stdout);
    return QApplication::exec();
}

const Entry victimEntry(victimOption, workUntilKilled);

int countBackups(const QString &folder)
{
    int count = 0;
    QDirIterator files(folder, {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
    for (; files.hasNext(); files.next())
        ++count;
    return count;
}

/// What a window leaves that was killed with ";" typed into the file.
QByteArray backupWithAnEdit(const QString &path)
{
    Ide ide;
    ide.open(path);
    ide.type(";");
    return backupOf(ide);
}

/// Gives the two texts that were shown, with a bar between, or nothing if none were.
QString saveAndChoose(const Ide &ide, const QString &button)
{
    QString shown;
    QTimer answer;
    answer.callOnTimeout([&] {
        auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget());
        shown = dialog->findChild<QPlainTextEdit *>("mine")->toPlainText() + '|' +
                dialog->findChild<QPlainTextEdit *>("theirs")->toPlainText();
        if (button.isEmpty())
            dialog->reject();
        else
            dialog->findChild<QPushButton *>(button)->click();
    });
    answer.start(10);
    FileDialogs::save(ide.page());
    return shown;
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void textsAndTheRunComeBackAfterAKill()
    {
        Ide ide;
        const QString path = ide.scratchPath("keys.asm");
        QVERIFY(!writeFileAtomically(path, program));

        QProcess victim;
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", ide.scratchPath({}));
        victim.setProcessEnvironment(environment);
        victim.start(QCoreApplication::applicationFilePath(), {victimOption, path});
        while (!victim.canReadLine())
            QVERIFY(victim.waitForReadyRead());
        const QString report = victim.readLine().trimmed();
        const QString backups = report.section(' ', 1);
        QTRY_COMPARE_WITH_TIMEOUT(countBackups(backups), 2, 5000);
        victim.kill();
        victim.waitForFinished();

        QVERIFY(QDir().rename(backups, ide.scratchPath("data")));
        ide.open(path);
        recoverWork(ide.window().workspace());
        QCOMPARE(ide.window().workspace().pages().size(), 2);
        QCOMPARE(ide.document().title(), "idea.asm");
        QCOMPARE(ide.document().text(), "; never saved");
        QVERIFY(ide.document().isModified());
        QCOMPARE(countBackups(ide.scratchPath("data")), 2);

        ide.open(path);
        const std::string edited = std::string("TIA 1 ; グー\n") + program;
        QCOMPARE(ide.document().text(), edited);
        QCOMPARE(*readFile(path), program);
        QCOMPARE(ide.session().state(), State::Ready);
        ide.screenshot("recovered");

        QVERIFY(clickNotice(ide, "Resume"));
        QVERIFY(ide.reaches(State::Paused));
        QCOMPARE(ide.session().debugger()->steps(), report.section(' ', 0, 0).toULongLong());
        QCOMPARE(ide.session().machine()->evaluate("A", 0)->text, "7");
        QCOMPARE(ide.document().text(), edited);
    }

    void theStepsAheadComeBackToo_data()
    {
        QTest::addColumn<int>("step");
        QTest::addColumn<QString>("edit");
        QTest::newRow("at the start") << 0 << "";
        QTest::newRow("before the key") << 1 << "";
        QTest::newRow("edited since") << 1 << "TIA 2\n";
    }

    void theStepsAheadComeBackToo()
    {
        QFETCH(int, step);
        QFETCH(QString, edit);
        const QTemporaryDir folder;
        const QString path = folder.filePath("keys.asm");
        QVERIFY(!writeFileAtomically(path, QByteArray("TIA 1\n") + program));
        QByteArray backup;
        Step end = 0;
        {
            Ide ide;
            ide.open(path);
            ide.session().holdKey("7");
            ide.session().run();
            QTRY_VERIFY(ide.session().debugger()->steps() > 5);
            ide.session().pause();
            end = ide.session().debugger()->steps();
            ide.session().seek(Step(step));
            QVERIFY(ide.reaches(State::Paused));
            ide.document().applyEdits({{{}, edit.toStdString()}});
            backup = backupOf(ide);
        }
        const Ide ide;
        recoverFrom(ide, backup);
        QVERIFY(clickNotice(ide, "Resume"));
        QVERIFY(ide.reaches(State::Paused));
        QCOMPARE(ide.session().debugger()->steps(), Step(step));
        QCOMPARE(ide.session().debugger()->execution().latestStep(), end);
        ide.session().seek(end);
        QVERIFY(ide.reaches(State::Paused));
        QCOMPARE(ide.session().machine()->evaluate("A", 0)->text, "7");
    }

    void aGameComesBackFromAVersion1Backup()
    {
        const Ide ide;
        const QString rules = *readFile(QString(":/starters/zrf.zrf"));
        const QString recording = "karakuri-recording 1\nlanguage zrf\n"
                                  "setting \"interactive\" \"true\"\n\n"
                                  "move \"Pawn a2 - a3\"\nmove \"Pawn e5 - e4\"\n\nwaiting 2\n";
        const QJsonObject backup{{"version", 1},
                                 {"language", "zrf"},
                                 {"path", ""},
                                 {"title", "race.zrf"},
                                 {"encoding", "UTF-8"},
                                 {"byteOrderMark", false},
                                 {"lineEnd", 0},
                                 {"endMark", false},
                                 {"text", rules},
                                 {"modified", false},
                                 {"run", QJsonObject{{"source", rules}, {"recording", recording}}}};
        recoverFrom(ide, QJsonDocument(backup).toJson());
        QVERIFY(!ide.document().isModified());
        QVERIFY(clickNotice(ide, "Resume"));
        QVERIFY(ide.reaches(State::Waiting));
        QCOMPARE(outputTextOf(ide.session()).count("Pawn"), 2);
        ide.screenshot("recovered-game");
    }

    void aFileThatChangedAfterTheCrashIsShownBeforeSaving_data()
    {
        QTest::addColumn<QString>("button");
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("text");
        QTest::newRow("cancel") << "" << QByteArray("AO\n") << ";KA\n";
        QTest::newRow("mine") << "keepMine" << QByteArray(";KA\n") << ";KA\n";
        QTest::newRow("theirs") << "takeTheirs" << QByteArray("AO\n") << "AO\n";
    }

    void aFileThatChangedAfterTheCrashIsShownBeforeSaving()
    {
        QFETCH(QString, button);
        QFETCH(QByteArray, file);
        QFETCH(QString, text);
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.asm");
        QVERIFY(!writeFileAtomically(path, "KA\n"));
        QByteArray backup = backupWithAnEdit(path);
        QVERIFY(!writeFileAtomically(path, "AO\n"));
        {
            // A second crash, before the user has chosen, settles nothing.
            const Ide ide;
            recoverFrom(ide, backup);
            backup = backupOf(ide);
        }
        Ide ide;
        ide.open(path);
        recoverFrom(ide, backup);
        QVERIFY(noticeText(ide).contains("Another program has changed the file"));
        QCOMPARE(saveAndChoose(ide, button), ";KA\n|AO\n");
        QCOMPARE(*readFile(path), file);
        QCOMPARE(ide.document().text(), text.toStdString());
        QCOMPARE(noticeText(ide).contains("unsaved text is back"), button.isEmpty());
        QCOMPARE(saveAndChoose(ide, {}).isEmpty(), !button.isEmpty());
    }

    void onlyABackupThatKnowsItsFileIsSavedWithoutAQuestion()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.asm");
        QVERIFY(!writeFileAtomically(path, "KA\n"));
        const QByteArray backup = backupWithAnEdit(path);
        {
            QJsonObject version1 = QJsonDocument::fromJson(backup).object();
            version1["version"] = 1;
            version1.remove("fileHash");
            const Ide ide;
            recoverFrom(ide, QJsonDocument(version1).toJson());
            QCOMPARE(saveAndChoose(ide, {}), ";KA\n|KA\n");
        }
        const Ide ide;
        recoverFrom(ide, backup);
        QCOMPARE(saveAndChoose(ide, {}), "");
        QCOMPARE(*readFile(path), ";KA\n");
    }

    void aChangeInAnOpenFileIsShownBeforeSavingToo()
    {
        Ide ide;
        ide.openText("a.asm", "KA\n");
        ide.type(";");
        // So soon that it has not been noticed.
        QVERIFY(!writeFileAtomically(ide.document().path(), "AO\n"));
        QCOMPARE(saveAndChoose(ide, {}), ";KA\n|AO\n");
        QCOMPARE(*readFile(ide.document().path()), "AO\n");
        QVERIFY(clickNotice(ide, "Keep Mine"));
        QCOMPARE(saveAndChoose(ide, {}), "");
        QCOMPARE(*readFile(ide.document().path()), ";KA\n");
    }

    void savingOrClosingLeavesNoBackup()
    {
        Ide ide;
        const QString backups = ide.scratchPath("data");
        ide.openText("keys.asm", program);
        ide.type(";");
        QTRY_COMPARE(countBackups(backups), 1);
        ide.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(countBackups(backups), 0);
        ide.type(";");
        QTRY_COMPARE(countBackups(backups), 1);
        whenAsked<QMessageBox>([](QMessageBox &box) { box.button(QMessageBox::Discard)->click(); });
        ide.press(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(countBackups(backups), 0);
    }
};

KARAKURI_SUITE(RecoveryTest)
#include "tst_recovery.moc"
