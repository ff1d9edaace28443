#include "runtimes/core/language/diagnostic.h"

#include <algorithm>

namespace karakuri {

Diagnostic Diagnostic::error(SourceRange range, Message message)
{
    return {Severity::Error, range, std::move(message)};
}

Diagnostic Diagnostic::warning(SourceRange range, Message message)
{
    return {Severity::Warning, range, std::move(message)};
}

Diagnostic Diagnostic::note(SourceRange range, Message message)
{
    return {Severity::Note, range, std::move(message)};
}

Diagnostic Diagnostic::suggesting(const std::optional<std::string> &name) const
{
    Diagnostic result = *this;
    if (name) {
        result.message = Message::tr("%1. Did you mean %2?").arg(message).arg(*name);
        result.fix = Fix{Message::tr("Change to %1").arg(*name), {{range, *name}}};
    }
    return result;
}

bool hasErrors(const std::vector<Diagnostic> &diagnostics)
{
    return std::ranges::any_of(diagnostics,
                               [](const Diagnostic &d) { return d.severity == Severity::Error; });
}

} // namespace karakuri
