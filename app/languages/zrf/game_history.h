#pragma once

#include "app/languages/zrf/game_lines.h"

#include <QAbstractTableModel>

namespace karakuri {
class Session;
}

namespace karakuri::zrf {

class GameTable;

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

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void changed();

private:
    void beginLine();
    void follow();
    void replay(Step steps);
    Player viewer() const;
    QString textOf(std::size_t ply, int column) const;

    Session &m_session;
    GameTable &m_table;
    GameLines m_lines;
    Settings m_settings; ///< of the run, which the document may since have left behind
    int m_presentRow = 0;
    /// While a line is being played again, the runs that start on the way are not new games.
    bool m_isReplaying = false;
};

} // namespace karakuri::zrf
