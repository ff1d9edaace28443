#include "app/window/edit_replay.h"

#include "app/documents/document.h"
#include "app/documents/session.h"

#include <algorithm>

namespace karakuri {

namespace {

bool haveSameInputs(const Recording &a, const Recording &b)
{
    const auto isSame = [](const InputRun &one, const InputRun &other) {
        return one.value == other.value && one.count == other.count;
    };
    for (std::size_t kind = 0; kind < inputKindCount; ++kind) {
        if (!std::equal(a.inputs[kind].begin(), a.inputs[kind].end(), b.inputs[kind].begin(),
                        b.inputs[kind].end(), isSame))
            return false;
    }
    return a.interventions.size() == b.interventions.size();
}

bool endsEarly(const Recording &edited, const Recording &original)
{
    using Ending = Recording::Ending;
    return edited.ending != original.ending &&
           (edited.ending == Ending::Failed || edited.ending == Ending::Finished);
}

} // namespace

EditReplay::EditReplay(Session &session) : m_session(session)
{
    connect(&session, &Session::renewed, this, [this] { m_truncation.reset(); });
}

void EditReplay::start()
{
    m_session.pause();
    const RecordedRun current{m_session.compilation()->program, *m_session.record(),
                              *m_session.recordWhole()};
    // Any new input has made it another run.
    if (m_truncation && !haveSameInputs(m_truncation->shortened, current.whole))
        m_truncation.reset();
    const RecordedRun original = m_truncation ? m_truncation->original : current;
    const bool hasMoved = m_truncation && m_truncation->present != current.past.steps;

    m_job.start(
        [original, current, hasMoved, edited = m_session.document().compilation()->program](
            const BackgroundJob::Flag &cancelled) {
            const auto carryOver = [&](const RecordedRun &run) {
                return replayWithEdits(run.program, edited, run.past, run.whole, &cancelled);
            };
            EditedRun run = carryOver(original);
            if (hasMoved)
                run.present = std::min(carryOver(current).present, run.whole.steps);
            return run;
        },
        [this, original, hasMoved](EditedRun run) {
            run.whole.settings = m_session.document().settings();
            m_session.play(run.whole, run.present);
            if (endsEarly(run.whole, original.whole)) {
                m_truncation = Truncation{original, std::move(run.whole),
                                          hasMoved ? std::nullopt : std::optional(run.present)};
            }
        });
}

} // namespace karakuri
