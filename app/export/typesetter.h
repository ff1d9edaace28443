#pragma once

#include "app/export/pages.h"
#include "app/export/publication.h"

namespace karakuri {

/// Needs a QGuiApplication, for its fonts.
Pages typeset(const Publication &publication, const QPageSize &paper);

} // namespace karakuri
