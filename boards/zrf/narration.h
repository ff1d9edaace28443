#pragma once

#include "runtimes/zrf/game/game.h"

#include <QCoreApplication>

namespace karakuri::zrf {

/// Puts a game into words, from no more than one player's knowledge of it.
class Narration {
    Q_DECLARE_TR_FUNCTIONS(karakuri::zrf::Narration)

public:
    /// Rich text: the cell's name, what stands there, and how that moves.
    static QString tooltip(const Rules &rules, const View &view, Cell cell);
    /// Rich text: a name over its help.
    static QString help(const std::string &name, const std::string &help);
    /// Rich text, with the author's words kept as they are.
    static QString paragraph(const std::string &text);

    /// A sentence for each thing that the viewer saw happen in a ply, the announcements first.
    static QStringList story(const Game &game, std::size_t index, Player viewer);
    /// Only those that the rules themselves announce.
    static QStringList announcements(const Ply &ply, Player viewer);

    /// The viewer's notation of a ply, without the numbers that only a saved game needs.
    static QString notation(const Ply &ply, Player viewer);
    static QString nameOf(const Rules &rules, Player player);

private:
    static QString sentenceFor(const Rules &rules, const Event &event);
};

/// Those of a ply that the viewer saw, without book-keeping such as a king's noting that it has
/// moved.
std::vector<Event> noticeableEvents(const Game &game, std::size_t index, Player viewer);
bool bringsPiece(const Event &event);
/// The runtime's messages and an author's announcements may come without one.
QString withFullStop(const QString &sentence);

/// The index of the first ply of the latest turn that was not left to chance.
std::size_t startOfLastTurn(const Game &game);
/// The cells to mark as the last move, for that viewer.
std::vector<Cell> lastMoveCells(const Game &game, Player viewer);

} // namespace karakuri::zrf
