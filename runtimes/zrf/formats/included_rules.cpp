#include "runtimes/zrf/formats/included_rules.h"

#include <algorithm>
#include <cassert>

namespace karakuri::zrf {

namespace {

/// In a file that has other text too, a semicolon may be prose, so its comments go with the rest.
std::string rulesIn(const Expander &expander, const std::string &text)
{
    std::vector<Diagnostic> faults;
    const Syntax root = parse(text, 0, faults);
    const auto isKept = [&](const Syntax &form) { return isRules(expander, form); };
    if (faults.empty() && std::ranges::all_of(root.items, isKept))
        return root.items.empty() ? std::string() : text;

    std::string rules;
    Offset copied = 0;
    for (const Syntax &form : root.items) {
        const bool isClosed = std::ranges::none_of(
            faults, [&](const Diagnostic &it) { return form.range.contains(it.range.begin); });
        if (!isClosed || !isKept(form))
            continue;
        assert(copied <= form.range.begin);
        rules.append(std::count(text.begin() + copied, text.begin() + form.range.begin, '\n'),
                     '\n');
        rules.append(text, form.range.begin, form.range.end - form.range.begin);
        copied = form.range.end;
    }
    return rules;
}

} // namespace

bool isRules(const Expander &expander, const Syntax &form)
{
    const std::string_view head = form.head();
    if (head.empty())
        return false;
    // Prose has such words in brackets too, so the shape counts as well.
    const auto rest = std::span(form.items).subspan(1);
    if (head == "version" || head == "extensions" || head == "include")
        return rest.size() == 1;
    if (head == "game" || head == "variant" || head == "translate")
        return std::ranges::any_of(rest, &Syntax::isList);
    return head == "define" || expander.isCall(form);
}

std::vector<std::string> rulesOfIncludes(const Sources &sources)
{
    const Expander expander(sources);
    std::vector<std::string> texts;
    for (const SourceFile &file : std::span(sources).subspan(1))
        texts.push_back(rulesIn(expander, file.text()));
    return texts;
}

} // namespace karakuri::zrf
