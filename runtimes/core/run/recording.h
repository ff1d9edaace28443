#pragma once

#include "runtimes/core/language/compilation.h"
#include "runtimes/core/run/inputs.h"
#include "runtimes/core/run/machine.h"
#include "runtimes/core/run/outputs.h"

namespace karakuri {

struct RecordedIntervention {
    Intervention what;
    Step step = 0;
    /// How many answers the machine had taken, which orders those made during one step.
    std::uint64_t answers = 0;
};

/// A line of text without its end, or a sound.
struct RecordedOutput {
    OutputKind kind = OutputKind::Text;
    std::string text;
    Step step = 0; ///< of the step that began it; not saved

    bool operator==(const RecordedOutput &other) const
    {
        return kind == other.kind && text == other.text;
    }
};

/// A run without its program: all that went in, and what came out.
struct Recording {
    enum class Ending { Stopped, Waiting, Finished, Failed };

    std::string language;
    Settings settings;
    std::array<std::vector<InputRun>, inputKindCount> inputs;
    std::vector<RecordedIntervention> interventions;
    std::vector<RecordedOutput> outputs;
    Step steps = 0;
    Ending ending = Ending::Stopped;

    std::vector<InputRun> &runsOf(InputKind kind) { return inputs[static_cast<std::size_t>(kind)]; }
};

/// The format is described in docs/debugger.md.
std::string writeRecording(const Recording &recording);
Result<Recording, Diagnostic> readRecording(const SourceFile &file);

} // namespace karakuri
