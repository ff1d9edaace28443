#include "boards/common/board.h"

namespace karakuri {

Board::Board(QWidget *parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

bool Board::isDark() const
{
    return palette().window().color().lightness() < 128;
}

} // namespace karakuri
