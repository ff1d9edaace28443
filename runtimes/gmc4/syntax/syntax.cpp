#include "runtimes/gmc4/syntax/syntax.h"

#include "runtimes/core/language/text.h"
#include "runtimes/gmc4/syntax/notation.h"

namespace karakuri::gmc4 {

namespace {

std::optional<std::int64_t> readDigits(std::string_view digits, int base)
{
    const auto value = isHex(digits) ? parseInteger(digits, base) : std::nullopt;
    return value && *value <= largestValue ? value : std::nullopt;
}

} // namespace

std::string_view idOf(Syntax syntax)
{
    constexpr std::array<std::string_view, syntaxes.size()> ids = {
        "mike", "classic", "hand", "column", "bespokeasm", "orange4", "dump"};
    return ids[static_cast<std::size_t>(syntax)];
}

Message titleOf(Syntax syntax)
{
    switch (syntax) {
    case Syntax::Mike: return Message::verbatim("MikeAssembler");
    case Syntax::Classic: return Message::tr("Classic");
    case Syntax::Hand: return Message::tr("Hand listing");
    case Syntax::Column: return Message::tr("Column");
    case Syntax::Bespoke: return Message::verbatim("BespokeASM");
    case Syntax::Orange: return Message::verbatim("ORANGE-4");
    case Syntax::Dump: return Message::tr("Dump");
    }
    return {};
}

std::optional<std::int64_t> readNumber(std::string_view word, Syntax syntax)
{
    const std::string lowered = lowerCased(word);
    const std::string_view text = lowered;
    if (text.starts_with("0x"))
        return readDigits(text.substr(2), 16);
    if (isMike(syntax) && (text.starts_with("0b") || text.starts_with("0o")))
        return readDigits(text.substr(2), text[1] == 'b' ? 2 : 8);
    if (isMike(syntax))
        return readDigits(text, 10);

    if (text.ends_with('h'))
        return readDigits(text.substr(0, text.size() - 1), 16);
    if (text.starts_with('$'))
        return readDigits(text.substr(1), 16);
    if (text.starts_with('%'))
        return readDigits(text.substr(1), 2);
    if (text.size() == 1 || syntax == Syntax::Hand || syntax == Syntax::Bespoke)
        return readDigits(text, 16);
    return readDigits(text, text.starts_with('0') ? 8 : 10);
}

} // namespace karakuri::gmc4
