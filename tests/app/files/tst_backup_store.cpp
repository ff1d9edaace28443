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

    void keepsAnOrphanUntilItIsDiscarded()
    {
        crash();
        QCOMPARE(BackupStore(m_root->path()).adoptOrphans().size(), 1U);
        {
            BackupStore store(m_root->path());
            const auto orphans = store.adoptOrphans();
            QCOMPARE(orphans.size(), 1U);
            QCOMPARE(*orphans[0].backup, m_backup);
            store.discard(orphans[0]);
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
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(lock) == lock.size());
        file.close();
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
        QCOMPARE(*readFile(orphans[0].file), content);
        QVERIFY(BackupStore(m_root->path()).adoptOrphans().empty());
    }
};

KARAKURI_SUITE(BackupStoreTest)
#include "tst_backup_store.moc"
