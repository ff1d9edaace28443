#pragma once

#include <concepts>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace karakuri {

/// Words for the user, kept apart from their arguments so that they can be translated later.
///
///     Message::tr("There is no label %1").arg(name)
class Message {
public:
    using Translator = std::function<std::string(const std::string &pattern)>;

    /// One text in other languages, by codes such as "ja".
    using Versions = std::map<std::string, std::string>;

    Message() = default;

    /// An English pattern. lupdate collects it, so it must be a string literal.
    static Message tr(const char *pattern);
    /// Text that is the same in every language, such as a name from the user's program.
    static Message verbatim(std::string_view text);
    /// Text from the user's program that its author may have translated. english() keeps to `text`.
    static Message byAuthor(std::string_view text, std::shared_ptr<const Versions> versions);
    /// Translated, this is the code of the language that it was translated into.
    static Message languageCode();

    /// Each call fills the next of %1 to %9. Arguments are never searched for further marks.
    [[nodiscard]] Message arg(Message argument) const;
    [[nodiscard]] Message arg(std::string_view text) const { return arg(verbatim(text)); }
    [[nodiscard]] Message arg(std::integral auto number) const
    {
        return arg(std::to_string(number));
    }

    bool isEmpty() const { return m_pattern.empty(); }
    std::string english() const;
    std::string translated(const Translator &translate) const;

private:
    /// Without `usesVersions`, which it sets, it takes no notice of them.
    std::string filled(const Translator &translate, bool *usesVersions) const;

    std::string m_pattern;
    std::shared_ptr<const Versions> m_versions;
    std::vector<Message> m_arguments;
    bool m_isVerbatim = true;
};

} // namespace karakuri
