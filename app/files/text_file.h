#pragma once

#include "app/files/disk.h"
#include "runtimes/core/language/source.h"

#include <QByteArray>
#include <QStringList>

namespace karakuri {

enum class LineEnd { Lf, CrLf, Cr };

/// How a file stores its text, remembered so that saving writes it the same way.
struct TextFormat {
    QString encoding = QStringLiteral("UTF-8"); ///< one of encodingNames()
    bool hasByteOrderMark = false;
    LineEnd lineEnd = LineEnd::Lf;
    bool hasEndMark = false; ///< the Ctrl+Z that ends a DOS file

    bool operator==(const TextFormat &) const = default;
};

struct DecodedText {
    std::string text; ///< UTF-8, with LF line ends
    TextFormat format;
    bool isGuess = false; ///< whether the bytes could mean something else
};

/// Detects the encoding if none is given. Refuses binary data and bytes that the encoding lacks.
/// Of mixed line ends, the format gets the commonest.
Result<DecodedText> decodeText(const QByteArray &bytes, const QString &encoding = {});

/// readFile() and then decodeText().
Result<DecodedText> readTextFile(const QString &path, const QString &encoding = {},
                                 qint64 limit = maxFileSize);
/// For a reader that needs lines and columns, and will not save the file again.
Result<SourceFile> readSourceFile(const QString &path, qint64 limit = maxFileSize);

/// Refuses to lose a character, naming it and its line. The text may have any line ends.
/// A Japanese encoding has one code for 〜 and ～, and for a few more such pairs.
Result<QByteArray> encodeText(std::string_view text, const TextFormat &format);

/// The encodings on offer that this build of Qt can convert.
QStringList encodingNames();

} // namespace karakuri
