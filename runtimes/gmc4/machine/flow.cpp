#include "runtimes/gmc4/machine/flow.h"

#include <deque>
#include <set>

namespace karakuri::gmc4 {

namespace {

/// A register holds a nibble, or this.
constexpr std::uint8_t unknown = 0x10;
constexpr std::uint16_t everyCell = 0xFFFF;
/// Enough to follow two nested loops round. Beyond it, all that is known is forgotten.
constexpr std::size_t mostStatesAtAnAddress = 300;

/// One way of arriving at an instruction. Keeping these apart, and not merging them, is what lets
/// a loop be seen to fill the cells that are read after it.
struct State {
    Address pc{};
    bool flag = true;
    std::array<std::uint8_t, 4> main{unknown, unknown, unknown, unknown}; ///< A, Y, B, Z
    std::array<std::uint8_t, 4> alternate = main;
    std::uint16_t writtenCells = 0;

    std::uint8_t &a() { return main[0]; }
    std::uint8_t &y() { return main[1]; }
    auto operator<=>(const State &) const = default;
};

class AbstractInterpreter {
public:
    explicit AbstractInterpreter(const Image &image) : m_image(image), m_memory(loaded(image)) {}

    Flow run()
    {
        State start;
        for (int index = 0; index < dataCells; ++index) {
            if (m_image[dataStart + index])
                start.writtenCells |= 1 << index;
        }
        for (arrive(start, true); !m_pending.empty(); m_pending.pop_front())
            follow(m_pending.front());
        return m_flow;
    }

private:
    void arrive(State state, bool flag)
    {
        state.flag = flag;
        state.pc = wrapped(state.pc);
        Flow::Arrivals &arrivals = m_flow.at[state.pc];
        (flag ? arrivals.withFlagSet : arrivals.withFlagClear) = true;

        std::set<State> &seen = m_seen[state.pc];
        if (seen.size() >= mostStatesAtAnAddress)
            state = {.pc = state.pc, .flag = flag, .writtenCells = everyCell};
        if (m_image[state.pc] && seen.insert(state).second)
            m_pending.push_back(state);
    }

    void arriveEitherWay(const State &state)
    {
        arrive(state, true);
        arrive(state, false);
    }

    void follow(State state)
    {
        m_address = state.pc;
        const Instruction instruction = decode(m_memory, state.pc);
        const std::uint8_t n = instruction.operand;
        state.pc = instruction.next;
        switch (instruction.opcode) {
        case Opcode::KA:
            arrive(state, true);
            state.a() = unknown;
            return arrive(state, false);
        case Opcode::AO: break;
        case Opcode::CH: state.main = {state.main[2], state.main[3], state.a(), state.y()}; break;
        case Opcode::CY: std::swap(state.a(), state.y()); break;
        case Opcode::AM: write(state, state.y()); break;
        case Opcode::MA:
            read(state, state.y());
            state.a() = unknown;
            break;
        case Opcode::MPlus:
        case Opcode::MMinus:
            read(state, state.y());
            state.a() = unknown;
            return arriveEitherWay(state);
        case Opcode::TIA: state.a() = n; break;
        case Opcode::TIY: state.y() = n; break;
        case Opcode::AIA: return add(state, state.a(), n);
        case Opcode::AIY: return add(state, state.y(), n);
        case Opcode::CIA: return compare(state, state.a(), n);
        case Opcode::CIY: return compare(state, state.y(), n);
        case Opcode::CAL:
            if (state.flag)
                return call(state, instruction.service());
            break;
        case Opcode::JUMP: state.pc = state.flag ? instruction.target() : state.pc; break;
        }
        arrive(state, true);
    }

    void add(State &state, std::uint8_t &value, int n)
    {
        if (value == unknown)
            return n == 0 ? arrive(state, false) : arriveEitherWay(state);
        const int sum = value + n;
        value = sum & 0xF;
        arrive(state, sum > 0xF);
    }

    void compare(State &state, std::uint8_t &value, std::uint8_t n)
    {
        if (value != n)
            arrive(state, true);
        if (value == n || value == unknown) {
            value = n;
            arrive(state, false);
        }
    }

    void call(State &state, Service service)
    {
        const bool knowsA = state.a() != unknown;
        const bool isEven = state.a() % 2 == 0;
        switch (service) {
        case Service::CMPL: state.a() = knowsA ? 0xF - state.a() : unknown; break;
        case Service::CHNG: std::swap(state.main, state.alternate); break;
        case Service::SIFT:
            state.a() = knowsA ? state.a() / 2 : unknown;
            return knowsA ? arrive(state, isEven) : arriveEitherWay(state);
        case Service::DSPR:
            read(state, 0xE);
            read(state, 0xF);
            break;
        case Service::DEMMinus:
        case Service::DEMPlus:
            read(state, state.y());
            write(state, state.y());
            state.y() = state.y() == unknown ? unknown : (state.y() - 1) & 0xF;
            break;
        default: break;
        }
        arrive(state, true);
    }

    void read(const State &state, std::uint8_t index)
    {
        std::optional<Address> &cell = m_flow.at[m_address].unwrittenCell;
        if (index != unknown && (state.writtenCells >> index & 1) == 0 && !cell)
            cell = dataCell(index);
    }

    /// A write to an unknown cell gets the benefit of the doubt.
    static void write(State &state, std::uint8_t index)
    {
        state.writtenCells |= index == unknown ? everyCell : 1 << index;
    }

    const Image &m_image;
    Memory m_memory;
    Flow m_flow;
    std::array<std::set<State>, loadableCells> m_seen;
    std::deque<State> m_pending;
    Address m_address{};
};

} // namespace

Flow traceFlow(const Image &image)
{
    return AbstractInterpreter(image).run();
}

} // namespace karakuri::gmc4
