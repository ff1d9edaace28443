#pragma once

#include "app/window/page_menu.h"

namespace karakuri {

class Document;
class Message;
struct TextFormat;

/// The current document's encoding and line ends. It keeps apart the two things that people
/// confuse: reading the file again in another encoding, and saving it in another.
class EncodingMenu : public PageMenu {
    Q_OBJECT

public:
    EncodingMenu(Workspace &workspace, QWidget *parent);

    /// Such as "Shift_JIS (guessed) · CRLF".
    static QString describe(const Document &document);

private:
    static QString nameEncoding(const TextFormat &format);

    Document &document() const;
    void fill();
    void addEncodingsToReopenWith(QMenu &menu);
    void addEncodingsToSaveWith(QMenu &menu);
    QAction *addFormat(QMenu &menu, const QString &name, const TextFormat &format);
    void reopenWith(const QString &encoding);
    void saveWith(const TextFormat &format);
    void refuse(const Message &reason);
};

} // namespace karakuri
