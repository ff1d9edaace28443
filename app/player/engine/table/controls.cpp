#include "app/player/engine/names.h"
#include "app/player/engine/table/table.h"
#include "runtimes/core/language/text.h"
#include "runtimes/zrf/ai/computer_player.h"
#include "runtimes/zrf/game/notation.h"

namespace karakuri::player {

using namespace zrf;

namespace {

constexpr std::size_t mostPliesListed = 12;

/// Each control carries the request that using it makes, so the page need not know what it does.
class ControlList {
public:
    explicit ControlList(const Table &table)
        : m_table(table), m_state(table.state()), m_rules(table.rules())
    {}

    Json take() const
    {
        Json groups = Json::array({actions()});
        if (m_state.coveredFor)
            return groups;
        if (!m_rules.shop.empty())
            groups.push_back(shop());
        for (const Player player : contestantsOf(m_rules))
            groups.push_back(cardOf(player));
        groups.push_back(options());
        groups.push_back(latestMoves());
        return groups;
    }

private:
    std::string said(const Message &message) const { return m_table.cartridge.translated(message); }

    std::string shown(std::string_view text) const { return said(m_rules.shown(text)); }

    static Json button(const std::string &label, const char *verb, std::size_t index = 0)
    {
        return {{"label", label}, {"request", {{"verb", verb}, {"index", index}}}};
    }

    /// The page puts the chosen option's index into the request.
    Json menu(const Message &label, const char *verb, const std::vector<std::string> &options,
              std::size_t chosen) const
    {
        Json control = button(said(label), verb);
        control.update({{"options", options}, {"chosen", chosen}});
        return control;
    }

    Json choice(std::size_t index) const
    {
        const Move &move = m_state.moves[index];
        Json control = button(abridge(m_rules, m_state.notations[index]), "play", index);
        if (move.type != noType)
            control["icon"] = name::piece(m_rules.newPiece(typeAfter(move), move.player));
        return control;
    }

    Json actions() const
    {
        const MovePicker &picker = m_table.picker;
        const Message chooser = m_rules.shownPlayer(m_state.chooser());
        Json controls = Json::array();
        for (const std::size_t index : m_table.choices.empty() ? picker.changes() : m_table.choices)
            controls.push_back(choice(index));
        if (m_state.offersHandOver) {
            const Message label = m_state.coveredFor ? Message::tr("Show the Board to %1")
                                                     : Message::tr("Hand Over to %1");
            controls.push_back(button(said(label.arg(chooser)), "handOver"));
        }
        if (const std::vector<std::size_t> passes = picker.passes(); !passes.empty()) {
            const bool endsTurn = !m_rules.shop.empty() || picker.isInChain();
            controls.push_back(
                button(said(endsTurn ? Message::tr("End Turn") : Message::tr("Pass")), "play",
                       passes.front()));
        }
        if (m_table.sitting.canTakeBack())
            controls.push_back(button(said(Message::tr("Take Back")), "takeBack"));
        if (m_state.outcome)
            controls.push_back(button(said(Message::tr("New Game")), "restart"));
        return {{"kind", "actions"},
                {"text", m_state.coveredFor ? "" : figuresOf(std::nullopt)},
                {"controls", controls}};
    }

    Json shop() const
    {
        const View &view = m_state.view;
        const Player buyer =
            view.viewer == allSeeing ? m_rules.turnOf(view.position).mover : view.viewer;
        const auto funds = m_rules.currency
                               ? std::optional(view.position.counter(
                                     m_rules.counters[*m_rules.currency].slotOf(buyer)))
                               : std::nullopt;
        Json controls = Json::array();
        for (std::size_t index = 0; index < view.prices.size(); ++index) {
            const Number price = view.prices[index][buyer];
            controls.push_back(button(shown(m_rules.shop[index].name), "buy", index));
            controls.back().update({{"icon", name::item(index, buyer)},
                                    {"figure", std::to_string(price)},
                                    {"tip", shown(m_rules.shop[index].help)},
                                    {"isDimmed", funds && price > *funds},
                                    {"isPressed", m_table.picker.selection().bought == index}});
        }
        Json group{{"kind", "tray"}, {"title", said(Message::tr("Shop"))}, {"controls", controls}};
        if (funds)
            group["text"] = figure(m_rules.counters[*m_rules.currency].title, *funds);
        return group;
    }

