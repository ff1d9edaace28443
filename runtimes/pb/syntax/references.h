#pragma once

#include "runtimes/pb/syntax/syntax.h"

namespace karakuri::pb {

struct CellReference {
    const Expression *variable = nullptr; ///< or a MID(, which reads $
    bool isWrite = false;

    /// The cell, unless a subscript has to be computed.
    std::optional<CellIndex> constant() const;
};

struct LineReference {
    const Expression *value = nullptr;
    Code keyword = code::Goto; ///< or GOSUB or RESTORE
    bool isArea = false;

    /// The line or area, unless it has to be computed.
    std::optional<int> constant() const;
};

/// What a statement refers to. It points into the statement.
struct References {
    std::vector<const Expression *> expressions; ///< all of them, at every depth
    std::vector<CellReference> cells;
    std::vector<LineReference> lines;
};

References referencesOf(const Statement &statement);

} // namespace karakuri::pb
