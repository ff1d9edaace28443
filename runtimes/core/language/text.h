#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace karakuri {

struct DecodedCharacter {
    char32_t code = 0;
    std::uint32_t length = 0;
};

/// The UTF-8 character at the front. A malformed byte is U+FFFD of length 1; no text is length 0.
DecodedCharacter firstCharacter(std::string_view text);
std::string toUtf8(char32_t code);
std::size_t countCharacters(std::string_view text);

/// The ASCII character that a full-width form, an exotic space or a curly quote stands for.
/// Any other character comes back as it is.
char32_t asciiLookalike(char32_t code);

/// Case is folded for ASCII only, since Unicode's rules would turn the PB-100's π into Π.
std::string upperCased(std::string_view text);
std::string lowerCased(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);

std::string_view trimmed(std::string_view text);
/// Keeps empty pieces, so there is always one more piece than there are separators.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Each UTF-8 character by itself.
std::vector<std::string> splitCharacters(std::string_view text);
/// Understands LF, CRLF and CR. A final line end starts no further line.
std::vector<std::string_view> splitLines(std::string_view text);
std::string joined(std::span<const std::string> pieces, std::string_view separator);

/// A kana, a kanji, or a mark or full-width form that is written among them.
bool isJapanese(char32_t code);
/// Without any blank between two such characters. Japanese has none there, but patterns leave one
/// for Latin arguments, and so does a line that is wrapped.
std::string closedUp(std::string_view text);

/// The whole text as one number, with an optional minus sign.
std::optional<std::int64_t> parseInteger(std::string_view text, int base = 10);

/// The candidate that `name` most likely misspells, if any is close enough to suggest.
std::optional<std::string> nearestName(std::string_view name,
                                       std::span<const std::string> candidates);

} // namespace karakuri
