#include "app/languages/bundled_text.h"

#include <QCoreApplication>

namespace karakuri {

std::vector<Token> passagesOf(const Language &language, std::string_view text)
{
    const auto isRightBelow = [text](const Token &above, const Token &token) {
        const std::string_view gap = text.substr(above.end, token.begin - above.end);
        return above.kind == TokenKind::Comment && gap == "\n";
    };
    std::vector<Token> passages;
    for (const Token &token : language.tokenise(text, {})) {
        if (token.kind == TokenKind::Comment && !passages.empty() &&
            isRightBelow(passages.back(), token))
            passages.back().end = token.end;
        else if (token.kind == TokenKind::Comment || token.kind == TokenKind::String)
            passages.push_back(token);
    }
    return passages;
}

std::string translatedProgram(const Language &language, const QString &name, std::string_view text)
{
    std::vector<TextEdit> edits;
    for (const Token &passage : passagesOf(language, text)) {
        const std::string english(text.substr(passage.begin, passage.end - passage.begin));
        edits.push_back(
            {{passage.begin, passage.end},
             QCoreApplication::translate(qPrintable(name), english.c_str()).toStdString()});
    }
    return applyEdits(text, edits);
}

} // namespace karakuri
