#include "runtimes/zrf/syntax/form.h"

#include "runtimes/core/language/text.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

/// Follows a pasted name back through its first argument, to text that is as it was written.
const Form &writtenPartOf(const Form &form)
{
    const std::string_view written = form.spelling.syntax->text;
    if (form.text == written)
        return form;
    const auto mark = argumentMarkAt(written.substr(std::min(written.find('$'), written.size())));
    const Form *argument = mark ? argumentOf(form.spelling.call, mark->number) : nullptr;
    return argument ? writtenPartOf(*argument) : form;
}

} // namespace

std::optional<ArgumentMark> argumentMarkAt(std::string_view text)
{
    if (!text.starts_with('$'))
        return std::nullopt;
    const std::size_t length = std::min(text.find_first_not_of("0123456789", 1), text.size());
    const std::optional<std::int64_t> number = parseInteger(text.substr(1, length - 1));
    if (!number || *number < 1)
        return std::nullopt;
    return ArgumentMark{static_cast<std::size_t>(*number), length};
}

const Form *argumentOf(const Call *call, std::size_t number)
{
    for (; call; call = call->site.call) {
        if (number <= call->arguments.size())
            return &call->arguments[number - 1];
    }
    return nullptr;
}

Diagnostic errorAt(const Form &form, Message message)
{
    constexpr std::size_t callsShown = 12;
    Diagnostic diagnostic = Diagnostic::error(writtenPartOf(form).range(), std::move(message));
    std::vector<RelatedPlace> &related = diagnostic.related;
    if (diagnostic.range != form.range())
        related.push_back({form.range(), Message::tr("The name is pasted together here")});
    if (form.use.syntax != form.spelling.syntax)
        related.push_back({form.use.syntax->range, Message::tr("It is used here")});
    for (const Call *call = form.use.call; call && related.size() < callsShown;
         call = call->site.call) {
        related.push_back(
            {call->site.syntax->range, Message::tr("In this call of %1").arg(call->name)});
    }
    return diagnostic;
}

Diagnostic warningAt(const Form &form, Message message)
{
    Diagnostic diagnostic = errorAt(form, std::move(message));
    diagnostic.severity = Severity::Warning;
    return diagnostic;
}

Diagnostic withSuggestion(const Diagnostic &diagnostic, const Form &form,
                          std::span<const std::string> names)
{
    const std::optional<std::string> nearest = nearestName(form.text, names);
    Diagnostic result = diagnostic.suggesting(nearest);
    // A test's name brings its own question mark.
    if (nearest && nearest->ends_with('?'))
        result.message = Message::tr("%1. Did you mean %2").arg(diagnostic.message).arg(*nearest);
    if (!form.isAtom() || form.text != form.spelling.syntax->text)
        result.fix.reset();
    return result;
}

std::string proseOf(std::string_view text)
{
    std::string prose;
    bool owesBlank = false;
    for (const char byte : text) {
        if (static_cast<unsigned char>(byte) <= ' ') {
            owesBlank = !prose.empty() && prose.back() != '\n';
            continue;
        }
        if (owesBlank && byte != '\\')
            prose += ' ';
        owesBlank = false;
        prose += byte == '\\' ? '\n' : byte == '`' ? '"' : byte;
    }
    return prose;
}

std::string_view Clause::keyword() const
{
    return !m_items.empty() && m_items.front().isAtom() ? m_items.front().text : std::string_view();
}

std::span<const Form> Clause::rest() const
{
    return std::span(m_items).subspan(std::min(m_next, m_items.size()));
}

Clause &Clause::fromStart()
{
    m_next = 0;
    return *this;
}

const Form &Clause::peek() const
{
    if (!atEnd())
        return m_items[m_next];
    const Message message = keyword().empty()
                                ? Message::tr("Something is missing from this list")
                                : Message::tr("%1 needs another argument").arg(keyword());
    throw CompileError{errorAt(m_form, message)};
}

const Form &Clause::take()
{
    const Form &form = peek();
    ++m_next;
    return form;
}

const Form &Clause::takeName()
{
    if (!peek().isAtom())
        throw CompileError{errorAt(peek(), Message::tr("A name belongs here"))};
    return take();
}

std::string Clause::takeString()
{
    if (peek().isList())
        throw CompileError{errorAt(peek(), Message::tr("Text in quotes belongs here"))};
    return std::string(take().text);
}

bool Clause::accept(std::string_view atom)
{
    const bool isThere = !atEnd() && peek().is(atom);
    m_next += isThere ? 1 : 0;
    return isThere;
}

void Clause::finish() const
{
    if (!atEnd())
        throw CompileError{
            errorAt(peek(), Message::tr("%1 takes no more arguments").arg(keyword()))};
}

} // namespace karakuri::zrf
