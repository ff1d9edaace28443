#include "boards/zrf/choice_menu.h"

#include "boards/common/host_keyboard.h"
#include "boards/zrf/art.h"
#include "boards/zrf/narration.h"
#include "boards/zrf/table_state.h"

#include <QMenu>

#include <algorithm>

namespace karakuri::zrf {

namespace {

TypeId typeAfter(const Move &move)
{
    const bool changes = !move.segments.empty() && move.segments.back().becomes != noType;
    return changes ? move.segments.back().becomes : move.type;
}

} // namespace

QMenu *createChoiceMenu(const Art &art, const TableState &state,
                        const std::vector<std::size_t> &moves,
                        const std::function<void(std::size_t)> &onChosen, QWidget *parent)
{
    const Rules &rules = *state.rules;
    std::vector<TypeId> types;
    for (const std::size_t index : moves)
        types.push_back(typeAfter(state.moves[index]));

    auto *menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The Enter that opened it may still be held, and would choose the first move.
    dropStrayRepeats(menu);
    menu->setStyleSheet("QMenu { icon-size: 32px; menu-scrollable: 1 }");
    for (const std::size_t index : moves) {
        const Move &move = state.moves[index];
        const TypeId type = typeAfter(move);
        const bool isToldByType =
            moves.size() > 1 && type != noType && std::ranges::count(types, type) == 1;
        QString text = isToldByType ? Narration::shown(rules, rules.pieces[type].name)
                                    : QString::fromStdString(state.notations[index]);
        menu->addAction(type == noType ? QIcon() : art.iconOf(rules.newPiece(type, move.player)),
                        text.replace('&', "&&"), parent, [onChosen, index] { onChosen(index); });
    }
    menu->setActiveAction(menu->actions().front());
    return menu;
}

} // namespace karakuri::zrf
