#pragma once

#include "runtimes/core/language/message.h"
#include "runtimes/core/language/source.h"

namespace karakuri {

enum class Severity { Error, Warning, Note };

/// Another place that explains a diagnostic, such as a macro call or a caller.
struct RelatedPlace {
    SourceRange range;
    Message message;
};

/// Edits that the user can apply with one click, as one undoable step.
struct Fix {
    Message title;
    std::vector<TextEdit> edits;
};

struct Diagnostic {
    Severity severity = Severity::Error;
    SourceRange range;
    Message message;
    std::vector<RelatedPlace> related;
    std::optional<Fix> fix;

    static Diagnostic error(SourceRange range, Message message);
    static Diagnostic warning(SourceRange range, Message message);
    static Diagnostic note(SourceRange range, Message message);

    /// Adds "Did you mean…?", and a fix that puts the name over the range, if there is a name.
    [[nodiscard]] Diagnostic suggesting(const std::optional<std::string> &name) const;
};

bool hasErrors(const std::vector<Diagnostic> &diagnostics);

} // namespace karakuri
