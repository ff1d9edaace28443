#pragma once

#include <QObject>

namespace karakuri {
Q_NAMESPACE

enum class RunState {
    Ready, ///< a fresh machine, which is renewed whenever the document compiles
    Running,
    Waiting, ///< for an input; it goes on by itself when given one
    Paused,
    Finished,
    Failed,
};
Q_ENUM_NS(RunState)

/// What a replay does once it has reached its step.
enum class Arrival { Stay, Pause, Continue };

} // namespace karakuri
