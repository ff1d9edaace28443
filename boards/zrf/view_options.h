#pragma once

#include "boards/zrf/art.h"
#include "boards/zrf/board_geometry.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;

namespace karakuri::zrf {

class Seating;

/// How the user likes the board shown. As a widget it offers the overlays and the choice of whose
/// view to see; its actions() are for a menu.
class ViewOptions : public QWidget {
    Q_OBJECT

public:
    explicit ViewOptions(Seating &seating, QWidget *parent = nullptr);

    void setArt(std::shared_ptr<Art> art);
    BoardGeometry::Options geometryOptions() const;
    /// Indexes into Rules::regions.
    std::vector<std::size_t> overlays() const;

signals:
    void changed();

private:
    QAction *addSwitch(const QString &text);
    void offerViewers(const Rules &rules);
    void offerOverlays(const Rules &rules);

    Seating &m_seating;
    std::shared_ptr<Art> m_art;
    QAction *m_flip;
    QAction *m_coordinates;
    QAction *m_offstage;
    QAction *m_nextSet;
    QComboBox *m_viewer;
    QBoxLayout *m_overlayRow;
    std::map<std::size_t, QCheckBox *> m_overlays;
};

} // namespace karakuri::zrf
