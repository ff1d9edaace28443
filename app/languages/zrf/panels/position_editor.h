#pragma once

#include "boards/zrf/art.h"
#include "boards/zrf/board_geometry.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace karakuri::zrf {

class BoardView;
class PositionForm;
class Tray;

/// Sets up everything that a position holds, to play on from or to save.
class PositionEditor : public QDialog {
    Q_OBJECT

public:
    PositionEditor(std::shared_ptr<const Art> art, Position position,
                   const BoardGeometry::Options &options, QWidget *parent);

    const Position &position() const { return m_position; }

private:
    QWidget *createTools();
    QLayout *createButtons();
    void stockPalette();
    void load(Position position);
    void refresh();

    void useToolOn(Cell cell);
    void moveSelectedTo(Cell cell);
    void erase(Cell cell);
    void select(Cell cell);
    void setAttributeOfSelected(std::size_t attribute, bool value);
    void readFrom(const QString &path);

    std::shared_ptr<const Art> m_art;
    const Rules &m_rules;
    Position m_position;
    int m_tool; ///< a type to place, or one of the tools before them
    Cell m_selected = noCell;
    Layer m_layer = 0;

    BoardView *m_board;
    QComboBox *m_owner;
    Tray *m_palette;
    PositionForm *m_form;
    std::vector<QCheckBox *> m_attributes;
};

} // namespace karakuri::zrf
