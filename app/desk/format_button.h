#pragma once

#include "app/files/text_file.h"

#include <QPointer>
#include <QToolButton>

namespace karakuri {

class Document;

/// Shows a document's encoding and line ends. Its menu keeps apart the two things that people
/// confuse: reading the file again in another encoding, and saving it in another.
class FormatButton : public QToolButton {
    Q_OBJECT

public:
    explicit FormatButton(QWidget *parent = nullptr);

    void setDocument(Document *document);

signals:
    void refused(const QString &reason);

private:
    void refresh();
    void fillMenu();
    void addEncodingsToReopenWith(QMenu &menu);
    void addEncodingsToSaveWith(QMenu &menu);
    void addFormat(QMenu &menu, const QString &name, const TextFormat &format);
    void reopenWith(const QString &encoding);
    void saveWith(const TextFormat &format);

    QPointer<Document> m_document;
};

/// Offers UTF-8 if the document's encoding would lose a character. False if the user declines.
bool ensureSavableEncoding(Document &document, QWidget *parent);

} // namespace karakuri
