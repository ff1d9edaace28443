#pragma once

#include "app/common/background_job.h"
#include "runtimes/core/debug/replay.h"

#include <QObject>

namespace karakuri {

class Session;

/// Takes a session's run over to the edited text. If an edit ends the run early, the longer run is
/// kept for the next edit, so that undoing a mistake loses nothing.
class EditReplay : public QObject {
public:
    explicit EditReplay(Session &session);

    /// The document must have compiled without errors, and the run must be on record.
    void start();

private:
    struct RecordedRun {
        std::shared_ptr<const Program> program;
        Recording past;
        Recording whole;
    };
    struct Truncation {
        RecordedRun original;
        Recording shortened;
        /// The step that stands for the original's present, if the replay led there.
        std::optional<Step> present;
    };

    Session &m_session;
    std::optional<Truncation> m_truncation;
    BackgroundJob m_job;
};

} // namespace karakuri
