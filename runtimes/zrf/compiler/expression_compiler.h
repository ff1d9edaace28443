#pragma once

#include "runtimes/zrf/compiler/compilation_unit.h"

namespace karakuri::zrf {

/// Compiles conditions, numbers and locations. It throws a CompileError for the first thing wrong.
class ExpressionCompiler {
public:
    /// Gives the number of a flag or position flag that is being read.
    using FlagReader = std::function<std::uint16_t(const NameSpace<> &, const Form &)>;

    ExpressionCompiler(Expander &expander, const Rules &rules, const Names &names);

    /// Without one, a flag must be known already.
    void setFlagReader(FlagReader reader) { m_readFlag = std::move(reader); }
    /// For the debugger, which may count and compare in any game.
    void allowExtensions() { m_isExtended = true; }
    /// Whether any expression so far has used attacked? or defended?.
    bool hasTestedThreats() const { return m_hasTestedThreats; }

    /// Tests that name no piece look at `layer`.
    Expression compile(const Form &form, Layer layer);

    Location location(const Form &form) const;
    bool isLocation(const Form &form) const;
    /// The clause's next item, or the cursor if it has none.
    Location optionalLocation(Clause &clause) const;
    /// Takes the next item if it is `opponent` or a player, and otherwise gives theMover.
    Player optionalPlayer(Clause &clause) const;

private:
    std::optional<Location> namedLocation(std::string_view name) const;
    std::optional<Expression> test(Clause &clause, Layer layer);
    void readSubject(Expression &test, Clause &clause);
    std::optional<Expression> combination(Clause &clause, Layer layer);
    std::optional<Expression> named(Clause &clause, Layer layer);
    [[noreturn]] void rejectUnknown(const Clause &clause) const;

    Expander &m_expander;
    const Rules &m_rules;
    const Names &m_names;
    FlagReader m_readFlag;
    bool m_isExtended;
    bool m_hasTestedThreats = false;
};

std::optional<Number> literalNumber(const Form &form);
Expression constantExpression(Number value, SourceRange range = {});

} // namespace karakuri::zrf
