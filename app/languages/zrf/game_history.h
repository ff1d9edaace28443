#pragma once

#include "app/languages/zrf/game_lines.h"

#include <QAbstractTableModel>

namespace karakuri {
class Session;
}

namespace karakuri::zrf {

class GameTable;

/// All the lines, and where play stands on the current one.
struct Standing {
    GameLines lines;
    std::size_t place = 0; ///< in plies
    bool isHeld = false;   ///< by Pause, at the end of the line
};

/// The line of play that the session is on, as the viewer may know it, and the way to any moment
/// of any line. Row 0 is the start, so a row's number is a step of the debugger.
class GameHistory : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NumberColumn, MoveColumn, StoryColumn, ColumnCount };

    GameHistory(Session &session, GameTable &table, QObject *parent);

    const GameLines &lines() const { return m_lines; }
    QStringList lineTitles() const;
    int presentRow() const { return m_presentRow; }

    void goToRow(int row);
    void goToLine(std::size_t index);
    /// Adds a line from elsewhere, and goes to its end.
    void open(Line line);
    void addEarlier(std::vector<Line> lines);

    Standing standing() const;
    void restore(Standing standing);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void changed();

private:
    /// What the rows say, apart from which of them lie ahead.
    struct Content {
        const Ply *lastPly = nullptr;
        const Rules *rules = nullptr;
        int rows = 0;
        Player viewer = 0;

        bool operator==(const Content &) const = default;
    };

    Line lineOf(const Game &game) const;
    void beginLine();
    void follow();
    void publish(int presentRow);
    void arrive();
    void replay(Step steps);
    Player viewer() const;
    QString textOf(std::size_t ply, int column) const;

    Session &m_session;
    GameTable &m_table;
    GameLines m_lines;
    Settings m_settings; ///< of the run, which the document may since have left behind
    int m_presentRow = 0;
    Content m_published;
    /// The run that starts when a line is played again is no new game.
    bool m_isStartingReplay = false;
    std::optional<Step> m_destination; ///< while a line is being played again
    std::optional<bool> m_endsHeld;    ///< after restore(), until its place is reached
};

} // namespace karakuri::zrf
