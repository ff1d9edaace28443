#pragma once

#include "boards/gmc4/lights.h"

#include <QStringList>

class QPainter;

namespace karakuri::gmc4 {

/// All that varies in the panel's looks.
struct PanelPicture {
    Lights lights;
    QStringList keysDown;
    QString latchedKey;
    QString hintedKey; ///< the one to press next
    QString sound;     ///< the name of what is sounding
    QString status;

    bool operator==(const PanelPicture &) const = default;
};

/// Draws in the units of panel_layout.h.
void paintPanel(QPainter &painter, const PanelPicture &picture);

} // namespace karakuri::gmc4
