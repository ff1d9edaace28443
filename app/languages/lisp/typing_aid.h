#pragma once

#include "runtimes/core/language/source.h"
#include "runtimes/lisp/syntax/notation.h"

#include <QObject>

namespace karakuri {
class Document;
}

namespace karakuri::lisp {

/// Makes what is typed match the file: where that has → and λ, so do `->` and `lambda[`, and a
/// completed name takes the case in which it was begun.
class TypingAid : public QObject {
    Q_OBJECT

public:
    explicit TypingAid(Document &document, QObject *parent);

private:
    void afterCharacter(int character);
    void afterCompletion(const QString &choice);
    void replaceBeforeCaret(std::string_view typed, const std::string &replacement);

    Document &m_document;
    bool m_isTypingLowerCase = false;
};

/// Edits that spell every arrow and LAMBDA as a symbol, or in ASCII. KLISP has no λ.
std::vector<TextEdit> respell(std::string_view text, Notation notation, bool asSymbols);

} // namespace karakuri::lisp
