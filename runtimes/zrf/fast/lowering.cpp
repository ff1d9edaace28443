#include "runtimes/zrf/fast/lowering.h"

#include "runtimes/zrf/fast/bitset_filter.h"
#include "runtimes/zrf/fast/bytecode_store.h"
#include "runtimes/zrf/fast/type_test.h"

namespace karakuri::zrf {

namespace {

constexpr std::size_t mostInstructions = 60'000;

struct TooLarge {};

bool readsPosition(const Expression &expression)
{
    return isOfPosition(traitsOf(expression).reads) || isOfPosition(readsOf(expression.location)) ||
           std::any_of(expression.operands.begin(), expression.operands.end(), readsPosition);
}

/// Works from the last statement to the first, so that whatever comes next already has its label.
/// Each function is told where to go afterwards, and gives the label at which its code begins.
class Lowerer {
public:
    Lowerer(const Code &code, BytecodeStore *store)
        : m_code(code), m_store(store), m_zero(std::uint16_t(code.names.variables.size()))
    {}

    Bytecode lower(Address first, Address end)
    {
        m_first = first;
        m_labels.assign(end - first + 1, loopEnds);
        m_bytecode.instructions.resize(givesUp + 1);
        const std::vector<Address> addresses = addressesToLower(first, end);
        try {
            for (auto address = addresses.rbegin(); address != addresses.rend(); ++address)
                m_labels[*address - first] = statement(m_address = *address);
        } catch (const TooLarge &) {
            return {};
        }
        for (const Label jump : m_jumpsBack)
            m_bytecode.instructions[jump].next[true] =
                labelOf(m_bytecode.instructions[jump].subject);
        m_bytecode.entry = labelOf(first);
        m_bytecode.instructions.shrink_to_fit();
        return std::move(m_bytecode);
    }

private:
    /// Leaves out the body of a scan, which is lowered apart, and that of `resolve`, which runs
    /// only when its move is made.
    std::vector<Address> addressesToLower(Address address, Address end) const
    {
        std::vector<Address> addresses;
        while (address < end) {
            addresses.push_back(address);
            const Statement &statement = m_code.statements[address];
            const bool isSkipped = statement.op == Statement::Op::Resolve || scanAt(address);
            address = isSkipped ? statement.subject : address + 1;
        }
        return addresses;
    }

    std::optional<ScanCache::LoopId> scanAt(Address address) const
    {
        return m_store ? m_store->scans().loopAt(m_code, address) : std::nullopt;
    }

    Label statement(Address address)
    {
        using enum Statement::Op;
        const Statement &statement = m_code.statements[address];
        const Expression &argument = statement.argument;
        const std::uint32_t subject = statement.subject;
        const Label next = labelOf(address + 1);
        switch (statement.op) {
        case Go: return act({.op = Instruction::Op::Go, .location = statement.location}, next);
        case GoToCoordinates: return goTo(statement, next);
        case SetMark:
            return act({.op = Instruction::Op::SetMark, .location = statement.location}, next);
        case Cover:
            return act({.op = Instruction::Op::Cover, .location = statement.location}, next);
        case Verify: return branch(argument, next, blockEnds);
        case JumpUnless:
            if (const std::optional<ScanCache::LoopId> loop = scanAt(address))
                return act({.op = Instruction::Op::Scan, .subject = *loop}, labelOf(subject));
            return branch(argument, next, labelOf(subject));
        case Jump:
            return subject > address ? labelOf(subject)
                                     : m_jumpsBack.emplace_back(emit({.subject = subject}));
        case End: return blockEnds;
        case SetFlag: return setFlag(subject, argument, next);
        case SetVariable: return assign(std::uint16_t(subject), argument, next);
        case Resolve:
            return act({.op = Instruction::Op::Resolve, .subject = address + 1}, labelOf(subject));
        // These change only registers, and read only what the recorder knows to watch for: their
        // argument, the cells that their text names, and the pieces that start segments.
        case SetFrom:
        case SetTo:
        case SetPositionFlag:
        case Cascade:
        case Add:
        case Capture:
        case Create:
        case ChangeType:
        case ChangeOwner:
        case Flip:
        case SetAttribute:
        case SetCounter:
        case KeepTurn:
        case SetEffort:
        case SetNotation: return execute(statement, next);
        // Giving up is always right, and only slower.
        case BeginLoop:
        case NextCell:
        case Announce:
        case Proceed: break;
        }
        return givesUp;
    }

    Label goTo(const Statement &statement, Label next)
    {
        const std::vector<Expression> &coordinates = statement.argument.operands;
        if (coordinates.size() != 2)
            return execute(statement, next);
        return combine(coordinates[0], coordinates[1], [&](Operand first, Operand second) {
            return act({.op = Instruction::Op::GoToCoordinates, .operands = {first, second}}, next);
        });
    }

    Label setFlag(std::uint32_t flag, const Expression &condition, Label next)
    {
        const auto set = [&](bool value) {
            return act({.op = value ? Instruction::Op::SetFlag : Instruction::Op::ClearFlag,
                        .subject = flag},
                       next);
        };
        if (condition.op == Expression::Op::Constant)
            return set(condition.subject != 0);
        const Label no = set(false);
        return branch(condition, set(true), no);
    }

