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
                          RunBackup{"1 END\n", "steps 3\n"}};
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

    void setsAsideWhatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("reason");
        QTest::newRow("cut off") << QByteArray("{\"version\": 1, ") << "The file is damaged";
        QTest::newRow("line end") << QByteArray(R"({"version": 1, "text": "", "lineEnd": 7})")
                                  << "The file is damaged";
        QTest::newRow("newer") << QByteArray(R"({"version": 2, "text": "", "lineEnd": 0})")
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
