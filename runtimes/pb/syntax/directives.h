#pragma once

#include "runtimes/pb/syntax/listing.h"

/// Edits that keep notes and settings in a listing, in lines that other simulators skip.
namespace karakuri::pb {

struct DirectiveText {
    std::string name;
    std::string argument;
};

/// Replaces every directive with one of these names by the new ones, which go at the top with the
/// rest, under `#karakuri`.
std::vector<TextEdit> replaceDirectives(const SourceFile &source, const Listing &listing,
                                        const std::vector<std::string> &names,
                                        const std::vector<DirectiveText> &directives);

/// An empty note removes it.
std::vector<TextEdit> setNote(const SourceFile &source, const Listing &listing, CellIndex cell,
                              std::string_view note);
std::vector<TextEdit> setNote(const SourceFile &source, const ProgramLine &line,
                              std::string_view note);

/// Stores a line as the machine's WRT mode does: in its place, over any with its number, or
/// deleting that if there is only the number. Nothing, if the text has no number in front.
std::optional<std::vector<TextEdit>> enterLine(const SourceFile &source, const Listing &listing,
                                               Area area, const std::string &typed);

} // namespace karakuri::pb
