#pragma once

#include "runtimes/gmc4/syntax/scanner.h"

#include <map>

namespace karakuri::gmc4 {

struct Definition {
    enum class Kind : std::uint8_t {
        Label,
        Equate,   ///< by `equ`; like a label, it may be used before it is defined
        Constant, ///< by `define`; only later lines see it
    };

    Kind kind = Kind::Label;
    SourceRange range;
    std::optional<std::int64_t> value; ///< nothing, if its expression is wrong
    bool looksAhead = false;           ///< it depends on a line further down

    bool operator==(const Definition &) const = default;
};

/// The labels and constants of a source, as one pass over it meets them.
class SymbolTable {
public:
    using Table = std::map<std::string, Definition, std::less<>>;

    /// Names that lie further down are taken from the previous pass.
    SymbolTable(Syntax syntax, const Table &previousPass);

    /// What the name means on the present line, if anything.
    std::optional<Definition> find(std::string_view name) const;
    /// A constant that the present line comes too early to see.
    const Definition *laterConstant(std::string_view name) const;
    std::optional<std::string> nearest(std::string_view name) const;

    /// What has been defined so far.
    Table &table() { return m_table; }

private:
    std::optional<Definition> findExactly(std::string_view name) const;

    const Table &m_previousPass;
    Table m_table;
    /// From lower case. Some assemblers ignore case, so it matters only where it tells names apart.
    std::multimap<std::string, std::string_view> m_spellings;
};

} // namespace karakuri::gmc4
