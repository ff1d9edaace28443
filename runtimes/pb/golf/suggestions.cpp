#include "runtimes/pb/golf/suggestions.h"

#include "runtimes/pb/golf/line_savings.h"
#include "runtimes/pb/golf/renumbering.h"
#include "runtimes/pb/syntax/references.h"

#include <algorithm>
#include <set>

namespace karakuri::pb {

namespace {

/// Changes which lines an area has, which is safe only if every target in it is known.
class AreaGolfer {
public:
    AreaGolfer(const PbProgram &program, Area area, std::vector<Suggestion> &found)
        : m_program(program), m_area(area), m_lines(program.listing().area(area)), m_found(found)
    {}

    void run()
    {
        if (m_lines.empty() || !findTargets())
            return;
        int bestSaving = 0;
        for (std::size_t at = 0; at < m_lines.size(); ++at) {
            const int lowest = at == 0 ? 1 : m_lines[at - 1].id.number + 1;
            if (m_targets.contains(m_lines[at].id.number))
                bestSaving = std::max(bestSaving, lower(m_lines[at], lowest));
            else if (at > 0 && m_program.listing().dropped.empty())
                join(m_lines[at - 1], m_lines[at]);
        }
        const Result<Renumbering> all = renumber(m_program, m_area, 1, 1);
        if (all && all->saving > bestSaving)
            offer(m_lines.front(), Message::tr("Number the lines of P%1 from 1").arg(int{m_area}),
                  *all);
    }

private:
    void offer(const ProgramLine &line, const Message &title, const Renumbering &change)
    {
        m_found.push_back({line.id, line.numberRange, change.saving, {title, change.edits}});
    }

    bool findTargets()
    {
        for (const Instruction &instruction : m_program.instructions()) {
            for (const LineReference &reference : referencesOf(instruction.statement).lines) {
                if (reference.isArea || instruction.line.area != m_area)
                    continue;
                if (!reference.constant() ||
                    !m_program.listing().find({m_area, *reference.constant()}))
                    return false;
                m_targets.insert(*reference.constant());
            }
        }
        return true;
    }

    int lower(const ProgramLine &line, int number)
    {
        if (std::to_string(number).size() == std::to_string(line.id.number).size())
            return 0;
        const Renumbering change = renumber(m_program, m_area, {{line.id.number, number}});
        if (change.saving > 0)
            offer(line, Message::tr("Make it line %1, which is cheaper to jump to").arg(number),
                  change);
        return change.saving;
    }

    void join(const ProgramLine &first, const ProgramLine &second)
    {
        const Codes joined = first.codes() + Code{code::Separator} + second.codes();
        const auto endsLine = [](const Instruction &instruction) {
            const Statement &statement = instruction.statement;
            return statement.fault || std::holds_alternative<action::If>(statement.action) ||
                   statement.action == Action(action::Simple{code::Rem});
        };
        const std::span<const Instruction> before = m_program.instructionsOf(first);
        if (std::ranges::any_of(before, endsLine) ||
            typedLength(first.id.number, joined, m_program.listing().version) > longestTypedLine)
            return;

        // The first line moves down, so that the notes of both end up above the result.
        const SourceFile &source = m_program.source();
        const std::string front(source.text({first.range.begin, first.bodyRange().end}));
        m_found.push_back({second.id,
                           second.numberRange,
                           stepsPerLine - 1,
                           {Message::tr("Join it to line %1").arg(first.id.number),
                            {{wholeLineAt(source, first.range.begin), ""},
                             {{second.range.begin, second.bodyRange().begin}, front + ":"}}}});
    }

    const PbProgram &m_program;
    Area m_area;
    std::span<const ProgramLine> m_lines;
    std::set<int> m_targets;
    std::vector<Suggestion> &m_found;
};

} // namespace

std::vector<Suggestion> suggest(const PbProgram &program, const std::atomic<bool> *cancelled)
{
    const Notation notation = notationOf(program.source(), program.listing());
    std::vector<Suggestion> found;
    for (const ProgramLine &line : program.listing().lines) {
        if (cancelled && *cancelled)
            return {};
        addSavingsWithin(program, line, notation, found);
    }
    for (const Area area : allAreas)
        AreaGolfer(program, area, found).run();
    std::ranges::stable_sort(found, {}, &Suggestion::line);
    return found;
}

} // namespace karakuri::pb
