#pragma once

#include <QAbstractButton>

class QGridLayout;

namespace karakuri::zrf {

struct TrayItem {
    int key = 0;
    QIcon icon;
    QString name;
    QString figure;        ///< a count or a price
    QString tooltip;       ///< rich text
    QString group;         ///< a heading, shown where it changes
    bool isDimmed = false; ///< it can still be selected, to ask why it cannot be used
};

/// Things beside the board that can be selected with a click, a drag or the keys.
class Tray : public QWidget {
    Q_OBJECT

public:
    enum class Style { Compact, Named };

    Tray(Style style, int columns, QWidget *parent = nullptr);

    void setItems(const std::vector<TrayItem> &items);
    void setSelected(std::optional<int> key);

signals:
    void picked(int key);
    void dragged(const QPoint &globalPosition);
    void released(const QPoint &globalPosition);

private:
    class Tile;

    void rebuild(const std::vector<TrayItem> &items);

    Style m_style;
    int m_columns;
    QGridLayout *m_grid;
    std::vector<Tile *> m_tiles;
};

} // namespace karakuri::zrf
