#include "app/files/disk.h"
#include "app/files/paths.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace karakuri;

class DiskTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString create(const QString &name, const QByteArray &bytes = "old")
    {
        QString path = m_folder->filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        QFile file(path);
        file.open(QIODevice::WriteOnly);
        file.write(bytes);
        return path;
    }

private slots:
    void init() { m_folder.emplace(); }

    void replacesAFileAndKeepsItsPermissions()
    {
        const QString path = create("a.bas");
        QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
        const auto permissions = QFile::permissions(path);
        QVERIFY(!writeFileAtomically(path, "new"));
        QCOMPARE(*readFile(path), "new");
        QCOMPARE(QFile::permissions(path), permissions);
    }

    void leavesAReadOnlyFileAlone()
    {
        const QString path = create("a.bas");
        QFile::setPermissions(path, QFile::ReadOwner);
        QCOMPARE(writeFileAtomically(path, "new")->english(), "The file is read-only");
        QCOMPARE(*readFile(path), "old");
    }

#ifdef Q_OS_UNIX
    void keepsTheOriginalWhenTheDiskFills_data()
    {
        QTest::addColumn<QStringList>("names");
        QTest::newRow("replaced") << QStringList{"a.bas"};
        QTest::newRow("in place") << QStringList{"a.bas", "b.bas"};
    }

    void keepsTheOriginalWhenTheDiskFills()
    {
        QFETCH(QStringList, names);
        const QString path = create(names.first());
        for (const QString &name : names.mid(1))
            QCOMPARE(link(qPrintable(path), qPrintable(m_folder->filePath(name))), 0);
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        const auto failure = writeFileAtomically(path, QByteArray(1000, 'x'));
        setrlimit(RLIMIT_FSIZE, &usual);

        QVERIFY(failure);
        QVERIFY(failure->english().starts_with("The file could not be written: "));
        QCOMPARE(*readFile(path), "old");
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files), names);
    }

    void savesThroughASymbolicLink()
    {
        const QString target = create("a.bas");
        const QString link = m_folder->filePath("link.bas");
        QFile::link(target, link);
        QVERIFY(!writeFileAtomically(link, "new"));
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(*readFile(target), "new");
    }

    void keepsAHardLinkWhole()
    {
        const QString path = create("a.bas");
        const QString other = m_folder->filePath("b.bas");
        QCOMPARE(link(qPrintable(path), qPrintable(other)), 0);
        for (const char *text : {"longer", "new", ""}) {
            QVERIFY(!writeFileAtomically(path, text));
            QCOMPARE(*readFile(other), text);
        }
    }

    void savesAWritableFileInAReadOnlyFolder()
    {
        constexpr uid_t nobody = 65534;
        const QString path = create("a.bas");
        const auto usual = QFile::permissions(m_folder->path());
        QFile::setPermissions(m_folder->path(), QFile::ReadOwner | QFile::ExeOwner |
                                                    QFile::ExeGroup | QFile::ExeOther);
        // No folder is read-only to an administrator.
        const bool isAdministrator = geteuid() == 0;
        QVERIFY(!isAdministrator ||
                (chown(qPrintable(path), nobody, -1) == 0 && setresuid(nobody, nobody, 0) == 0));
        const auto failure = writeFileAtomically(path, "new");
        const auto refusal = whyUnwritable(m_folder->filePath("b.bas"));
        QVERIFY(!isAdministrator || setresuid(0, 0, 0) == 0);
        QFile::setPermissions(m_folder->path(), usual);

        QVERIFY(!failure);
        QCOMPARE(*readFile(path), "new");
        QVERIFY(refusal);
    }

    void knowsOneFileByAnyOfItsNames()
    {
        const QString file = create("sub/a.bas");
        const auto at = [this](const char *name) { return m_folder->filePath(name); };
        QFile::link(at("sub"), at("alias"));
        QFile::link(at("sub/new.bas"), at("dangling"));
        std::filesystem::create_hard_link(file.toStdString(), at("hard.bas").toStdString());
        QVERIFY(isSameFile(file, at("alias/../sub/a.bas")));
        QVERIFY(isSameFile(file, at("hard.bas")));
        QVERIFY(isSameFile(at("sub/new.bas"), at("alias/new.bas")));
        QVERIFY(isSameFile(at("sub/new.bas"), at("dangling")));
        QVERIFY(!isSameFile(file, create("a.bas")));
        QVERIFY(!isSameFile(at("one"), at("two")));
        QVERIFY(!isSameFile({}, {}));
    }
#endif

    void saysWhyAFileCannotBeRead()
    {
        QCOMPARE(readFile(m_folder->filePath("none")).error().english(), "There is no such file");
        QCOMPARE(readFile(m_folder->path()).error().english(), "This is a folder, not a file");
        const QString huge = create("huge.zrf");
        QFile::resize(huge, maxFileSize + 1);
        QCOMPARE(readFile(huge).error().english(), "The file is larger than the limit of 64 MB");
    }

    void writesNothingThatIsTooLargeToRead()
    {
        const QString path = create("a.wav");
        const QByteArray untouched(maxRecordingSize + 1, Qt::Uninitialized);
        QCOMPARE(writeFileAtomically(path, untouched).value_or(Message()).english(),
                 "The file would be larger than 1024 MB, and could not be read again");
        QCOMPARE(*readFile(path), "old");
    }

    void findsFilesAsWindowsWould()
    {
        const QString rules = create("Rules/game.zrf");
        const QString king = create("Images/Chess/WKing.BMP");
        create("images/other.bmp");
        QCOMPARE(findRelativeFile(rules, R"(..\images\\chess/wking.bmp)"), king);
        QCOMPARE(findRelativeFile(rules, "GAME.ZRF"), rules);
        QCOMPARE(findRelativeFile(rules, "../Images"), "");
        QCOMPARE(findRelativeFile(rules, "missing.bmp"), "");
        QCOMPARE(findRelativeFile(rules, ""), "");
        QCOMPARE(findRelativeFile(rules, R"(\\game.zrf)"), "");
        QCOMPARE(findRelativeFile(":/translations/x", R"(..\Translations\FILES_JA.QM)"),
                 ":/translations/files_ja.qm");
    }

    void loadsAnIncludeUnderOnePathInAnyEncoding()
    {
        const SourceFile main(create("game.zrf").toStdString(), "");
        create("lib/Moves.inc", "; \xF5\xEE\xE4\r\n");
        const auto first = includeLoader()(main, R"(LIB\moves.inc)");
        const auto second = includeLoader()(main, "lib/../lib/Moves.inc");
        QVERIFY(first && second);
        QCOMPARE(first->text(), "; ход\n");
        QCOMPARE(first->path(), second->path());
        QVERIFY(!includeLoader()(main, "none.inc"));
    }
};

KARAKURI_SUITE(DiskTest)
#include "tst_disk.moc"
