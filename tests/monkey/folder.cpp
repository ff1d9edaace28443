#include "tests/monkey/folder.h"

#include "tests/monkey/finding.h"

#include <QDirIterator>
#include <QSaveFile>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace karakuri::monkey::folder {

namespace {

QMap<QString, QByteArray> originals;

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void overwrite(const QString &path, const QByteArray &content)
{
    if (QFile file(path); file.open(QIODevice::WriteOnly))
        file.write(content);
}

void copyIn(const QDir &source)
{
    QDirIterator walk(source.path(), QDir::Files, QDirIterator::Subdirectories);
    while (walk.hasNext()) {
        const QString name = source.relativeFilePath(walk.next());
        QDir().mkpath(QFileInfo(name).path());
        originals[name] = contentOf(walk.filePath());
        overwrite(name, originals[name]);
    }
}

} // namespace

QProcessEnvironment environmentFor(const QString &path)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                             "XDG_RUNTIME_DIR"})
        environment.insert(name, path + "/home");
    QDir(path).mkdir("home", QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    return environment;
}

void confine()
{
#ifdef Q_OS_LINUX
    constexpr __u64 writing = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                              LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
                              LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SYM;
    const landlock_ruleset_attr handled{writing};
    const long rules = syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    if (rules < 0)
        return;
    for (const landlock_path_beneath_attr allowed :
         {landlock_path_beneath_attr{writing, open(".", O_PATH)},
          {LANDLOCK_ACCESS_FS_WRITE_FILE, open("/dev/null", O_PATH)}})
        syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &allowed, 0);
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
        syscall(SYS_landlock_restrict_self, rules, 0) != 0)
        report("the monkey could not be confined to its folder");
#endif
}

void furnish()
{
    const QDir tree(KARAKURI_SOURCE_FOLDER);
    for (const QFileInfo &language :
         QDir(tree.filePath("resources/examples")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        copyIn(language.filePath());
    copyIn(tree.filePath("tests/monkey/programs"));
}

QStringList files()
{
    return QDir().entryList(QDir::Files);
}

QString pathOf(const QString &name)
{
    return name.contains('/') || name.startsWith('.') ? QString() : QDir().absoluteFilePath(name);
}

QStringList changes()
{
    return {"cut-end", "cut-start", "repeat", "spoil", "replace", "remove", "restore"};
}

void change(const QString &name, const QString &how, int percent)
{
    const QString path = pathOf(name);
    QByteArray content = contentOf(path);
    const qsizetype place = content.size() * percent / 100;
    if (how == "cut-end") {
        overwrite(path, content.left(place));
    } else if (how == "cut-start") {
        overwrite(path, content.mid(place));
    } else if (how == "repeat") {
        overwrite(path, content + content.mid(place));
    } else if (how == "spoil") {
        overwrite(path, content.insert(place, "\x82\xa0\r\n\xff"));
    } else if (how == "replace") {
        // As careful editors save: by renaming a new file over it.
        QSaveFile file(path);
        if (file.open(QIODevice::WriteOnly) && file.write('\n' + content) > 0)
            file.commit();
    } else if (how == "remove") {
        QFile::remove(path);
    } else {
        overwrite(path, originals.value(name));
    }
}

} // namespace karakuri::monkey::folder
