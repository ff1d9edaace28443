#include "app/export/dialog/excerpts.h"

#include "app/common/messages.h"
#include "app/common/stored_values.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/export/pictures/drawing.h"
#include "app/export/writers.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>
#include <QStandardPaths>

namespace karakuri {
namespace {

ExportDocument excerptOf(const Document &document)
{
    const SourceFile source({}, document.text());
    const SourceRange all{0, Offset(source.text().size())};
    const SourceRange range = document.selection().isEmpty() ? all : document.selection();
    return excerptDocument(document.language(), source, document.settings(), range);
}

/// Qt names one even where there is none.
QString documentsFolder()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo(folder).isDir() ? folder : QDir::homePath();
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

void copyPicture(const Drawing &drawing)
{
    auto *data = new QMimeData;
    data->setImageData(drawing.toImage(sharpScale));
    data->setData("image/svg+xml", drawing.toSvg());
    QGuiApplication::clipboard()->setMimeData(data);
}

QString exportPathOf(const Document &document, const QString &ending)
{
    const QFileInfo source(document.hasFile() ? document.path() : QString());
    QString folder = stored::exportFolder.read();
    if (!QFileInfo(folder).isDir())
        folder = document.hasFile() ? source.path() : documentsFolder();
    const bool wouldClash = source.suffix().compare(ending, Qt::CaseInsensitive) == 0;
    return QDir(folder).filePath(QFileInfo(document.title()).completeBaseName() +
                                 (wouldClash ? "-export." : ".") + ending);
}

} // namespace karakuri
