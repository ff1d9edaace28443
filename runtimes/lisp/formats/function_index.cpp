#include "runtimes/lisp/formats/function_index.h"

#include "runtimes/core/language/text.h"
#include "runtimes/lisp/syntax/builtins.h"
#include "runtimes/lisp/syntax/cross_reference.h"

namespace karakuri::lisp {

std::vector<Section> functionIndex(const Script &script, const SourceFile &source)
{
    CrossReference names(script);
    if (names.definitions.empty())
        return {};

    const auto listOf = [&](const Names &all, auto isWanted) {
        std::vector<std::string> wanted;
        for (const std::string &name : all) {
            if (isWanted(name))
                wanted.push_back(spelled(name, script.notation));
        }
        return Message::verbatim(joined(wanted, ", "));
    };
    const auto isDefined = [&](const std::string &name) {
        return names.definitions.contains(name);
    };
    const auto isVariable = [](const std::string &name) { return !findConstant(name); };

    Section index{Message::tr("Index of functions")};
    index.columns = {Message::tr("Function"), Message::tr("Line"), Message::tr("Calls"),
                     Message::tr("Called by"), Message::tr("Free variables")};
    for (const auto &[name, definitions] : names.definitions) {
        const Usage &usage = names.usage[name];
        const Definition &definition = definitions.back();
        index.rows.push_back(
            {Message::verbatim(signatureOf(definition, script.notation)),
             Message::verbatim(std::to_string(source.lineAt(definition.name->range.begin))),
             listOf(usage.calls, isDefined), listOf(names.directCallers[name], isDefined),
             listOf(usage.free, isVariable)});
    }
    return {index};
}

} // namespace karakuri::lisp
