#pragma once

#include <QFileDialog>

#include <functional>

namespace karakuri {

/// Where every part of the window asks for a file to write. It turns down the files that the
/// window's documents are made from, says why, and asks again.
class SaveDialog : public QFileDialog {
    Q_OBJECT

public:
    /// Each filter is like "Pictures (*.png *.svg)". A name without an ending gets the first of the
    /// chosen filter. The parent must lie within the window.
    SaveDialog(QWidget *parent, const QString &title, const QStringList &filters);

    /// For Save As, which may well choose the document's own file.
    void allow(const QString &path) { m_allowed = path; }

    /// Waits for the user. Empty if they cancel.
    QString ask();
    /// Returns at once, so that a tab can close under it, and deletes itself afterwards.
    void ask(const std::function<void(const QString &path)> &onChosen);

    /// Why the file must not be replaced; empty if it may be.
    static QString objectionTo(const QString &path, const QWidget &withinWindow);

private:
    /// Null if the chosen file may be written.
    QDialog *createRefusal();

    QString m_allowed;
};

} // namespace karakuri
