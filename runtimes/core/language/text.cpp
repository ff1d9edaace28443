#include "runtimes/core/language/text.h"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace karakuri {

namespace {

bool isContinuation(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

char upper(char c)
{
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}

char lower(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Counts insertions, deletions, replacements and swaps of neighbours, ignoring case.
std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> twoAbove = row;
    const auto same = [&](std::size_t i, std::size_t j) { return upper(a[i]) == upper(b[j]); };
    for (std::size_t i = 0; i < a.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i + 1;
        for (std::size_t j = 0; j < b.size(); ++j) {
            row[j + 1] = std::min({row[j] + 1, above[j + 1] + 1, above[j] + (same(i, j) ? 0 : 1)});
            if (i > 0 && j > 0 && same(i, j - 1) && same(i - 1, j))
                row[j + 1] = std::min(row[j + 1], twoAbove[j - 1] + 1);
        }
    }
    return row.back();
}

} // namespace

DecodedCharacter firstCharacter(std::string_view text)
{
    if (text.empty())
        return {};
    const auto lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80)
        return {lead, 1};

    constexpr DecodedCharacter malformed{0xFFFD, 1};
    const std::uint32_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length)
        return malformed;
    char32_t code = lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if (!isContinuation(byte))
            return malformed;
        code = code << 6 | (static_cast<unsigned char>(byte) & 0x3FU);
    }
    return {code, length};
}

std::string toUtf8(char32_t code)
{
    const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    const unsigned leadBits = tail == 0 ? 0 : 0xFF80U >> tail;
    std::string bytes(1, static_cast<char>(leadBits | code >> (6 * tail)));
    for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6)
        bytes += static_cast<char>(0x80 | (code >> shift & 0x3F));
    return bytes;
}

std::size_t countCharacters(std::string_view text)
{
    return text.size() - std::count_if(text.begin(), text.end(), isContinuation);
}

char32_t asciiLookalike(char32_t code)
{
    if (code >= U'！' && code <= U'～')
        return code - U'！' + U'!';
    if (code == 0x00A0 || code == 0x202F || code == 0x3000 || (code >= 0x2000 && code <= 0x200A))
        return U' ';
    if (code == U'“' || code == U'”')
        return U'"';
    if (code == U'‘' || code == U'’')
        return U'\'';
    return code == U'−' ? U'-' : code;
}

std::string upperCased(std::string_view text)
{
    std::string result(text);
    std::transform(result.begin(), result.end(), result.begin(), upper);
    return result;
}

std::string lowerCased(std::string_view text)
{
    std::string result(text);
    std::transform(result.begin(), result.end(), result.begin(), lower);
    return result;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b)
{
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return upper(x) == upper(y); });
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return text.substr(text.size());
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> pieces;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string> splitCharacters(std::string_view text)
{
    std::vector<std::string> characters;
    for (; !text.empty(); text.remove_prefix(characters.back().size()))
        characters.emplace_back(text.substr(0, firstCharacter(text).length));
    return characters;
}

std::vector<std::string_view> splitLines(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(lines.back().size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

std::string joined(std::span<const std::string> pieces, std::string_view separator)
{
    std::string result;
    for (const std::string &piece : pieces) {
        if (&piece != pieces.data())
            result += separator;
        result += piece;
    }
    return result;
}

bool isJapanese(char32_t code)
{
    return (code > 0x3000 && code <= 0x30FF) || (code >= 0x4E00 && code <= 0x9FFF) ||
           (code >= 0xFF01 && code <= 0xFF9F);
}

std::string closedUp(std::string_view text)
{
    std::string closed;
    char32_t previous = 0;
    while (!text.empty()) {
        const auto [code, length] = firstCharacter(text);
        if (code != U' ' || !isJapanese(previous) ||
            !isJapanese(firstCharacter(text.substr(1)).code))
            closed += text.substr(0, length);
        previous = code;
        text.remove_prefix(length);
    }
    return closed;
}

std::optional<std::int64_t> parseInteger(std::string_view text, int base)
{
    std::int64_t value = 0;
    const char *end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value, base);
    if (error != std::errc() || stop != end)
        return std::nullopt;
    return value;
}

std::optional<std::string> nearestName(std::string_view name,
                                       std::span<const std::string> candidates)
{
    constexpr std::size_t longestWorthComparing = 80;
    if (name.size() > longestWorthComparing)
        return std::nullopt;

    std::optional<std::string> nearest;
    std::size_t tooFar = (name.size() + 1) / 3 + 1;
    for (const std::string &candidate : candidates) {
        const auto [shorter, longer] = std::minmax({name.size(), candidate.size()});
        if (candidate == name || longer - shorter >= tooFar)
            continue;
        if (const std::size_t distance = editDistance(name, candidate); distance < tooFar) {
            tooFar = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace karakuri
