#include "runtimes/pb/draft/trees.h"
#include "runtimes/pb/savings/tricks.h"

#include <algorithm>

namespace karakuri::pb {

namespace {

/// Expressions of a comparison's two sides that may tell its outcomes apart.
std::vector<Expression> measuresOf(const Comparison &test)
{
    const Expression &left = test.left;
    const Expression &right = test.right;
    const Expression ratio = binary(Expression::Kind::Divide, left, right);
    std::vector<Expression> measures{left,
                                     right,
                                     ratio,
                                     applied(code::Int, ratio),
                                     applied(code::Log, left),
                                     applied(code::Sgn, left)};
    for (const Expression &gap : {difference(left, right), difference(right, left)}) {
        measures.insert(measures.end(), {gap, applied(code::Sgn, gap), applied(code::Abs, gap),
                                         applied(code::Sgn, applied(code::Abs, gap))});
    }
    return measures;
}

/// Finds ways to do `IF test;variable=value` without the IF.
class TestRemover {
public:
    TestRemover(ListingRewriter &rewriter, Site site, KnownState whenTrue, KnownState whenFalse)
        : m_rewriter(rewriter), m_site(site), m_state(rewriter.stateAt(site)),
          m_test(rewriter.as<action::If>(site)->condition),
          m_store(*rewriter.as<action::Assign>(site + 1)), m_cell(m_store.variable.cell),
          m_whenTrue(std::move(whenTrue)), m_whenFalse(std::move(whenFalse))
    {}

    void offerAll()
    {
        std::vector<Action> sums;
        std::vector<Action> subscripts;
        const bool isNumeric = !m_store.variable.isString() && isHarmless(m_store.variable);
        for (const Expression &measure : measuresOf(m_test)) {
            if (!isHarmless(measure))
                continue;
            const NumberRange onTrue = estimate(measure, m_whenTrue).number;
            const NumberRange onFalse = estimate(measure, m_whenFalse).number;
            if (isNumeric && onTrue.only() && onFalse.only())
                addSums(measure, onTrue.low(), onFalse.low(), sums);
            addSubscript(measure, onTrue.cut(), subscripts);
        }
        if (isNumeric)
            offerByCases();
        offerShortest(sums, arithmetic(), m_site);
        offerShortest(subscripts,
                      {Message::tr("Use a subscript in place of the IF: %1"),
                       Message::tr("The subscript reaches %1 just when the test is true. Otherwise "
                                   "it hits a variable whose value is not needed.")
                           .arg(cellName(m_cell))},
                      m_site);
    }

private:
    using Kind = Expression::Kind;

    static ListingRewriter::Trick arithmetic()
    {
        return {Message::tr("Turn the test into arithmetic: %1"),
                Message::tr("It gives the same for every value that can occur here. SGN makes -1, "
                            "0 or 1 of a difference, and so can stand for a test.")};
    }

    bool isHarmless(const Expression &e) const { return estimate(e, m_state).effects.isHarmless(); }

    Action storing(Expression value) const
    {
        return action::Assign{m_store.variable, std::move(value)};
    }

    static Expression times(const Expression &factor, const Expression &measure)
    {
        return isNumeral(factor, 1) ? measure : binary(Kind::Multiply, factor, measure);
    }

    void addSums(const Expression &measure, Decimal onTrue, Decimal onFalse,
                 std::vector<Action> &found) const
    {
        const Expression &variable = m_store.variable;
        const Expression &value = m_store.value;
        if (isNumeral(value, 0) && onTrue.isZero() && onFalse == Decimal(1))
            found.push_back(storing(times(variable, measure)));
        const bool isSum = value.kind == Kind::Add || value.kind == Kind::Subtract;
        if (isSum && value.operands[0] == variable && onFalse.isZero() &&
            onTrue.abs() == Decimal(1)) {
            const bool adds = (value.kind == Kind::Add) == (onTrue.sign() > 0);
            found.push_back(storing(binary(adds ? Kind::Add : Kind::Subtract, variable,
                                           times(value.operands[1], measure))));
        }
        const std::optional<Decimal> held = m_whenFalse[m_cell].onlyNumber();
        const std::optional<Decimal> wanted = numeralValue(value);
        if (!held || !wanted || onTrue == onFalse)
            return;
        // The line through both outcomes, which must then be seen to meet them exactly.
        const Decimal slope = (*wanted - *held) / (onTrue - onFalse);
        const Decimal offset = *held - slope * onFalse;
        const Expression term = times(numeral(slope.abs()), measure);
        const Expression line = slope.sign() < 0  ? difference(numeral(offset), term)
                                : offset.isZero() ? term
                                                  : binary(Kind::Add, numeral(offset), term);
        if (isHarmless(line) && estimate(line, m_whenTrue).number.only() == wanted &&
            estimate(line, m_whenFalse).number.only() == held)
            found.push_back(storing(line));
    }

    void addSubscript(const Expression &measure, const NumberRange &onTrue,
                      std::vector<Action> &found) const
    {
        if (!onTrue.only() || !onTrue.isWithin(0, m_cell))
            return;
        Expression variable = m_store.variable;
        variable.cell -= onTrue.low().toInt();
        variable.operands = {measure};
        const CellEstimate missed = locate(variable, m_whenFalse);
        const VariableSet needed = m_rewriter.facts[m_site].liveAfter;
        if (!missed.effects.mayFail() && !missed.cells.meets(needed))
            found.push_back(action::Assign{std::move(variable), m_store.value});
    }

