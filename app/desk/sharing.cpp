#include "app/desk/sharing.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/documents/save_dialog.h"
#include "app/documents/session.h"
#include "app/export/writers.h"
#include "app/files/disk.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/notice_bar.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <QStandardPaths>
#include <QSvgGenerator>

namespace karakuri {
namespace {

Publication excerptOf(const Document &document)
{
    const SourceFile source({}, document.text());
    const SourceRange all{0, Offset(source.text().size())};
    const SourceRange range = document.selection().isEmpty() ? all : document.selection();
    return publishExcerpt(document.language(), source, document.settings(), range);
}

QByteArray toPng(const QImage &image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

void Sharing::copyAsRichText(const Document &document)
{
    const Publication excerpt = excerptOf(document);
    auto *data = new QMimeData;
    data->setHtml(writeRichText(excerpt));
    data->setText(writeText(excerpt));
    QGuiApplication::clipboard()->setMimeData(data);
}

void Sharing::copyAsMarkdown(const Document &document)
{
    QGuiApplication::clipboard()->setText(writeMarkdown(excerptOf(document)));
}

QString Sharing::transcriptOf(const Session &session)
{
    const Outputs *outputs = session.scene().outputs;
    if (!outputs)
        return {};
    std::string text;
    for (auto number = outputs->first(); number < outputs->count(); ++number) {
        const Output &output = (*outputs)[number];
        if (output.kind == OutputKind::Text || output.kind == OutputKind::Echo)
            text += output.text;
    }
    return toQString(text);
}

QImage Sharing::pictureOf(QWidget &board)
{
    constexpr int scale = 2;
    QImage image(board.size() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(board.palette().window().color());
    board.render(&image);
    return image;
}

QByteArray Sharing::drawingOf(QWidget &board)
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(board.logicalDpiX());
    generator.setSize(board.size());
    generator.setViewBox(board.rect());
    generator.setTitle(board.accessibleName().toHtmlEscaped());
    generator.setDescription("Karakuri");
    QPainter painter(&generator);
    board.render(&painter);
    painter.end();
    return buffer.data();
}

void Sharing::copyPicture(QWidget &board)
{
    auto *data = new QMimeData;
    data->setImageData(pictureOf(board));
    data->setData("image/svg+xml", drawingOf(board));
    QGuiApplication::clipboard()->setMimeData(data);
}

void Sharing::savePicture(QWidget &board, const Document &document)
{
    // Both are taken first, since the program runs on behind the dialog.
    const QImage picture = pictureOf(board);
    const QByteArray drawing = drawingOf(board);
    save(board.window(), document, {tr("PNG picture") + " (*.png)", tr("SVG drawing") + " (*.svg)"},
         [&](const QString &ending) { return ending == "svg" ? drawing : toPng(picture); });
}

void Sharing::print(QWidget *parent, const std::function<Pages(const QPageSize &)> &typeset)
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setFullPage(true);
    if (QPrintDialog(&printer, parent).exec() != QDialog::Accepted)
        return;
    if (const QString path = printer.outputFileName(); !path.isEmpty()) {
        if (const QString objection = SaveDialog::objectionTo(path, *parent); !objection.isEmpty())
            return warn(parent, objection);
    }
    const QSizeF sheet = printer.pageLayout().fullRect(QPageLayout::Point).size();
    const Pages pages = typeset(QPageSize(sheet, QPageSize::Point, {}, QPageSize::ExactMatch));
    printer.setDocName(pages.title);
    if (!pages.print(printer))
        warn(parent, tr("The printer did not take the pages."));
}

bool Sharing::save(QWidget *parent, const Document &document, const QStringList &filters,
                   const std::function<QByteArray(const QString &)> &produce)
{
    const QFileInfo source(document.hasFile() ? document.path() : QString());
    const QString folder =
        document.hasFile() ? source.path()
                           : QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    SaveDialog dialog(parent, {}, filters, folder);
    QString name = QFileInfo(document.title()).completeBaseName();
    if (source.suffix().compare(dialog.defaultSuffix(), Qt::CaseInsensitive) == 0)
        name += "-export";
    dialog.selectFile(name + '.' + dialog.defaultSuffix());

    for (QString path = dialog.ask(); !path.isEmpty(); path = dialog.ask()) {
        const QFileInfo target(path);
        const auto failure =
            writeFileAtomically(target.filePath(), produce(target.suffix().toLower()));
        if (!failure)
            return true;
        warn(parent, tr("%1 was not saved. %2").arg(target.fileName(), toQString(*failure)));
    }
    return false;
}

} // namespace karakuri
