#include "app/files/text_file.h"

#include "app/files/legacy_encoding.h"
#include "runtimes/core/language/text.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <algorithm>

namespace karakuri {
namespace {

constexpr char endMark = 0x1A;

// Without Stateless, a character that is cut off at the end vanishes without an error.
constexpr auto wholeText =
    QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom;

bool isAvailable(const QString &encoding)
{
    return QStringDecoder(qPrintable(encoding)).isValid();
}

bool isUtf16(const QString &encoding)
{
    return encoding.startsWith("UTF-16", Qt::CaseInsensitive);
}

std::optional<QString> decodeStrictly(const QByteArray &bytes, const QString &encoding)
{
    QStringDecoder decoder(qPrintable(encoding), wholeText);
    if (!decoder.isValid() || (isUtf16(encoding) && bytes.size() % 2 != 0))
        return std::nullopt;
    const QString text = decoder.decode(bytes);
    if (decoder.hasError() || !text.isValidUtf16())
        return std::nullopt;
    return text;
}

/// A converter may silently substitute a lookalike, so the result is decoded again to check it.
std::optional<QByteArray> encodeStrictly(const QString &text, const QString &encoding)
{
    QStringEncoder encoder(qPrintable(encoding), wholeText);
    const QByteArray bytes = encoder.encode(text);
    if (encoder.hasError() || decodeStrictly(bytes, encoding) != text)
        return std::nullopt;
    return bytes;
}

/// Unicode has two characters for each of these in JIS X 0208, and Qt knows only Windows' choice.
/// The yen sign stays one: as the byte of a backslash it would start an escape in a PB-100 listing.
QString withWindowsVariants(QString text, const QString &encoding)
{
    static constexpr std::pair<char16_t, char16_t> variants[] = {
        {0x301C, 0xFF5E}, // 〜
        {0x2212, 0xFF0D}, // −
        {0x00A5, 0xFFE5}, // ¥
        {0x203E, 0xFFE3}, // ‾
        {0x2014, 0x2015}, // —
        {0x2016, 0x2225}, // ‖
        {0x00A2, 0xFFE0}, // ¢
        {0x00A3, 0xFFE1}, // £
        {0x00AC, 0xFFE2}, // ¬
    };
    if (!QStringList{"Shift_JIS", "EUC-JP", "ISO-2022-JP"}.contains(encoding, Qt::CaseInsensitive))
        return text;
    for (const auto &[typed, variant] : variants) {
        if (text.contains(QChar(typed)) && !encodeStrictly(QChar(typed), encoding))
            text.replace(QChar(typed), QChar(variant));
    }
    return text;
}

QString encodingFromMark(const QByteArray &bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    const QString name = encoding ? QStringConverter::nameForEncoding(*encoding) : "";
    return encoding && encodingNames().contains(name) ? name : QString();
}

/// Programs are mostly ASCII, so in UTF-16 most of the bytes on one side are zero.
QString encodingFromZeros(const QByteArray &bytes)
{
    qsizetype zeros[2] = {};
    for (qsizetype i = 0; i < bytes.size(); ++i)
        zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more <= bytes.size() / 8 || more <= 4 * fewer)
        return {};
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/// Takes off the DOS end mark, and the padding that filled its sector. This is done in bytes,
/// because the Shift-JIS converter turns the mark into another character.
bool removeEndMark(QByteArray &bytes, const QString &encoding)
{
    const QByteArray mark =
        isUtf16(encoding) ? *encodeStrictly(QChar(endMark), encoding) : QByteArray(1, endMark);
    const QByteArray zero(mark.size(), '\0');
    std::optional<qsizetype> first;
    for (qsizetype at = bytes.size() - mark.size(); at >= 0; at -= mark.size()) {
        const QByteArrayView unit(bytes.constData() + at, mark.size());
        if (unit == QByteArrayView(mark))
            first = at;
        else if (unit != QByteArrayView(zero) && unit != "\r" && unit != "\n")
            break;
    }
    if (first)
        bytes.truncate(*first);
    return first.has_value();
}

/// The encoding that the bytes leave no doubt of, if there is one.
QString evidentEncoding(const QByteArray &bytes)
{
    const bool shiftsToKanji = bytes.contains("\x1B$B") || bytes.contains("\x1B$@");
    if (shiftsToKanji && decodeStrictly(bytes, "ISO-2022-JP"))
        return "ISO-2022-JP";
    return decodeStrictly(bytes, "UTF-8") ? "UTF-8" : "";
}

Message describeBadBytes(const QByteArray &bytes, const QString &encoding)
{
    if (!isUtf16(encoding) && encoding != "ISO-2022-JP") {
        int number = 0;
        for (const std::string_view line : splitLines({bytes.constData(), size_t(bytes.size())})) {
            ++number;
            if (!decodeStrictly(QByteArray(line.data(), qsizetype(line.size())), encoding)) {
                return Message::tr("Line %1 has bytes that are not %2 text")
                    .arg(number)
                    .arg(encoding.toStdString());
            }
        }
    }
    return Message::tr("The file has bytes that are not %1 text").arg(encoding.toStdString());
}

Message describeLoss(const QString &text, const QString &encoding)
{
    int number = 0;
    for (const QString &line : text.split('\n')) {
        ++number;
        if (encodeStrictly(line, encoding))
            continue;
        for (const char32_t code : line.toUcs4()) {
            if (encodeStrictly(QString::fromUcs4(&code, 1), encoding))
                continue;
            return Message::tr("%1 cannot hold the character “%2” (%3) on line %4; UTF-8 can")
                .arg(encoding.toStdString())
                .arg(toUtf8(code))
                .arg(QString::asprintf("U+%04X", unsigned(code)).toStdString())
                .arg(number);
        }
    }
    return Message::tr("%1 cannot hold this text; UTF-8 can").arg(encoding.toStdString());
}

bool isBinary(const QString &text)
{
    const auto isOddControl = [](QChar c) { return c < u' ' && !c.isSpace(); };
    const auto controls = std::count_if(text.begin(), text.end(), isOddControl);
    return controls > 2 + text.size() / 20;
}

LineEnd commonestLineEnd(const QString &text)
{
    const qsizetype pairs = text.count("\r\n");
    const qsizetype returns = text.count('\r') - pairs;
    const qsizetype feeds = text.count('\n') - pairs;
    if (feeds >= pairs && feeds >= returns)
        return LineEnd::Lf;
    return pairs >= returns ? LineEnd::CrLf : LineEnd::Cr;
}

QString withLineFeeds(QString text)
{
    text.replace("\r\n", "\n").replace('\r', '\n');
    return text;
}

Message unknownEncoding(const QString &encoding)
{
    return Message::tr("The encoding %1 is not available").arg(encoding.toStdString());
}

} // namespace

Result<DecodedText> decodeText(const QByteArray &bytes, const QString &encoding)
{
    if (!encoding.isEmpty() && !isAvailable(encoding))
        return unknownEncoding(encoding);

    DecodedText decoded;
    TextFormat &format = decoded.format;
    format.encoding = encoding.isEmpty() ? encodingFromMark(bytes) : encoding;
    if (format.encoding.isEmpty()) {
        format.encoding = encodingFromZeros(bytes);
        decoded.isGuess = !format.encoding.isEmpty();
    }

    QByteArray body = bytes;
    format.hasEndMark = removeEndMark(body, format.encoding);
    if (format.encoding.isEmpty())
        format.encoding = evidentEncoding(body);
    if (format.encoding.isEmpty()) {
        format.encoding = guessLegacyEncoding(body);
        decoded.isGuess = true;
    }

    auto text = decodeStrictly(body, format.encoding);
    if (text ? isBinary(*text) : decoded.isGuess && body.contains('\0'))
        return Message::tr("This is binary data, not text");
    if (!text)
        return describeBadBytes(body, format.encoding);

    if (const qsizetype zero = text->indexOf(u'\0'); zero >= 0) {
        return Message::tr("Line %1 has a zero byte, which text cannot hold")
            .arg(withLineFeeds(text->left(zero)).count('\n') + 1);
    }

    format.hasByteOrderMark = text->startsWith(QChar::ByteOrderMark);
    if (format.hasByteOrderMark)
        text->remove(0, 1);
    format.lineEnd = commonestLineEnd(*text);
    decoded.text = withLineFeeds(*text).toStdString();
    return decoded;
}

Result<DecodedText> readTextFile(const QString &path, const QString &encoding, qint64 limit)
{
    const Result<QByteArray> bytes = readFile(path, limit);
    return bytes ? decodeText(*bytes, encoding) : bytes.error();
}

Result<SourceFile> readSourceFile(const QString &path, qint64 limit)
{
    Result<DecodedText> decoded = readTextFile(path, {}, limit);
    if (!decoded)
        return decoded.error();
    return SourceFile(path.toStdString(), std::move(decoded->text));
}

Result<QByteArray> encodeText(std::string_view text, const TextFormat &format)
{
    if (!isAvailable(format.encoding))
        return unknownEncoding(format.encoding);
    const QByteArray utf8(text.data(), qsizetype(text.size()));
    const auto decoded = decodeStrictly(utf8, "UTF-8");
    if (!decoded)
        return describeBadBytes(utf8, "UTF-8");

    const QString lines = withWindowsVariants(withLineFeeds(*decoded), format.encoding);
    QString output = lines;
    if (format.lineEnd != LineEnd::Lf)
        output.replace('\n', format.lineEnd == LineEnd::CrLf ? "\r\n" : "\r");
    if (format.hasByteOrderMark && format.encoding.startsWith("UTF", Qt::CaseInsensitive))
        output.prepend(QChar::ByteOrderMark);
    if (format.hasEndMark && isUtf16(format.encoding))
        output.append(QChar(endMark));

    auto bytes = encodeStrictly(output, format.encoding);
    if (!bytes)
        return describeLoss(lines, format.encoding);
    if (format.hasEndMark && !isUtf16(format.encoding))
        bytes->append(endMark);
    return *bytes;
}

QStringList encodingNames()
{
    QStringList names{"UTF-8",       "UTF-16LE",     "UTF-16BE",     "Shift_JIS", "EUC-JP",
                      "ISO-2022-JP", "Windows-1251", "Windows-1252", "KOI8-R"};
    names.removeIf([](const QString &name) { return !isAvailable(name); });
    return names;
}

} // namespace karakuri
