#include "app/languages/pb/current_listing.h"

#include "app/documents/document.h"
#include "runtimes/pb/pb_language.h"
#include "runtimes/pb/syntax/directives.h"

namespace karakuri::pb {

CurrentListing::CurrentListing(const Document &document)
    : source(document.path().toStdString(), document.text()),
      listing(readListing(source, document.settings()))
{}

const ProgramLine *CurrentListing::lineAt(Offset offset) const
{
    const int textLine = source.lineAt(offset);
    for (const ProgramLine &line : listing.lines) {
        if (source.lineAt(line.range.begin) == textLine)
            return &line;
    }
    return nullptr;
}

Area CurrentListing::areaAt(Offset offset) const
{
    Area area{};
    for (const Heading &heading : listing.headings) {
        if (heading.range.begin <= offset)
            area = heading.area;
    }
    return area;
}

void annotate(Document &document, CellIndex cell, const QString &note)
{
    const CurrentListing current(document);
    document.applyEdits(setNote(current.source, current.listing, cell, note.toStdString()));
}

void annotate(Document &document, LineId line, const QString &note)
{
    const CurrentListing current(document);
    if (const ProgramLine *found = current.listing.find(line))
        document.applyEdits(setNote(current.source, *found, note.toStdString()));
}

} // namespace karakuri::pb
