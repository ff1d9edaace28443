#include "app/help/manual_pages.h"

#include "app/common/locale.h"
#include "app/common/messages.h"
#include "app/files/disk.h"
#include "app/help/keyword_reference.h"
#include "app/languages/languages.h"

#include <QDir>
#include <QRegularExpression>

namespace karakuri {
namespace {

constexpr auto manualFolder = ":/docs/";

/// In the interface's language, or in English until the page is translated.
QString readPage(const QString &page)
{
    const QString translated = manualFolder + shownInterfaceLanguage() + '/' + page;
    return *readFile(QFile::exists(translated) ? translated : manualFolder + page);
}

/// The start page, and then the others in the order in which it links to them as a whole.
QStringList pagesInOrder()
{
    QStringList pages{"README.md"};
    for (const auto &link :
         QRegularExpression(R"(\]\(([\w-]+\.md)\))").globalMatch(readPage(pages[0])))
        pages << link.captured(1);
    const QStringList existing = QDir(manualFolder).entryList(QDir::Files);
    pages.removeIf([&](const QString &page) { return !existing.contains(page); });
    pages << existing;
    pages.removeDuplicates();
    pages.removeIf([](const QString &page) { return !QDir(manualFolder).exists(page); });
    return pages;
}

/// The text of a heading as it is shown, or nothing for any other line.
std::optional<QString> headingIn(const QString &line)
{
    static const QRegularExpression heading("^#+ (.*)");
    static const QRegularExpression marks(R"(`|\\(.))");
    const QRegularExpressionMatch match = heading.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    return match.captured(1).replace(marks, "\\1").trimmed();
}

/// Japanese has no spaces, but most words are one or two kanji, or a run of katakana or Latin
/// letters. The hiragana between are particles and endings. Nothing without kanji or katakana.
QStringList japaneseWordsIn(const QString &phrase)
{
    static const QRegularExpression japanese("[一-鿿ァ-ヺ]");
    static const QRegularExpression word(
        "[一-鿿々]{1,2}|[ァ-ヺー]*[ァ-ヺ]|[a-z0-9]+(?:[-.+][a-z0-9]+)*");
    QStringList words;
    if (phrase.contains(japanese)) {
        for (const QRegularExpressionMatch &match : word.globalMatch(phrase))
            words << match.captured();
    }
    return words;
}

/// 0 unless every stem is there. A heading counts for most, and then stems on one line.
int relevance(const QString &heading, const QStringList &lines, const QStringList &stems)
{
    const auto countIn = [&](const QString &text) {
        return static_cast<int>(std::count_if(stems.begin(), stems.end(), [&](const QString &stem) {
            return text.contains(stem, Qt::CaseInsensitive);
        }));
    };
    if (countIn(lines.join('\n')) < stems.size())
        return 0;
    const bool isNamed = heading.compare(stems.join(' '), Qt::CaseInsensitive) == 0 ||
                         japaneseWordsIn(heading.toLower()) == stems;
    const auto fullLines = std::count_if(lines.begin(), lines.end(), [&](const QString &line) {
        return countIn(line) == stems.size();
    });
    return 1 + (isNamed ? 100 : 0) + 10 * countIn(heading) +
           std::min(static_cast<int>(fullLines), 9);
}

} // namespace

QString ManualChapter::title() const
{
    return headingIn(markdown.section('\n', 0, 0)).value_or(name);
}

QList<ManualChapter> manualChapters()
{
    QList<ManualChapter> chapters;
    for (const QString &page : pagesInOrder())
        chapters.append({page, readPage(page)});
    for (const Language *language : allLanguages()) {
        const QString reference = toQString(language->info().id) + "-reference.md";
        const auto place = std::ranges::find(chapters, reference, &ManualChapter::name);
        chapters.insert(std::min<qsizetype>(place - chapters.begin() + 1, chapters.size()),
                        {keywordChapterOf(*language), KeywordReference::markdownOf(*language)});
    }
    return chapters;
}

QString keywordChapterOf(const Language &language)
{
    return toQString(language.info().id) + "-keywords";
}

QStringList stemsOf(const QString &query)
{
    static const QRegularExpression ending("(?<=[a-z]{4})(ally|al|ing|ed|es|s)$");
    // An input method types full-width letters and spaces.
    const QString plain = query.normalized(QString::NormalizationForm_KC).simplified().toLower();
    QStringList stems;
    for (const QString &phrase : plain.split(' ', Qt::SkipEmptyParts)) {
        const QStringList words = japaneseWordsIn(phrase);
        stems << (words.isEmpty() ? QStringList{phrase} : words);
    }
    for (QString &stem : stems)
        stem.remove(ending);
    return stems;
}

QList<Passage> searchManual(const QList<ManualChapter> &chapters, const QStringList &stems)
{
    std::multimap<int, Passage, std::greater<>> ranked;
    for (const ManualChapter &chapter : chapters) {
        QString heading;
        QStringList lines;
        const auto finishPassage = [&] {
            if (const int score = relevance(heading, std::exchange(lines, {}), stems))
                ranked.emplace(score, Passage{chapter.name, heading});
        };
        bool isInCode = false;
        for (const QString &line : chapter.markdown.split('\n')) {
            isInCode = isInCode != line.startsWith("```");
            if (const std::optional<QString> next = isInCode ? std::nullopt : headingIn(line)) {
                finishPassage();
                heading = *next;
            }
            lines << line;
        }
        finishPassage();
    }
    QList<Passage> passages;
    for (const auto &[score, passage] : ranked)
        passages << passage;
    return passages;
}

} // namespace karakuri
