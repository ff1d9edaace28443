#include "app/languages/zrf/game_assets.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/files/paths.h"
#include "boards/zrf/game_table.h"
#include "boards/zrf/seating.h"

#include <QAction>
#include <QAudioDevice>
#include <QFileDialog>
#include <QMediaDevices>
#include <QSettings>
#include <QSoundEffect>

#include <algorithm>

namespace karakuri::zrf {

namespace {
constexpr const char *stockFolderKey = "zrf/stockFolder";
}

QString findAsset(const Document &document, const QString &name)
{
    const QString stock = QSettings().value(stockFolderKey).toString();
    for (const QString &neighbour :
         {document.path(), stock.isEmpty() ? stock : stock + "/rules.zrf",
          QString(":/examples/zrf/chess.zrf")}) {
        if (QString path = neighbour.isEmpty() ? neighbour : findRelativeFile(neighbour, name);
            !path.isEmpty())
            return path;
    }
    return {};
}

GameAssets::GameAssets(Session &session, GameTable &table, QObject *parent)
    : QObject(parent), m_session(session), m_table(table),
      m_chooseFolder(new QAction(tr("Folder of Stock Images and Sounds…"), this))
{
    connect(m_chooseFolder, &QAction::triggered, this, &GameAssets::chooseFolder);
    connect(&table, &GameTable::changed, this, &GameAssets::followGame);
}

void GameAssets::chooseFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(
        &m_table, m_chooseFolder->iconText(), QSettings().value(stockFolderKey).toString());
    if (folder.isEmpty())
        return;
    QSettings().setValue(stockFolderKey, folder);
    m_session.document().recompile();
}

void GameAssets::followGame()
{
    const Game *game = m_table.game();
    if (!game || std::exchange(m_pliesHeard, game->plyCount()) + 1 != game->plyCount())
        return;
    const auto sound = game->rules().sounds.find(clauseForLastPly(*game));
    if (sound != game->rules().sounds.end() && !sound->second.empty() && !m_session.scene().isMuted)
        play(findAsset(m_session.document(), toQString(sound->second)));
}

/// It goes by what the viewer may know, so that a sound gives no secret away.
const char *GameAssets::clauseForLastPly(const Game &game) const
{
    const Seating &seating = m_table.seating();
    if (const std::optional<Outcome> &outcome = game.outcome()) {
        const bool personWins =
            outcome->winner != noPlayer && seating.seatOf(outcome->winner) == Seat::Person;
        return outcome->isDraw() ? "draw-sound" : personWins ? "win-sound" : "loss-sound";
    }

    const Ply &ply = game.ply(game.plyCount() - 1);
    if (game.rules().options.silentRandomMoves && game.rules().players[ply.chooser].isRandom)
        return "";
    const std::vector<Event> &events = ply.observedBy(seating.viewer()).events;
    constexpr std::pair<Event::Kind, const char *> loudestFirst[] = {
        {Event::Kind::Removed, "capture-sound"},
        {Event::Kind::Changed, "change-sound"},
        {Event::Kind::Placed, "drop-sound"},
        {Event::Kind::Moved, "move-sound"}};
    for (const auto &sound : loudestFirst) {
        if (std::any_of(events.begin(), events.end(),
                        [&](const Event &event) { return event.kind == sound.first; }))
            return sound.second;
    }
    return "";
}

void GameAssets::play(const QString &path)
{
    if (path.isEmpty())
        return;
    emit soundPlayed(path);
    if (QMediaDevices::defaultAudioOutput().isNull())
        return;
    delete findChild<QSoundEffect *>();
    auto *effect = new QSoundEffect(this);
    effect->setSource(QUrl::fromLocalFile(path));
    effect->play();
}

} // namespace karakuri::zrf
