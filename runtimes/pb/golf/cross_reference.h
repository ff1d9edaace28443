#pragma once

#include "runtimes/pb/golf/observations.h"

namespace karakuri::pb {

struct Access {
    const Instruction *by = nullptr;
    SourceRange range; ///< of the variable as it is written there
    bool isWrite = false;
    bool isComputed = false;
    CellIndex base = 0;
    std::set<CellIndex> cells; ///< empty if it is computed and has not run
};

struct Link {
    const Instruction *from = nullptr;
    SourceRange range; ///< of the target as it is written there
    Code keyword = code::Goto;
    bool isArea = false;
    bool isComputed = false;
    std::set<LineId> lines; ///< empty if it is computed and has not run, or leads nowhere
};

/// Who reads and writes each cell, and where each line leads. It points into the program.
struct CrossReference {
    CrossReference(const PbProgram &program, const Observations &observations);

    std::vector<Access> accesses;
    std::vector<Link> links;
    std::set<CellIndex> cells; ///< those that are used or have a note

    /// Such as "7, 9 I(LOG J)": the lines that read or write a cell, with any alias.
    std::string usersOf(CellIndex cell, bool writers) const;
    /// Such as "GOSUB 6+W → 8, 9; GOTO 4".
    std::string exitsOf(LineId line) const;
    std::string entrancesTo(LineId line) const;
    /// "10", or "P1-10" if the program has several areas.
    std::string nameOf(LineId line) const;

private:
    const PbProgram &m_program;
};

} // namespace karakuri::pb
