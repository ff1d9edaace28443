#include "runtimes/zrf/compiler/expression_compiler.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/model/keywords.h"
#include "runtimes/zrf/model/traits.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace karakuri::zrf {

using Op = Expression::Op;

namespace {

const std::map<std::string_view, CellTest> tests = {
    {"empty?", CellTest::Empty},
    {"friend?", CellTest::Friend},
    {"enemy?", CellTest::Enemy},
    {"neutral?", CellTest::Neutral},
    {"on-board?", CellTest::OnBoard},
    {"piece?", CellTest::IsPiece},
    {"in-zone?", CellTest::InZone},
    {"position-flag?", CellTest::PositionFlag},
    {"position?", CellTest::IsCell},
    {"marked?", CellTest::Marked},
    {"last-from?", CellTest::LastFrom},
    {"last-to?", CellTest::LastTo},
    {"attacked?", CellTest::Attacked},
    {"defended?", CellTest::Defended},
    {"adjacent-to-enemy?", CellTest::AdjacentToEnemy},
    {"in-region?", CellTest::InRegion},
    {"goal-position?", CellTest::GoalPosition},
    {"hidden?", CellTest::Hidden},
};

/// A word that takes other expressions.
struct Combiner {
    std::size_t fewest = 0;
    std::size_t most = 0;
    Op op = Op::Arithmetic;
    Operator operation = Operator::Add;
};

constexpr std::size_t any = std::numeric_limits<std::size_t>::max();

const std::map<std::string_view, Combiner> combiners = {
    {"not", {1, 1, Op::Not}},
    {"and", {0, any, Op::And}},
    {"or", {0, any, Op::Or}},
    {"if", {3, 3, Op::Choice}},
    {"count", {1, 1, Op::Count}},
    {"+", {2, any, Op::Arithmetic, Operator::Add}},
    {"-", {1, any, Op::Arithmetic, Operator::Subtract}},
    {"*", {2, any, Op::Arithmetic, Operator::Multiply}},
    {"/", {2, 2, Op::Arithmetic, Operator::Divide}},
    {"mod", {2, 2, Op::Arithmetic, Operator::Remainder}},
    {"min", {2, any, Op::Arithmetic, Operator::Minimum}},
    {"max", {2, any, Op::Arithmetic, Operator::Maximum}},
    {"=", {2, 2, Op::Arithmetic, Operator::Equal}},
    {"<", {2, 2, Op::Arithmetic, Operator::Less}},
    {"<=", {2, 2, Op::Arithmetic, Operator::LessOrEqual}},
    {">", {2, 2, Op::Arithmetic, Operator::Greater}},
    {">=", {2, 2, Op::Arithmetic, Operator::GreaterOrEqual}},
};

bool isConstant(const Expression &expression)
{
    return expression.op == Op::Constant;
}

/// Works out what needs no position, so that parameters can size a board.
Expression folded(Expression expression)
{
    const std::vector<Expression> &operands = expression.operands;
    if (expression.op == Op::Choice && isConstant(operands[0]))
        return operands[operands[0].subject != 0 ? 1 : 2];
    if (expression.op != Op::Arithmetic || !std::ranges::all_of(operands, isConstant))
        return expression;
    std::optional<Number> value = operands.front().subject;
    for (std::size_t i = 1; value && i < operands.size(); ++i)
        value = calculate(expression.operation, *value, operands[i].subject);
    return value ? constantExpression(*value, expression.range) : expression;
}

} // namespace

std::optional<Number> literalNumber(const Form &form)
{
    const std::string_view digits = form.text.substr(form.text.starts_with('+') ? 1 : 0);
    const std::optional<std::int64_t> number = form.isAtom() ? parseInteger(digits) : std::nullopt;
    if (number && !std::in_range<Number>(*number))
        throw CompileError{errorAt(form, Message::tr("%1 is too large a number").arg(form.text))};
    return number ? std::optional(static_cast<Number>(*number)) : std::nullopt;
}

Expression constantExpression(Number value, SourceRange range)
{
    return {.op = Op::Constant, .subject = value, .range = range};
}

