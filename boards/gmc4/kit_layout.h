#pragma once

#include <QList>
#include <QRectF>
#include <QString>

/// Where things are on the panel, in units of its own that the widget scales.
namespace karakuri::gmc4::layout {

inline constexpr QSizeF size{520, 316};
inline constexpr QRectF digit{30, 104, 84, 116};
inline constexpr QRectF speaker{134, 116, 92, 92};
inline constexpr QRectF keypad{244, 88, 260, 212};

QRectF led(int number);

struct Key {
    QString name; ///< as the monitor knows it
    QRectF place;

    bool isDigit() const { return name.size() == 1; }
};

/// The twenty of the keypad, and last the hard-reset button.
const QList<Key> &keys();

} // namespace karakuri::gmc4::layout
