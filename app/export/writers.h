#pragma once

#include "app/export/publication.h"

namespace karakuri {

/// Figures are left out.
QString writeText(const Publication &publication);

/// The code is fenced, without numbers or notes, so that a reader can copy it and run it.
QString writeMarkdown(const Publication &publication);

enum class Figures {
    Inline,
    AsImages, ///< for a viewer that knows <img> but not <svg>
};

/// A whole page that refers to no other file.
QString writeHtml(const Publication &publication, Figures figures = Figures::Inline);

/// The code alone, styled inline, since word processors and blogs drop a pasted style sheet.
QString writeRichText(const Publication &publication);

} // namespace karakuri
