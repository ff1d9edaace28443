#include "runtimes/zrf/model/keywords.h"

#include "runtimes/core/language/usage.h"

namespace karakuri::zrf {

namespace {

struct Meaning {
    KeywordRole role;
    bool isExtension = false;
    Keyword keyword;
};

/// A name's plain meanings come before its extended ones.
using Dictionary = std::map<std::string, std::vector<Meaning>, std::less<>>;

Dictionary buildDictionary()
{
    Dictionary meanings;
    for (const bool isExtension : {false, true}) {
        for (const KeywordEntry &entry : isExtension ? extensionKeywords() : plainKeywords()) {
            const std::string name(entry.name());
            std::string usage(entry.usage);
            const Message help =
                isExtension ? Message::tr("%1 Needs (extensions 1).").arg(entry.help) : entry.help;
            meanings[name].push_back({entry.role, isExtension, {name, usage, help}});
            if (!name.ends_with('?'))
                continue;
            usage.insert(usage.find(name), "not-");
            const Keyword twin{"not-" + name, usage,
                               Message::tr("The exact opposite of %1: %2").arg(name).arg(help)};
            meanings[twin.name].push_back({entry.role, isExtension, twin});
        }
    }
    return meanings;
}

const Dictionary &dictionary()
{
    static const Dictionary meanings = buildDictionary();
    return meanings;
}

const Meaning *firstMeaning(std::string_view name, std::optional<KeywordRole> role)
{
    const auto found = dictionary().find(name);
    if (found == dictionary().end())
        return nullptr;
    for (const Meaning &meaning : found->second) {
        if (!role || meaning.role == role)
            return &meaning;
    }
    return nullptr;
}

} // namespace

std::string_view KeywordEntry::name() const
{
    const std::string_view rest = usage.substr(usage.starts_with('(') ? 1 : 0);
    return rest.substr(0, rest.find_first_of(" )"));
}

std::vector<Keyword> keywordHelp()
{
    std::vector<Keyword> keywords;
    for (const auto &[name, meanings] : dictionary()) {
        Keyword &keyword = keywords.emplace_back(meanings.front().keyword);
        for (const Meaning &other : std::span(meanings).subspan(1)) {
            keyword.help = Message::tr("%1 Also %2: %3")
                               .arg(keyword.help)
                               .arg(describeUsage(other.keyword.usage))
                               .arg(other.keyword.help);
        }
    }
    return keywords;
}

std::vector<std::string> keywordNames(KeywordRole role, bool withExtensions)
{
    std::vector<std::string> names;
    for (const auto &[name, meanings] : dictionary()) {
        const Meaning *meaning = firstMeaning(name, role);
        if (meaning && (withExtensions || !meaning->isExtension))
            names.push_back(name);
    }
    return names;
}

std::optional<KeywordRole> roleOf(std::string_view name, bool withExtensions)
{
    const Meaning *meaning = firstMeaning(name, {});
    return meaning && (withExtensions || !meaning->isExtension) ? std::optional(meaning->role)
                                                                : std::nullopt;
}

bool isExpressionKeyword(std::string_view name)
{
    return firstMeaning(name, KeywordRole::Expression) != nullptr;
}

bool isExtensionKeyword(std::string_view name, std::optional<KeywordRole> role)
{
    const Meaning *meaning = firstMeaning(name, role);
    return meaning && meaning->isExtension;
}

} // namespace karakuri::zrf
