#pragma once

#include "runtimes/zrf/model/rules.h"

#include <QWidget>

class QComboBox;
class QTableWidget;

namespace karakuri::zrf {

/// The parts of a position that are not on the board: the turn, the last move, counters and pools.
class PositionForm : public QWidget {
    Q_OBJECT

public:
    /// The rules must outlive it.
    explicit PositionForm(const Rules &rules, QWidget *parent = nullptr);

    void read(const Position &position);
    void write(Position &position) const;

signals:
    void edited();

private:
    struct Figure {
        int row = 0;
        int column = 0;
        std::size_t slot = 0;
        bool isPool = false;
    };

    /// With `hasNone`, the first entry stands for no index at all.
    QComboBox *choice(const QString &name, const QStringList &entries, bool hasNone);
    void listFigures();

    const Rules &m_rules;
    QComboBox *m_turn;
    QComboBox *m_lastFrom;
    QComboBox *m_lastTo;
    QComboBox *m_chainCell;
    QComboBox *m_chainType;
    QTableWidget *m_table;
    std::vector<Figure> m_figures;
};

} // namespace karakuri::zrf
