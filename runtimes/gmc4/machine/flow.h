#pragma once

#include "runtimes/gmc4/syntax/instruction_set.h"

namespace karakuri::gmc4 {

/// What can happen when an image is run from 00, whatever keys are pressed and whatever the
/// registers and the data area held before. It may allow a path that no run takes, never the
/// reverse.
struct Flow {
    struct Arrivals {
        bool withFlagSet = false;
        bool withFlagClear = false;
        /// A data cell that the instruction here can read before anything has written it.
        std::optional<Address> unwrittenCell;
    };

    std::array<Arrivals, loadableCells> at;

    bool reaches(Address address) const
    {
        return at[address].withFlagSet || at[address].withFlagClear;
    }
};

/// A path ends at a cell that the image does not give.
Flow traceFlow(const Image &image);

} // namespace karakuri::gmc4
