#include "runtimes/pb/golf/renumbering.h"

#include "runtimes/pb/syntax/references.h"

#include <algorithm>

namespace karakuri::pb {

namespace {

void retarget(const PbProgram &program, const Instruction &from, const LineReference &reference,
              const std::map<int, int> &newNumbers, Renumbering &result)
{
    const SourceRange range = reference.value->range;
    const std::optional<int> target = reference.constant();
    if (!target || !program.listing().find({from.line.area, *target})) {
        const Message message =
            target ? Message::tr("%1 jumps to %2, which is no line, and is left as it is")
                   : Message::tr("%1 computes its target as %2, which is left as it is");
        result.warnings.push_back(Diagnostic::warning(
            range, message.arg(from.line.name()).arg(program.source().text(range))));
        return;
    }
    const auto renamed = newNumbers.find(*target);
    if (renamed == newNumbers.end() || renamed->second == *target)
        return;
    const std::string digits = std::to_string(renamed->second);
    result.edits.push_back({range, digits});
    result.saving +=
        program.listing().find(from.line)->stepsIn(range) - static_cast<int>(digits.size());
}

} // namespace

Renumbering renumber(const PbProgram &program, Area area, const std::map<int, int> &newNumbers)
{
    Renumbering result;
    for (const ProgramLine &line : program.listing().area(area)) {
        const auto renamed = newNumbers.find(line.id.number);
        if (renamed != newNumbers.end() && renamed->second != line.id.number)
            result.edits.push_back({line.numberRange, std::to_string(renamed->second)});
        for (const Instruction &instruction : program.instructionsOf(line)) {
            for (const LineReference &reference : referencesOf(instruction.statement).lines) {
                if (!reference.isArea)
                    retarget(program, instruction, reference, newNumbers, result);
            }
        }
    }
    // A line that a later one had replaced would come back to life under its old number.
    for (const ProgramLine &line : program.listing().dropped) {
        if (line.id.area == area)
            result.edits.push_back({{line.range.begin, line.range.begin}, "#"});
    }
    return result;
}

Result<Renumbering> renumber(const PbProgram &program, Area area, int first, int interval)
{
    std::map<int, int> newNumbers;
    int number = first;
    for (const ProgramLine &line : program.listing().area(area)) {
        if (number < 1 || number > lastLineNumber || interval < 1)
            return Message::tr("Line numbers go from 1 to %1").arg(lastLineNumber);
        newNumbers[line.id.number] = number;
        number += std::min(interval, lastLineNumber);
    }
    return renumber(program, area, newNumbers);
}

} // namespace karakuri::pb
