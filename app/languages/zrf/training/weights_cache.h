#pragma once

#include "runtimes/zrf/evaluation/weights.h"
#include "runtimes/zrf/model/rules.h"

#include <QString>

namespace karakuri::zrf {

/// What the window has learnt, on the disk. Any thread may use a copy.
class WeightsCache {
public:
    enum class Shelf {
        Own,    ///< of this very text, variant and parameters
        Latest, ///< of this file and variant, however they have been edited since
    };

    static constexpr qint64 usualCapacity = qint64(64) << 20;

    /// In the user's folder for caches.
    WeightsCache();
    /// Beyond that many bytes, the files that have gone unused for longest are deleted.
    WeightsCache(QString folder, qint64 capacity);

    /// A damaged file is as good as none.
    std::optional<Weights> read(const Rules &rules, Shelf shelf) const;
    /// The rules' own, or else the latest.
    std::optional<Weights> recall(const Rules &rules) const;
    /// Fills both shelves, or says why it cannot.
    std::optional<Message> keep(const Rules &rules, const Weights &weights) const;
    void forget(const Rules &rules) const;
    /// Lets a variant's weights follow it to a file that has none, as after Save As.
    void carryOver(const Rules &from, const Rules &to) const;

private:
    QString pathOf(const Rules &rules, Shelf shelf) const;
    std::optional<Message> write(const QString &path, const Weights &weights) const;
    void trim() const;

    QString m_folder;
    qint64 m_capacity;
};

} // namespace karakuri::zrf
