#pragma once

#include "runtimes/gmc4/machine/flow.h"
#include "runtimes/gmc4/syntax/assembly.h"

namespace karakuri::gmc4 {

namespace setting {
/// Present to pause whenever the PC leaves memory, before the program starts over.
inline constexpr const char *pauseAtEnd = "pause-at-end";
/// What an instruction takes, in microseconds.
inline constexpr const char *instructionTime = "instruction-time";
} // namespace setting

/// As measured on the kit's ancestor, the FX-Micom R-165.
inline constexpr Duration usualInstructionTime{2200};
inline constexpr Duration longestInstructionTime{1'000'000};

/// An assembly that can be run. Its sites are addresses.
class KitProgram final : public Program {
public:
    KitProgram(Assembly assembly, const Flow &flow, const Settings &settings);

    const Assembly &assembly() const { return m_assembly; }
    bool pausesAtEndOfMemory() const { return m_pausesAtEndOfMemory; }

    std::unique_ptr<Machine> start() const override;
    const std::vector<SourceRange> &sites() const override { return m_sites; }
    Duration stepTime() const override { return m_instructionTime; }
    /// Takes a label, or an address such as `0x1F` or `1Fh`.
    std::vector<Site> sitesNamed(std::string_view place) const override;

private:
    Assembly m_assembly;
    std::vector<SourceRange> m_sites;
    Duration m_instructionTime = usualInstructionTime;
    bool m_pausesAtEndOfMemory = false;
};

} // namespace karakuri::gmc4
