#pragma once

#include "runtimes/zrf/compiler/expression_compiler.h"

namespace karakuri::zrf {

/// Compiles one block of rule code into flat statements.
class BlockCompiler {
public:
    /// `shape` says what the block is for. It is added to the unit, and its number returned.
    static BlockId compile(CompilationUnit &unit, Block shape, Clause &statements);

private:
    using Op = Statement::Op;
    using Reader = void (BlockCompiler::*)(Clause &);

    struct Rule {
        std::string_view keyword;
        Reader read;
        Op op;
    };

    BlockCompiler(CompilationUnit &unit, const Block &block);

    static const Rule *ruleFor(std::string_view keyword);
    void readDropPlace(Clause &statements);
    void readUntilElse(Clause &clause);
    void readAll(Clause &clause);
    void read(const Form &form);
    void requireContext(Op op, const Form &keyword) const;
    [[noreturn]] void rejectUnknown(const Form &head) const;
    std::uint16_t readFlag(const NameSpace<> &space, const Form &name);

    Statement &emit(Op op, const Form &form);
    Address emitUnwritten(Op op, Address target = 0);
    Address here() const;
    void patch(Address jump);
    Expression expression(const Form &form);
    TypeId typeOnThisLayer(const Form &name) const;

    // Each of these finishes the statement that read() has begun for it.
    Statement &current();
    void readBare(Clause &clause);
    void readLocated(Clause &clause);
    void readArgument(Clause &clause);
    void readVerify(Clause &clause);
    void readBack(Clause &clause);
    void readOpposite(Clause &clause);
    void readGo(Clause &clause);
    void readCoordinates(Clause &clause);
    void readIf(Clause &clause);
    void readWhile(Clause &clause);
    void readForEach(Clause &clause);
    void readResolve(Clause &clause);
    void readAssignment(Clause &clause);
    void readCounterChange(Clause &clause);
    void readAdd(Clause &clause);
    void readCreate(Clause &clause);
    void readChangeType(Clause &clause);
    void readText(Clause &clause);

    CompilationUnit &m_unit;
    Code &m_code;
    Block m_block;
    ExpressionCompiler m_expressions;
    Layer m_layer = 0;
    bool m_isResolving = false;
    std::set<std::uint16_t> m_knownFlags; ///< set, or warned about
};

} // namespace karakuri::zrf
