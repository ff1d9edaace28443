#include "runtimes/zrf/compiler/block_compiler.h"

#include "runtimes/zrf/model/keywords.h"
#include "runtimes/zrf/model/limits.h"
#include "runtimes/zrf/model/traits.h"

#include <algorithm>
#include <array>

namespace karakuri::zrf {

namespace {

/// Whether some rule writes each operation that is meant to have a keyword.
constexpr bool coverEveryStatement(const auto &rules)
{
    for (int number = 0; number <= UINT8_MAX; ++number) {
        const auto op = static_cast<Statement::Op>(number);
        if (traitsOf(op).hasKeyword &&
            std::ranges::none_of(rules, [&](auto rule) { return rule.op == op; }))
            return false;
    }
    return true;
}

} // namespace

BlockId BlockCompiler::compile(CompilationUnit &unit, Block shape, Clause &statements)
{
    shape.range = statements.form().range();
    BlockCompiler compiler(unit, shape);
    Block &block = compiler.m_block;
    block.entry = compiler.here();
    if (block.role == Block::Role::Drop)
        compiler.readDropPlace(statements);
    compiler.readAll(statements);
    compiler.emitUnwritten(Op::End);
    block.end = compiler.here();

    unit.code.testsThreats |= compiler.m_expressions.hasTestedThreats();
    unit.code.blocks.push_back(block);
    return static_cast<BlockId>(unit.code.blocks.size() - 1);
}

BlockCompiler::BlockCompiler(CompilationUnit &unit, const Block &block)
    : m_unit(unit), m_code(unit.code), m_block(block),
      m_expressions(unit.expander, unit.rules, unit.code.names),
      m_layer(block.type == noType ? 0 : unit.rules.pieces[block.type].layer)
{
    m_expressions.setFlagReader(
        [this](const NameSpace<> &space, const Form &name) { return readFlag(space, name); });
}

const BlockCompiler::Rule *BlockCompiler::ruleFor(std::string_view keyword)
{
    using B = BlockCompiler;
    static constexpr auto rules = std::to_array<Rule>({
        {"verify", &B::readVerify, Op::Verify},
        {"if", &B::readIf, Op::JumpUnless},
        {"while", &B::readWhile, Op::JumpUnless},
        {"mark", &B::readLocated, Op::SetMark},
        {"back", &B::readBack, Op::Go},
        {"from", &B::readBare, Op::SetFrom},
        {"to", &B::readBare, Op::SetTo},
        {"opposite", &B::readOpposite, Op::Go},
        {"go", &B::readGo, Op::Go},
        {"set-flag", &B::readAssignment, Op::SetFlag},
        {"set-position-flag", &B::readAssignment, Op::SetPositionFlag},
        {"cascade", &B::readBare, Op::Cascade},
        {"add", &B::readAdd, Op::Add},
        {"add-partial", &B::readAdd, Op::Add},
        {"add-copy", &B::readAdd, Op::Add},
        {"add-copy-partial", &B::readAdd, Op::Add},
        {"capture", &B::readLocated, Op::Capture},
        {"create", &B::readCreate, Op::Create},
        {"change-type", &B::readChangeType, Op::ChangeType},
        {"change-owner", &B::readLocated, Op::ChangeOwner},
        {"flip", &B::readLocated, Op::Flip},
        {"set-attribute", &B::readAssignment, Op::SetAttribute},

        {"go-to", &B::readCoordinates, Op::GoToCoordinates},
        {"for-each", &B::readForEach, Op::BeginLoop},
        {"let", &B::readAssignment, Op::SetVariable},
        {"set", &B::readCounterChange, Op::SetCounter},
        {"increase", &B::readCounterChange, Op::SetCounter},
        {"decrease", &B::readCounterChange, Op::SetCounter},
        {"add-strike", &B::readAdd, Op::Add},
        {"keep-turn", &B::readBare, Op::KeepTurn},
        {"effort", &B::readArgument, Op::SetEffort},
        {"notation", &B::readText, Op::SetNotation},
        {"resolve", &B::readResolve, Op::Resolve},
        {"proceed", &B::readBare, Op::Proceed},
        {"announce", &B::readText, Op::Announce},
        {"cover", &B::readLocated, Op::Cover},
    });
    static_assert(coverEveryStatement(rules), "a statement has no keyword in this table");
    const auto *found = std::ranges::find(rules, keyword, &Rule::keyword);
    return found == rules.end() ? nullptr : found;
}

void BlockCompiler::readDropPlace(Clause &statements)
{
    if (statements.atEnd() || !statements.peek().isAtom())
        return;
    const std::string_view name = statements.peek().text;
    if (const std::optional<Cell> cell = m_code.names.cells.find(name))
        m_block.onlyCell = *cell;
    else if (!m_code.names.directions.contains(name))
        m_block.onlyZone = m_code.names.zones.find(name);
    if (m_block.onlyCell != noCell || m_block.onlyZone)
        statements.take();
}

void BlockCompiler::readUntilElse(Clause &clause)
{
    while (!clause.atEnd() && !clause.peek().is("else"))
        m_unit.attempt([&] { read(clause.take()); });
}

void BlockCompiler::readAll(Clause &clause)
{
    while (!clause.atEnd())
        m_unit.attempt([&] { read(clause.take()); });
}

void BlockCompiler::read(const Form &form)
{
    const bool isExtended = m_unit.rules.isExtended;
    Clause clause = m_unit.expander.open(form);
    if (clause.keyword().empty() && form.isList())
        return readAll(clause.fromStart());
    if (isExtended && clause.keyword() == "on") {
        const Layer outer = m_layer;
        m_layer = m_unit.lookUp(space::layers, clause.take());
        readAll(clause);
        m_layer = outer;
        return;
    }

    const Rule *rule = ruleFor(clause.keyword());
    if (rule && (isExtended || !isExtensionKeyword(clause.keyword(), KeywordRole::Statement))) {
        requireContext(rule->op, clause.head());
        emit(rule->op, form);
        (this->*rule->read)(clause);
    } else if (m_expressions.isLocation(clause.head())) {
        emit(Op::Go, form).location = m_expressions.location(clause.head());
    } else {
        rejectUnknown(clause.head());
    }
    clause.finish();
}

void BlockCompiler::requireContext(Op op, const Form &keyword) const
{
    using enum Block::Role;
    using enum StatementTraits::Context;
    const StatementTraits::Context needed = traitsOf(op).context;
    const bool covers = m_block.role == Cover;
    const bool acts = m_isResolving || m_block.role == TurnStart || m_block.role == TurnEnd;
    Message problem;
    if (needed == Offering && (covers || acts))
        problem = Message::tr("%1 belongs in code that offers moves");
    else if (needed == Changing && covers)
        problem = Message::tr("%1 cannot be used in covers, which changes nothing");
    else if (needed == Acting && !acts)
        problem = Message::tr("%1 belongs in resolve, turn-start or turn-end");
    else if (needed == Resolving && !m_isResolving)
        problem = Message::tr("%1 belongs in resolve");
    else if (needed == Covering && !covers)
        problem = Message::tr("%1 belongs in covers");
    if (!problem.isEmpty())
        throw CompileError{errorAt(keyword, problem.arg(keyword.text))};
}

void BlockCompiler::rejectUnknown(const Form &head) const
{
    if (head.is("else"))
        throw CompileError{
            errorAt(head, Message::tr("else belongs inside the parentheses of an if"))};
    if (ruleFor(head.text))
        throw CompileError{errorAt(head, needsExtensions(head.text))};
    if (isExpressionKeyword(head.text))
        throw CompileError{errorAt(
            head, Message::tr("%1 is a test, so it needs verify, if or while").arg(head.text))};

    throw CompileError{unknownWord(m_unit.expander, head,
                                   Message::tr("%1 is no statement, direction, position or macro"),
                                   {keywordNames(KeywordRole::Statement, m_unit.rules.isExtended),
                                    m_code.names.directions.all(), m_code.names.cells.all()})};
}

std::uint16_t BlockCompiler::readFlag(const NameSpace<> &space, const Form &name)
{
    const std::uint16_t flag = m_unit.declare(space, name);
    if (&space == &space::flags && m_knownFlags.insert(flag).second) {
        m_unit.expander.report(warningAt(
            name, Message::tr("The flag %1 is read before this block sets it. It starts as false "
                              "here, but Zillions may keep its value from another block")
                      .arg(name.text)));
    }
    return flag;
}

Statement &BlockCompiler::emit(Op op, const Form &form)
{
    if (here() >= limit::statements) {
        throw FatalError{errorAt(
            form,
            Message::tr("The rules expand to more than %1 statements").arg(limit::statements))};
    }
    return m_code.statements.emplace_back(Statement{.op = op,
                                                    .layer = m_layer,
                                                    .site = m_unit.siteOf(form.use.syntax->range),
                                                    .call = m_unit.idOf(form.use.call)});
}

Address BlockCompiler::emitUnwritten(Op op, Address target)
{
    m_code.statements.push_back({.op = op, .subject = target});
    return here() - 1;
}

Address BlockCompiler::here() const
{
    return static_cast<Address>(m_code.statements.size());
}

void BlockCompiler::patch(Address jump)
{
    m_code.statements[jump].subject = here();
}

Expression BlockCompiler::expression(const Form &form)
{
    return m_expressions.compile(form, m_layer);
}

Statement &BlockCompiler::current()
{
    return m_code.statements.back();
}

} // namespace karakuri::zrf
