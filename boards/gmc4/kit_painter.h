#pragma once

#include "boards/gmc4/lights.h"

#include <QStringList>

class QPainter;

namespace karakuri::gmc4 {

/// All that varies in the kit's looks.
struct KitPicture {
    Lights lights;
    QStringList keysDown;
    QString latchedKey;
    QString highlightedKey; ///< the one to press next
    QString sound;          ///< the name of what is sounding
    QString status;

    bool operator==(const KitPicture &) const = default;
};

/// Draws in the units of kit_layout.h.
void paintKit(QPainter &painter, const KitPicture &picture);

} // namespace karakuri::gmc4
