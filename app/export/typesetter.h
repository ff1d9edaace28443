#pragma once

#include "app/export/export_document.h"
#include "app/export/pages.h"

namespace karakuri {

/// Needs a QGuiApplication, for its fonts.
Pages typeset(const ExportDocument &document, const QPageSize &paper);

} // namespace karakuri
