#include "runtimes/zrf/compiler/block_compiler.h"

namespace karakuri::zrf {

void BlockCompiler::readBare(Clause & /*clause*/) {}

void BlockCompiler::readLocated(Clause &clause)
{
    current().location = m_expressions.optionalLocation(clause);
}

void BlockCompiler::readArgument(Clause &clause)
{
    current().argument = expression(clause.take());
}

void BlockCompiler::readVerify(Clause &clause)
{
    readArgument(clause);
    current().subject = noText;
    if (m_unit.rules.isExtended && clause.accept("else"))
        readText(clause);
}

void BlockCompiler::readBack(Clause & /*clause*/)
{
    current().location.kind = Location::Kind::Mark;
}

void BlockCompiler::readOpposite(Clause &clause)
{
    current().location = {Location::Kind::StepBack,
                          m_unit.lookUp(space::directions, clause.take())};
}

void BlockCompiler::readGo(Clause &clause)
{
    using enum Location::Kind;
    static const std::map<std::string_view, Location::Kind> targets = {
        {"from", From}, {"to", To}, {"mark", Mark}, {"last-from", LastFrom}, {"last-to", LastTo}};

    const Form &target = clause.takeName();
    if (!targets.contains(target.text))
        throw CompileError{
            errorAt(target, Message::tr("go takes from, to, mark, last-from or last-to"))};
    current().location.kind = targets.at(target.text);
}

void BlockCompiler::readCoordinates(Clause &clause)
{
    do
        current().argument.operands.push_back(expression(clause.take()));
    while (!clause.atEnd());
}

void BlockCompiler::readIf(Clause &clause)
{
    const Address test = here() - 1;
    readArgument(clause);
    readUntilElse(clause);
    if (!clause.accept("else"))
        return patch(test);
    const Address skip = emitUnwritten(Op::Jump);
    patch(test);
    readAll(clause);
    patch(skip);
}

void BlockCompiler::readWhile(Clause &clause)
{
    const Address test = here() - 1;
    readArgument(clause);
    readAll(clause);
    emitUnwritten(Op::Jump, test);
    patch(test);
}

void BlockCompiler::readForEach(Clause &clause)
{
    std::vector<Expression> &operands = current().argument.operands;
    operands.push_back(expression(clause.take()));
    if (!clause.atEnd() && m_unit.expander.open(clause.peek()).keyword() == "by") {
        for (Clause keys = m_unit.expander.open(clause.take()); !keys.atEnd();)
            operands.push_back(expression(keys.take()));
    }
    const Address next = emitUnwritten(Op::NextCell);
    readAll(clause);
    emitUnwritten(Op::Jump, next);
    patch(next);
}

void BlockCompiler::readResolve(Clause &clause)
{
    const Address start = here() - 1;
    m_isResolving = true;
    readAll(clause);
    m_isResolving = false;
    emitUnwritten(Op::End);
    patch(start);
}

void BlockCompiler::readAssignment(Clause &clause)
{
    Statement &statement = current();
    const Form &name = clause.takeName();
    if (statement.op == Op::SetVariable)
        statement.subject = m_unit.declareValue(space::variables, name);
    statement.argument = expression(clause.take());
    if (statement.op == Op::SetAttribute) {
        statement.subject = m_unit.lookUp(space::attributes, name);
    } else if (statement.op == Op::SetPositionFlag) {
        statement.subject = m_unit.declare(space::positionFlags, name);
        readLocated(clause);
    } else if (statement.op == Op::SetFlag) {
        statement.subject = *m_knownFlags.insert(m_unit.declare(space::flags, name)).first;
    }
}

void BlockCompiler::readCounterChange(Clause &clause)
{
    Expression counter = expression(clause.peek());
    if (counter.op != Expression::Op::Counter)
        throw CompileError{errorAt(clause.peek(), Message::tr("A counter belongs here"))};
    clause.take();

    Statement &statement = current();
    statement.subject = counter.subject;
    statement.player = counter.player;
    if (clause.keyword() == "set")
        return readArgument(clause);
    Expression amount = clause.atEnd() ? constantExpression(1) : expression(clause.take());
    const bool adds = clause.keyword() == "increase";
    statement.argument = {.op = Expression::Op::Arithmetic,
                          .operation = adds ? Operator::Add : Operator::Subtract,
                          .range = m_code.sites[statement.site],
                          .operands = {std::move(counter), std::move(amount)}};
}

void BlockCompiler::readAdd(Clause &clause)
{
    const std::string_view keyword = clause.keyword();
    Addition addition{.isPartial = keyword.ends_with("-partial"),
                      .isCopy = keyword.starts_with("add-copy"),
                      .isStrike = keyword == "add-strike"};
    if (addition.isStrike && m_block.role != Block::Role::Move)
        throw CompileError{errorAt(clause.head(), Message::tr("add-strike belongs in moves"))};
    while (!clause.atEnd() && !addition.isStrike) {
        const Form &name = clause.takeName();
        const bool isMoveType =
            m_code.names.moveTypes.contains(name.text) || !m_code.names.pieces.contains(name.text);
        if (addition.isPartial && clause.atEnd() && isMoveType)
            addition.continuation = m_unit.moveTypeOf(name);
        else
            addition.types.push_back(typeOnThisLayer(name));
    }
    current().subject = static_cast<std::uint32_t>(m_code.additions.size());
    m_code.additions.push_back(std::move(addition));
}

TypeId BlockCompiler::typeOnThisLayer(const Form &name) const
{
    const TypeId type = m_unit.lookUp(space::pieces, name);
    if (m_unit.rules.pieces[type].layer != m_layer)
        throw CompileError{
            errorAt(name, Message::tr("%1 belongs to another layer").arg(name.text))};
    return type;
}

/// Any of the three arguments may be left out, and one name may be of several kinds.
void BlockCompiler::readCreate(Clause &clause)
{
    const Names &names = m_code.names;
    const auto nextIsIn = [&](const auto &table, std::size_t ahead = 0) {
        return clause.rest().size() > ahead && table.contains(clause.rest()[ahead].text);
    };
    Statement &statement = current();
    if (clause.rest().size() == 3 ||
        (nextIsIn(names.players) && (nextIsIn(names.pieces, 1) || !nextIsIn(names.pieces))))
        statement.player = m_unit.lookUp(space::players, clause.take());

    statement.subject = m_block.type;
    if (clause.rest().size() == 2 || nextIsIn(names.pieces) || m_block.type == noType ||
        (!clause.atEnd() && !m_expressions.isLocation(clause.peek())))
        statement.subject = m_unit.lookUp(space::pieces, clause.take());
    statement.layer = m_unit.rules.pieces[statement.subject].layer;
    readLocated(clause);
}

void BlockCompiler::readChangeType(Clause &clause)
{
    current().subject = m_unit.lookUp(space::pieces, clause.take());
    current().layer = m_unit.rules.pieces[current().subject].layer;
    readLocated(clause);
}

void BlockCompiler::readText(Clause &clause)
{
    using enum Text::Part::Kind;
    Text text;
    if (current().op == Op::Announce) {
        text.flourish = clause.accept("shot")    ? Flourish::Shot
                        : clause.accept("blast") ? Flourish::Blast
                        : clause.accept("halt")  ? Flourish::Halt
                                                 : Flourish::None;
    }
    do {
        const Form &form = clause.take();
        Clause part = m_unit.expander.open(form);
        if (form.isString()) {
            if (form.text.find_first_of("\r\n;") != std::string_view::npos &&
                current().op == Op::SetNotation)
                throw CompileError{
                    errorAt(form, Message::tr("A notation cannot hold a line end or a ;"))};
            text.parts.push_back({Literal, std::string(form.text)});
        } else if (m_expressions.isLocation(form)) {
            text.parts.push_back({CellName, {}, {.location = m_expressions.location(form)}});
        } else if (part.keyword() == "piece-name") {
            text.parts.push_back(
                {PieceName,
                 {},
                 {.layer = m_layer, .location = m_expressions.optionalLocation(part)}});
        } else {
            text.parts.push_back({Value, {}, expression(form)});
        }
    } while (!clause.atEnd());
    current().subject = static_cast<std::uint32_t>(m_code.texts.size());
    m_code.texts.push_back(std::move(text));
}

} // namespace karakuri::zrf
