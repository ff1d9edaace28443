#include "app/export/text_style.h"

namespace karakuri {
namespace {

TextStyle styleOfToken(TokenKind kind, int depth)
{
    constexpr QRgb conditionals[] = {0xB3261E, 0x0B6E99, 0x8A5A00, 0x7B2FA3, 0x1E7B45};
    switch (kind) {
    case TokenKind::Target: return {0x8A3B00};
    case TokenKind::Label: return {0x7B2FA3};
    case TokenKind::Keyword: return {0x16408F, true};
    case TokenKind::Builtin: return {0x0B6E99};
    case TokenKind::Directive: return {0x8A5A00, true};
    case TokenKind::Number: return {0xA3321C};
    case TokenKind::String: return {0x1E7B45};
    case TokenKind::Conditional: return {conditionals[depth % std::size(conditionals)], true};
    case TokenKind::Comment: return {printColour::faint, false, true};
    case TokenKind::Name:
    case TokenKind::Operator:
    case TokenKind::Bracket:
    case TokenKind::Invalid: break;
    }
    return {};
}

} // namespace

TextStyle styleOf(const CodeSpan &span, bool hasColour)
{
    TextStyle result = span.kind ? styleOfToken(*span.kind, span.depth) : TextStyle();
    if (!hasColour)
        result.colour = printColour::text;
    return result;
}

} // namespace karakuri
