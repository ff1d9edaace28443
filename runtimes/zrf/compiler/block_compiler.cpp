#include "runtimes/zrf/compiler/block_compiler.h"

#include "runtimes/zrf/model/keywords.h"
#include "runtimes/zrf/model/limits.h"

#include <algorithm>

namespace karakuri::zrf {

BlockId BlockCompiler::compile(Draft &draft, Block shape, Clause &statements)
{
    shape.range = statements.form().range();
    BlockCompiler compiler(draft, shape);
    Block &block = compiler.m_block;
    block.entry = compiler.here();
    if (block.role == Block::Role::Drop)
        compiler.readDropPlace(statements);
    compiler.readAll(statements);
    compiler.emitUnwritten(Op::End);
    block.end = compiler.here();

    draft.code.testsThreats |= compiler.m_expressions.hasTestedThreats();
    draft.code.blocks.push_back(block);
    return static_cast<BlockId>(draft.code.blocks.size() - 1);
}

BlockCompiler::BlockCompiler(Draft &draft, const Block &block)
    : m_draft(draft), m_code(draft.code), m_block(block),
      m_expressions(draft.expander, draft.rules, draft.code.names),
      m_layer(block.type == noType ? 0 : draft.rules.pieces[block.type].layer)
{
    m_expressions.setFlagReader(
        [this](const NameSpace<> &space, const Form &name) { return readFlag(space, name); });
}

const BlockCompiler::Rule *BlockCompiler::ruleFor(std::string_view keyword)
{
    using B = BlockCompiler;
    using enum Needs;
    static const std::map<std::string_view, Rule> rules = {
        {"verify", {&B::readVerify, Op::Verify}},
        {"if", {&B::readIf, Op::JumpUnless}},
        {"while", {&B::readWhile, Op::JumpUnless}},
        {"mark", {&B::readLocated, Op::SetMark}},
        {"back", {&B::readBack, Op::Go}},
        {"from", {&B::readBare, Op::SetFrom}},
        {"to", {&B::readBare, Op::SetTo}},
        {"opposite", {&B::readOpposite, Op::Go}},
        {"go", {&B::readGo, Op::Go}},
        {"set-flag", {&B::readAssignment, Op::SetFlag}},
        {"set-position-flag", {&B::readAssignment, Op::SetPositionFlag}},
        {"cascade", {&B::readBare, Op::Cascade, Offering}},
        {"add", {&B::readAdd, Op::Add, Offering}},
        {"add-partial", {&B::readAdd, Op::Add, Offering}},
        {"add-copy", {&B::readAdd, Op::Add, Offering}},
        {"add-copy-partial", {&B::readAdd, Op::Add, Offering}},
        {"capture", {&B::readLocated, Op::Capture, Changing}},
        {"create", {&B::readCreate, Op::Create, Changing}},
        {"change-type", {&B::readChangeType, Op::ChangeType, Changing}},
        {"change-owner", {&B::readLocated, Op::ChangeOwner, Changing}},
        {"flip", {&B::readLocated, Op::Flip, Changing}},
        {"set-attribute", {&B::readAssignment, Op::SetAttribute, Changing}},

        {"go-to", {&B::readCoordinates, Op::GoToCoordinates}},
        {"for-each", {&B::readForEach, Op::BeginLoop}},
        {"let", {&B::readAssignment, Op::SetVariable}},
        {"set", {&B::readCounterChange, Op::SetCounter, Changing}},
        {"increase", {&B::readCounterChange, Op::SetCounter, Changing}},
        {"decrease", {&B::readCounterChange, Op::SetCounter, Changing}},
        {"add-strike", {&B::readAdd, Op::Add, Offering}},
        {"keep-turn", {&B::readBare, Op::KeepTurn, Offering}},
        {"effort", {&B::readArgument, Op::SetEffort, Offering}},
        {"notation", {&B::readText, Op::SetNotation, Offering}},
        {"resolve", {&B::readResolve, Op::Resolve, Offering}},
        {"proceed", {&B::readBare, Op::Proceed, Resolving}},
        {"announce", {&B::readText, Op::Announce, Acting}},
        {"cover", {&B::readLocated, Op::Cover, Covering}},
    };
    const auto found = rules.find(keyword);
    return found == rules.end() ? nullptr : &found->second;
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
        m_draft.attempt([&] { read(clause.take()); });
}

void BlockCompiler::readAll(Clause &clause)
{
    while (!clause.atEnd())
        m_draft.attempt([&] { read(clause.take()); });
}

void BlockCompiler::read(const Form &form)
{
    const bool isExtended = m_draft.rules.isExtended;
    Clause clause = m_draft.expander.open(form);
    if (clause.keyword().empty() && form.isList())
        return readAll(clause.fromStart());
    if (isExtended && clause.keyword() == "on") {
        const Layer outer = m_layer;
        m_layer = m_draft.lookUp(space::layers, clause.take());
        readAll(clause);
        m_layer = outer;
        return;
    }

    const Rule *rule = ruleFor(clause.keyword());
    if (rule && (isExtended || !isExtensionKeyword(clause.keyword(), KeywordRole::Statement))) {
        require(rule->needs, clause.head());
        emit(rule->op, form);
        (this->*rule->read)(clause);
    } else if (m_expressions.isLocation(clause.head())) {
        emit(Op::Go, form).location = m_expressions.location(clause.head());
    } else {
        rejectUnknown(clause.head());
    }
    clause.finish();
}

void BlockCompiler::require(Needs needs, const Form &keyword) const
{
    using enum Block::Role;
    const bool covers = m_block.role == Cover;
    const bool acts = m_isResolving || m_block.role == TurnStart || m_block.role == TurnEnd;
    Message problem;
    if (needs == Needs::Offering && (covers || acts))
        problem = Message::tr("%1 belongs in code that offers moves");
    else if (needs == Needs::Changing && covers)
        problem = Message::tr("%1 cannot be used in covers, which changes nothing");
    else if (needs == Needs::Acting && !acts)
        problem = Message::tr("%1 belongs in resolve, turn-start or turn-end");
    else if (needs == Needs::Resolving && !m_isResolving)
        problem = Message::tr("%1 belongs in resolve");
    else if (needs == Needs::Covering && !covers)
        problem = Message::tr("%1 belongs in covers");
    if (!problem.isEmpty())
        throw Mistake{errorAt(keyword, problem.arg(keyword.text))};
}

void BlockCompiler::rejectUnknown(const Form &head) const
{
    if (head.is("else"))
        throw Mistake{errorAt(head, Message::tr("else belongs inside the parentheses of an if"))};
    if (ruleFor(head.text))
        throw Mistake{errorAt(head, needsExtensions(head.text))};
    if (isExpressionKeyword(head.text))
        throw Mistake{errorAt(
            head, Message::tr("%1 is a test, so it needs verify, if or while").arg(head.text))};

    std::vector<std::string> names = m_draft.expander.macroNames();
    if (std::find(names.begin(), names.end(), head.text) != names.end())
        throw Mistake{uncalledMacro(head)};
    for (std::string &keyword : keywordNames(KeywordRole::Statement, m_draft.rules.isExtended))
        names.push_back(std::move(keyword));
    for (const auto *known : {&m_code.names.directions.all(), &m_code.names.cells.all()})
        names.insert(names.end(), known->begin(), known->end());
    throw Mistake{withSuggestion(
        errorAt(head,
                Message::tr("%1 is no statement, direction, position or macro").arg(head.text)),
        head, names)};
}

std::uint16_t BlockCompiler::readFlag(const NameSpace<> &space, const Form &name)
{
    const std::uint16_t flag = m_draft.declare(space, name);
    if (&space == &space::flags && m_knownFlags.insert(flag).second) {
        m_draft.expander.report(warningAt(
            name, Message::tr("The flag %1 is read before this block sets it. It starts as false "
                              "here, but Zillions may keep its value from another block")
                      .arg(name.text)));
    }
    return flag;
}

Statement &BlockCompiler::emit(Op op, const Form &form)
{
    if (here() >= limit::statements) {
        throw Abandonment{errorAt(
            form,
            Message::tr("The rules expand to more than %1 statements").arg(limit::statements))};
    }
    return m_code.statements.emplace_back(Statement{.op = op,
                                                    .layer = m_layer,
                                                    .site = m_draft.siteOf(form.use.syntax->range),
                                                    .call = m_draft.idOf(form.use.call)});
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