ExpressionCompiler::ExpressionCompiler(Expander &expander, const Rules &rules, const Names &names)
    : m_expander(expander), m_rules(rules), m_names(names),
      m_readFlag([&names](const NameSpace<> &space, const Form &name) {
          return lookUp(names, space, name);
      }),
      m_isExtended(rules.isExtended)
{}

Expression ExpressionCompiler::compile(const Form &form, Layer layer)
{
    // A string is false, and is there for "Why not?" to quote.
    if (m_isExtended && form.isString())
        return constantExpression(0, form.range());
    Clause clause = m_expander.open(form);
    if (clause.keyword().empty() && form.isList() && clause.fromStart().rest().size() == 1)
        return compile(clause.take(), layer);
    if (m_isExtended && clause.keyword() == "on") {
        const auto inner = lookUp(m_names, space::layers, clause.take());
        Expression result = compile(clause.take(), inner);
        clause.finish();
        return result;
    }

    std::optional<Expression> result = test(clause, layer);
    if (!result)
        result = named(clause, layer);
    if (!result)
        result = combination(clause, layer);
    if (!result)
        rejectUnknown(clause);
    clause.finish();
    result->range = form.use.syntax->range;
    return folded(std::move(*result));
}

Location ExpressionCompiler::location(const Form &form) const
{
    if (form.isList()) {
        Clause clause = m_expander.open(form);
        if (clause.keyword() != "opposite")
            throw CompileError{
                errorAt(form, Message::tr("A direction or a position belongs here"))};
        const Location result{Location::Kind::StepBack,
                              lookUp(m_names, space::directions, clause.take())};
        clause.finish();
        return result;
    }
    if (const std::optional<Location> result = namedLocation(form.text))
        return *result;
    std::vector<std::string> names = m_names.directions.all();
    names.insert(names.end(), m_names.cells.all().begin(), m_names.cells.all().end());
    throw CompileError{withSuggestion(
        errorAt(form, Message::tr("There is no direction or position %1").arg(form.text)), form,
        names)};
}

bool ExpressionCompiler::isLocation(const Form &form) const
{
    return form.isList() ? m_expander.open(form).keyword() == "opposite"
                         : form.isAtom() && namedLocation(form.text);
}

Location ExpressionCompiler::optionalLocation(Clause &clause) const
{
    return clause.atEnd() ? Location{} : location(clause.take());
}

Player ExpressionCompiler::optionalPlayer(Clause &clause) const
{
    if (!clause.atEnd() && m_names.players.contains(clause.peek().text))
        return lookUp(m_names, space::players, clause.take());
    return clause.accept("opponent") ? theOpponent : theMover;
}

std::optional<Location> ExpressionCompiler::namedLocation(std::string_view name) const
{
    using enum Location::Kind;
    static const std::map<std::string_view, Location::Kind> registers = {
        {"here", Cursor}, {"mark", Mark}, {"from", From}, {"to", To}};

    if (const std::optional<Direction> direction = m_names.directions.find(name))
        return Location{Step, *direction};
    if (const std::optional<Cell> cell = m_names.cells.find(name))
        return Location{Fixed, *cell};
    if (m_isExtended && registers.contains(name))
        return Location{registers.at(name)};
    return std::nullopt;
}

std::optional<Expression> ExpressionCompiler::test(Clause &clause, Layer layer)
{
    constexpr std::string_view twinPrefix = "not-";
    const bool isTwin = clause.keyword().starts_with(twinPrefix);
    const std::string_view name = clause.keyword().substr(isTwin ? twinPrefix.size() : 0);
    if (name == "flag?") {
        return Expression{.op = Op::Flag,
                          .isNegated = isTwin,
                          .subject = m_readFlag(space::flags, clause.takeName())};
    }
    const auto found = tests.find(name);
    if (found == tests.end() || (!m_isExtended && traitsOf(found->second).isExtension))
        return std::nullopt;

    Expression result{.op = Op::Test, .test = found->second, .layer = layer, .isNegated = isTwin};
    readSubject(result, clause);
    result.location = optionalLocation(clause);
    return result;
}

