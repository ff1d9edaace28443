#include "runtimes/core/language/message.h"

namespace karakuri {

Message Message::tr(const char *pattern)
{
    Message message = verbatim(pattern);
    message.m_isVerbatim = false;
    return message;
}

Message Message::verbatim(std::string_view text)
{
    Message message;
    message.m_pattern = text;
    return message;
}

Message Message::arg(Message argument) const
{
    Message filled = *this;
    filled.m_arguments.push_back(std::move(argument));
    return filled;
}

std::string Message::english() const
{
    return translated([](const std::string &pattern) { return pattern; });
}

std::string Message::translated(const Translator &translate) const
{
    const std::string pattern = m_isVerbatim ? m_pattern : translate(m_pattern);
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto index = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && index < m_arguments.size()) {
            text += m_arguments[index].translated(translate);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace karakuri
