#pragma once

#include <QFileDialog>

#include <functional>

namespace karakuri {

class Message;

/// Asks for a file to write. It turns down the files that the window's documents are made from,
/// says why, and asks again. Most callers want saveFile().
class SaveDialog : public QFileDialog {
    Q_OBJECT

public:
    /// Each filter is like "Pictures (*.png *.svg)". A name without an ending gets the first of the
    /// chosen filter. The parent must lie within the window. The suggestion is a file, a folder or
    /// nothing.
    SaveDialog(QWidget *parent, const QString &title, const QStringList &filters,
               const QString &suggestion);

    /// For Save As, which may well choose the document's own file.
    void allow(const QString &path) { m_allowed = path; }

    /// Waits for the user. Empty if they cancel.
    QString ask();
    /// Returns at once, and deletes itself afterwards. `write` gives the reason if it fails, and
    /// the user is then asked again.
    void ask(const std::function<QString(const QString &path)> &write);

    /// Why the file must not be replaced; empty if it may be.
    static QString objectionTo(const QString &path, const QWidget &withinWindow);

private:
    QString objectionToChoice() const;

    QString m_allowed;
};

/// Asks where to save, and writes there what `content` gives for that file's ending, which is in
/// lower case. It returns at once, so that a tab can close under it.
void saveFile(QWidget *parent, const QString &title, const QStringList &filters,
              const QString &suggestion,
              const std::function<QByteArray(const QString &ending)> &content,
              const std::function<void()> &onSaved = {});

QString describeFailedSave(const QString &path, const Message &reason);

} // namespace karakuri