void ExpressionCompiler::readSubject(Expression &test, Clause &clause)
{
    using enum CellTest;
    switch (test.test) {
    case IsPiece:
        test.subject = lookUp(m_names, space::pieces, clause.take());
        test.layer = m_rules.pieces[test.subject].layer;
        break;
    case InZone: test.subject = lookUp(m_names, space::zones, clause.take()); break;
    case IsCell: test.subject = lookUp(m_names, space::cells, clause.take()); break;
    case PositionFlag: test.subject = m_readFlag(space::positionFlags, clause.takeName()); break;
    case InRegion:
        test.subject = lookUp(m_names, space::regions, clause.take());
        test.player = optionalPlayer(clause);
        break;
    case Attacked:
    case Defended: {
        m_hasTestedThreats = true;
        const std::span<const Form> rest = clause.rest();
        const bool hasType = rest.size() > 1 || (rest.size() == 1 && !isLocation(rest.front()) &&
                                                 m_names.moveTypes.contains(rest.front().text));
        test.subject = hasType ? lookUp(m_names, space::moveTypes, clause.take()) : noMoveType;
        break;
    }
    case Empty:
    case Friend:
    case Enemy:
    case Neutral:
    case OnBoard:
    case Attribute:
    case Marked:
    case LastFrom:
    case LastTo:
    case AdjacentToEnemy:
    case GoalPosition:
    case Hidden: break;
    }
}

std::optional<Expression> ExpressionCompiler::combination(Clause &clause, Layer layer)
{
    const auto found = combiners.find(clause.keyword());
    if (found == combiners.end())
        return std::nullopt;
    const Combiner &shape = found->second;
    Expression result{.op = shape.op, .operation = shape.operation};
    if (!m_isExtended && traitsOf(result).isExtension)
        return std::nullopt;

    std::vector<Expression> &operands = result.operands;
    while (operands.size() < shape.fewest || (operands.size() < shape.most && !clause.atEnd()))
        operands.push_back(compile(clause.take(), layer));
    if (shape.operation == Operator::Subtract && operands.size() == 1)
        operands.insert(operands.begin(), constantExpression(0));
    return result;
}

std::optional<Expression> ExpressionCompiler::named(Clause &clause, Layer layer)
{
    const std::string_view name = clause.keyword();
    const auto located = [&](Op op, Number subject, CellTest test = {}) {
        return Expression{.op = op,
                          .test = test,
                          .layer = layer,
                          .location = optionalLocation(clause),
                          .subject = subject};
    };
    if (name == "true" || name == "false")
        return constantExpression(name == "true");
    if (const auto attribute = m_names.attributes.find(name))
        return located(Op::Test, *attribute, CellTest::Attribute);
    if (!m_isExtended)
        return std::nullopt;

    if (const std::optional<Number> number = literalNumber(clause.head()))
        return constantExpression(*number);
    if (const auto parameter = m_names.parameters.find(name))
        return constantExpression(m_rules.parameters[*parameter].value);
    if (const auto variable = m_names.variables.find(name))
        return Expression{.op = Op::Variable, .subject = *variable};
    if (const auto counter = m_names.counters.find(name))
        return Expression{.op = Op::Counter, .player = optionalPlayer(clause), .subject = *counter};
    if (const auto property = m_names.properties.find(name))
        return located(Op::Property, *property);
    if (const auto dimension = m_names.dimensions.find(name))
        return located(Op::Coordinate, *dimension);
    return std::nullopt;
}

void ExpressionCompiler::rejectUnknown(const Clause &clause) const
{
    const Form &head = clause.head();
    if (clause.keyword().empty())
        throw CompileError{errorAt(head, Message::tr("A condition belongs here"))};
    if (!m_isExtended && isExtensionKeyword(head.text))
        throw CompileError{errorAt(head, needsExtensions(head.text))};

    const Message message = m_isExtended ? Message::tr("%1 is no condition or number")
                                         : Message::tr("%1 is no condition or attribute");
    throw CompileError{
        unknownWord(m_expander, head, message,
                    {keywordNames(KeywordRole::Expression, m_isExtended), m_names.attributes.all(),
                     m_names.parameters.all(), m_names.counters.all(), m_names.variables.all(),
                     m_names.properties.all(), m_names.dimensions.all()})};
}

} // namespace karakuri::zrf
