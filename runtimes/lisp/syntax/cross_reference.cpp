#include "runtimes/lisp/syntax/cross_reference.h"

#include <algorithm>

namespace karakuri::lisp {

using Use = Occurrence::Use;

CrossReference::CrossReference(const Script &script) : m_script(script)
{
    for (const Definition &definition : definitionsIn(script))
        definitions[definition.name->name].push_back(definition);
    visit([this](const Occurrence &occurrence, const std::string &function) {
        note(occurrence, function);
    });
}

void CrossReference::visit(const ScriptVisitor &visitor) const
{
    for (const Item &item : m_script.items) {
        const std::vector<Definition> made = definitionsMadeBy(item.form);
        if (made.empty() && !item.isCard())
            visitForm(item.form, [&](const Occurrence &occurrence) { visitor(occurrence, {}); });
        for (const Definition &definition : made) {
            if (definition.kind != Definition::Kind::Array)
                visitFunction(*definition.function, [&](const Occurrence &occurrence) {
                    visitor(occurrence, definition.name->name);
                });
        }
    }
}

Names CrossReference::callersOf(const std::string &function) const
{
    Names found;
    for (std::vector<std::string> pending{function}; !pending.empty();) {
        const auto callers = directCallers.find(pending.back());
        pending.pop_back();
        if (callers == directCallers.end())
            continue;
        for (const std::string &caller : callers->second) {
            if (found.insert(caller).second)
                pending.push_back(caller);
        }
    }
    return found;
}

bool CrossReference::isFunction(std::string_view name) const
{
    return definitions.contains(name) || findBuiltin(name);
}

const Builtin *CrossReference::builtinNamed(std::string_view name) const
{
    return definitions.contains(name) ? nullptr : findBuiltin(name);
}

bool CrossReference::callsAny(std::initializer_list<std::string_view> builtins) const
{
    return std::ranges::any_of(builtins, [this](std::string_view builtin) {
        return directCallers.contains(builtin) && !definitions.contains(builtin);
    });
}

void CrossReference::note(const Occurrence &occurrence, const std::string &function)
{
    const std::string &name = occurrence.datum.name;
    Usage &used = usage[function];
    switch (occurrence.use) {
    case Use::Bound:
        used.binds.insert(name);
        bound.insert(name);
        return;
    case Use::Quoted: quoted.insert(name); return;
    case Use::Passed:
    case Use::Called:
        if (occurrence.use == Use::Passed || occurrence.isInConstant)
            quoted.insert(name);
        used.calls.insert(name);
        directCallers[name].insert(function);
        if (isFunction(name))
            return;
        break;
    case Use::Evaluated:
        if (!occurrence.datum.isSymbol())
            return noteForm(occurrence.datum);
        break;
    case Use::Assigned: break;
    }
    if (!occurrence.binder())
        used.free.insert(name);
}

void CrossReference::noteForm(const Datum &form)
{
    if (form.isForm("CSETQ", 2))
        constants.insert(form.items[1].name);
    else if (form.isForm("CSET", 2) && form.items[1].quoted())
        constants.insert(form.items[1].quoted()->name);
    computesNames |= (form.head() == "DEFINE" || form.head() == "CSET") && form.items.size() > 1 &&
                     !form.items[1].quoted();
}

std::vector<Symbol> outline(const CrossReference &names, Notation notation)
{
    std::map<Offset, Symbol> symbols;
    for (const auto &[name, definitions] : names.definitions) {
        for (const Definition &definition : definitions) {
            symbols[definition.name->range.begin] = {
                spelled(name, notation), definition.name->range, definition.extent,
                Message::verbatim(signatureOf(definition, notation))};
        }
    }

    names.visit([&](const Occurrence &occurrence, const std::string &function) {
        const Datum &datum = occurrence.datum;
        const auto defined = names.definitions.find(datum.name);
        if (defined != names.definitions.end() && occurrence.namesFunction())
            symbols[defined->second.back().name->range.begin].references.push_back(datum.range);

        const Datum *prog =
            occurrence.use == Use::Evaluated && datum.isForm("GO", 1) ? occurrence.prog() : nullptr;
        if (const Datum *label = prog ? findLabel(*prog, datum.items[1]) : nullptr) {
            const Message detail =
                function.empty() ? Message::tr("Label")
                                 : Message::tr("Label in %1").arg(spelled(function, notation));
            Symbol &symbol =
                symbols
                    .try_emplace(label->range.begin,
                                 Symbol{written(*label), label->range, label->range, detail})
                    .first->second;
            symbol.references.push_back(datum.items[1].range);
        }
    });

    std::vector<Symbol> inOrder;
    for (auto &entry : symbols)
        inOrder.push_back(std::move(entry.second));
    return inOrder;
}

} // namespace karakuri::lisp
