#pragma once

#include "runtimes/core/result.h"
#include "runtimes/core/token.h"
#include "runtimes/gmc4/assembly.h"

namespace karakuri::gmc4 {

struct Dump {
    Assembly assembly;
    std::vector<Token> tokens;

    void add(SourceRange range, TokenKind kind)
    {
        tokens.push_back({range.begin, range.end, kind});
    }
    void place(std::int64_t address, Nibble value, SourceRange range)
    {
        assembly.place(address, value, {Role::Unknown, range});
    }
    void error(SourceRange range, const Message &message)
    {
        assembly.report(Diagnostic::error(range, message));
    }
};

/// Whether the text gives nibbles without being source.
bool isDump(std::string_view text);

/// Reads every form of dump, and tells them apart by content.
Dump readDump(std::string_view text);

/// BespokeASM's binary, which has two nibbles in a byte.
Result<Image> readPacked(std::string_view bytes);

} // namespace karakuri::gmc4
