#include "runtimes/pb/golf/maps.h"

#include "runtimes/core/language/text.h"
#include "runtimes/pb/syntax/keywords.h"
#include "runtimes/pb/syntax/uses.h"

#include <algorithm>

namespace karakuri::pb {

namespace {

void addOnce(std::vector<std::string> &list, std::string item)
{
    if (std::find(list.begin(), list.end(), item) == list.end())
        list.push_back(std::move(item));
}

std::set<LineId> linesMeant(const Listing &listing, int area, bool areAreas,
                            const std::set<int> &values)
{
    std::set<LineId> lines;
    for (const int value : values) {
        if (areAreas && !listing.area(value).empty())
            lines.insert(listing.area(value).front().id);
        if (!areAreas && listing.find({area, value}))
            lines.insert({area, value});
    }
    return lines;
}

} // namespace

bool Experience::learn(const PbProgram &program, const Log &log)
{
    bool isNew = false;
    for (const Line &line : program.listing().lines) {
        auto sighting = std::lower_bound(log.sightings.begin(), log.sightings.end(),
                                         Sighting{line.range.begin});
        for (; sighting != log.sightings.end() && sighting->at < line.range.end; ++sighting)
            isNew |= m_values[keyOf(line, sighting->at)].insert(sighting->value).second;
    }
    return isNew;
}

void Experience::add(const Experience &other)
{
    for (const auto &[key, values] : other.m_values)
        m_values[key].insert(values.begin(), values.end());
}

std::set<int> Experience::valuesAt(const Line &line, Offset at) const
{
    const auto found = m_values.find(keyOf(line, at));
    return found == m_values.end() ? std::set<int>() : found->second;
}

Experience::Key Experience::keyOf(const Line &line, Offset at)
{
    const auto before = std::count_if(line.body.begin(), line.body.end(),
                                      [at](const Lexeme &l) { return l.range.begin < at; });
    return {line.id, line.codes(), before};
}

CrossReference::CrossReference(const PbProgram &program, const Experience &experience)
    : m_program(program)
{
    const Listing &listing = program.listing();
    for (const Instruction &instruction : program.instructions()) {
        const Line &line = *listing.find(instruction.line);
        const auto valuesOf = [&](std::optional<int> constant, Offset at) {
            return constant ? std::set{*constant} : experience.valuesAt(line, at);
        };
        const Uses uses = usesOf(instruction.statement);
        for (const CellUse &use : uses.cells) {
            const SourceRange range = use.variable->range;
            accesses.push_back({&instruction, range, use.isWrite, !use.constant(),
                                use.variable->isCell() ? use.variable->cell : dollarCell,
                                valuesOf(use.constant(), range.begin)});
            cells.insert(accesses.back().cells.begin(), accesses.back().cells.end());
        }
        for (const LineUse &use : uses.lines) {
            const SourceRange range = use.value->range;
            links.push_back({&instruction, range, use.keyword, use.isArea, !use.constant(),
                             linesMeant(listing, line.id.area, use.isArea,
                                        valuesOf(use.constant(), sightingKey(*use.value)))});
        }
    }
    for (const auto &[cell, note] : listing.setup.notes)
        cells.insert(cell);
}

std::string CrossReference::usersOf(CellIndex cell, bool writers) const
{
    std::vector<std::string> users;
    for (const Access &access : accesses) {
        if (access.isWrite != writers || !access.cells.contains(cell))
            continue;
        std::string user = nameOf(access.by->line);
        if (access.isComputed || access.base != cell)
            user += " " + std::string(m_program.source().text(access.range));
        addOnce(users, std::move(user));
    }
    return joined(users, ", ");
}

std::string CrossReference::exitsOf(LineId line) const
{
    std::vector<std::string> exits;
    for (const Link &link : links) {
        if (link.from->line != line)
            continue;
        std::string exit = std::string(keywordFor(link.keyword)->name) + (link.isArea ? " #" : " ");
        exit += m_program.source().text(link.range);
        std::vector<std::string> targets;
        for (const LineId &target : link.lines)
            targets.push_back(nameOf(target));
        if (link.isComputed)
            exit += " → " + (targets.empty() ? "?" : joined(targets, ", "));
        addOnce(exits, std::move(exit));
    }
    return joined(exits, "; ");
}

std::string CrossReference::entrancesTo(LineId line) const
{
    std::vector<std::string> sources;
    for (const Link &link : links) {
        if (link.lines.contains(line))
            addOnce(sources, nameOf(link.from->line));
    }
    return joined(sources, ", ");
}

std::string CrossReference::nameOf(LineId line) const
{
    const std::vector<Line> &lines = m_program.listing().lines;
    const bool hasOneArea = lines.front().id.area == lines.back().id.area;
    return hasOneArea ? std::to_string(line.number) : line.name();
}

} // namespace karakuri::pb
