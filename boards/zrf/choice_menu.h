#pragma once

#include <functional>
#include <vector>

class QMenu;
class QWidget;

namespace karakuri::zrf {

class Art;
struct TableState;

/// Asks which of several legal moves is meant, as in a promotion. It deletes itself once closed.
/// `moves` and the argument of `onChosen` are indexes into the state's moves.
QMenu *createChoiceMenu(const Art &art, const TableState &state,
                        const std::vector<std::size_t> &moves,
                        const std::function<void(std::size_t)> &onChosen, QWidget *parent);

} // namespace karakuri::zrf