    std::string figure(const std::string &title, Number value) const
    {
        return shown(title) + "\u00A0" + std::to_string(value);
    }

    std::string figuresOf(std::optional<Player> player) const
    {
        const View &view = m_state.view;
        std::vector<std::string> figures;
        for (const Counter &counter : m_rules.counters) {
            if (counter.isPerPlayer == player.has_value() && !counter.title.empty())
                figures.push_back(figure(
                    counter.title, view.position.counter(counter.slotOf(player.value_or(0)))));
        }
        for (std::size_t index = 0; player && index < view.readouts.size(); ++index)
            figures.push_back(figure(m_rules.readouts[index].title, view.readouts[index][*player]));
        return joined(figures, " · ");
    }

    Json cardOf(Player player) const
    {
        const Position &position = m_state.view.position;
        const bool hasTurn = !m_state.outcome && m_state.chooser() == player;
        // A player who moves for another side drops from that side's pool.
        const Player owner = hasTurn ? m_rules.turnOf(position).mover : player;
        Json pool = Json::array();
        for (const TypeId type : m_rules.typeIds()) {
            const Number count = position.pool(owner, type);
            const Piece piece = m_rules.newPiece(type, owner);
            if (count <= 0 || m_rules.pieces[type].isDummy || !m_table.isVisible(piece))
                continue;
            pool.push_back(
                button(shown(m_rules.pieces[type].name), hasTurn ? "drop" : "look", type));
            pool.back().update(
                {{"icon", name::piece(piece)},
                 {"figure", count < 1000 ? std::to_string(count) : "999+"},
                 {"tip", shown(m_rules.pieces[type].help)},
                 {"isPressed", hasTurn && m_table.picker.selection().dropped == type}});
        }
        return {{"kind", "tray"},
                {"title", shown(m_rules.players[player].name)},
                {"icon", name::swatch(player)},
                {"text", figuresOf(player)},
                {"isActive", hasTurn},
                {"controls", pool}};
    }

    Json options() const
    {
        Json controls = Json::array();
        if (const std::vector<std::string> titles = m_table.variants.titles(); titles.size() > 1)
            controls.push_back(menu(Message::tr("Variant"), "variant", titles, m_table.variant));
        if (contestantsOf(m_rules).size() > 1)
            addOpponentMenus(controls);
        if (!m_rules.options.preventFlipping)
            controls.push_back(button(said(Message::tr("Flip Board")), "flip"));
        for (std::size_t index = 0; index < m_rules.regions.size(); ++index) {
            if (m_rules.regions[index].title.empty())
                continue;
            controls.push_back(button(shown(m_rules.regions[index].title), "region", index));
            controls.back()["isPressed"] = !m_table.hiddenRegions.contains(index);
        }
        return {{"kind", "options"}, {"controls", controls}};
    }

    void addOpponentMenus(Json &controls) const
    {
        const std::vector<Player> players = contestantsOf(m_rules);
        std::vector<std::string> sides;
        for (const Player player : players)
            sides.push_back(said(Message::tr("Play %1").arg(m_rules.shownPlayer(player))));
        sides.push_back(said(Message::tr("No computer")));
        const auto side = std::ranges::find(players, m_table.sitting.side().value_or(noPlayer));
        controls.push_back(menu(Message::tr("Your side"), "side", sides, side - players.begin()));

        std::vector<std::string> titles;
        for (const Level &level : levels())
            titles.push_back(said(level.title));
        controls.push_back(
            menu(Message::tr("The computer's level"), "level", titles, m_table.level));
    }

    Json latestMoves() const
    {
        const Game &game = m_table.sitting.game();
        std::vector<std::string> lines;
        const std::size_t count = std::min(game.plyCount(), mostPliesListed);
        for (std::size_t index = game.plyCount(); lines.size() < count;) {
            const Ply &ply = game.ply(--index);
            lines.push_back(std::to_string(ply.number) + ". " +
                            shown(m_rules.players[ply.chooser].name) + ": " +
                            abridge(m_rules, ply.observedBy(m_state.view.viewer).notation));
        }
        return {{"kind", "log"}, {"text", joined(lines, "\n")}, {"controls", Json::array()}};
    }

    const Table &m_table;
    const TableState &m_state;
    const Rules &m_rules;
};

} // namespace

Json controlsOf(const Table &table)
{
    return ControlList(table).take();
}

} // namespace karakuri::player
