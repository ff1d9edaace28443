#pragma once

#include "runtimes/pb/syntax/codes.h"

#include <QWidget>

class QLineEdit;

namespace karakuri {
class Document;
}

namespace karakuri::pb {

class LcdPreview;

/// A palette of the special characters, and the string at the caret as the display draws it.
class CharactersPanel : public QWidget {
    Q_OBJECT

public:
    explicit CharactersPanel(Document &document);

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *createPalette();
    void insert(Code character);
    void followCaret();

    Document &m_document;
    QLineEdit *m_sample;
    LcdPreview *m_preview;
};

} // namespace karakuri::pb
