#pragma once

#include "app/common/background_job.h"
#include "app/languages/zrf/controller/stored_game.h"

#include <QObject>

namespace karakuri::zrf {

class GameController;

/// Turns a controller's lines into JSON, so that they outlast their tab, and puts them back.
class GameAutosave : public QObject {
    Q_OBJECT

public:
    explicit GameAutosave(GameController &controller) : m_controller(controller) {}

    /// Empty if no move has been played.
    QJsonObject save() const;
    /// Loads the lines in the background, and adds them to the controller's. With `goesOn`, play
    /// returns to where it was left. False if the JSON cannot be read.
    bool restore(const QJsonObject &json, bool goesOn);

signals:
    void noticed(const QString &text);

private:
    void take(std::vector<std::optional<LineOfPlay>> loaded);
    void goOn(std::vector<LineOfPlay> lines, const StoredGame::Bookmark &bookmark);

    GameController &m_controller;
    /// What is still being loaded, or could not be. It is saved with the rest.
    StoredGame m_unloaded;
    BackgroundJob m_loading;
};

} // namespace karakuri::zrf