    /// Hands the statement to the interpreter, whose reads the recorder cannot see. So its
    /// expressions are first evaluated in bytecode too, and the values thrown away.
    Label execute(const Statement &statement, Label next)
    {
        next = act({.op = Instruction::Op::Execute, .subject = m_address}, next);
        const auto read = [&](const Expression &expression) {
            if (readsPosition(expression))
                next = withValue(expression, [&](Operand) { return next; });
        };
        if (statement.op == Statement::Op::GoToCoordinates) {
            for (const Expression &coordinate : statement.argument.operands)
                read(coordinate);
        } else if (statement.op == Statement::Op::SetNotation) {
            for (const Text::Part &part : m_code.texts[statement.subject].parts) {
                if (part.kind == Text::Part::Kind::Value)
                    read(part.expression);
            }
        } else {
            read(statement.argument);
        }
        return next;
    }

    Label branch(const Expression &condition, Label yes, Label no)
    {
        using enum Expression::Op;
        const std::vector<Expression> &operands = condition.operands;
        if (const std::optional<TypeTest> test = TypeTest::of(m_code, condition))
            return ask(*test, yes, no);
        switch (condition.op) {
        case Test:
        case Flag: return condition.isNegated ? test(condition, no, yes) : test(condition, yes, no);
        case Constant: return condition.subject != 0 ? yes : no;
        case Not: return branch(operands.front(), no, yes);
        case And:
        case Or: return connective(condition, yes, no);
        case Choice: {
            const Label otherwise = branch(operands[2], yes, no);
            return branch(operands[0], branch(operands[1], yes, no), otherwise);
        }
        case Arithmetic: return comparison(condition, yes, no);
        case Property:
        case Coordinate:
        case Variable:
        case Counter:
        case Count: break;
        }
        return isNotZero(condition, yes, no);
    }

    Label comparison(const Expression &condition, Label yes, Label no)
    {
        using enum Operator;
        constexpr Instruction::Op isLess = Instruction::Op::IsLess;
        const Expression &left = condition.operands.front();
        const Expression &right = condition.operands.back();
        switch (condition.operation) {
        case Equal: return compare(Instruction::Op::IsEqual, left, right, yes, no);
        case Less: return compare(isLess, left, right, yes, no);
        case Greater: return compare(isLess, right, left, yes, no);
        case LessOrEqual: return compare(isLess, right, left, no, yes);
        case GreaterOrEqual: return compare(isLess, left, right, no, yes);
        case Add:
        case Subtract:
        case Multiply:
        case Divide:
        case Remainder:
        case Minimum:
        case Maximum: break;
        }
        return isNotZero(condition, yes, no);
    }

    Label isNotZero(const Expression &number, Label yes, Label no)
    {
        return compare(Instruction::Op::IsEqual, number, m_zeroConstant, no, yes);
    }

    /// Neighbouring operands that ask about the type in one place become one test.
    Label connective(const Expression &condition, Label yes, Label no)
    {
        const bool isOr = condition.op == Expression::Op::Or;
        Label &undecided = isOr ? no : yes;
        std::span<const Expression> left = condition.operands;
        while (!left.empty()) {
            const Expression &operand = left.back();
            left = left.first(left.size() - 1);
            std::optional<TypeTest> test = TypeTest::of(m_code, operand);
            while (test && !left.empty() && test->join(TypeTest::of(m_code, left.back()), isOr))
                left = left.first(left.size() - 1);
            undecided = test ? ask(*test, yes, no) : branch(operand, yes, no);
        }
        return undecided;
    }

    /// A flag or a CellTest, ignoring any negation.
    Label test(const Expression &test, Label yes, Label no)
    {
        using enum Instruction::Op;
        Instruction question{.layer = test.layer,
                             .location = test.location,
                             .subject = static_cast<std::uint32_t>(test.subject)};
        if (const std::optional<Side> side = traitsOf(test).side) {
            question.op = IsOnSide;
            question.subject = static_cast<std::uint32_t>(*side);
        } else if (test.op == Expression::Op::Flag) {
            question.op = HasFlag;
        } else if (test.is(CellTest::Attribute)) {
            question.op = HasAttribute;
        } else if (test.is(CellTest::OnBoard)) {
            question.op = IsOnBoard;
        } else {
            question.op = Passes;
            question.subject = m_address;
            question.expression = &test;
        }
        return ask(question, yes, no);
    }

    Label compare(Instruction::Op op, const Expression &left, const Expression &right, Label yes,
                  Label no)
    {
        return combine(left, right, [&](Operand first, Operand second) {
            return ask({.op = op, .operands = {first, second}}, yes, no);
        });
    }

