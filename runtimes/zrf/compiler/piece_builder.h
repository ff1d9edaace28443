#pragma once

#include "runtimes/zrf/compiler/compilation_unit.h"

namespace karakuri::zrf {

/// Compiles `piece` and `offer` clauses in two passes, since code may use names declared after it.
class PieceBuilder {
public:
    explicit PieceBuilder(CompilationUnit &unit) : m_unit(unit) {}

    void declarePiece(Clause &clause);
    void declareOffer(Clause &clause);
    void compileCode();

private:
    struct Definition {
        Form name;
        TypeId type = noType; ///< none for an offer
        std::vector<Clause> parts;
    };

    Definition open(Clause &clause);
    void describe(TypeId type, Clause &part);
    bool describeExtension(TypeId type, Clause &part);
    void readImages(PieceInfo &piece, Clause &part);
    void declareMoveTypes(Clause &list);
    void compile(const Definition &definition);
    void compileSale(const Definition &definition);
    void compileBlocks(Block shape, Clause &list, std::vector<BlockId> &blocks);
    Expression expression(const Form &form, TypeId type);

    CompilationUnit &m_unit;
    std::vector<Definition> m_definitions;
};

} // namespace karakuri::zrf
