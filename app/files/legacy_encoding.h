#pragma once

#include <QString>

namespace karakuri {

/// Of Windows-1252, Shift_JIS, EUC-JP and Windows-1251, the one in which the characters beyond
/// ASCII look most like something that a person wrote. "UTF-8" if none of them can read the bytes.
///
/// Statistical detectors want paragraphs of prose, whereas a program may have one π or one accent.
QString guessLegacyEncoding(const QByteArray &bytes);

} // namespace karakuri
