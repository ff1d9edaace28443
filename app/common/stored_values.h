#pragma once

#include <QCryptographicHash>
#include <QSettings>

namespace karakuri {

/// One entry in the user's settings file.
template <typename Value>
struct StoredValue {
    QString key;

    Value read(const Value &fallback = {}) const
    {
        return qvariant_cast<Value>(QSettings().value(key, fallback));
    }
    void write(const Value &value) const { QSettings().setValue(key, value); }
    void remove() const { QSettings().remove(key); }
};

/// Every entry. Their keys and types are a released format.
namespace stored {

inline const StoredValue<int> version{"version"};
inline const StoredValue<QString> interfaceLanguage{"interface/language"};
inline const StoredValue<QStringList> recentFiles{"recentFiles"};

inline const StoredValue<QByteArray> windowGeometry{"window/geometry"};
inline const StoredValue<QStringList> openFiles{"window/openFiles"};
inline const StoredValue<QString> currentFile{"window/currentFile"};

inline const StoredValue<int> zoom{"view/zoom"};
inline const StoredValue<bool> wrap{"view/wrap"};
inline const StoredValue<bool> mute{"view/mute"};
/// Absent while the theme follows the system's.
inline const StoredValue<bool> dark{"view/dark"};
inline const StoredValue<bool> outline{"view/outline"};
inline const StoredValue<QString> fontFamily{"editor/fontFamily"};
inline const StoredValue<int> fontSize{"editor/fontSize"};
inline const StoredValue<bool> helpsWithTyping{"editor/helpsWithTyping"};

inline const StoredValue<bool> exportLineNumbers{"export/lineNumbers"};
inline const StoredValue<bool> exportMarginNotes{"export/marginNotes"};
inline const StoredValue<bool> exportAppendices{"export/appendices"};
inline const StoredValue<bool> exportColour{"export/colour"};
inline const StoredValue<bool> exportGlyphs{"export/glyphs"};
inline const StoredValue<bool> exportTwoColumns{"export/twoColumns"};
/// Absent while exports go beside their sources.
inline const StoredValue<QString> exportFolder{"export/folder"};

inline const StoredValue<bool> zrfAlgebraic{"zrf/algebraic"};
inline const StoredValue<unsigned> zrfLevel{"zrf/level"};
inline const StoredValue<bool> zrfMarkThreats{"zrf/markThreats"};
inline const StoredValue<QStringList> zrfTaught{"zrf/taught"}; ///< the titles of games
inline const StoredValue<QString> zrfStockFolder{"zrf/stockFolder"};

inline StoredValue<QString> exportFormat(const QString &languageId)
{
    return {"export/format/" + languageId};
}

inline StoredValue<QByteArray> splitterState(const QString &languageId, const QString &splitter)
{
    return {"layout/" + languageId + '/' + splitter};
}

inline StoredValue<bool> panelsFolded(const QString &languageId, const QString &group)
{
    return {"layout/" + languageId + '/' + group + "Folded"};
}

/// By the action's name, in QKeySequence's portable text. Absent for the usual keys.
inline StoredValue<QString> shortcut(const QString &command)
{
    return {"keys/" + command};
}

/// JSON. The path is hashed, because QSettings gives slashes a meaning.
inline StoredValue<QString> fileState(const QString &path)
{
    return {"files/" + QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex()};
}

} // namespace stored

} // namespace karakuri
