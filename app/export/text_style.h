#pragma once

#include "app/export/export_document.h"

#include <QRgb>

/// The colours of print. They ignore the screen's theme, and are dark enough to photocopy.
namespace karakuri {

namespace printColour {
inline constexpr QRgb text = 0x1B1F27;
inline constexpr QRgb faint = 0x6A7180;
inline constexpr QRgb note = 0x2A6470;
inline constexpr QRgb rule = 0xCFD3DA;
inline constexpr QRgb shading = 0xF4F5F7;
inline constexpr QRgb heading = 0x23304A;
inline constexpr QRgb accent = 0xD2452F;
} // namespace printColour

struct TextStyle {
    QRgb colour = printColour::text;
    bool isBold = false;
    bool isItalic = false;

    bool operator==(const TextStyle &) const = default;
};

TextStyle styleOf(const CodeSpan &span, bool hasColour);

} // namespace karakuri
