#include "runtimes/lisp/machine/builtins/console.h"

#include "runtimes/core/language/text.h"
#include "runtimes/core/run/inputs.h"
#include "runtimes/core/run/outputs.h"
#include "runtimes/lisp/machine/data/fault.h"
#include "runtimes/lisp/syntax/reader.h"
#include "runtimes/lisp/syntax/scanner.h"

#include <utility>

namespace karakuri::lisp {

void Console::print(Host &host, std::string_view text)
{
    if (text.empty())
        return;
    host.outputs.write(OutputKind::Text, text);
    m_isMidLine = !text.ends_with('\n');
}

void Console::printNotice(Host &host, std::string_view line)
{
    echo(host, (m_isMidLine ? "\n" : "") + std::string(line) + '\n');
    m_hasPrompted = false;
}

std::optional<Datum> Console::read(Host &host)
{
    if (m_datum.empty())
        showPrompt(host);
    while (!takeRestOfDatum(host)) {
        if (takeLine(host))
            continue;
        if (!host.inputs.isClosed())
            return std::nullopt;
        m_datum.clear();
        m_depth = 0;
        if (std::exchange(m_hasPrompted, false) && m_isMidLine)
            echo(host, "\n");
        throw Fault{"R4", Message::tr("READ has come to the end of the input")};
    }

    m_depth = 0;
    m_hasPrompted = false;
    try {
        return readDatum(std::exchange(m_datum, {}));
    } catch (const SyntaxError &error) {
        skipRestOfLine();
        throw Fault{error.code,
                    Message::tr("READ cannot read what was typed. %1").arg(error.cause)};
    }
}

std::optional<std::string> Console::readCharacter(Host &host)
{
    if (!m_hasLine) {
        showPrompt(host);
        if (!takeLine(host) && !host.inputs.isClosed())
            return std::nullopt;
        m_hasPrompted = false;
        echo(host, m_hasLine ? m_line + '\n' : "\n");
        if (!m_hasLine)
            return std::string(endOfInput);
    }
    if (m_at == m_line.size()) {
        skipRestOfLine();
        return std::string(endOfLine);
    }
    const DecodedCharacter character = firstCharacter(std::string_view(m_line).substr(m_at));
    m_at += character.length;
    return upperCased(toUtf8(asciiLookalike(character.code)));
}

void Console::skipRestOfLine()
{
    m_at = static_cast<Offset>(m_line.size());
    m_hasLine = false;
}

std::size_t Console::column() const
{
    return countCharacters(std::string_view(m_line).substr(0, m_at));
}

void Console::echo(Host &host, std::string_view text)
{
    host.outputs.write(OutputKind::Echo, text);
    m_isMidLine = !text.ends_with('\n');
}

void Console::showPrompt(Host &host)
{
    if (!std::exchange(m_hasPrompted, true))
        echo(host, prompt);
}

bool Console::takeLine(Host &host)
{
    if (!host.inputs.has(InputKind::Line))
        return false;
    m_line = host.inputs.take(InputKind::Line);
    m_at = 0;
    m_hasLine = true;
    return true;
}

/// Takes as much of the line as belongs to the datum, and says whether that completes it.
/// Each datum is echoed after its own prompt, however many were typed on one line.
bool Console::takeRestOfDatum(Host &host)
{
    Scanner scanner(m_line, m_at);
    scanner.skipBlanks(true);
    const Offset begin = m_at = scanner.offset();
    bool isComplete = false;
    for (; !isComplete && !scanner.atEnd(); scanner.skipBlanks(true)) {
        const Lex kind = scanner.takeData().kind;
        m_depth += (kind == Lex::OpenParenthesis) - (kind == Lex::CloseParenthesis);
        isComplete = m_depth <= 0;
        m_at = scanner.offset();
    }
    if (m_at > begin) {
        const std::string piece = m_line.substr(begin, m_at - begin) + '\n';
        echo(host, piece);
        m_datum += piece;
    }
    return isComplete;
}

} // namespace karakuri::lisp
