#include "runtimes/pb/syntax/references.h"

namespace karakuri::pb {

namespace {

class ReferenceCollector {
public:
    References references;

    void operator()(const action::Simple &simple)
    {
        if (simple.argument && simple.keyword == code::Restore)
            references.lines.push_back({&*simple.argument, code::Restore});
        if (simple.argument)
            add(*simple.argument);
    }

    void operator()(const action::Assign &assign)
    {
        add(assign.variable, true);
        add(assign.value);
    }

    void operator()(const action::Jump &jump)
    {
        if (jump.selector)
            add(*jump.selector);
        for (const JumpTarget &target : jump.targets)
            add(target, jump.isCall ? code::Gosub : code::Goto);
    }

    void operator()(const action::If &test)
    {
        add(test.condition.left);
        add(test.condition.right);
        if (test.target)
            add(*test.target, code::Goto);
    }

    void operator()(const action::For &loop)
    {
        add(loop.variable, true);
        for (const Expression *bound : {&loop.first, &loop.last, &loop.step})
            add(*bound);
    }

    void operator()(const action::Next &next)
    {
        references.cells.push_back({&next.variable, false});
        add(next.variable, true);
    }

    void operator()(const action::Print &print)
    {
        for (const action::Print::Item &item : print.items)
            add(item.value);
    }

    void operator()(const action::Input &input)
    {
        for (const action::Input::Item &item : input.items)
            add(item.variable, true);
    }

    void operator()(const action::Read &read)
    {
        for (const Expression &variable : read.variables)
            add(variable, true);
    }

    void operator()(const action::Transfer &transfer)
    {
        for (const Expression &variable : transfer.variables)
            add(variable, !transfer.isPut);
    }

    void operator()(const action::Data &) {}
    void operator()(const NumberFormat &) {}

private:
    void add(const Expression &expression, bool isWritten = false)
    {
        references.expressions.push_back(&expression);
        if (expression.isCell() || expression.kind == Expression::Kind::Mid)
            references.cells.push_back({&expression, isWritten});
        for (const Expression &operand : expression.operands)
            add(operand);
    }

    void add(const JumpTarget &target, Code keyword)
    {
        references.lines.push_back({&target.value, keyword, target.isArea});
        add(target.value);
    }
};

} // namespace

std::optional<CellIndex> CellReference::constant() const
{
    if (!variable->isCell())
        return dollarCell;
    if (variable->operands.empty())
        return variable->cell;
    const Expression &subscript = variable->operands.front();
    if (subscript.isLiteral())
        return variable->cell + subscript.number.toInt();
    return std::nullopt;
}

std::optional<int> LineReference::constant() const
{
    return value->isLiteral() ? std::optional(value->number.toInt()) : std::nullopt;
}

References referencesOf(const Statement &statement)
{
    ReferenceCollector collector;
    std::visit(collector, statement.action);
    return std::move(collector.references);
}

} // namespace karakuri::pb
