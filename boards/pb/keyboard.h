#pragma once

#include <QList>
#include <QRectF>
#include <QString>

#include <functional>

class QPainter;

namespace karakuri::pb {

/// The names of the keys that give no character. Any other key is named by its character.
namespace key {
inline const QString mode = "MODE";
inline const QString shift = "SHIFT";
inline const QString left = "LEFT";
inline const QString right = "RIGHT";
inline const QString erase = "DEL";
inline const QString clear = "AC";
inline const QString stop = "STOP";
inline const QString turn = "TURN";
inline const QString execute = "EXE";
} // namespace key

struct Key {
    QString name;
    QString shifted;
    QRectF place; ///< in keys from the top left

    bool isControl() const { return name.size() > 1; }
    /// What it types. The extended mode has small letters, and symbols with the shift.
    QString text(bool isShifted, bool isExtended) const;
};

/// Where the keys lie within some bounds, and how they look.
class Keyboard {
public:
    enum class Position { Up, Down, Latched };

    struct Look {
        bool isDark = false;
        bool isExtended = false;
        std::function<Position(const Key &)> positionOf;
    };

    explicit Keyboard(const QRectF &bounds) : m_bounds(bounds) {}

    /// Each gives null if there is none.
    static const Key *keyNamed(const QString &name);
    const Key *keyAt(const QPointF &point) const;
    QRectF capOf(const Key &key) const;

    void paint(QPainter &painter, const Look &look) const;

private:
    QRectF slotOf(const Key &key) const;
    void paintKey(QPainter &painter, const Key &key, const Look &look) const;

    QRectF m_bounds;
};

} // namespace karakuri::pb
