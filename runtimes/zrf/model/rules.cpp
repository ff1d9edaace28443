#include "runtimes/zrf/model/rules.h"

#include "runtimes/zrf/model/code.h"

namespace karakuri::zrf {

std::string Rules::nameOf(const Piece &piece) const
{
    return players[piece.owner].name + ' ' + pieces[piece.type].name;
}

Message Rules::shown(std::string_view text) const
{
    return Message::byAuthor(text, translations.of(text));
}

Message Rules::shown(const Piece &piece) const
{
    return Message::verbatim("%1 %2").arg(shownPlayer(piece.owner)).arg(shownType(piece.type));
}

Message Rules::shownHelp(const Parameter &parameter, std::string_view otherwise) const
{
    return parameter.help.empty() ? Message::byAuthor(otherwise, translations.of(parameter.name))
                                  : shown(parameter.help);
}

Player Rules::opponentOf(Player player) const
{
    for (std::size_t step = 1; step < players.size(); ++step) {
        const auto other = static_cast<Player>((player + step) % players.size());
        if (!players[other].isNeutral && !players[other].isRandom)
            return other;
    }
    return player;
}

std::optional<Cell> Rules::findCell(std::string_view name) const
{
    return code->names.cells.find(name);
}

std::optional<Player> Rules::findPlayer(std::string_view name) const
{
    return code->names.players.find(name);
}

std::optional<TypeId> Rules::findType(std::string_view name) const
{
    return code->names.pieces.find(name);
}

Position blankPosition(const Rules &rules)
{
    Position position(rules);
    for (const Counter &counter : rules.counters) {
        for (const Player player : rules.playerIds())
            position.setCounter(counter.slotOf(player), counter.start);
    }
    return position;
}

std::vector<Player> contestantsOf(const Rules &rules)
{
    std::vector<Player> contestants;
    for (const Player player : rules.playerIds()) {
        if (!rules.players[player].isNeutral && !rules.players[player].isRandom)
            contestants.push_back(player);
    }
    return contestants;
}

} // namespace karakuri::zrf
