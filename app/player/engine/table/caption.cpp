#include "app/player/engine/table/table.h"
#include "runtimes/core/language/text.h"
#include "runtimes/zrf/guide/goal_words.h"

namespace karakuri::player {

using namespace zrf;

namespace {

Message adviceOn(const Table &table)
{
    const Rules &rules = table.rules();
    const MovePicker &picker = table.picker;
    if (const Piece piece = picker.selectedPiece();
        picker.selection().from != noCell && !picker.isInChain() && table.isVisible(piece)) {
        const std::string &help = rules.pieces[piece.type].help;
        return Message::verbatim("%1 — %2")
            .arg(rules.shown(piece))
            .arg(help.empty() ? Message::verbatim(rules.nameOf(picker.selection().from))
                              : rules.shown(help));
    }
    if (table.state().moves.empty())
        return {};
    if (picker.isInChain())
        return picker.passes().empty()
                   ? Message::tr("This piece must go on.")
                   : Message::tr("This piece may go on, or you can end the turn.");
    if (const ItemId bought = picker.selection().bought; bought != noItem) {
        return (picker.targets().empty()
                    ? Message::tr("%1 cannot be bought now; click a cell to see why. %2")
                    : Message::tr("Click a lit cell to buy %1. %2"))
            .arg(rules.shown(rules.shop[bought].name))
            .arg(rules.shown(rules.shop[bought].help));
    }
    if (picker.passes().size() == table.state().moves.size())
        return rules.shop.empty() ? Message::tr("There is nothing to do but pass.")
                                  : Message::tr("There is nothing more to do but end the turn.");
    if (!rules.shop.empty())
        return Message::tr("Buy from the shop, and then move a piece or end the turn.");
    return picker.obviousDrop() ? Message::tr("Click one of the marked places.") : Message();
}

} // namespace

Json captionOf(const Table &table)
{
    const TableState &state = table.state();
    const Rules &rules = table.rules();
    std::vector<std::string> news;
    for (const Message &announcement : state.announcements)
        news.push_back(table.cartridge.translated(announcement));
    const auto caption = [&](const char *tone, const Message &headline, const Message &detail) {
        const bool hasNews = !state.coveredFor && !table.refusal;
        return Json{{"tone", tone},
                    {"headline", table.cartridge.translated(headline)},
                    {"news", hasNews ? joined(news, " · ") : ""},
                    {"detail", table.cartridge.translated(detail)}};
    };

    const Message name = rules.shownPlayer(state.chooser());
    if (state.coveredFor) {
        return caption("plain", Message::tr("Over to %1").arg(name),
                       Message::tr("This game has secrets. Everyone else should look away."));
    }
    if (table.refusal)
        return caption("refusal", Message::tr("Why not?"), *table.refusal);
    if (state.fault)
        return caption("refusal", Message::tr("The rules have failed."), state.fault->message);
    if (state.outcome)
        return caption("result", describe(rules, *state.outcome), reasonFor(rules, *state.outcome));
    const Message headline = state.seats[state.chooser()] != Seat::Person
                                 ? Message::tr("%1 is thinking…")
                             : state.view.checks.empty() ? Message::tr("%1 to move.")
                                                         : Message::tr("%1 is in check.");
    return caption("plain", headline.arg(name), adviceOn(table));
}

} // namespace karakuri::player
