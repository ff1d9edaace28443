#include "app/window/memory.h"

#include "app/documents/breakpoint_list.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "editors/code_editor.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

namespace karakuri::memory {

namespace {

constexpr int fileRecordVersion = 1;
constexpr qsizetype mostRecentFiles = 10;
constexpr const char *recentFilesKey = "recentFiles";

/// A path cannot be a key, because QSettings gives slashes a meaning.
QString keyOf(const QString &path)
{
    return "files/" + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

void rememberFile(const Session &session)
{
    const Document &document = session.document();
    if (document.path().isEmpty())
        return;

    QJsonObject settings;
    for (const auto &[key, value] : document.settings())
        settings[QString::fromStdString(key)] = QString::fromStdString(value);
    QJsonArray watches;
    for (const Watch &watch : session.watches())
        watches.append(
            QJsonObject{{"expression", watch.expression}, {"stops", watch.stopsOnChange}});

    const QJsonObject record{{"version", fileRecordVersion},
                             {"path", document.path()},
                             {"line", document.editor().lineOf(document.caret())},
                             {"breakpoints", document.breakpoints().save()},
                             {"watches", watches},
                             {"settings", settings}};
    QSettings().setValue(keyOf(document.path()),
                         QString::fromUtf8(QJsonDocument(record).toJson(QJsonDocument::Compact)));
}

void recallFile(Session &session)
{
    Document &document = session.document();
    const QByteArray stored = QSettings().value(keyOf(document.path())).toString().toUtf8();
    const QJsonObject record = QJsonDocument::fromJson(stored).object();
    if (record["version"].toInt() != fileRecordVersion)
        return;

    Settings settings;
    const QJsonObject storedSettings = record["settings"].toObject();
    for (const QString &key : storedSettings.keys())
        settings[key.toStdString()] = storedSettings[key].toString().toStdString();
    document.setSettings(settings);

    QList<Watch> watches;
    for (const QJsonValue watch : record["watches"].toArray())
        watches.append({watch["expression"].toString(), watch["stops"].toBool()});
    session.setWatches(watches);

    document.breakpoints().restore(record["breakpoints"].toArray());
    const Offset caret = document.editor().rangeOfLine(record["line"].toInt()).begin;
    document.editor().select({caret, caret});
}

QStringList recentFiles()
{
    return QSettings().value(recentFilesKey).toStringList().mid(0, mostRecentFiles);
}

void addRecentFile(const QString &path)
{
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentFilesKey, paths);
}

void clearRecentFiles()
{
    QSettings().remove(recentFilesKey);
}

} // namespace karakuri::memory
