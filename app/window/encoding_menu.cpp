#include "app/window/encoding_menu.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/widgets/actions.h"
#include "app/widgets/notice_bar.h"
#include "app/window/page.h"
#include "app/window/workspace.h"

namespace karakuri {

EncodingMenu::EncodingMenu(Workspace &workspace, QWidget *parent)
    : PageMenu(tr("Encoding and &Line Ends"), workspace, parent)
{
    enableWithPage(menuAction());
    connect(this, &QMenu::aboutToShow, this, &EncodingMenu::fill);
}

QString EncodingMenu::describe(const Document &document)
{
    constexpr const char *lineEndNames[] = {"LF", "CRLF", "CR"};
    const QString encoding = nameEncoding(document.format());
    return (document.isEncodingGuessed() ? filled(tr("%1 (guessed)"), encoding) : encoding) +
           " · " + lineEndNames[int(document.format().lineEnd)];
}

QString EncodingMenu::nameEncoding(const TextFormat &format)
{
    return format.encoding == "UTF-8" && format.hasByteOrderMark ? tr("UTF-8 with BOM")
                                                                 : format.encoding;
}

Document &EncodingMenu::document() const
{
    return workspace().current()->document();
}

void EncodingMenu::fill()
{
    qDeleteAll(findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    clear();
    if (!workspace().current())
        return;
    addEncodingsToReopenWith(*addMenu(tr("&Reopen As (if the text looks garbled)")));
    addEncodingsToSaveWith(*addMenu(tr("&Save As Encoding")));
    addSeparator();

    const std::pair<LineEnd, QString> lineEnds[] = {{LineEnd::Lf, tr("LF (Linux, macOS)")},
                                                    {LineEnd::CrLf, tr("CRLF (Windows, DOS)")},
                                                    {LineEnd::Cr, tr("CR (classic Mac OS)")}};
    TextFormat format = document().format();
    for (const auto &[lineEnd, name] : lineEnds) {
        format.lineEnd = lineEnd;
        addFormat(*this, name, format);
    }
    addSeparator();

    format = document().format();
    format.hasEndMark = !format.hasEndMark;
    addFormat(*this, tr("DOS End Mark"), format)->setChecked(document().format().hasEndMark);
}

void EncodingMenu::addEncodingsToReopenWith(QMenu &menu)
{
    menu.setEnabled(document().hasFile());
    for (const QString &encoding : encodingNames())
        addChoice(menu, encoding, encoding == document().format().encoding,
                  [this, encoding] { reopenWith(encoding); });
}

void EncodingMenu::addEncodingsToSaveWith(QMenu &menu)
{
    TextFormat format = document().format();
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

QAction *EncodingMenu::addFormat(QMenu &menu, const QString &name, const TextFormat &format)
{
    return addChoice(menu, name, format == document().format(),
                     [this, format] { saveWith(format); });
}

void EncodingMenu::reopenWith(const QString &encoding)
{
    if (const Result<DecodedText> content = readTextFile(document().path(), encoding))
        document().reload(*content);
    else
        refuse(content.error());
}

void EncodingMenu::saveWith(const TextFormat &format)
{
    const Result<QByteArray> bytes = encodeText(document().text(), format);
    if (bytes || format.encoding == document().format().encoding)
        document().setFormat(format);
    else
        refuse(bytes.error());
}

void EncodingMenu::refuse(const Message &reason)
{
    workspace().current()->notices().postWarning(NoticeBar::Topic::Encoding, toQString(reason));
}

} // namespace karakuri
