#include "runtimes/lisp/machine/stride_planner.h"

#include "runtimes/lisp/machine/striding.h"

#include <algorithm>

namespace karakuri::lisp {

namespace {

/// What these check is seen to before their run is admitted.
bool onlyChecks(Op op)
{
    return op == Op::Begin || op == Op::BeginBuiltin || op == Op::BeginCall;
}

bool pushesAtom(Op op)
{
    return op == Op::Local || op == Op::Constant;
}

class Planner {
public:
    explicit Planner(std::span<Instruction> code) : m_code(code), m_heads(code.size() + 1, noHead)
    {
        m_strides.reserve(code.size());
    }

    std::unique_ptr<const Stride[]> plan()
    {
        findRuns();
        for (std::size_t address = 0; address < m_code.size(); ++address) {
            if (m_heads[address] != noHead ||
                (m_strides[m_head].length >= longestRun && !isOtherwise(address)))
                addHead(address);
            add(address);
        }
        return link();
    }

private:
    static constexpr std::int32_t noHead = -1;
    static constexpr std::int32_t unplaced = -2;

    void findRuns()
    {
        m_heads.front() = unplaced;
        for (std::size_t address = 0; address < m_code.size(); ++address) {
            if (isOtherwise(address))
                continue;
            if (jumps(m_code[address].op))
                m_heads[targetOf(m_code[address])] = unplaced;
            if (endsRun(m_code[address].op))
                m_heads[address + 1] = unplaced;
        }
    }

    /// Whether this is a branch that only the test T leads to. Only a GO jumps backwards, and only
    /// to a statement, so findRuns() has seen every jump to here by the time that it asks.
    bool isOtherwise(std::size_t address) const
    {
        return m_code[address].op == Op::JumpIfNil && m_heads[address] == noHead &&
               m_code[address - 1].op == Op::Free && m_code[address - 1].operand == "T"_symbol;
    }

    void addHead(std::size_t address)
    {
        m_head = m_strides.size();
        m_heads[address] = static_cast<std::int32_t>(m_head);
        m_strides.push_back({.origin = &m_code[address], .op = Op::Run});
    }

    void add(std::size_t address)
    {
        const Instruction &instruction = m_code[address];
        ++m_strides[m_head].length;
        m_strides[m_head].index += instruction.isStep() ? 1 : 0;
        if (onlyChecks(instruction.op))
            return;
        if (isOtherwise(address)) {
            m_strides.back().op = Op::Otherwise;
            return;
        }

        // All that is left of the test T is to be the last value, which this is about to be.
        if (pushesAtom(instruction.op) && m_strides.back().op == Op::Otherwise)
            m_strides.pop_back();

        Stride stride{.origin = &instruction,
                      .op = instruction.op,
                      .path = instruction.path,
                      .operand = instruction.operand,
                      .index = instruction.index};
        const std::uint32_t count = fetchableArguments(instruction.op);
        if (count == 1 || (count == 2 && instruction.index == 2))
            stride.rightSource = absorb(address - 1, stride.right);
        if (count == 2 && stride.rightSource != Source::Stack)
            stride.leftSource = absorb(address - 2, stride.left);
        m_strides.push_back(stride);
    }

    /// Takes back the last stride, if it is from this address and only pushes an atom's value.
    Source absorb(std::size_t address, Stride::Argument &argument)
    {
        const Stride last = m_strides.back();
        if (!pushesAtom(last.op) || last.origin != &m_code[address])
            return Source::Stack;
        m_strides.pop_back();
        if (last.op == Op::Local) {
            argument.slot = last.index;
            return Source::Local;
        }
        argument.constant = last.operand;
        return Source::Constant;
    }

    std::unique_ptr<const Stride[]> link()
    {
        auto strides = std::make_unique<Stride[]>(m_strides.size());
        std::copy(m_strides.begin(), m_strides.end(), strides.get());
        for (Stride &stride : std::span(strides.get(), m_strides.size())) {
            stride.take = takerFor(stride);
            if (jumps(stride.op))
                stride.target = strides.get() + m_heads[targetOf(*stride.origin)];
            if (stride.op == Op::Run) {
                stride.account = RunLedger::accountFor(&stride);
                m_code[addressOf(*stride.origin)].run = &stride;
            }
        }
        return strides;
    }

    std::size_t addressOf(const Instruction &instruction) const
    {
        return static_cast<std::size_t>(&instruction - m_code.data());
    }
    std::size_t targetOf(const Instruction &jump) const { return addressOf((&jump)[jump.jump]); }

    std::span<Instruction> m_code;
    std::vector<std::int32_t> m_heads; ///< by address: where its run's head is among the strides
    std::vector<Stride> m_strides;
    std::size_t m_head = 0; ///< of the run that is being added to
};

} // namespace

void planStrides(Procedure &procedure)
{
    procedure.strides = Planner(procedure.code).plan();
}

} // namespace karakuri::lisp