    Label assign(std::uint16_t variable, const Expression &value, Label next)
    {
        using enum Expression::Op;
        useVariable(variable);
        const std::vector<Expression> &operands = value.operands;
        switch (value.op) {
        case Constant:
        case Variable: return copy(variable, operandFor(value).value(), next);
        case Arithmetic: return calculate(variable, value.operation, operands, next);
        case Count: return givesUp;
        case Coordinate:
            if (value.location.kind == Location::Kind::Cursor) {
                return act({.op = Instruction::Op::Coordinate,
                            .subject = variable,
                            .coordinates = m_store->coordinatesOn(value.subject)},
                           next);
            }
            [[fallthrough]];
        case Property:
        case Counter:
            return act({.op = Instruction::Op::Evaluate, .subject = variable, .expression = &value},
                       next);
        case Choice: {
            const Label otherwise = assign(variable, operands[2], next);
            return branch(operands[0], assign(variable, operands[1], next), otherwise);
        }
        case Test:
        case Flag:
        case Not:
        case And:
        case Or: break;
        }
        const Label no = copy(variable, {m_zero, 0}, next);
        return branch(value, copy(variable, {m_zero, 1}, next), no);
    }

    Label calculate(std::uint16_t variable, Operator operation, std::span<const Expression> terms,
                    Label next)
    {
        const auto intoVariable = [&](Operand left, Operand right) {
            return act({.op = operation == Operator::Add ? Instruction::Op::Add
                                                         : Instruction::Op::Calculate,
                        .operation = operation,
                        .subject = variable,
                        .operands = {left, right}},
                       next);
        };
        if (terms.size() <= 2) {
            return terms.size() == 1 ? assign(variable, terms[0], next)
                                     : combine(terms[0], terms[1], intoVariable);
        }
        // The total is kept apart until the end, since a later term may read the variable.
        const std::uint16_t total = claimPartialSum();
        next = copy(variable, {total, 0}, next);
        variable = total;
        for (const Expression *term = &terms.back(); term != &terms.front(); --term)
            next = withValue(*term, [&](Operand right) { return intoVariable({total, 0}, right); });
        --m_partialSums;
        return assign(total, terms.front(), next);
    }

    /// `use` makes the code that takes the two values.
    template <typename Use>
    Label combine(const Expression &left, const Expression &right, const Use &use)
    {
        return withValue(left, [&](Operand first) {
            return withValue(right, [&](Operand second) { return use(first, second); });
        });
    }

    template <typename Use>
    Label withValue(const Expression &value, const Use &use)
    {
        useVariable(m_zero);
        if (const std::optional<Operand> operand = operandFor(value))
            return use(*operand);
        const std::uint16_t sum = claimPartialSum();
        const Label next = use(Operand{sum, 0});
        --m_partialSums;
        return assign(sum, value, next);
    }

    std::optional<Operand> operandFor(const Expression &value) const
    {
        if (value.op == Expression::Op::Constant)
            return Operand{m_zero, value.subject};
        if (value.op == Expression::Op::Variable)
            return Operand{static_cast<std::uint16_t>(value.subject), 0};
        return std::nullopt;
    }

    std::uint16_t claimPartialSum() { return m_zero + ++m_partialSums; }
    void useVariable(std::size_t variable)
    {
        m_bytecode.variableCount =
            std::max<std::size_t>({m_bytecode.variableCount, variable + 1, m_zero + 1U});
    }

    Label copy(std::uint16_t variable, Operand value, Label next)
    {
        return act({.op = Instruction::Op::Copy, .subject = variable, .operands = {value}}, next);
    }

    Label ask(const TypeTest &test, Label yes, Label no)
    {
        return ask({.op = Instruction::Op::IsAmongTypes,
                    .layer = test.layer,
                    .location = test.location,
                    .types = test.types},
                   yes, no);
    }

    Label ask(Instruction question, Label yes, Label no)
    {
        question.next = {no, yes == no ? act({.op = Instruction::Op::Jump}, yes) : yes};
        return emit(question);
    }

    Label act(Instruction action, Label next)
    {
        action.next = {blockEnds, next};
        return emit(action);
    }

    Label emit(Instruction instruction)
    {
        if (m_bytecode.instructions.size() == mostInstructions)
            throw TooLarge();
        instruction.holdsPartialSum = m_partialSums > 0;
        m_bytecode.instructions.push_back(instruction);
        return static_cast<Label>(m_bytecode.instructions.size() - 1);
    }

    Label labelOf(Address address) const { return m_labels[address - m_first]; }

    const Code &m_code;
    BytecodeStore *m_store; ///< none within a scan
    const std::uint16_t m_zero;
    const Expression m_zeroConstant;

    Bytecode m_bytecode;
    Address m_first = 0;
    Address m_address = 0;       ///< of the statement at hand
    std::vector<Label> m_labels; ///< by statement, from m_first on
    std::vector<Label> m_jumpsBack;
    std::uint16_t m_partialSums = 0;
};

} // namespace

Bytecode lowerBlock(const Code &code, const Block &block, BytecodeStore &store)
{
    return Lowerer(code, &store)
        .lower(block.entry + Address(preconditionsOf(code, block).size()), block.end);
}

Bytecode lowerLoop(const Code &code, Address head)
{
    return Lowerer(code, nullptr).lower(head, code.statements[head].subject);
}

} // namespace karakuri::zrf
