#include "runtimes/core/language/message.h"

#include "runtimes/core/language/text.h"

namespace karakuri {

namespace {

bool startsInJapanese(std::string_view text)
{
    return !text.empty() && isJapanese(firstCharacter(text).code);
}

/// Each such character takes three bytes.
bool endsInJapanese(std::string_view text)
{
    return text.size() >= 3 && startsInJapanese(text.substr(text.size() - 3));
}

} // namespace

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

Message Message::byAuthor(std::string_view text, std::shared_ptr<const Versions> versions)
{
    Message message = verbatim(text);
    message.m_versions = std::move(versions);
    return message;
}

Message Message::languageCode()
{
    //: The code of the language that these words are in.
    return Message::tr("en");
}

Message Message::arg(Message argument) const
{
    Message longer = *this;
    longer.m_arguments.push_back(std::move(argument));
    return longer;
}

std::string Message::english() const
{
    return filled([](const std::string &pattern) { return pattern; }, nullptr);
}

std::string Message::translated(const Translator &translate) const
{
    bool usesVersions = false;
    const std::string text = filled(translate, &usesVersions);
    return usesVersions ? closedUp(text) : text;
}

std::string Message::filled(const Translator &translate, bool *usesVersions) const
{
    std::string pattern = m_isVerbatim ? m_pattern : translate(m_pattern);
    if (m_versions && usesVersions) {
        const auto version = m_versions->find(languageCode().translated(translate));
        if (version != m_versions->end()) {
            pattern = version->second;
            *usesVersions = true;
        }
    }
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto index = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && index < m_arguments.size()) {
            const std::string argument = m_arguments[index].filled(translate, usesVersions);
            // A Japanese pattern sets its arguments off with spaces, which only Latin ones need.
            const std::string_view before = std::string_view(pattern).substr(0, at);
            const std::string_view after = std::string_view(pattern).substr(at + 2);
            if (before.ends_with(' ') && endsInJapanese(before.substr(0, at - 1)) &&
                startsInJapanese(argument))
                text.pop_back();
            const bool isSolid = after.starts_with(' ') && startsInJapanese(after.substr(1)) &&
                                 endsInJapanese(argument);
            text += argument;
            at += isSolid ? 2 : 1;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

} // namespace karakuri
