#pragma once

#include "runtimes/pb/syntax/listing.h"

class QString;

namespace karakuri {
class Document;
}

namespace karakuri::pb {

/// A document's present text, parsed on the spot. Edits are worked out from this, since the latest
/// compilation may be a keystroke behind.
struct CurrentListing {
    explicit CurrentListing(const Document &document);

    /// The program line on the text line at an offset, or null.
    const ProgramLine *lineAt(Offset offset) const;
    /// The area that a line typed there would belong to.
    Area areaAt(Offset offset) const;

    SourceFile source;
    Listing listing;
};

// Each is one step for Undo. An empty note removes the old one.

void annotate(Document &document, CellIndex cell, const QString &note);
void annotate(Document &document, LineId line, const QString &note);

} // namespace karakuri::pb
