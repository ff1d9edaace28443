#pragma once

namespace karakuri {

/// A portable package brings the fonts for code and for Japanese, which the system may lack.
void loadShippedFonts();

} // namespace karakuri
