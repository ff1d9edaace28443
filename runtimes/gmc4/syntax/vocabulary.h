#pragma once

#include "runtimes/core/language/language.h"
#include "runtimes/gmc4/syntax/instruction_set.h"
#include "runtimes/gmc4/syntax/syntax.h"

namespace karakuri::gmc4 {

enum class Directive : std::uint8_t {
    Align,
    AlignFill,
    Bytes,
    Constant, ///< the Column dialect's DC
    DefaultHex,
    DefaultPlace,
    Define,
    End,
    Endianness,
    Equate,
    Fill,
    FillTo,
    Ignored,
    Longs,
    Music,
    Nibbles,
    Origin,
    PassLimit,
    Quads,
    Redefine,
    Return,
    Space,
    Target,
    Words,
};

/// What the name at the head of a statement asks for. A service stands alone in BespokeASM.
struct Operation {
    std::variant<Opcode, Service, Directive> action;
    std::string usage;
    std::size_t fewestOperands = 0;
    std::size_t mostOperands = 0;

    template <typename Action>
    bool is(Action wanted) const
    {
        const Action *actual = std::get_if<Action>(&action);
        return actual && *actual == wanted;
    }
    bool isInstruction() const { return !std::holds_alternative<Directive>(action); }
};

/// Ignores case. Null if the dialect has no such name.
const Operation *operationNamed(std::string_view name, Syntax syntax);
std::vector<std::string> operationNames(Syntax syntax);

/// Every mnemonic, service and directive, with its help.
std::vector<Keyword> keywords();

} // namespace karakuri::gmc4
