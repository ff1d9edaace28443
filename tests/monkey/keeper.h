#pragma once

#include <QStringList>

#include <chrono>
#include <map>

namespace karakuri::monkey {

/// What came of one round, which was played by a process of its own.
struct Trial {
    QStringList steps;
    /// How many steps were taken in each circumstance.
    std::map<QString, int> circumstances;
    /// One line. Empty if all went well.
    QString finding;
    QString details;
};

/// Starts a build of the monkey for each round, and watches it from outside.
class Keeper {
public:
    Keeper(QString program, std::chrono::seconds timeToShorten);

    Trial playAtRandom(quint32 seed, int steps) const;
    Trial replay(const QStringList &steps) const;
    /// Leaves out as many steps as it has time to, while the finding stays the same.
    Trial shorten(Trial trial) const;

private:
    Trial runRound(const QStringList &arguments, const QStringList &script) const;

    QString m_program;
    std::chrono::seconds m_timeToShorten;
};

} // namespace karakuri::monkey
