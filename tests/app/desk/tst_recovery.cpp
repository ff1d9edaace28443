#include "app/desk/desk.h"
#include "app/desk/safekeeper.h"
#include "app/desk/sharing.h"
#include "app/files/disk.h"
#include "app/window/workspace.h"
#include "tests/app/desk/notices.h"
#include "tests/support/suites.h"

#include <QDirIterator>
#include <QMessageBox>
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
        QVERIFY(victim.waitForReadyRead());
        const QString report = victim.readLine().trimmed();
        const QString backups = report.section(' ', 1);
        QTRY_COMPARE_WITH_TIMEOUT(countBackups(backups), 2, 5000);
        victim.kill();
        victim.waitForFinished();

        QVERIFY(QDir().rename(backups, ide.scratchPath("data")));
        ide.open(path);
        ide.window().desk().recover();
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

    void aGameComesBackWithTheMovesThatLayAhead()
    {
        Ide ide;
        const QString backups = ide.scratchPath("data/karakuri/karakuri/recovery");
        ide.open(":/starters/zrf.zrf");
        for (const char *move : {"Pawn a2 - a3", "Pawn e5 - e4"}) {
            ide.session().give(InputKind::Move, move);
            QVERIFY(ide.reaches(State::Waiting));
        }
        QTRY_COMPARE(countBackups(backups), 1);
        ide.session().seek(1);
        QTest::qWait(int(std::chrono::milliseconds(Safekeeper::interval).count()) + 200);

        // A copy without the lock is what a crash would leave.
        QDirIterator files(backups, {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
        QVERIFY(QDir(backups).mkdir("dead") && QFile::copy(files.next(), backups + "/dead/1.json"));
        ide.restart();
        ide.window().desk().recover();
        QVERIFY(!ide.document().isModified());
        QVERIFY(clickNotice(ide, "Resume"));
        QVERIFY(ide.reaches(State::Waiting));
        QCOMPARE(Sharing::transcriptOf(ide.session()).count("Pawn"), 2);
        ide.screenshot("recovered-game");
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
