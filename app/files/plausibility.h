#pragma once

#include <QStringView>

namespace karakuri {

/// How much the characters beyond ASCII look like something that a person wrote. It only means
/// anything beside the score of the same bytes in another encoding.
///
/// Statistical detectors want paragraphs of prose, whereas a program may have one π or one accent.
qint64 plausibility(QStringView text);

} // namespace karakuri
