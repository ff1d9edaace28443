#include "app/languages/zrf/game_keeper.h"

#include "app/documents/document.h"
#include "app/languages/zrf/game_history.h"
#include "boards/zrf/seating.h"

namespace karakuri::zrf {

GameKeeper::GameKeeper(const Document &document, GameHistory &history, Seating &seating,
                       QObject *parent)
    : QObject(parent), m_document(document), m_history(history), m_seating(seating)
{}

QJsonObject GameKeeper::keptPlay() const
{
    KeptGame kept = m_unopened;
    const Standing standing = m_history.standing();
    for (const Line &line : standing.lines.all()) {
        if (line.game.plyCount() == 0)
            continue;
        const bool isOver =
            line.game.legalMoves().empty() && standing.place == line.game.plyCount();
        if (&line == standing.lines.current() && !isOver) {
            std::vector<Player> computers = seatedPlayers(line.game.rules());
            std::erase_if(computers, [this](Player player) {
                return m_seating.seatOf(player) != Seat::Computer;
            });
            kept.bookmark = {kept.lines.size(), standing.place, computers};
        }
        kept.append(line);
    }
    return kept.lines.empty() ? QJsonObject() : writeKeptGame(kept);
}

bool GameKeeper::restorePlay(const QJsonObject &play, bool goesOn)
{
    std::optional<KeptGame> kept = readKeptGame(play);
    if (!kept)
        return false;
    if (!goesOn)
        kept->bookmark.reset();
    m_unopened.append(*kept);
    m_opening.start(
        [lines = m_unopened.lines](const BackgroundJob::Flag &cancelled) {
            return playAgain(lines, cancelled);
        },
        [this](std::vector<std::optional<Line>> played) { take(std::move(played)); });
    return true;
}

void GameKeeper::take(std::vector<std::optional<Line>> played)
{
    const KeptGame kept = std::exchange(m_unopened, {});
    std::optional<KeptGame::Bookmark> bookmark;
    std::vector<Line> lines;
    for (std::size_t index = 0; index < played.size(); ++index) {
        std::optional<Line> &line = played[index];
        if (!line) {
            m_unopened.lines.push_back(kept.lines[index]);
            continue;
        }
        if (kept.bookmark && kept.bookmark->line == index)
            bookmark = {lines.size(), kept.bookmark->place, kept.bookmark->computers};
        line->revision = m_document.edits().revision();
        lines.push_back(std::move(*line));
    }

    // A game that has been begun or opened in the meantime stays on the board.
    const Line *present = m_history.lines().current();
    if (bookmark && (!present || present->game.plyCount() == 0)) {
        goOn(std::move(lines), *bookmark);
        emit noticed(tr("The game is back where you left it."));
    } else {
        m_history.addEarlier(std::move(lines));
    }
    if (!m_unopened.lines.empty())
        emit noticed(
            tr("Some lines of the last game cannot be played again. They are still kept."));
}

void GameKeeper::goOn(std::vector<Line> lines, const KeptGame::Bookmark &bookmark)
{
    GameLines all(std::move(lines), bookmark.line);
    all.addEarlier(m_history.lines().all());
    for (const Player player : bookmark.computers)
        m_seating.setSeat(player, Seat::Computer);
    m_seating.cover();
    m_history.restore({std::move(all), bookmark.place});
}

} // namespace karakuri::zrf
