#include "runtimes/zrf/guide/goal_words.h"

#include "runtimes/core/language/contains.h"
#include "runtimes/zrf/guide/phrases.h"

#include <set>

namespace karakuri::zrf {

namespace {

/// Puts goals into words, about one player.
class GoalWriter {
public:
    /// `isBrief` leaves out the flags that only keep a goal from holding too soon.
    GoalWriter(const Rules &rules, Message who, bool isBrief)
        : m_rules(rules), m_who(std::move(who)), m_isBrief(isBrief)
    {}

    Message write(const Goal &goal) const
    {
        using enum Goal::Kind;
        switch (goal.kind) {
        case And: return allHold(writeOperands(goal));
        case Or: return anyOf(writeOperands(goal));
        case Not: return Message::tr("it is not so that %1").arg(write(goal.operands.front()));
        case PiecesRemaining: return writeRemaining(goal);
        case TotalPieceCount: return writeTotal(goal);
        case Stalemated: return Message::tr("%1 has no move").arg(m_who);
        case Checkmated: return Message::tr("%1's %2 is checkmated").arg(m_who).arg(typesOf(goal));
        case Repetition:
            return Message::tr("%1 brings about the same position a third time").arg(m_who);
        case Captured: return Message::tr("%1's %2 is taken").arg(m_who).arg(typesOf(goal));
        case AbsoluteConfig: return writePlaces(goal);
        case RelativeConfig: return writePattern(goal);
        case Connected: return writeConnection(goal);
        case Condition: break;
        }
        return writeCondition(goal.condition);
    }

private:
    std::vector<Message> writeOperands(const Goal &goal) const
    {
        std::vector<Message> parts;
        for (const Goal &operand : goal.operands) {
            const bool isFlag = operand.kind == Goal::Kind::Condition &&
                                operand.condition.op == Expression::Op::Counter;
            const bool isLastHope = parts.empty() && &operand == &goal.operands.back();
            if (!m_isBrief || !isFlag || isLastHope || goal.kind != Goal::Kind::And)
                parts.push_back(write(operand));
        }
        return parts;
    }

    Message typesOf(const Goal &goal) const { return anyOf(namesOf(m_rules, goal.types)); }

    Message writeRemaining(const Goal &goal) const
    {
        if (goal.types.empty()) {
            return goal.count == 0
                       ? Message::tr("%1 has no pieces left").arg(m_who)
                       : Message::tr("the number of %1's pieces is %2").arg(m_who).arg(goal.count);
        }
        return (goal.count == 0 ? Message::tr("%1 has no %2 left")
                                : Message::tr("%1 has exactly %3 of %2"))
            .arg(m_who)
            .arg(typesOf(goal))
            .arg(goal.count);
    }

    Message writeTotal(const Goal &goal) const
    {
        if (goal.types.empty()) {
            return goal.count == 0 ? Message::tr("no pieces are left")
                                   : Message::tr("the number of all pieces is %1").arg(goal.count);
        }
        return (goal.count == 0 ? Message::tr("no %1 is left")
                                : Message::tr("there are exactly %2 of %1"))
            .arg(typesOf(goal))
            .arg(goal.count);
    }

    Message nameOf(const Occupant &occupant) const
    {
        Message name = m_rules.shownType(occupant.type);
        if (occupant.whose == Occupant::Whose::Opponent)
            name = Message::tr("an enemy %1").arg(name);
        else if (occupant.whose == Occupant::Whose::Anyone)
            name = Message::tr("anyone's %1").arg(name);
        else
            name = Message::tr("a %1").arg(name);
        return occupant.isNegated ? Message::tr("anything but %1").arg(name) : name;
    }

    std::vector<Message> occupantsOf(const Goal &goal) const
    {
        std::vector<Message> names;
        for (const Occupant &occupant : goal.occupants)
            names.push_back(nameOf(occupant));
        return names;
    }

    Message writePlaces(const Goal &goal) const
    {
        std::vector<Message> places = namesOf(m_rules, goal.cells);
        for (const std::uint16_t zone : goal.zones)
            places.push_back(
                Message::tr("a cell of “%1”").arg(m_rules.shown(m_rules.board.zones[zone].name)));
        return Message::tr("%1 has %2 on %3")
            .arg(m_who)
            .arg(anyOf(occupantsOf(goal)))
            .arg(allOf(places));
    }

