#include "app/export/dialog/excerpts.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/export/writers.h"

#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>
#include <QPainter>
#include <QStandardPaths>
#include <QSvgGenerator>
#include <QWidget>

namespace karakuri {
namespace {

ExportDocument excerptOf(const Document &document)
{
    const SourceFile source({}, document.text());
    const SourceRange all{0, Offset(source.text().size())};
    const SourceRange range = document.selection().isEmpty() ? all : document.selection();
    return excerptDocument(document.language(), source, document.settings(), range);
}

QImage pictureOf(QWidget &board)
{
    constexpr int scale = 2;
    QImage image(board.size() * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(board.palette().window().color());
    board.render(&image);
    return image;
}

} // namespace

void copyCodeAsRichText(const Document &document)
{
    const ExportDocument excerpt = excerptOf(document);
    auto *data = new QMimeData;
    data->setHtml(writeRichText(excerpt));
    data->setText(writeText(excerpt));
    QGuiApplication::clipboard()->setMimeData(data);
}

void copyCodeAsMarkdown(const Document &document)
{
    QGuiApplication::clipboard()->setText(writeMarkdown(excerptOf(document)));
}

QString outputTextOf(const Session &session)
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

QByteArray pngOf(QWidget &board)
{
    QBuffer buffer;
    pictureOf(board).save(&buffer, "PNG");
    return buffer.data();
}

QByteArray svgOf(QWidget &board)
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

void copyPicture(QWidget &board)
{
    auto *data = new QMimeData;
    data->setImageData(pictureOf(board));
    data->setData("image/svg+xml", svgOf(board));
    QGuiApplication::clipboard()->setMimeData(data);
}

QString exportPathOf(const Document &document, const QString &ending)
{
    const QFileInfo source(document.hasFile() ? document.path() : QString());
    const QString folder =
        document.hasFile() ? source.path()
                           : QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    const bool wouldClash = source.suffix().compare(ending, Qt::CaseInsensitive) == 0;
    return QDir(folder).filePath(QFileInfo(document.title()).completeBaseName() +
                                 (wouldClash ? "-export." : ".") + ending);
}

} // namespace karakuri
