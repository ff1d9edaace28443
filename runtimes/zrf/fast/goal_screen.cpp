#include "runtimes/zrf/fast/goal_screen.h"

#include "runtimes/zrf/model/cursors.h"

#include <algorithm>
#include <map>

namespace karakuri::zrf {

namespace {

/// Which of the 64 slots from `first` on match an occupant.
struct Window {
    Window(const Occupant &occupant, std::size_t slot)
        : type(occupant.type), first(static_cast<Slot>(slot)),
          ifOpponent(allIf(occupant.whose == Occupant::Whose::Opponent)),
          ifAnyone(allIf(occupant.whose == Occupant::Whose::Anyone)),
          ifNegated(allIf(occupant.isNegated))
    {}

    static Word allIf(bool condition) { return condition ? ~Word{0} : 0; }

    TypeId type;
    Slot first;
    Word ifOpponent;
    Word ifAnyone;
    Word ifNegated;
};

} // namespace

struct GoalScreen::Sign {
    enum class Kind : std::uint8_t {
        Any,      ///< of `operands`; with none, never
        All,      ///< likewise; with none, always
        Pattern,  ///< at one of `places`, every window matches
        Count,    ///< of the player's pieces of `types`
        CountBut, ///< of the player's pieces but those of `types`
        Capture,
    };

    Kind kind = Kind::Any;
    Player player = noPlayer;
    Word places = 0;
    std::vector<Window> windows;
    std::vector<TypeId> types;
    Number least = 0;
    Number most = 0;
    std::vector<Sign> operands;
};

namespace {

using Sign = GoalScreen::Sign;

class SignWriter {
public:
    SignWriter(const Rules &rules, Player player) : m_rules(rules), m_player(player) {}

    /// Adds signs of which one will show whenever the goal holds.
    void write(const Goal &goal, std::vector<Sign> &signs) const
    {
        using enum Goal::Kind;
        switch (goal.kind) {
        case Or:
            for (const Goal &operand : goal.operands)
                write(operand, signs);
            break;
        case And: {
            Sign &all = signs.emplace_back(Sign{Sign::Kind::All});
            for (const Goal &operand : goal.operands)
                write(operand, all.operands.emplace_back().operands);
            break;
        }
        case Stalemated:
        case Checkmated:
        case Repetition: break;
        case PiecesRemaining: signs.push_back(countOf(goal, m_player)); break;
        case TotalPieceCount: signs.push_back(countOf(goal, noPlayer)); break;
        case Captured: signs.push_back({Sign::Kind::Capture}); break;
        case AbsoluteConfig: signs.push_back(placesOf(goal)); break;
        case RelativeConfig: writeLines(goal, signs); break;
        case Not:
        case Condition: signs.push_back({Sign::Kind::All}); break;
        }
    }

private:
    Sign countOf(const Goal &goal, Player owner) const
    {
        Sign sign{.kind = goal.types.empty() ? Sign::Kind::CountBut : Sign::Kind::Count,
                  .player = owner,
                  .least = m_rules.options.includeOffPieces ? 0 : goal.count,
                  .most = goal.count};
        for (const TypeId type : m_rules.typeIds()) {
            const PieceInfo &info = m_rules.pieces[type];
            if (goal.types.empty() ? info.isDummy || info.layer != 0
                                   : std::count(goal.types.begin(), goal.types.end(), type) > 0)
                sign.types.push_back(type);
        }
        return sign;
    }

    Sign placesOf(const Goal &goal) const
    {
        Sign all{Sign::Kind::All};
        const auto addPlace = [&](const std::vector<Cell> &cells) {
            Sign &any = all.operands.emplace_back();
            for (const Occupant &occupant : goal.occupants) {
                std::vector<std::vector<Cell>> lines;
                for (const Cell cell : cells)
                    lines.push_back({cell});
                writePatterns({occupant}, lines, any.operands);
            }
        };
        for (const Cell cell : goal.cells)
            addPlace({cell});
        // `not` asks something else of a zone, which is left to the judge.
        if (std::any_of(goal.occupants.begin(), goal.occupants.end(),
                        [](const Occupant &occupant) { return occupant.isNegated; }))
            return all;
        for (const std::uint16_t zone : goal.zones) {
            std::vector<Cell> cells;
            for (const Cell cell : m_rules.board.cellIds()) {
                if (m_rules.board.zones[zone].cells[m_player][cell])
                    cells.push_back(cell);
            }
            addPlace(cells);
        }
        return all;
    }

