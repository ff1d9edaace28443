#include "boards/gmc4/kit_layout.h"

#include "runtimes/gmc4/machine/monitor.h"

namespace karakuri::gmc4::layout {

QRectF led(int number)
{
    constexpr qreal pitch = 42;
    return {291 - number * pitch, 30, 22, 22};
}

const QList<Key> &keys()
{
    static const QList<Key> all = [] {
        constexpr std::array functions = {key::reset, key::run, key::increment, key::addressSet};
        constexpr qreal pitch = 49;
        constexpr qreal side = 43;
        QList<Key> list;
        for (int row = 0; row < 4; ++row) {
            const QPointF start = keypad.topLeft() + QPointF(8, 11 + (3 - row) * pitch);
            for (int column = 0; column < 4; ++column) {
                list.append({QString::number(row * 4 + column, 16).toUpper(),
                             {start + QPointF(column * (pitch - 2), 0), QSizeF(side - 1, side)}});
            }
            list.append({functions[row], {start + QPointF(190, 0), QSizeF(54, side)}});
        }
        list.append({key::hardReset, {32, 240, 20, 20}});
        return list;
    }();
    return all;
}

} // namespace karakuri::gmc4::layout
