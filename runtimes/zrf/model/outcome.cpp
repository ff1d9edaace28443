#include "runtimes/zrf/model/outcome.h"

#include "runtimes/zrf/model/rules.h"

namespace karakuri::zrf {

namespace {

Message describeDraw(Outcome::Cause cause)
{
    using enum Outcome::Cause;
    switch (cause) {
    case Count: return Message::tr("Draw, with equal numbers of pieces");
    case Stalemate: return Message::tr("Draw by stalemate");
    case Repetition: return Message::tr("Draw by repetition");
    case Agreement: return Message::tr("Draw by agreement");
    default: return Message::tr("The game is a draw");
    }
}

Message describeWin(Outcome::Cause cause)
{
    using enum Outcome::Cause;
    switch (cause) {
    case Count: return Message::tr("%1 wins with the most pieces");
    case Checkmate: return Message::tr("%1 wins by checkmate");
    case Stalemate: return Message::tr("%1 wins, as no move is left");
    case Repetition: return Message::tr("%1 wins by repetition");
    case Resignation: return Message::tr("%1 wins by resignation");
    default: return Message::tr("%1 wins");
    }
}

} // namespace

std::string resultWord(const Rules &rules, const Outcome &outcome)
{
    if (outcome.winner != noPlayer)
        return rules.players[outcome.winner].name;
    return outcome.isDraw() ? "draw" : "loss";
}

Message describe(const Rules &rules, const Outcome &outcome)
{
    if (outcome.isDraw())
        return describeDraw(outcome.cause);
    if (outcome.winner != noPlayer)
        return describeWin(outcome.cause).arg(rules.shownPlayer(outcome.winner));
    return (outcome.cause == Outcome::Cause::Resignation ? Message::tr("%1 resigns")
                                                         : Message::tr("%1 loses"))
        .arg(rules.shownPlayer(outcome.loser));
}

} // namespace karakuri::zrf