    void writeLines(const Goal &goal, std::vector<Sign> &signs) const
    {
        std::vector<std::vector<Cell>> lines;
        for (const Cell first : m_rules.board.cellIds()) {
            std::vector<Cell> line{first};
            for (const Location step : goal.steps)
                line.push_back(locate(m_rules.board, m_player, {}, {}, step, line.back()));
            if (std::find(line.begin(), line.end(), noCell) == line.end())
                lines.push_back(std::move(line));
        }
        writePatterns(goal.occupants, lines, signs);
    }

    /// Lines of the same shape that begin within 64 cells of each other share one pattern. They
    /// must come in the order of their first cells.
    void writePatterns(const std::vector<Occupant> &occupants,
                       const std::vector<std::vector<Cell>> &lines, std::vector<Sign> &signs) const
    {
        std::map<std::vector<int>, std::size_t> latestByShape;
        for (const std::vector<Cell> &line : lines) {
            std::vector<int> shape;
            std::vector<Window> windows;
            for (std::size_t index = 0; index < line.size(); ++index) {
                const Layer layer = m_rules.pieces[occupants[index].type].layer;
                shape.push_back(line[index] - line.front());
                windows.emplace_back(occupants[index], m_rules.setup.slot(line[index], layer));
            }
            const Slot first = windows.front().first;
            std::size_t &latest = latestByShape.try_emplace(shape, signs.size()).first->second;
            if (latest == signs.size() || first - signs[latest].windows[0].first >= flagsInWord) {
                latest = signs.size();
                signs.push_back({Sign::Kind::Pattern, m_player, 0, std::move(windows)});
            }
            signs[latest].places |= bitOf(first - signs[latest].windows[0].first);
        }
    }

    const Rules &m_rules;
    const Player m_player;
};

template <bool IsOneWord>
bool matchesAmongWords(const Sign &pattern, const Occupancy &occupancy)
{
    const Word *own = occupancy.ofOwner(pattern.player);
    Word places = pattern.places;
    for (const Window &window : pattern.windows) {
        const Word *ofType = occupancy.ofType(window.type);
        const auto standing = [&](std::size_t word) {
            return ofType[word] & ((own[word] ^ window.ifOpponent) | window.ifAnyone);
        };
        const std::size_t word = IsOneWord ? 0 : window.first / flagsInWord;
        const std::size_t shift = window.first % flagsInWord;
        const Word beyond = IsOneWord ? 0 : standing(word + 1) << 1 << (flagsInWord - 1 - shift);
        places &= (standing(word) >> shift | beyond) ^ window.ifNegated;
    }
    return places != 0;
}

inline bool matches(const Sign &pattern, const Occupancy &occupancy)
{
    return occupancy.words() == 1 ? matchesAmongWords<true>(pattern, occupancy)
                                  : matchesAmongWords<false>(pattern, occupancy);
}

bool counts(const Sign &sign, const Occupancy &occupancy)
{
    Number count = 0;
    for (std::size_t word = 0; word < occupancy.words() && count <= sign.most; ++word) {
        Word listed = 0;
        for (const TypeId type : sign.types)
            listed |= occupancy.ofType(type)[word];
        count += std::popcount(occupancy.ofOwner(sign.player)[word] &
                               (sign.kind == Sign::Kind::Count ? listed : ~listed));
    }
    return sign.least <= count && count <= sign.most;
}

bool shows(const Sign &sign, const Occupancy &occupancy, bool hasCaptured)
{
    const auto operandShows = [&](const Sign &operand) {
        return shows(operand, occupancy, hasCaptured);
    };
    switch (sign.kind) {
    case Sign::Kind::Any:
        return std::any_of(sign.operands.begin(), sign.operands.end(), operandShows);
    case Sign::Kind::All:
        return std::all_of(sign.operands.begin(), sign.operands.end(), operandShows);
    case Sign::Kind::Pattern: return matches(sign, occupancy);
    case Sign::Kind::Count:
    case Sign::Kind::CountBut: return counts(sign, occupancy);
    case Sign::Kind::Capture: return hasCaptured;
    }
    return true;
}

} // namespace

GoalScreen::GoalScreen(const Rules &rules)
{
    for (const GoalClause &clause : rules.code->goals) {
        for (const Player player : clause.players)
            SignWriter(rules, player).write(clause.goal, m_signs);
        m_clauses.resize(m_signs.size(), &clause - rules.code->goals.data());
    }
    m_clauses.push_back(rules.code->goals.size());
}

GoalScreen::~GoalScreen() = default;

std::size_t GoalScreen::firstThatMayHold(const Occupancy &occupancy, bool hasCaptured) const
{
    const auto shown = std::find_if(m_signs.begin(), m_signs.end(), [&](const Sign &sign) {
        return sign.kind == Sign::Kind::Pattern ? matches(sign, occupancy)
                                                : shows(sign, occupancy, hasCaptured);
    });
    return m_clauses[shown - m_signs.begin()];
}

} // namespace karakuri::zrf
