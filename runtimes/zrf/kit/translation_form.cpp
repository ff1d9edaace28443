#include "runtimes/zrf/kit/translation_form.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/compiler/compiler.h"
#include "runtimes/zrf/kit/rules_text.h"

#include <algorithm>
#include <set>

namespace karakuri::zrf {

namespace {

std::string blankEntryFor(std::string text)
{
    constexpr std::size_t longestOnOneLine = 30;
    std::ranges::replace(text, '\n', '\\');
    std::ranges::replace(text, '"', '`');
    std::vector<std::string> words;
    for (const std::string_view word : split(text, ' '))
        words.emplace_back(word);
    return "\n  (" + inQuotes(wrapped(words, 4)) +
           (text.size() > longestOnOneLine ? "\n   " : " ") + "\"\")";
}

} // namespace

std::optional<TextEdit> editToTranslate(const Rules &rules, const std::string &language)
{
    std::set<std::string> listed{""};
    std::optional<Offset> lastEntryEnd;
    for (const Translations::Block &block : rules.translations.blocks) {
        if (block.language != language)
            continue;
        for (const Translations::Entry &entry : block.entries)
            listed.insert(entry.key);
        if (block.range.file == 0 && !block.entries.empty())
            lastEntryEnd = block.entries.back().range.end;
    }

    std::string entries;
    for (const std::string &text : shownTextsOfFile(rules)) {
        if (listed.insert(Translations::keyOf(text)).second)
            entries += blankEntryFor(text);
    }
    if (entries.empty())
        return std::nullopt;
    if (lastEntryEnd)
        return TextEdit{{*lastEntryEnd, *lastEntryEnd}, entries};
    const std::string &source = rules.sources.front().text();
    const auto end = static_cast<Offset>(source.size());
    return TextEdit{{end, end},
                    std::string(source.ends_with('\n') ? "" : "\n") + "\n(define texts-in-" +
                        language + " (translation 1 " + language + entries + "))\n"};
}

} // namespace karakuri::zrf
