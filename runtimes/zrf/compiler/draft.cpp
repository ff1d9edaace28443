#include "runtimes/zrf/compiler/draft.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/compiler/expression_compiler.h"
#include "runtimes/zrf/model/keywords.h"
#include "runtimes/zrf/model/limits.h"

namespace karakuri::zrf {

namespace {
const Message nameExpected = Message::tr("A name belongs here");
}

namespace space {
using limit::otherNames;
const NameSpace players{&Names::players, limit::players, Message::tr("There is no player %1")};
const NameSpace pieces{&Names::pieces, limit::pieceTypes, Message::tr("There is no piece %1")};
const NameSpace cells{&Names::cells, limit::cells, Message::tr("There is no position %1")};
const NameSpace directions{&Names::directions, limit::directions,
                           Message::tr("There is no direction %1")};
const NameSpace zones{&Names::zones, otherNames, Message::tr("There is no zone %1")};
const NameSpace attributes{&Names::attributes, limit::attributes,
                           Message::tr("No piece has an attribute %1")};
const NameSpace moveTypes{&Names::moveTypes, otherNames, Message::tr("There is no move type %1")};
const NameSpace flags{&Names::flags, limit::flags, Message::tr("There is no flag %1")};
const NameSpace positionFlags{&Names::positionFlags, limit::positionFlags,
                              Message::tr("There is no position flag %1")};
const NameSpace layers{&Names::layers, limit::layers, Message::tr("There is no layer %1")};
const NameSpace parameters{&Names::parameters, otherNames, Message::tr("There is no parameter %1")};
const NameSpace counters{&Names::counters, otherNames, Message::tr("There is no counter %1")};
const NameSpace variables{&Names::variables, otherNames, Message::tr("There is no variable %1")};
const NameSpace properties{&Names::properties, otherNames, Message::tr("There is no property %1")};
const NameSpace dimensions{&Names::dimensions, otherNames, Message::tr("There is no dimension %1")};
const NameSpace regions{&Names::regions, otherNames, Message::tr("There is no region %1")};
const NameSpace items{&Names::items, otherNames, Message::tr("The shop has no %1")};
} // namespace space

std::uint16_t lookUp(const Names &names, const NameSpace &space, const Form &name)
{
    if (name.isList())
        throw Mistake{errorAt(name, nameExpected)};
    const NameTable &table = names.*space.table;
    if (const std::optional<std::uint16_t> number = table.find(name.text))
        return *number;
    throw Mistake{withSuggestion(errorAt(name, space.unknown.arg(name.text)), name, table.all())};
}

Message needsExtensions(std::string_view keyword)
{
    return Message::tr("%1 is not plain ZRF. It needs (extensions 1) at the top of the file")
        .arg(keyword);
}

Diagnostic uncalledMacro(const Form &name)
{
    const std::string call = '(' + std::string(name.text) + ')';
    Diagnostic diagnostic =
        errorAt(name, Message::tr("A macro is called in parentheses: %1").arg(call));
    if (name.text == name.spelling.syntax->text)
        diagnostic.fix = Fix{Message::tr("Change to %1").arg(call), {{name.range(), call}}};
    return diagnostic;
}

std::uint16_t Draft::declare(const NameSpace &space, const Form &place, std::string_view name)
{
    NameTable &table = code.names.*space.table;
    if (table.size() >= space.capacity && !table.contains(name)) {
        throw Abandonment{
            errorAt(place, Message::tr("%1 is one too many: a game can have %2 names of this kind")
                               .arg(name)
                               .arg(space.capacity))};
    }
    return table.add(name);
}

std::uint16_t Draft::declareValue(const NameSpace &space, const Form &name)
{
    bool isTaken = isExpressionKeyword(name.text) || parseInteger(name.text);
    for (const NameSpace *other : {&space::attributes, &space::parameters, &space::counters,
                                   &space::variables, &space::properties, &space::dimensions}) {
        isTaken = isTaken || (other != &space && (code.names.*other->table).contains(name.text));
    }
    if (isTaken && rules.isExtended)
        throw Mistake{errorAt(name, Message::tr("%1 already means something else").arg(name.text))};
    return declare(space, name);
}

MoveType Draft::moveTypeOf(const Form &name)
{
    const NameTable &known = code.names.moveTypes;
    if (!known.contains(name.text)) {
        expander.report(withSuggestion(
            warningAt(name, Message::tr("No piece has moves of the type %1").arg(name.text)), name,
            known.all()));
    }
    return declare(space::moveTypes, name);
}

Number Draft::constant(const Form &form)
{
    if (const std::optional<Number> number = literalNumber(form))
        return *number;
    if (!rules.isExtended)
        throw Mistake{errorAt(form, Message::tr("A whole number belongs here"))};
    const Expression value = ExpressionCompiler(expander, rules, code.names).compile(form, 0);
    if (value.op != Expression::Op::Constant)
        throw Mistake{errorAt(form, Message::tr("Only numbers and parameters can be used here"))};
    return value.subject;
}

void Draft::skipUnknown(const Clause &clause)
{
    const Form &head = clause.head();
    if (clause.keyword().empty())
        return expander.report(warningAt(head, Message::tr("This is no clause, so it is skipped")));
    if (!rules.isExtended && isExtensionKeyword(head.text))
        return expander.report(warningAt(head, needsExtensions(head.text)));

    std::vector<std::string> names = keywordNames(KeywordRole::Clause, rules.isExtended);
    for (std::string &name : expander.macroNames())
        names.push_back(std::move(name));
    std::erase(names, head.text);
    expander.report(withSuggestion(
        warningAt(head, Message::tr("%1 means nothing here, so it is skipped").arg(head.text)),
        head, names));
}

Site Draft::siteOf(SourceRange range)
{
    const auto [entry, isNew] = m_sites.try_emplace({range.file, range.begin, range.end},
                                                    static_cast<Site>(code.sites.size()));
    if (isNew)
        code.sites.push_back(range);
    return entry->second;
}

CallId Draft::idOf(const Call *call)
{
    if (!call)
        return noCall;
    if (const auto known = m_calls.find(call); known != m_calls.end())
        return known->second;

    const auto [macro, isNew] =
        m_macros.try_emplace(call->name, static_cast<std::uint32_t>(code.macros.size()));
    if (isNew)
        code.macros.emplace_back(call->name);
    const MacroCall entry{macro->second, siteOf(call->site.syntax->range), idOf(call->site.call)};
    code.calls.push_back(entry);
    return m_calls[call] = static_cast<CallId>(code.calls.size() - 1);
}

} // namespace karakuri::zrf
