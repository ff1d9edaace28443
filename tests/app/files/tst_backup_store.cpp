#include "app/files/backup_store.h"
#include "app/files/disk.h"
#include "tests/support/suites.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

using namespace karakuri;

class BackupStoreTest : public QObject {
    Q_OBJECT

    const Backup m_backup{"pb",
                          "/games/dice.bas",
                          "dice.bas",
                          {"Shift_JIS", false, LineEnd::CrLf, true},
                          "1 PRINT \"♥\"\n",
                          true,
                          RunBackup{"1 END\n", "steps 3\n"},
                          {{"lines", 2}},
                          "\x01\xFF"};
    std::optional<QTemporaryDir> m_root;

    /// A store that is destroyed with a backup in it has left just what a crash would.
    void crash() { QVERIFY(!BackupStore(m_root->path()).write(1, m_backup)); }

    QString onlyFile() const
    {
        return QDirIterator(m_root->path(), {"*.json"}, QDir::Files, QDirIterator::Subdirectories)
            .next();
    }

private slots:
    void init() { m_root.emplace(); }

    void leavesALivingProgramsBackupsAlone()
    {
        BackupStore living(m_root->path());
        QVERIFY(!living.write(1, m_backup));
        QVERIFY(BackupStore(m_root->path()).adoptOrphans().empty());
        QVERIFY(living.adoptOrphans().empty());
    }

    void theArchiveClearsOutOnlyOldGamesWithoutAFile_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("days");
        QTest::addColumn<int>("laterGames");
        QTest::addColumn<bool>("isReadable");
        QTest::addColumn<bool>("isKept");
        const QString gone = "/games/gone.zrf";
        QTest::newRow("past every limit") << gone << 366 << 100 << true << false;
        QTest::newRow("within a year") << gone << 364 << 100 << true << true;
        QTest::newRow("among the latest") << gone << 366 << 99 << true << true;
        QTest::newRow("file is there")
            << QCoreApplication::applicationFilePath() << 366 << 100 << true << true;
        QTest::newRow("unnamed") << "" << 366 << 100 << true << true;
        QTest::newRow("of a later version") << gone << 366 << 100 << false << true;
    }

    void theArchiveClearsOutOnlyOldGamesWithoutAFile()
    {
        QFETCH(QString, path);
        QFETCH(int, days);
        QFETCH(int, laterGames);
        QFETCH(bool, isReadable);
        QFETCH(bool, isKept);
        const GameArchive archive(m_root->path());
        Backup game = m_backup;
        game.path = path;
        QVERIFY(!archive.put(game));
        QFile file(onlyFile());
        if (!isReadable)
            QVERIFY(!writeFileAtomically(file.fileName(), R"({"version": 99})"));
        for (int later = 1; later < laterGames; ++later)
            QVERIFY(file.copy(m_root->filePath(QString("%1.json").arg(later))));
        QVERIFY(file.open(QFile::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::currentDateTimeUtc().addDays(-days),
                                 QFile::FileModificationTime));
        file.close();

        QVERIFY(!archive.put(m_backup));
        QCOMPARE(file.exists(), isKept);
        QCOMPARE(QDir(m_root->path()).entryList(QDir::Files).size(), laterGames + int(isKept));
    }

    void keepsAnOrphanUntilItIsDiscarded()
    {
        crash();
        QCOMPARE(BackupStore(m_root->path()).adoptOrphans().size(), 1U);
        {
            BackupStore store(m_root->path());
            const auto orphans = store.adoptOrphans();
            QCOMPARE(orphans.size(), 1U);
            QCOMPARE(*orphans[0].backup, m_backup);
            orphans[0].discard();
        }
        QVERIFY(QDir(m_root->path()).isEmpty());
    }

    void onlyALivingOwnerMakesALockCount_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("zeros") << QByteArray(64, '\0');
        QTest::newRow("the host was renamed") << QByteArray("1234\nkarakuri\nold-name\n");
    }

    void onlyALivingOwnerMakesALockCount()
    {
        QFETCH(QByteArray, lock);
        std::optional<BackupStore> owner(m_root->path());
        QVERIFY(!owner->write(1, m_backup));
        QFile file(QFileInfo(onlyFile()).path() + "/lock");
#ifndef Q_OS_WIN // where nobody can write to a lock that is held
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(lock) == lock.size());
        file.close();
#endif
        QVERIFY(BackupStore(m_root->path()).adoptOrphans().empty());

        owner.reset();
        QVERIFY(!writeFileAtomically(file.fileName(), lock));
        const auto orphans = BackupStore(m_root->path()).adoptOrphans();
        QCOMPARE(orphans.size(), 1U);
        QCOMPARE(*orphans[0].backup, m_backup);
    }

    void setsAsideWhatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("reason");
        QTest::newRow("cut off") << QByteArray("{\"version\": 1, ") << "The file is damaged";
        QTest::newRow("line end") << QByteArray(R"({"version": 1, "text": "", "lineEnd": 7})")
                                  << "The file is damaged";
        QTest::newRow("newer") << QByteArray(R"({"version": 3, "text": "", "lineEnd": 0})")
                               << "It was written by a newer version of Karakuri";
    }

    void setsAsideWhatItCannotRead()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, reason);
        crash();
        QVERIFY(!writeFileAtomically(onlyFile(), content));
        const auto orphans = BackupStore(m_root->path()).adoptOrphans();
        QCOMPARE(orphans.size(), 1U);
        QCOMPARE(orphans[0].backup.error().english(), reason.toStdString());
        QCOMPARE(*readFile(orphans[0].path), content);
        QVERIFY(BackupStore(m_root->path()).adoptOrphans().empty());
    }
};

KARAKURI_SUITE(BackupStoreTest)
#include "tst_backup_store.moc"
