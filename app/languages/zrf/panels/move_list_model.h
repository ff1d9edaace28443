#pragma once

#include "app/languages/zrf/controller/game_controller.h"

#include <QAbstractTableModel>

namespace karakuri::zrf {

class GameTable;

/// The current line, as the viewer may know it. Row 0 is the start, so a row's number is a place.
class MoveListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NumberColumn, MoveColumn, StoryColumn, ColumnCount };

    /// The table lends its art.
    MoveListModel(GameController &controller, const GameTable &table, QObject *parent);

    QStringList lineTitles() const;
    int presentRow() const { return m_presentRow; }
    bool canGoToRow(int row) const { return row >= 0 && row < rowCount() && row != m_presentRow; }
    void goToRow(int row);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return ColumnCount; }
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

    void refresh();
    Player viewer() const { return m_controller.seating().viewer(); }
    QString notationOf(const Ply &ply) const;
    QString textOf(std::size_t ply, int column) const;

    GameController &m_controller;
    const GameLines &m_lines;
    const GameTable &m_table;
    int m_presentRow = 0;
    Content m_content;
};

} // namespace karakuri::zrf
