#include "app/files/disk.h"
#include "tests/support/suites.h"

#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

using namespace karakuri;

namespace {

/// The real program, started in a folder that holds all its files.
class Start : public QProcess {
public:
    Start(const QTemporaryDir &home, const QStringList &arguments, const QString &user = "me")
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_RUNTIME_DIR", home.path());
        environment.insert("KARAKURI_HOME", home.filePath(user));
        setProcessEnvironment(environment);
        setWorkingDirectory(home.filePath(arguments.contains("inner.bas") ? "folder" : "."));
        start(QCoreApplication::applicationDirPath() + "/../../karakuri", arguments);
    }
    ~Start() override
    {
        kill();
        waitForFinished();
    }

    bool endsQuietly()
    {
        return waitForFinished() && exitStatus() == NormalExit && exitCode() == 0;
    }
};

void writePrograms(const QTemporaryDir &home)
{
    QVERIFY(QDir(home.path()).mkdir("folder"));
    for (const char *name : {"first.bas", "二 番.bas", "folder/inner.bas"})
        QVERIFY(!writeFileAtomically(home.filePath(name), "10 END\n"));
}

/// As the window last noted them.
QStringList tabsIn(const QTemporaryDir &home, const QString &user = "me")
{
    const QSettings settings(home.filePath(user + "/karakuri/karakuri.ini"), QSettings::IniFormat);
    QStringList names;
    for (const QString &path : settings.value("window/openFiles").toStringList())
        names << QDir(home.path()).relativeFilePath(path);
    return names;
}

/// A window that is killed while it writes its settings leaves them locked for 30 seconds.
constexpr int patience = 60'000;

} // namespace

class SecondStartTest : public QObject {
    Q_OBJECT

private slots:
    void handsItsFilesToTheRunningWindow()
    {
        const QTemporaryDir home;
        writePrograms(home);
        Start first(home, {"first.bas"});
        QTRY_COMPARE_WITH_TIMEOUT(tabsIn(home), QStringList{"first.bas"}, patience);
        QVERIFY(Start(home, {}).endsQuietly());
        QVERIFY(Start(home, {"inner.bas", "../二 番.bas", "../first.bas"}).endsQuietly());
        QTRY_COMPARE_WITH_TIMEOUT(
            tabsIn(home), (QStringList{"first.bas", "folder/inner.bas", "二 番.bas"}), patience);
        QCOMPARE(first.state(), QProcess::Running);
    }

    void twoAtOnceMakeOneWindow()
    {
        const QTemporaryDir home;
        writePrograms(home);
        const Start first(home, {"first.bas"});
        const Start second(home, {"二 番.bas"});
        QTRY_COMPARE_WITH_TIMEOUT(tabsIn(home).size(), 2, patience);
        QTRY_VERIFY_WITH_TIMEOUT(first.state() != second.state(), patience);
    }

    void takesThePlaceOfAWindowThatWasKilled()
    {
        const QTemporaryDir home;
        writePrograms(home);
        {
            const Start killed(home, {"first.bas"});
            QTRY_COMPARE_WITH_TIMEOUT(tabsIn(home).size(), 1, patience);
        }
        const Start second(home, {"二 番.bas"});
        QTRY_COMPARE_WITH_TIMEOUT(tabsIn(home).size(), 2, patience);
        QVERIFY(Start(home, {"inner.bas"}).endsQuietly());
        QTRY_COMPARE_WITH_TIMEOUT(tabsIn(home).size(), 3, patience);
    }

    void keepsItsOwnWindowWithAnotherDataFolderOrWhenClean()
    {
        const QTemporaryDir home;
        writePrograms(home);
        const Start first(home, {"first.bas"});
        QTRY_COMPARE_WITH_TIMEOUT(tabsIn(home), QStringList{"first.bas"}, patience);
        const Start other(home, {"二 番.bas"}, "you");
        QTRY_COMPARE_WITH_TIMEOUT(tabsIn(home, "you"), QStringList{"二 番.bas"}, patience);
        const Start clean(home, {"--clean", "inner.bas"});
        QTRY_COMPARE_WITH_TIMEOUT(tabsIn(home), QStringList{"folder/inner.bas"}, patience);
    }
};

KARAKURI_SUITE(SecondStartTest)
#include "tst_second_start.moc"