    Message writeConnection(const Goal &goal) const
    {
        std::vector<Message> zones;
        for (const std::uint16_t zone : goal.zones)
            zones.push_back(Message::tr("“%1”").arg(m_rules.shown(m_rules.board.zones[zone].name)));
        return Message::tr("%1 has an unbroken chain that joins %2").arg(m_who).arg(allOf(zones));
    }

    Message writePattern(const Goal &goal) const
    {
        const std::vector<Message> names = occupantsOf(goal);
        const bool isOfOneKind = allOf(names).english() == names.front().english();
        const bool isStraight = std::ranges::all_of(
            goal.steps, [&](const Location &step) { return step == goal.steps.front(); });
        const Occupant &first = goal.occupants.front();
        if (isOfOneKind && isStraight && first.whose == Occupant::Whose::Own && !first.isNegated) {
            return Message::tr("%1 has %2 in a row (%3)")
                .arg(m_who)
                .arg(names.size())
                .arg(m_rules.shownType(first.type));
        }
        if (goal.steps.size() == 1 && goal.steps.front().kind == Location::Kind::Step) {
            return Message::tr("%1 has %2 with %3 next to it, in the direction “%4”")
                .arg(m_who)
                .arg(names[0])
                .arg(names[1])
                .arg(m_rules.shown(m_rules.board.directions[goal.steps.front().index]));
        }
        return Message::tr("%1 has a pattern of %2 cells, with %3")
            .arg(m_who)
            .arg(names.size())
            .arg(allOf(names));
    }

    Message writeCondition(const Expression &condition) const
    {
        using enum Expression::Op;
        const std::vector<Expression> &terms = condition.operands;
        if (condition.op == And || condition.op == Or) {
            std::vector<Message> parts;
            for (const Expression &term : terms)
                parts.push_back(writeCondition(term));
            return condition.op == And ? allHold(parts) : anyOf(parts);
        }
        if (condition.op == Counter)
            return Message::tr("%1 is set").arg(writeTerm(condition));
        const Message comparison = comparisonFor(condition.operation);
        if (condition.op == Arithmetic && terms.size() == 2 && !comparison.isEmpty())
            return comparison.arg(writeTerm(terms[0])).arg(writeTerm(terms[1]));
        return Message::tr("%1 holds").arg(writeTerm(condition));
    }

    static Message comparisonFor(Operator operation)
    {
        switch (operation) {
        case Operator::Equal: return Message::tr("%1 is %2");
        case Operator::Less: return Message::tr("%1 is less than %2");
        case Operator::LessOrEqual: return Message::tr("%1 is at most %2");
        case Operator::Greater: return Message::tr("%1 is more than %2");
        case Operator::GreaterOrEqual: return Message::tr("%1 has reached %2");
        default: return {};
        }
    }

    Message writeTerm(const Expression &term) const
    {
        if (term.op == Expression::Op::Counter && term.player == theMover) {
            const Counter &counter = m_rules.counters[term.subject];
            const Message name = Message::tr("“%1”").arg(
                m_rules.shown(counter.title.empty() ? counter.name : counter.title));
            return counter.isPerPlayer ? Message::tr("%1's %2").arg(m_who).arg(name) : name;
        }
        if (term.op != Expression::Op::Constant)
            return quoted(term.range);
        // A parameter's help says what is being counted.
        const auto parameter =
            std::ranges::find(m_rules.parameters, textOf(term.range), &Parameter::name);
        const Message number = Message::verbatim(std::to_string(term.subject));
        return parameter == m_rules.parameters.end() || parameter->help.empty()
                   ? number
                   : Message::tr("%1 (%2)").arg(number).arg(m_rules.shown(parameter->help));
    }

    /// With its runs of blanks and line ends as single spaces.
    std::string textOf(SourceRange range) const
    {
        std::string text;
        for (const char byte : m_rules.sources[range.file].text(range)) {
            if (static_cast<unsigned char>(byte) > ' ')
                text += byte;
            else if (!text.ends_with(' '))
                text += ' ';
        }
        return text;
    }

