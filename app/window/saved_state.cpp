#include "app/window/saved_state.h"

#include "app/common/stored_values.h"
#include "app/documents/breakpoint_list.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "editors/code_editor.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace karakuri {

namespace {

constexpr int fileRecordVersion = 1;
constexpr qsizetype mostRecentFiles = 10;

} // namespace

void saveFileState(const Session &session)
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
    stored::fileState(document.path())
        .write(QString::fromUtf8(QJsonDocument(record).toJson(QJsonDocument::Compact)));
}

void restoreFileState(Session &session)
{
    Document &document = session.document();
    const QByteArray json = stored::fileState(document.path()).read().toUtf8();
    const QJsonObject record = QJsonDocument::fromJson(json).object();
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
    return stored::recentFiles.read().mid(0, mostRecentFiles);
}

void addRecentFile(const QString &path)
{
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    stored::recentFiles.write(paths);
}

void clearRecentFiles()
{
    stored::recentFiles.remove();
}

} // namespace karakuri
