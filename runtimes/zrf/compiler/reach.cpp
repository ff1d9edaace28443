#include "runtimes/zrf/compiler/reach.h"

#include "runtimes/zrf/model/cursors.h"
#include "runtimes/zrf/model/traits.h"

#include <algorithm>
#include <set>

namespace karakuri::zrf {

namespace {

// Beyond these, trying a block at run time is cheaper than following it now.
constexpr int statementsForOneStart = 2'000;
constexpr std::int64_t statementsInAll = 3'000'000;

class Explorer {
public:
    Explorer(const Rules &rules, const Code &code) : m_rules(rules), m_code(code) {}

    Reach explore(Player mover)
    {
        Reach reach;
        reach.byTarget.resize(m_rules.board.cells.size());
        m_mover = mover;
        for (BlockId id = 0; id < m_code.blocks.size(); ++id) {
            const Block::Role role = m_code.blocks[id].role;
            if ((role == Block::Role::Move || role == Block::Role::Drop) && !record(id, reach)) {
                reach.isUnbounded.resize(m_code.blocks.size());
                reach.isUnbounded[id] = true;
            }
        }
        return reach;
    }

private:
    struct State {
        Address next = 0;
        Cursors cursors;

        auto operator<=>(const State &) const = default;
    };

    bool record(BlockId id, Reach &reach)
    {
        const Block &block = m_code.blocks[id];
        const bool isDrop = block.role == Block::Role::Drop;
        std::vector<std::pair<Cell, Cell>> found;
        for (const Cell start : m_rules.board.cellIds()) {
            if (isDrop && !entersOn(m_rules, block, m_mover, start))
                continue;
            m_targets.clear();
            if (!follow(block, start))
                return false;
            for (const Cell target : m_targets)
                found.emplace_back(target, start);
        }
        for (const auto &[target, start] : found)
            reach.byTarget[target].push_back({id, block.type, start, isDrop});
        return true;
    }

    /// False if it had to give up.
    bool follow(const Block &block, Cell start)
    {
        m_seen.clear();
        m_waiting = {{block.entry, {start, start, start}}};
        for (int work = 0; !m_waiting.empty(); ++work) {
            State state = m_waiting.back();
            m_waiting.pop_back();
            if (work > statementsForOneStart || --m_workLeft < 0 || !advance(state, start))
                return false;
        }
        return true;
    }

    bool advance(State state, Cell start)
    {
        using enum Statement::Op;
        const Statement &statement = m_code.statements[state.next++];
        Cursors &cursors = state.cursors;
        if (readsOf(statement.location) == Reads::Position)
            return false;
        const Cell cell =
            locate(m_rules.board, m_mover, cursors, {}, statement.location, cursors.cursor);
        switch (statement.op) {
        case GoToCoordinates:
        case BeginLoop:
        case NextCell: return false;
        case End: return true;
        case Go:
            if (cell == noCell)
                return true;
            cursors.cursor = cell;
            break;
        case SetMark: cursors.mark = cell == noCell ? cursors.mark : cell; break;
        case SetFrom: cursors.from = cursors.cursor; break;
        case SetTo: cursors.to = cursors.cursor; break;
        case JumpUnless:
            if (!m_seen.insert(state).second)
                return true;
            m_waiting.push_back({statement.subject, cursors});
            break;
        case Jump:
        case Resolve: state.next = statement.subject; break;
        case Capture:
        case Create:
            if (cell != noCell)
                m_targets.insert(cell);
            break;
        case Cascade: cursors.from = cursors.destination(); [[fallthrough]];
        case Add:
            m_targets.insert(cursors.destination());
            cursors.to = noCell;
            if (statement.op == Add && m_rules.options.discardCascades)
                cursors.from = start;
            break;
        // These move no cursor and capture nothing.
        case Verify:
        case SetFlag:
        case SetPositionFlag:
        case SetVariable:
        case ChangeType:
        case ChangeOwner:
        case Flip:
        case SetAttribute:
        case SetCounter:
        case Cover:
        case KeepTurn:
        case SetEffort:
        case SetNotation:
        case Announce:
        case Proceed: break;
        }
        m_waiting.push_back(state);
        return true;
    }

    const Rules &m_rules;
    const Code &m_code;
    Player m_mover = 0;
    std::int64_t m_workLeft = statementsInAll;
    std::set<State> m_seen;
    std::vector<State> m_waiting;
    std::set<Cell> m_targets;
};

} // namespace

std::vector<Reach> findReach(const Rules &rules, const Code &code)
{
    Explorer explorer(rules, code);
    std::vector<Reach> reach;
    for (const Player player : rules.playerIds())
        reach.push_back(explorer.explore(player));
    return reach;
}

} // namespace karakuri::zrf
