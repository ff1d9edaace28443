#include "app/files/listing_finder.h"

#include "runtimes/core/language/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <locale>
#include <set>

namespace karakuri {
namespace {

constexpr int fewestLines = 3;
constexpr int leastResemblance = 40;
constexpr std::size_t longestArticle = 512U << 10U;
constexpr std::size_t longestString = 8192;

enum class LineKind {
    Blank,
    Prose,
    Doubtful, ///< may stand inside a listing, but is taken for a caption at either end of one
    Code,
};

bool readsAsProse(const QString &text)
{
    static const QRegularExpression sentence(R"([\p{Han}\p{Hiragana}\p{Katakana}\p{Cyrillic}]{2})"
                                             R"(|^[^(\[]*\b\p{Lu}?\p{Ll}+(,? \p{L}*\p{Ll}){4})");
    return sentence.match(text).hasMatch();
}

bool isFence(std::string_view line)
{
    return line.starts_with("```") || line.starts_with("~~~") || line.starts_with("</pre>");
}

LineKind classify(const Language &language, std::string_view line)
{
    const std::string_view content = trimmed(line);
    if (content.empty())
        return LineKind::Blank;
    if (isFence(content))
        return LineKind::Prose;
    // A lenient language takes any unreadable line for a comment. A real one starts with a mark.
    const bool startsWithMark = std::ispunct(content.front(), std::locale::classic());
    std::string unquoted(line);
    bool hasSyntax = false;
    for (const Token &token : language.tokenise(line, {})) {
        if (token.kind == TokenKind::Comment && !startsWithMark &&
            trimmed(line.substr(0, token.begin)).empty())
            break;
        switch (token.kind) {
        case TokenKind::Comment:
        case TokenKind::String:
            std::fill(unquoted.begin() + token.begin, unquoted.begin() + token.end, '"');
            hasSyntax = true;
            break;
        case TokenKind::Keyword:
        case TokenKind::Directive:
        case TokenKind::Label:
        case TokenKind::Bracket:
        case TokenKind::Conditional: hasSyntax = true; break;
        default: break;
        }
    }
    if (readsAsProse(QString::fromStdString(unquoted)))
        return LineKind::Prose;
    const bool isIndented = line.starts_with("  ") || line.starts_with('\t');
    return hasSyntax || isIndented ? LineKind::Code : LineKind::Doubtful;
}

/// The line on which a string that is left open on this one ends, if the language allows that.
int endOfOpenString(const Language &language, const SourceFile &article, int line)
{
    const SourceRange range = article.rangeOfLine(line);
    const std::string_view own = article.text(range);
    if (std::count(own.begin(), own.end(), '"') % 2 == 0)
        return line;
    const auto ahead = std::string_view(article.text()).substr(range.begin, longestString);
    for (const Token &token : language.tokenise(ahead, {})) {
        if (token.begin < own.size() && token.end > own.size() && token.end < ahead.size())
            return article.lineAt(range.begin + token.end - 1);
    }
    return line;
}

struct Stretch {
    int firstLine = 0;
    int lastLine = 0;
    int filledLines = 0;
};

/// The runs of lines between one piece of prose and the next.
std::vector<Stretch> stretchesOfCode(const Language &language, const SourceFile &article)
{
    std::vector<Stretch> stretches;
    bool isOpen = false;
    for (int line = 1; line <= article.lineCount(); ++line) {
        // Inside a listing, a string that goes on below is no prose, whatever its words.
        std::string text(article.text(article.rangeOfLine(line)));
        if (isOpen && endOfOpenString(language, article, line) > line)
            text += '"';
        const LineKind kind = classify(language, text);
        if (kind == LineKind::Prose)
            isOpen = false;
        if (kind != LineKind::Code)
            continue;
        if (!std::exchange(isOpen, true))
            stretches.push_back({line});
        line = endOfOpenString(language, article, line);
        stretches.back().lastLine = line;
        ++stretches.back().filledLines;
    }
    return stretches;
}

struct Candidate {
    FoundListing listing;
    int resemblance = 0;
};

std::optional<Candidate> asCandidate(const Language &language, const SourceFile &article,
                                     Stretch stretch, const std::atomic<bool> *cancelled)
{
    if (stretch.filledLines < fewestLines)
        return std::nullopt;
    const SourceRange range{article.rangeOfLine(stretch.firstLine).begin,
                            article.rangeOfLine(stretch.lastLine).end};
    const SourceFile source({}, std::string(article.text(range)) + '\n');
    const int resemblance = language.resemblance(source.text());
    if (resemblance < leastResemblance)
        return std::nullopt;

    std::set<int> faultyLines;
    for (const Diagnostic &diagnostic : language.compile({source, {}, {}, cancelled}).diagnostics) {
        if (diagnostic.severity == Severity::Error)
            faultyLines.insert(source.lineAt(diagnostic.range.begin));
    }
    const int errorCount = int(faultyLines.size());
    if (errorCount * 4 > stretch.filledLines)
        return std::nullopt;
    return Candidate{{&language, stretch.firstLine, stretch.lastLine, source.text(), errorCount},
                     resemblance};
}

/// Of candidates that share lines, the one with the most resemblance is kept.
std::vector<FoundListing> resolveOverlaps(std::vector<Candidate> candidates)
{
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const auto &a, const auto &b) { return a.resemblance > b.resemblance; });
    std::vector<FoundListing> listings;
    for (Candidate &candidate : candidates) {
        const auto overlaps = [&listing = candidate.listing](const FoundListing &other) {
            return listing.firstLine <= other.lastLine && other.firstLine <= listing.lastLine;
        };
        if (std::none_of(listings.begin(), listings.end(), overlaps))
            listings.push_back(std::move(candidate.listing));
    }
    std::sort(listings.begin(), listings.end(),
              [](const auto &a, const auto &b) { return a.firstLine < b.firstLine; });
    return listings;
}

} // namespace

std::vector<FoundListing> findListings(std::string_view article,
                                       std::span<const Language *const> languages,
                                       const std::atomic<bool> *cancelled)
{
    if (article.size() > longestArticle)
        return {};
    const SourceFile file({}, std::string(article));
    std::vector<Candidate> candidates;
    for (const Language *language : languages) {
        for (const Stretch stretch : stretchesOfCode(*language, file)) {
            if (cancelled && *cancelled)
                return {};
            if (auto candidate = asCandidate(*language, file, stretch, cancelled))
                candidates.push_back(std::move(*candidate));
        }
    }
    std::vector<FoundListing> listings = resolveOverlaps(std::move(candidates));
    if (listings.size() == 1 && trimmed(listings.front().text) == trimmed(article))
        return {};
    return listings;
}

} // namespace karakuri
