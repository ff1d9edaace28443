#include "runtimes/zrf/compiler/extension_clauses.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/compiler/block_compiler.h"

#include <utility>

namespace karakuri::zrf {

namespace {

std::optional<Number> parseSetting(std::string_view text)
{
    if (text == "true" || text == "false")
        return text == "true";
    const std::optional<std::int64_t> number = parseInteger(trimmed(text));
    if (!number || !std::in_range<Number>(*number))
        return std::nullopt;
    return static_cast<Number>(*number);
}

void requireNew(const Draft &draft, const NameSpace<> &space, const Form &name)
{
    if ((draft.code.names.*space.table).contains(name.text))
        throw Mistake{errorAt(name, Message::tr("%1 is declared twice").arg(name.text))};
}

} // namespace

void readParameter(Draft &draft, Clause &clause, const Settings &settings)
{
    const Form &name = clause.takeName();
    const Form &value = clause.take();
    requireNew(draft, space::parameters, name);
    const Number declared = draft.constant(value);
    draft.declareValue(space::parameters, name);
    Parameter &parameter = draft.rules.parameters.emplace_back(
        Parameter{.name = std::string(name.text),
                  .value = declared,
                  .declaredValue = declared,
                  .isSwitch = value.is("true") || value.is("false"),
                  .range = value.range()});
    if (!clause.atEnd())
        parameter.help = clause.takeProse();
    clause.finish();

    const auto setting = settings.find(setting::parameterPrefix + parameter.name);
    if (setting == settings.end())
        return;
    const std::optional<Number> given = parseSetting(setting->second);
    if (!given) {
        throw Mistake{
            errorAt(name, Message::tr("%1 is set to %2, which is not a whole number, true or false")
                              .arg(name.text)
                              .arg(setting->second))};
    }
    parameter.value = *given;
}

void checkParameterSettings(Draft &draft, const Settings &settings)
{
    const std::string_view prefix = setting::parameterPrefix;
    const NameTable<> &parameters = draft.code.names.parameters;
    for (const auto &[key, value] : settings) {
        if (!key.starts_with(prefix) || parameters.contains(key.substr(prefix.size())))
            continue;
        const std::string name = key.substr(prefix.size());
        Diagnostic unknown = Diagnostic::error({}, space::parameters.unknown.arg(name))
                                 .suggesting(nearestName(name, parameters.all()));
        unknown.fix.reset();
        draft.expander.report(std::move(unknown));
    }
}

void readLayers(Draft &draft, Clause &clause)
{
    do
        draft.declare(space::layers, clause.takeName());
    while (!clause.atEnd());
    draft.rules.layers = draft.code.names.layers.all();
}

Number readCounter(Draft &draft, Clause &clause)
{
    const Form &name = clause.takeName();
    requireNew(draft, space::counters, name);
    const Number start = draft.constant(clause.take());
    Counter counter{.name = std::string(name.text), .isPerPlayer = clause.keyword() != "counter"};
    for (const Counter &earlier : draft.rules.counters)
        counter.firstSlot += earlier.isPerPlayer ? draft.rules.players.size() : 1;
    draft.forEachIn(clause, [&](Clause &part) {
        if (part.keyword() == "title")
            counter.title = part.takeProse();
        else if (part.keyword() == "worth")
            counter.worth = draft.constant(part.take());
        else
            draft.skipUnknown(part);
    });
    draft.declareValue(space::counters, name);
    draft.rules.counters.push_back(std::move(counter));
    return start;
}

void readCurrency(Draft &draft, Clause &clause)
{
    draft.rules.currency = draft.lookUp(space::counters, clause.take());
    clause.finish();
}

void readBadge(Draft &draft, Clause &clause)
{
    Attribute &attribute = draft.rules.attributes[draft.lookUp(space::attributes, clause.take())];
    attribute.badgeTitle = attribute.name;
    draft.forEachIn(clause, [&](Clause &part) {
        if (part.keyword() == "title")
            attribute.badgeTitle = part.takeProse();
        else if (part.keyword() == "image")
            attribute.badgeImage = part.takeString();
        else
            draft.skipUnknown(part);
    });
}

void readReadout(Draft &draft, Clause &clause)
{
    std::string title = clause.takeProse();
    draft.code.readouts.push_back(draft.expression(clause.take()));
    draft.rules.readouts.push_back({std::move(title)});
    clause.finish();
}

void declareRegion(Draft &draft, Clause &clause)
{
    const Form &name = clause.takeName();
    requireNew(draft, space::regions, name);
    draft.declare(space::regions, name);
    draft.rules.regions.push_back({std::string(name.text)});
    draft.code.regionTests.emplace_back();
}

void readRegion(Draft &draft, Clause &clause)
{
    const std::uint16_t region = draft.lookUp(space::regions, clause.take());
    draft.forEachIn(clause, [&](Clause &part) {
        if (part.keyword() == "title")
            draft.rules.regions[region].title = part.takeProse();
        else if (part.keyword() == "lifts-fog")
            draft.rules.regions[region].liftsFog = true;
        else if (part.keyword() == "where")
            draft.code.regionTests[region] = draft.expression(part.take());
        else
            draft.skipUnknown(part);
    });
}

void readTurnScript(Draft &draft, Clause &clause)
{
    const bool starts = clause.keyword() == "turn-start";
    std::optional<BlockId> &script = starts ? draft.code.turnStart : draft.code.turnEnd;
    if (script)
        throw Mistake{
            errorAt(clause.head(), Message::tr("%1 is declared twice").arg(clause.keyword()))};
    const Block shape{.role = starts ? Block::Role::TurnStart : Block::Role::TurnEnd,
                      .outerCall = draft.idOf(clause.form().use.call)};
    script = BlockCompiler::compile(draft, shape, clause);
}

} // namespace karakuri::zrf
