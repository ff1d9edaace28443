#include "app/languages/program_file.h"

#include "app/files/disk.h"
#include "app/files/page_source.h"
#include "app/languages/bundled_text.h"
#include "app/languages/languages.h"

#include <QFileInfo>

namespace karakuri {

namespace {

Result<ProgramFile> programInPage(const QString &path, const Result<PageSource> &page)
{
    if (!page)
        return page.error();
    const Language *language = languageWithId(page->language);
    if (!language)
        return Message::tr("The page is in a language that this Karakuri lacks: %1")
            .arg(page->language);
    const bool hasFiles = !page->zip.isEmpty() && isWebPage(path);
    return ProgramFile{language,
                       {page->text},
                       page->text,
                       page->settings,
                       hasFiles ? path + '/' + page->nameInZip : QString()};
}

} // namespace

Result<ProgramFile> readProgramFile(const QString &path, const Language *language,
                                    const QString &encoding)
{
    const std::string ending = QFileInfo(path).suffix().toLower().toStdString();
    const Result<QByteArray> bytes =
        readFile(path, ending == "wav" ? maxRecordingSize : maxFileSize);
    if (!bytes)
        return bytes.error();
    if (const std::optional<Result<PageSource>> page = readPageSource(*bytes))
        return programInPage(path, *page);
    if (!language)
        language = languageWithEnding(ending);

    // A dump is text, and may be in any encoding. A tape is not.
    const Message tooLong =
        Message::tr("The text is longer than the limit of %1 MB").arg(maxSourceSize >> 20U);
    const Result<DecodedText> decoded =
        bytes->size() > maxFileSize ? tooLong : decodeText(*bytes, encoding);
    if (decoded && decoded->text.size() > maxSourceSize)
        return tooLong;
    const std::string_view content =
        decoded ? decoded->text : std::string_view(bytes->constData(), bytes->size());
    for (const Language *candidate : allLanguages()) {
        if (language && candidate != language)
            continue;
        const std::optional<Result<std::string>> text = candidate->import(content, ending);
        if (text && *text)
            return ProgramFile{candidate, decoded ? *decoded : DecodedText{**text}, **text};
        // A faulty dump opens as it is, so that its faults can be shown in place.
        if (text && !decoded)
            return text->error();
    }

    if (!decoded)
        return decoded.error();
    ProgramFile file{language ? language : languageResembling(decoded->text), *decoded};
    if (language && path.startsWith(":/"))
        file.content.text = translatedProgram(*language, path.mid(2), file.content.text);
    return file;
}

} // namespace karakuri
