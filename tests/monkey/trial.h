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

Trial playAtRandom(quint32 seed, int steps);
Trial replay(const QStringList &steps);
/// Leaves out as many steps as it can in that time, while the finding stays the same.
Trial shorten(Trial trial, std::chrono::seconds time);

} // namespace karakuri::monkey
