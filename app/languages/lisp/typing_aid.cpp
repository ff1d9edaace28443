#include "app/languages/lisp/typing_aid.h"

#include "app/documents/document.h"
#include "editors/code_editor.h"
#include "runtimes/lisp/lisp_language.h"
#include "runtimes/lisp/syntax/builtins.h"
#include "runtimes/lisp/syntax/lexer.h"

#include <algorithm>

namespace karakuri::lisp {

TypingAid::TypingAid(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    connect(&document.editor(), &QsciScintillaBase::SCN_CHARADDED, this,
            &TypingAid::afterCharacter);
    connect(&document.editor(), &QsciScintilla::userListActivated, this,
            [this](int /*list*/, const QString &choice) { afterCompletion(choice); });
}

void TypingAid::afterCharacter(int character)
{
    if (character < 0x80 && QChar(character).isLetter())
        m_isTypingLowerCase = QChar(character).isLower();
    if ((character != '>' && character != '[') || m_document.editor().isComposing())
        return;

    const std::string_view text = m_document.editor().source();
    const Notation notation = notationOf(text, m_document.settings());
    const std::vector<Lexeme> code = lexCode(text, notation);
    const bool usesSymbols = std::any_of(code.begin(), code.end(), [](const Lexeme &lexeme) {
        return lexeme.kind == Lex::Lambda || (lexeme.kind == Lex::Arrow && lexeme.text != "->");
    });
    const Offset end = m_document.caret() - (character == '[' ? 1 : 0);
    const auto typed = std::find_if(
        code.begin(), code.end(), [end](const Lexeme &lexeme) { return lexeme.range.end == end; });
    if (!usesSymbols || typed == code.end())
        return;
    if (typed->kind == Lex::Arrow && character == '>')
        replaceBeforeCaret("->", "→");
    else if (typed->kind == Lex::Name && typed->text == "LAMBDA" && notation == Notation::Manual)
        replaceBeforeCaret("lambda[", "λ[");
}

void TypingAid::afterCompletion(const QString &choice)
{
    const std::string name = choice.toStdString();
    if (m_isTypingLowerCase && name != "NIL" && (findBuiltin(name) || findConstant(name)))
        replaceBeforeCaret(name, choice.toLower().toStdString());
}

void TypingAid::replaceBeforeCaret(std::string_view typed, const std::string &replacement)
{
    CodeEditor &editor = m_document.editor();
    const Offset caret = editor.caret();
    if (!editor.source().substr(0, caret).ends_with(typed))
        return;
    const auto begin = static_cast<Offset>(caret - typed.size());
    editor.applyEdits({{{begin, caret}, replacement}});
    editor.send(QsciScintillaBase::SCI_GOTOPOS, static_cast<long>(begin + replacement.size()));
}

std::vector<TextEdit> respell(std::string_view text, Notation notation, bool asSymbols)
{
    std::vector<TextEdit> edits;
    for (const Lexeme &lexeme : lexCode(text, notation)) {
        if (lexeme.kind == Lex::Arrow)
            edits.push_back({lexeme.range, asSymbols ? "→" : "->"});
        else if (startsFunction(lexeme) && lexeme.text != "LABEL")
            edits.push_back({lexeme.range, asSymbols && notation == Notation::Manual
                                               ? "λ"
                                               : spelled("LAMBDA", notation)});
    }
    return edits;
}

} // namespace karakuri::lisp
