#include "app/files/legacy_encoding.h"

#include <QStringDecoder>

#include <limits>

namespace karakuri {
namespace {

// Scores are about 4 for each byte of a likely character, so those of two bytes score double.

bool within(QChar c, char16_t first, char16_t last)
{
    return first <= c.unicode() && c.unicode() <= last;
}

bool isAscii(QChar c)
{
    return c.unicode() < 0x80;
}

bool isAsciiLetter(QChar c)
{
    return isAscii(c) && c.isLetter();
}

struct Neighbourhood {
    QChar before;
    QChar self;
    QChar after;

    bool touchesAsciiLetter() const { return isAsciiLetter(before) || isAsciiLetter(after); }
    bool isAmongAscii() const { return isAscii(before) && isAscii(after); }
    bool breaksCase() const { return before.isLower() && self.isUpper(); }
};

int scoreCyrillic(const Neighbourhood &at)
{
    if (at.touchesAsciiLetter() || at.breaksCase())
        return -8;
    return at.isAmongAscii() ? 2 : 6;
}

int scoreAccent(const Neighbourhood &at)
{
    if (at.breaksCase())
        return -4;
    if (at.touchesAsciiLetter())
        return at.isAmongAscii() ? 8 : 2;
    return at.isAmongAscii() ? 2 : -4;
}

int scoreKanji(const Neighbourhood &at)
{
    // An accent or a curly quote pairs up with the next letter to make a lone kanji.
    return at.touchesAsciiLetter() && at.isAmongAscii() ? -4 : 8;
}

int scoreHalfWidthKana(const Neighbourhood &at)
{
    if (within(at.self, u'ﾞ', u'ﾟ'))
        return within(at.before, u'ｶ', u'ﾄ') || within(at.before, u'ﾊ', u'ﾎ') ? 14 : -8;
    return at.isAmongAscii() ? 0 : 3;
}

int scoreCharacter(const Neighbourhood &at)
{
    constexpr QStringView westernMarks = u"“”‘’«»–—…•©®°±§×½£€№";
    constexpr QStringView japaneseMarks = u"π≠≦≧Ω→←↑↓○●◎□■△▲▽▼◇◆☆★※∑Σ∧∨λ";
    const QChar c = at.self;
    if (c == u'\u00A0')
        return 4;
    if (within(c, u'ぁ', u'ー') || within(c, u'\u3000', u'】') || within(c, u'！', u'～'))
        return 14;
    if (japaneseMarks.contains(c) || within(c, u'─', u'╋'))
        return 14;
    if (within(c, u'一', u'\u9FFF'))
        return scoreKanji(at);
    if (within(c, u'ｦ', u'ﾟ'))
        return scoreHalfWidthKana(at);
    if (within(c, u'А', u'я') || c == u'ё' || c == u'Ё')
        return scoreCyrillic(at);
    if (westernMarks.contains(c))
        return isAscii(at.before) || isAscii(at.after) ? 4 : 0;
    if (within(c, u'À', u'ÿ'))
        return scoreAccent(at);
    return c.isPrint() ? -4 : -20;
}

qint64 scoreText(QStringView text)
{
    qint64 total = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (isAscii(text[i]))
            continue;
        const QChar before = i > 0 ? text[i - 1] : u' ';
        const QChar after = i + 1 < text.size() ? text[i + 1] : u' ';
        total += scoreCharacter({before, text[i], after});
    }
    return total;
}

} // namespace

QString guessLegacyEncoding(const QByteArray &bytes)
{
    const char *best = "UTF-8";
    qint64 bestScore = std::numeric_limits<qint64>::min();
    for (const char *encoding : {"Windows-1252", "Shift_JIS", "EUC-JP", "Windows-1251"}) {
        QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
        if (!decoder.isValid())
            continue;
        const qint64 score = scoreText(QString(decoder.decode(bytes)));
        if (!decoder.hasError() && score > bestScore) {
            best = encoding;
            bestScore = score;
        }
    }
    return best;
}

} // namespace karakuri
