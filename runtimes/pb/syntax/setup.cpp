#include "runtimes/pb/syntax/setup.h"

#include "runtimes/core/language/text.h"

namespace karakuri::pb {

namespace {

using Problem = std::optional<Message>;

constexpr Model knownModels[] = {
    {"PB-100", Version::One, plainSteps},     {"PC-4", Version::One, plainSteps},
    {"OP-544", Version::One, plainSteps},     {"FX-700P", Version::One, expandedSteps},
    {"PB-200", Version::One, expandedSteps},  {"PB-300", Version::One, expandedSteps},
    {"PB-100F", Version::Two, plainSteps},    {"PB-110", Version::Two, plainSteps},
    {"PB-120", Version::Two, plainSteps},     {"PB-220", Version::Two, expandedSteps},
    {"PB-240", Version::Two, expandedSteps},  {"PB-410", Version::Two, expandedSteps},
    {"FX-720P", Version::Two, expandedSteps}, {"FX-730P", Version::Two, expandedSteps},
    {"FX-820P", Version::Two, expandedSteps},
};

Problem readCount(std::string_view text, int most, int &count)
{
    const std::optional<std::int64_t> value = parseInteger(text);
    if (!value || *value < 0 || *value > most)
        return Message::tr("Expected a number from 0 to %1").arg(most);
    count = static_cast<int>(*value);
    return std::nullopt;
}

Problem readModel(std::string_view name, std::optional<Model> &model)
{
    std::vector<std::string> names;
    for (const Model &known : knownModels) {
        if (equalsIgnoringCase(known.name, name)) {
            model = known;
            return std::nullopt;
        }
        names.emplace_back(known.name);
    }
    return Message::tr("Expected one of these models: %1").arg(joined(names, ", "));
}

Problem readAreas(std::string_view text, std::vector<Area> &areas)
{
    areas.clear();
    const std::string names = upperCased(text);
    for (const std::string_view name : split(names, ' ')) {
        if (name.size() == 2 && name[0] == 'P' && name[1] >= '0' && name[1] <= '9')
            areas.push_back(Area(name[1] - '0'));
        else if (!name.empty() || names.empty())
            return Message::tr("Expected the areas to run in turn, such as P1 P0");
    }
    return std::nullopt;
}

Problem readNote(std::string_view text, std::map<CellIndex, std::string> &notes)
{
    const std::string_view name = text.substr(0, text.find_first_of(" \t"));
    const std::optional<CellIndex> cell = cellNamed(name);
    if (!cell)
        return Message::tr("Expected a variable and its note, such as: S the score");
    notes[*cell] = trimmed(text.substr(name.size()));
    return std::nullopt;
}

Problem readEscapes(std::string_view name, std::optional<Escapes> &escapes)
{
    const bool isCasutil = equalsIgnoringCase(name, "casutil");
    if (!isCasutil && !equalsIgnoringCase(name, "simulator"))
        return Message::tr("Expected simulator or casutil");
    escapes = isCasutil ? Escapes::Casutil : Escapes::Simulator;
    return std::nullopt;
}

} // namespace

std::string areaName(Area area)
{
    return "P" + std::to_string(area);
}

std::string cellName(CellIndex cell)
{
    if (cell == dollarCell)
        return "$";
    if (cell < letterCount)
        return {static_cast<char>('A' + cell)};
    return "Z(" + std::to_string(cell - letterCount + 1) + ")";
}

std::optional<CellIndex> cellNamed(std::string_view name)
{
    if (name == "$")
        return dollarCell;
    const std::string capitals = upperCased(name);
    if (capitals.empty() || capitals[0] < 'A' || capitals[0] > 'Z')
        return std::nullopt;
    const CellIndex base = capitals[0] - 'A';
    const std::string_view rest = name.substr(name.substr(1).starts_with('$') ? 2 : 1);
    if (rest.empty())
        return base;
    int offset = 0;
    if (!rest.starts_with('(') || !rest.ends_with(')') ||
        readCount(rest.substr(1, rest.size() - 2), mostExtraCells + letterCount, offset))
        return std::nullopt;
    return base + offset;
}

std::span<const Model> models()
{
    return knownModels;
}

std::span<const std::string> directiveNames()
{
    static const std::vector<std::string> names = {"karakuri", "model", "steps", "defm",
                                                   "start",    "let",   "var",   "escapes"};
    return names;
}

std::optional<Message> Setup::apply(std::string_view directive, std::string_view argument)
{
    if (directive == "karakuri" && parseInteger(argument) != directivesVersion)
        return Message::tr("This release reads version %1 of the # lines").arg(directivesVersion);
    if (directive == "model")
        return readModel(argument, model);
    if (directive == "steps")
        return readCount(argument, mostSteps, steps.emplace(plainSteps));
    if (directive == "defm")
        return readCount(argument, mostExtraCells, extraCells);
    if (directive == "start")
        return readAreas(argument, startAreas);
    if (directive == "var")
        return readNote(argument, notes);
    if (directive == "escapes")
        return readEscapes(argument, escapes);
    return std::nullopt;
}

} // namespace karakuri::pb
