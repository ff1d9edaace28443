#pragma once

#include <string>

namespace karakuri::bench {

/// A program that never ends, and never reaches its last line.
struct EndlessProgram {
    const char *title;
    const char *ending; ///< of a file in its language
    std::string text;
};

extern const EndlessProgram gmc4Loop;
extern const EndlessProgram gmc4Output;
extern const EndlessProgram pbLoop;
extern const EndlessProgram pbOutput;
extern const EndlessProgram lispLoop;
extern const EndlessProgram lispOutput;
extern const EndlessProgram lispFullHeap;

} // namespace karakuri::bench
