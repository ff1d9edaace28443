#pragma once

#include "runtimes/core/run/recording.h"

namespace karakuri {

/// Plays a recording's inputs to a program, which may have been edited since, and gives back the
/// recording with the outputs, steps and ending of that run. A run that was simply stopped is
/// followed to the same point: until its inputs are used and as much has come out.
Recording replay(const std::shared_ptr<const Program> &program, const Recording &recording,
                 const std::atomic<bool> *cancelled = nullptr);

struct EditedRun {
    Recording whole;
    Step present = 0;
};

/// Carries a run over to an edited program, and finds there the point that `past` had reached.
/// `whole` begins with `past`. Neither needs its outputs.
EditedRun replayWithEdits(const std::shared_ptr<const Program> &old,
                          const std::shared_ptr<const Program> &edited, const Recording &past,
                          const Recording &whole, const std::atomic<bool> *cancelled = nullptr);

struct Difference {
    Message message;
    Step step = 0; ///< in the new run
};

/// Where the new run departs from the recorded one, in order.
std::vector<Difference> compareRuns(const Recording &recorded, const Recording &actual);

/// What the program is about to run at each of these steps of the recording.
std::vector<SourceRange> placesInReplay(const std::shared_ptr<const Program> &program,
                                        const Recording &recording, const std::vector<Step> &steps);

} // namespace karakuri
