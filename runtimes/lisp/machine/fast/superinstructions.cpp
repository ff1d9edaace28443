#include "runtimes/lisp/machine/fast/fast_loop.h"
#include "runtimes/lisp/machine/fast/threaded_dispatch.h"

#include <algorithm>

namespace karakuri::lisp {

namespace {

/// These need no superinstruction: what they check is known before their block is admitted.
bool onlyChecks(Op op)
{
    return op == Op::Begin || op == Op::BeginBuiltin || op == Op::BeginCall;
}

bool pushesAtom(Op op)
{
    return op == Op::Local || op == Op::Constant;
}

class Combiner {
public:
    explicit Combiner(std::span<Instruction> code) : m_code(code), m_heads(code.size() + 1, noHead)
    {
        m_fused.reserve(code.size());
    }

    std::unique_ptr<const Superinstruction[]> combine()
    {
        findBlocks();
        for (std::size_t address = 0; address < m_code.size(); ++address) {
            if (m_heads[address] != noHead ||
                (m_fused[m_head].length >= longestBlock && !isOtherwise(address)))
                addHead(address);
            add(address);
        }
        return link();
    }

private:
    static constexpr std::int32_t noHead = -1;
    static constexpr std::int32_t unplacedHead = -2;

    void findBlocks()
    {
        m_heads.front() = unplacedHead;
        for (std::size_t address = 0; address < m_code.size(); ++address) {
            if (isOtherwise(address))
                continue;
            if (jumps(m_code[address].op))
                m_heads[targetOf(m_code[address])] = unplacedHead;
            if (endsBlock(m_code[address].op))
                m_heads[address + 1] = unplacedHead;
        }
    }

    /// Whether this is a branch that only the test T leads to. Only a GO jumps backwards, and only
    /// to a statement, so findBlocks() has seen every jump to here by the time that it asks.
    bool isOtherwise(std::size_t address) const
    {
        return m_code[address].op == Op::JumpIfNil && m_heads[address] == noHead &&
               m_code[address - 1].op == Op::Free && m_code[address - 1].operand == "T"_symbol;
    }

    void addHead(std::size_t address)
    {
        m_head = m_fused.size();
        m_heads[address] = static_cast<std::int32_t>(m_head);
        m_fused.push_back({.origin = &m_code[address], .op = Op::Block});
    }

    void add(std::size_t address)
    {
        const Instruction &instruction = m_code[address];
        ++m_fused[m_head].length;
        m_fused[m_head].index += instruction.isStep() ? 1 : 0;
        if (onlyChecks(instruction.op))
            return;
        if (isOtherwise(address)) {
            m_fused.back().op = Op::Otherwise;
            return;
        }

        // The test T only sets the last value, which this instruction overwrites.
        if (pushesAtom(instruction.op) && m_fused.back().op == Op::Otherwise)
            m_fused.pop_back();

        Superinstruction fused{.origin = &instruction,
                               .op = instruction.op,
                               .path = instruction.path,
                               .operand = instruction.operand,
                               .index = instruction.index};
        const std::uint32_t count = fetchableArguments(instruction.op);
        if (count == 1 || (count == 2 && instruction.index == 2))
            fused.rightMode = absorb(address - 1, fused.right);
        if (count == 2 && fused.rightMode != Addressing::Stack)
            fused.leftMode = absorb(address - 2, fused.left);
        m_fused.push_back(fused);
    }

    /// Takes back the last superinstruction, if it is from this address and only pushes an atom's
    /// value.
    Addressing absorb(std::size_t address, Superinstruction::Argument &argument)
    {
        const Superinstruction last = m_fused.back();
        if (!pushesAtom(last.op) || last.origin != &m_code[address])
            return Addressing::Stack;
        m_fused.pop_back();
        if (last.op == Op::Local) {
            argument.slot = last.index;
            return Addressing::Local;
        }
        argument.constant = last.operand;
        return Addressing::Constant;
    }

    std::unique_ptr<const Superinstruction[]> link()
    {
        auto superinstructions = std::make_unique<Superinstruction[]>(m_fused.size());
        std::copy(m_fused.begin(), m_fused.end(), superinstructions.get());
        for (Superinstruction &fused : std::span(superinstructions.get(), m_fused.size())) {
            fused.handler = handlerFor(fused);
            if (jumps(fused.op))
                fused.target = superinstructions.get() + m_heads[targetOf(*fused.origin)];
            if (fused.op == Op::Block) {
                fused.counter = BlockCounters::counterFor(&fused);
                m_code[addressOf(*fused.origin)].block = &fused;
            }
        }
        return superinstructions;
    }

    std::size_t addressOf(const Instruction &instruction) const
    {
        return static_cast<std::size_t>(&instruction - m_code.data());
    }
    std::size_t targetOf(const Instruction &jump) const { return addressOf((&jump)[jump.jump]); }

    std::span<Instruction> m_code;
    std::vector<std::int32_t> m_heads; ///< by address: the index of the block's head
    std::vector<Superinstruction> m_fused;
    std::size_t m_head = 0; ///< of the block that is being added to
};

} // namespace

void addSuperinstructions(Procedure &procedure)
{
    procedure.superinstructions = Combiner(procedure.code).combine();
}

} // namespace karakuri::lisp
