#include "app/desk/format_button.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/files/disk.h"

#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace karakuri {
namespace {

constexpr const char *lineEndNames[] = {"LF", "CRLF", "CR"};

QString nameEncoding(const TextFormat &format)
{
    const bool isOptional = format.encoding == "UTF-8";
    return isOptional && format.hasByteOrderMark ? FormatButton::tr("UTF-8 with BOM")
                                                 : format.encoding;
}

} // namespace

FormatButton::FormatButton(QWidget *parent) : QToolButton(parent)
{
    setAutoRaise(true);
    setFocusPolicy(Qt::NoFocus);
    setPopupMode(InstantPopup);
    setStyleSheet("QToolButton::menu-indicator { image: none; }");
    setMenu(new QMenu(tr("Encoding and &Line Ends"), this));
    connect(menu(), &QMenu::aboutToShow, this, &FormatButton::fillMenu);
    refresh();
}

void FormatButton::setDocument(Document *document)
{
    if (m_document)
        disconnect(m_document, nullptr, this, nullptr);
    m_document = document;
    if (document)
        connect(document, &Document::fileStateChanged, this, &FormatButton::refresh);
    refresh();
}

void FormatButton::refresh()
{
    setEnabled(m_document);
    menu()->menuAction()->setEnabled(m_document);
    if (!m_document)
        return setText({});
    const TextFormat &format = m_document->format();
    const QString encoding = m_document->isEncodingGuessed()
                                 ? tr("%1 (guessed)").arg(nameEncoding(format))
                                 : nameEncoding(format);
    setText(encoding + " · " + lineEndNames[int(format.lineEnd)]);
    setToolTip(tr("The file's encoding and line ends. Click to change them."));
}

void FormatButton::fillMenu()
{
    qDeleteAll(menu()->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    menu()->clear();
    if (!m_document)
        return;
    addEncodingsToReopenWith(*menu()->addMenu(tr("&Reopen As (if the text looks garbled)")));
    addEncodingsToSaveWith(*menu()->addMenu(tr("&Save As Encoding")));
    menu()->addSeparator();

    const std::pair<LineEnd, QString> lineEnds[] = {{LineEnd::Lf, tr("LF (Linux, macOS)")},
                                                    {LineEnd::CrLf, tr("CRLF (Windows, DOS)")},
                                                    {LineEnd::Cr, tr("CR (classic Mac OS)")}};
    TextFormat format = m_document->format();
    for (const auto &[lineEnd, name] : lineEnds) {
        format.lineEnd = lineEnd;
        addFormat(*menu(), name, format);
    }
    menu()->addSeparator();

    format = m_document->format();
    format.hasEndMark = !format.hasEndMark;
    addFormat(*menu(), tr("DOS End Mark"), format);
    menu()->actions().constLast()->setChecked(m_document->format().hasEndMark);
}

void FormatButton::addEncodingsToReopenWith(QMenu &menu)
{
    menu.setEnabled(m_document->hasFile());
    for (const QString &encoding : encodingNames()) {
        QAction *action =
            menu.addAction(encoding, this, [this, encoding] { reopenWith(encoding); });
        action->setCheckable(true);
        action->setChecked(encoding == m_document->format().encoding);
    }
}

void FormatButton::addEncodingsToSaveWith(QMenu &menu)
{
    TextFormat format = m_document->format();
    for (const QString &encoding : encodingNames()) {
        format.encoding = encoding;
        format.hasByteOrderMark = encoding.startsWith("UTF-16");
        addFormat(menu, nameEncoding(format), format);
        if (encoding == "UTF-8") {
            format.hasByteOrderMark = true;
            addFormat(menu, nameEncoding(format), format);
        }
    }
}

void FormatButton::addFormat(QMenu &menu, const QString &name, const TextFormat &format)
{
    QAction *action = menu.addAction(name, this, [this, format] { saveWith(format); });
    action->setCheckable(true);
    action->setChecked(format == m_document->format());
}

void FormatButton::reopenWith(const QString &encoding)
{
    const auto bytes = readFile(m_document->path());
    const Result<DecodedText> content = bytes ? decodeText(*bytes, encoding) : bytes.error();
    if (content)
        m_document->reload(*content);
    else
        emit refused(toQString(content.error()));
}

void FormatButton::saveWith(const TextFormat &format)
{
    const auto bytes = encodeText(m_document->text(), format);
    if (bytes || format.encoding == m_document->format().encoding)
        m_document->setFormat(format);
    else
        emit refused(toQString(bytes.error()));
}

bool ensureSavableEncoding(Document &document, QWidget *parent)
{
    const auto bytes = encodeText(document.text(), document.format());
    if (bytes || document.format().encoding == TextFormat().encoding)
        return true;
    QMessageBox question(QMessageBox::Warning, "Karakuri", toQString(bytes.error()),
                         QMessageBox::Save | QMessageBox::Cancel, parent);
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Save)->setText(FormatButton::tr("Save as UTF-8"));
    if (question.exec() != QMessageBox::Save)
        return false;
    document.setFormat({.lineEnd = document.format().lineEnd});
    return true;
}

} // namespace karakuri
