#pragma once

#include "runtimes/gmc4/syntax/assembly.h"
#include "runtimes/gmc4/syntax/expression.h"
#include "runtimes/gmc4/syntax/music_macros.h"
#include "runtimes/gmc4/syntax/parser.h"
#include "runtimes/gmc4/syntax/symbol_table.h"

namespace karakuri::gmc4 {

/// One reading of the source, from top to bottom. Addresses never depend on later lines, so a pass
/// that knows no later labels lays out the same program as one that knows them all.
class Pass {
public:
    Pass(Syntax syntax, const SymbolTable::Table &previousPass)
        : m_syntax(syntax), m_symbols(syntax, previousPass)
    {}

    void assemble(const Statement &statement);

    Assembly &assembly() { return m_assembly; }
    SymbolTable::Table &names() { return m_symbols.table(); }

private:
    using Value = std::optional<std::int64_t>; ///< nothing, once an error has been reported

    // Statements, in pass.cpp.
    void followPrintedAddress(const Statement &statement);
    void checkPrintedCode(const Statement &statement);
    bool hasRightOperands(const Statement &statement);
    void assembleInstruction(const Statement &statement, Opcode opcode);
    void define(const Lexeme &name, const Definition &definition);
    void reportUnknown(const Statement &statement);
    void emit(Nibble value, Role role, SourceRange range);
    void error(SourceRange range, const Message &message) { m_assembly.error(range, message); }

    // Operands, in operands.cpp.
    Value evaluate(const Operand &operand, bool isHexMode = false);
    Value evaluateInInstruction(const Operand &operand);
    /// For addresses and counts.
    Value evaluateForLayout(const Operand &operand);
    Calculation calculateWith(const Operand &operand, bool isHexMode);
    Calculation valueOf(const Lexeme &word, bool isHexMode);
    Diagnostic unknownWord(const Lexeme &word) const;
    Nibble nibbleFrom(Value value, const Operand &operand);
    Address targetFrom(const Operand &operand);
    Nibble serviceFrom(const Operand &operand);

    // Directives, in directives.cpp.
    void assembleDirective(const Statement &statement, Directive directive);
    void chooseTarget(const Operand &operand);
    void setOrigin(const std::vector<Operand> &operands);
    Value defaultPlaceOf(std::int64_t address);
    void defineConstant(const std::vector<Operand> &operands, bool isRedefinition);
    void equate(const Statement &statement);
    void storeNibbles(const std::vector<Operand> &operands);
    void storeBytes(const Operand &operand, std::size_t width);
    void storeMusic(const Operand &operand);
    void setEndianness(const Operand &operand);
    void limitPasses(const Statement &statement);
    Value cellsToAlign(const Operand &divisor, const Operand *remainder);
    Value cellsUpTo(const Operand &address);
    /// Skips the cells if there is no filling.
    void advance(const Statement &statement, Value cells, const Operand *filling);

    Syntax m_syntax;
    SymbolTable m_symbols;
    Assembly m_assembly;
    MusicMacros m_music;

    std::int64_t m_address = 0; ///< as labels count
    std::int64_t m_place = 0;   ///< where the next cell goes, which `org a, p` can set apart
    std::int64_t m_statementAddress = 0;
    std::string m_statementCode;
    const std::vector<Operand> *m_defaultPlace = nullptr;
    bool m_isHexMode = false;
    bool m_isBigEndian = false;
    bool m_hasBegun = false;
    bool m_hasCode = false;
    bool m_hasPassLimit = false;
    bool m_lookedAhead = false; ///< in the expression last evaluated
};

} // namespace karakuri::gmc4
