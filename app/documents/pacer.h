#pragma once

#include "runtimes/core/run/gate.h"

namespace karakuri {

/// Ties a machine's clock to the wall's, at some multiple of the real machine's speed.
class Pacer {
public:
    static constexpr double flatOut = std::numeric_limits<double>::infinity();

    explicit Pacer(double speed) : m_speed(speed) {}

    double speed() const { return m_speed; }
    bool isFlatOut() const { return m_speed == flatOut; }
    void setSpeed(double speed) { m_speed = speed; }

    /// Says that the machine's clock reads this now, so that it need not make up for lost time.
    void synchronise(Duration machineTime)
    {
        m_machineTime = machineTime;
        m_wallTime = Gate::WallClock::now();
    }

    /// How far the machine's clock should have come. It always allows one step.
    Duration due() const
    {
        if (isFlatOut())
            return Duration::max();
        const auto elapsed = (Gate::WallClock::now() - m_wallTime) * m_speed;
        return m_machineTime + std::chrono::duration_cast<Duration>(elapsed) + Duration(1);
    }

private:
    double m_speed;
    Duration m_machineTime{};
    Gate::WallClock::time_point m_wallTime;
};

} // namespace karakuri
