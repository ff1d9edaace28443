#include "app/languages/source_reader.h"

#include "app/files/disk.h"
#include "app/languages/languages.h"

#include <QFileInfo>

namespace karakuri {

Result<ReadSource> readSource(const QString &path, const Language *language,
                              const QString &encoding)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    const std::string ending = QFileInfo(path).suffix().toLower().toStdString();
    if (!language)
        language = languageWithEnding(ending);

    // A dump is text, and may be in any encoding. A tape is not.
    const Result<DecodedText> decoded = decodeText(*bytes, encoding);
    const std::string content = decoded ? decoded->text : bytes->toStdString();
    for (const Language *candidate : allLanguages()) {
        if (language && candidate != language)
            continue;
        if (const std::optional<Result<std::string>> text = candidate->import(content, ending)) {
            if (!*text)
                return text->error();
            return ReadSource{candidate, {**text}, true};
        }
    }

    if (!decoded)
        return decoded.error();
    return ReadSource{language ? language : languageResembling(decoded->text), *decoded};
}

} // namespace karakuri
