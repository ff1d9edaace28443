#include "runtimes/gmc4/syntax/assembler.h"

#include "runtimes/gmc4/syntax/notation.h"
#include "runtimes/gmc4/syntax/pass.h"

#include <algorithm>

namespace karakuri::gmc4 {

namespace {

/// Two settle every label. Only a chain of `equ` that each look ahead needs more.
constexpr int mostPasses = 10;

void describeNames(const SymbolTable::Table &names, Offset endOfText, Assembly &assembly)
{
    std::vector<Offset> labelStarts{endOfText};
    for (const auto &[name, definition] : names) {
        if (definition.kind == Definition::Kind::Label)
            labelStarts.push_back(definition.range.begin);
    }
    std::ranges::sort(labelStarts);

    for (const auto &[name, definition] : names) {
        const std::int64_t value = definition.value.value_or(0);
        assembly.values.emplace(name, value);
        Symbol symbol{name, definition.range, definition.range};
        if (definition.kind == Definition::Kind::Label) {
            symbol.extent.end =
                *std::upper_bound(labelStarts.begin(), labelStarts.end(), definition.range.begin);
            symbol.detail = Message::tr("Label at address %1").arg(hexAddress(value));
            if (value < loadableCells && assembly.labels[value].empty())
                assembly.labels[value] = name;
        } else {
            symbol.detail = Message::tr("Constant with the value %1").arg(value);
        }
        assembly.symbols.push_back(std::move(symbol));
    }
    std::ranges::sort(assembly.symbols, {},
                      [](const Symbol &each) { return each.nameRange.begin; });
}

} // namespace

Assembly assemble(std::string_view text, Syntax syntax)
{
    const std::vector<Statement> statements = parse(text, syntax).statements;
    SymbolTable::Table previousPass;
    for (int number = 1;; ++number) {
        Pass pass(syntax, previousPass);
        for (const Statement &statement : statements)
            pass.assemble(statement);
        if (pass.names() == previousPass || number == mostPasses) {
            describeNames(pass.names(), static_cast<Offset>(text.size()), pass.assembly());
            return std::move(pass.assembly());
        }
        previousPass = std::move(pass.names());
    }
}

} // namespace karakuri::gmc4