    Message quoted(SourceRange range) const
    {
        return Message::tr("“%1”").arg(m_rules.shown(textOf(range)));
    }

    const Rules &m_rules;
    Message m_who;
    bool m_isBrief;
};

/// As a rule is that a parameter has switched off.
bool neverHolds(const Goal &goal)
{
    if (goal.kind == Goal::Kind::And)
        return std::ranges::any_of(goal.operands, neverHolds);
    return goal.kind == Goal::Kind::Condition && goal.condition.op == Expression::Op::Constant &&
           goal.condition.subject == 0;
}

void collectZones(const Goal &goal, std::set<std::uint16_t> &zones)
{
    zones.insert(goal.zones.begin(), goal.zones.end());
    for (const Goal &operand : goal.operands)
        collectZones(operand, zones);
}

Message describeClause(const Rules &rules, const GoalClause &clause)
{
    std::vector<Message> names;
    for (const Player player : clause.players)
        names.push_back(rules.shownPlayer(player));
    const bool isForAll = names.size() > 1 && names.size() == contestantsOf(rules).size();
    const Message who = isForAll ? Message::tr("A player") : anyOf(names);
    const Message goal =
        GoalWriter(rules, names.size() == 1 ? who : Message::tr("that player"), false)
            .write(clause.goal);
    const Message ofAnyone =
        GoalWriter(rules, isForAll ? Message::tr("a player") : who, false).write(clause.goal);
    switch (clause.verdict) {
    case GoalClause::Verdict::Win: return Message::tr("%1 wins when %2.").arg(who).arg(goal);
    case GoalClause::Verdict::Loss: return Message::tr("%1 loses when %2.").arg(who).arg(goal);
    case GoalClause::Verdict::Draw: return Message::tr("It is a draw when %1.").arg(ofAnyone);
    case GoalClause::Verdict::Count: break;
    }
    return Message::tr("When %1, whoever has the most pieces wins.").arg(ofAnyone);
}

} // namespace

std::vector<Message> describeGoals(const Rules &rules)
{
    std::vector<Message> sentences;
    for (const GoalClause &clause : rules.code->goals) {
        if (!neverHolds(clause.goal))
            sentences.push_back(describeClause(rules, clause));
    }
    return sentences;
}

std::vector<Message> describeGoalZones(const Rules &rules)
{
    std::vector<Message> sentences;
    for (const Player player : contestantsOf(rules)) {
        std::set<std::uint16_t> zones;
        for (const GoalClause &clause : rules.code->goals) {
            if (contains(clause.players, player))
                collectZones(clause.goal, zones);
        }
        for (const std::uint16_t zone : zones) {
            std::vector<Cell> cells;
            rules.board.zones[zone].cells[player].forEach([&](Cell it) { cells.push_back(it); });
            if (!cells.empty()) {
                sentences.push_back(Message::tr("For %1, “%2” is %3.")
                                        .arg(rules.shownPlayer(player))
                                        .arg(rules.shown(rules.board.zones[zone].name))
                                        .arg(allOf(namesOf(rules, cells))));
            }
        }
    }
    return sentences;
}

Message reasonFor(const Rules &rules, const Outcome &outcome)
{
    if (outcome.cause != Outcome::Cause::Goal && outcome.cause != Outcome::Cause::Count)
        return {};
    // One macro may have made several clauses, which then share a range.
    for (const GoalClause &clause : rules.code->goals) {
        const Player player = clause.verdict == GoalClause::Verdict::Win    ? outcome.winner
                              : clause.verdict == GoalClause::Verdict::Loss ? outcome.loser
                                                                            : noPlayer;
        if (clause.range != outcome.range ||
            (player != noPlayer && std::ranges::count(clause.players, player) == 0))
            continue;
        const Message who =
            player == noPlayer ? Message::tr("a player") : rules.shownPlayer(player);
        return Message::tr("The game ends because %1.")
            .arg(GoalWriter(rules, who, true).write(clause.goal));
    }
    return {};
}

} // namespace karakuri::zrf