    /// Where the variable has few values and nothing else is read, a formula can be checked on
    /// each. This takes in a store just before the test too, as in `X=X+1:IF X>9;X=9`.
    void offerByCases()
    {
        const VariableSet own(m_cell);
        if (m_rewriter.facts[m_site].footprint.reads != own ||
            !(m_rewriter.facts[m_site + 1].footprint.reads - own).isEmpty())
            return;
        offerShortest(formulasFrom(m_site, m_store.variable), arithmetic(), m_site);

        const Site before = m_site - 1;
        const bool isFirst = m_rewriter.program.at(m_site).ordinal == 1;
        const auto *step = isFirst ? nullptr : m_rewriter.as<action::Assign>(before);
        if (step && step->variable == m_store.variable &&
            m_rewriter.facts[before].footprint.reads == own &&
            m_rewriter.facts[before].footprint.isHarmless())
            offerShortest(formulasFrom(before, step->value), arithmetic(), before);
    }

    std::vector<Action> formulasFrom(Site first, const Expression &tested) const
    {
        KnownState state = m_rewriter.stateAt(first);
        const NumberRange range = state[m_cell].number;
        const std::optional<NumberRange::Members> members = range.members();
        if (!members || range.isEmpty())
            return {};
        std::vector<Expression> formulas = formulasOver(range, tested);
        for (const Decimal member : *members) {
            state.set(m_cell, {NumberRange(member)});
            const std::optional<Decimal> result = resultIn(state, tested);
            std::erase_if(formulas, [&](const Expression &formula) {
                const ValueEstimate given = estimate(formula, state);
                return !result || !given.effects.isHarmless() || given.number.only() != result;
            });
        }
        std::vector<Action> found;
        for (Expression &formula : formulas)
            found.push_back(storing(std::move(formula)));
        return found;
    }

    std::optional<Decimal> resultIn(KnownState state, const Expression &tested) const
    {
        state.set(m_cell, {estimate(tested, state).number});
        const bool mayPass = assuming(m_test, true, state).has_value();
        if (mayPass == assuming(m_test, false, state).has_value())
            return std::nullopt;
        return estimate(mayPass ? m_store.value : m_store.variable, state).number.only();
    }

    std::vector<Expression> formulasOver(const NumberRange &range, const Expression &tested) const
    {
        const Expression &x = m_store.variable;
        std::vector<Expression> formulas{applied(code::Abs, tested), applied(code::Sgn, tested),
                                         difference(numeral(range.low() + range.high()), x)};
        for (const Expression &room :
             {difference(numeral(range.high()), x), difference(x, numeral(range.low()))}) {
            const Expression sign = applied(code::Sgn, room);
            formulas.insert(formulas.end(), {binary(Kind::Add, x, sign), difference(x, sign),
                                             binary(Kind::Multiply, tested, sign)});
        }
        return formulas;
    }

    /// In place of everything from `first` to the store.
    void offerShortest(const std::vector<Action> &actions, const ListingRewriter::Trick &trick,
                       Site first)
    {
        if (actions.empty())
            return;
        const Action &best = *std::ranges::min_element(
            actions, {}, [](const Action &action) { return spell(action, Liberty::None).size(); });
        const std::string text = m_rewriter.textOf(spell(best, Liberty::None));
        m_rewriter.offer(first, {trick.title.arg(text), trick.reason}, [&](ListingDraft &draft) {
            draft.rewrite(m_site + 1, best);
            for (Site site = first; site <= m_site; ++site)
                draft.erase(site);
            if (first == m_site && isOverwrittenBy(best))
                draft.erase(m_site - 1);
        });
    }

    /// Whether the statement before the test only gave the variable a value that is now unread.
    bool isOverwrittenBy(const Action &action) const
    {
        if (m_rewriter.program.at(m_site).ordinal == 1)
            return false;
        const auto *before = m_rewriter.as<action::Assign>(m_site - 1);
        const StatementFootprint footprint = footprintOf({action}, m_state);
        return before && before->variable == m_store.variable &&
               m_rewriter.facts[m_site - 1].footprint.isHarmless() &&
               footprint.overwrites.has(m_cell) && !footprint.reads.has(m_cell);
    }

    ListingRewriter &m_rewriter;
    Site m_site;
    const KnownState &m_state;
    const Comparison &m_test;
    const action::Assign &m_store;
    CellIndex m_cell;
    KnownState m_whenTrue;
    KnownState m_whenFalse;
};

} // namespace

void offerTestTricks(ListingRewriter &rewriter)
{
    for (const Site site : rewriter.sites()) {
        const auto *test = rewriter.as<action::If>(site);
        const auto *store = rewriter.as<action::Assign>(rewriter.nextInLine(site));
        if (rewriter.isDone() || !test || !store || test->target ||
            test->condition.left.isString() || rewriter.nextInLine(site + 1) != nowhere ||
            !store->variable.operands.empty() || store->variable.cell == dollarCell)
            continue;
        // From now on, the value is worked out whatever the test says.
        const KnownState &state = rewriter.stateAt(site);
        if (!effectsOf(test->condition, state).isHarmless() ||
            !footprintOf(rewriter.program.at(site + 1).statement, state).isHarmless())
            continue;
        std::optional<KnownState> whenTrue = assuming(test->condition, true, state);
        std::optional<KnownState> whenFalse = assuming(test->condition, false, state);
        if (whenTrue && whenFalse)
            TestRemover(rewriter, site, std::move(*whenTrue), std::move(*whenFalse)).offerAll();
    }
}

} // namespace karakuri::pb
