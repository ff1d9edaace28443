#pragma once

#include "runtimes/core/language/text.h"
#include "runtimes/gmc4/gmc4_language.h"
#include "runtimes/gmc4/machine/kit_machine.h"
#include "runtimes/gmc4/syntax/notation.h"
#include "tests/support/runner.h"

#include <QString>

namespace karakuri::gmc4 {

inline Compilation compileText(const std::string &text, const Settings &settings = {})
{
    return test::compile(language(), text, settings);
}

inline const Assembly &assemblyIn(const Compilation &compilation)
{
    return static_cast<const KitProgram &>(*compilation.program).assembly();
}

/// The cells from 00, with a dot for one that is not given; or else the diagnostics.
inline QString cellsOf(const Compilation &compilation)
{
    if (!compilation.program)
        return QString::fromStdString(test::describeDiagnostics(compilation));
    const Image &image = assemblyIn(compilation).image;
    std::string cells;
    for (const Address address : IdRange<Address>(extentOf(image)))
        cells += image[address] ? hexDigit(*image[address]) : ".";
    return QString::fromStdString(cells);
}

inline std::string exported(const Compilation &compilation, std::string_view format)
{
    return std::get<std::string>(*language().convert(compilation, format));
}

inline const Kit &kitOf(const test::Runner &runner)
{
    return static_cast<const KitMachine &>(runner.machine()).kit();
}

/// Presses keys of the monitor, given with commas between them. Returns whether all were taken.
inline bool pressKeys(test::Runner &runner, std::string_view keys)
{
    for (const std::string_view key : split(keys, ',')) {
        if (!runner.debugger.execution().intervene({.text = std::string(key)}))
            return false;
    }
    return true;
}

} // namespace karakuri::gmc4
