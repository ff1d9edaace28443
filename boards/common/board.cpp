#include "boards/common/board.h"

#include <QMenu>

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

void Board::offerCause(const QPoint &globalPosition, const std::function<void()> &ask)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("What Caused This?"), this, ask);
    menu->popup(globalPosition);
}

} // namespace karakuri
