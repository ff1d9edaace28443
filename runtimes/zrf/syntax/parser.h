#pragma once

#include "runtimes/core/language/diagnostic.h"

namespace karakuri::zrf {

/// Source as it is written, before any macro is expanded.
struct Syntax {
    enum class Kind : std::uint8_t { Atom, String, List };

    Kind kind = Kind::Atom;
    SourceRange range;
    std::string text;
    std::vector<Syntax> items;

    bool isList() const { return kind == Kind::List; }
    /// The atom that begins a list, or nothing.
    std::string_view head() const;
};

/// Gives one list that holds the file's top-level forms, as many as could be read.
Syntax parse(std::string_view text, FileIndex file, std::vector<Diagnostic> &diagnostics);

} // namespace karakuri::zrf
