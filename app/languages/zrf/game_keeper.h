#pragma once

#include "app/common/background_job.h"
#include "app/languages/zrf/kept_game.h"

#include <QObject>

namespace karakuri {
class Document;
}

namespace karakuri::zrf {

class GameHistory;
class Seating;

/// Hands out the lines of a tab to be stored, and puts stored ones back.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    GameKeeper(const Document &document, GameHistory &history, Seating &seating, QObject *parent);

    /// See Workbench::keptPlay() and Workbench::restorePlay().
    QJsonObject keptPlay() const;
    bool restorePlay(const QJsonObject &play, bool goesOn);

signals:
    void noticed(const QString &text);

private:
    void take(std::vector<std::optional<Line>> played);
    void goOn(std::vector<Line> lines, const KeptGame::Bookmark &bookmark);

    const Document &m_document;
    GameHistory &m_history;
    Seating &m_seating;
    /// What is still being played again, or could not be. It is stored with the rest.
    KeptGame m_unopened;
    BackgroundJob m_opening;
};

} // namespace karakuri::zrf
