#include "runtimes/pb/syntax/directives.h"

#include "runtimes/core/language/contains.h"
#include "runtimes/core/language/text.h"
#include "runtimes/pb/syntax/writer.h"

#include <algorithm>

namespace karakuri::pb {

namespace {

/// A line end in a note would turn the rest of it into program text.
std::string onOneLine(std::string_view text)
{
    std::string line(trimmed(text));
    std::ranges::replace_if(
        line, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    return line;
}

/// Puts whole lines at the start of a text line, or at the end of a file that may lack its own.
TextEdit insertLines(const SourceFile &source, Offset at, std::string lines)
{
    if (source.rangeOfLine(source.lineAt(at)).begin != at)
        lines.insert(0, lineEndOf(source));
    return {{at, at}, std::move(lines)};
}

} // namespace

std::vector<TextEdit> replaceDirectives(const SourceFile &source, const Listing &listing,
                                        const std::vector<std::string> &names,
                                        const std::vector<DirectiveText> &directives)
{
    const std::string lineEnd = lineEndOf(source);
    std::string added;
    for (const DirectiveText &directive : directives)
        added += "#" + directive.name + " " + onOneLine(directive.argument) + lineEnd;

    std::vector<TextEdit> edits;
    bool hasVersion = false;
    for (const Directive &directive : listing.directives) {
        hasVersion = hasVersion || directive.name == "karakuri";
        if (contains(names, directive.name))
            edits.push_back({wholeLineAt(source, directive.range.begin), ""});
    }
    if (added.empty())
        return edits;

    if (!hasVersion)
        added.insert(0, "#karakuri " + std::to_string(directivesVersion) + lineEnd);
    if (!edits.empty())
        edits.front().replacement = added;
    else if (listing.directives.empty())
        edits.push_back(insertLines(source, 0, added));
    else
        edits.push_back(insertLines(
            source, wholeLineAt(source, listing.directives.back().range.begin).end, added));
    return edits;
}

std::vector<TextEdit> setNote(const SourceFile &source, const Listing &listing, CellIndex cell,
                              std::string_view note)
{
    std::map<CellIndex, std::string> notes = listing.setup.notes;
    notes[cell] = trimmed(note);
    std::vector<DirectiveText> directives;
    for (const auto &[noted, text] : notes) {
        if (!text.empty())
            directives.push_back({"var", cellName(noted) + " " + text});
    }
    return replaceDirectives(source, listing, {"var"}, directives);
}

std::vector<TextEdit> setNote(const SourceFile &source, const ProgramLine &line,
                              std::string_view note)
{
    const std::string text = onOneLine(note);
    return {{line.noteRange, text.empty() ? "" : "# " + text + lineEndOf(source)}};
}

std::optional<std::vector<TextEdit>> enterLine(const SourceFile &source, const Listing &listing,
                                               Area area, const std::string &typed)
{
    const Listing alone = readListing({"", typed}, listing.version);
    if (alone.lines.size() + alone.dropped.size() != 1 || hasErrors(alone.diagnostics))
        return std::nullopt;
    const ProgramLine &line = alone.lines.empty() ? alone.dropped.front() : alone.lines.front();
    const LineId id{area, line.id.number};
    const ProgramLine *old = listing.find(id);
    if (line.body.empty() && !old)
        return std::vector<TextEdit>();
    if (line.body.empty())
        return {{{{old->noteRange.begin, wholeLineAt(source, old->range.begin).end}, ""}}};

    const std::string text =
        writeLine(id.number, line.codes(), notationOf(source, listing), listing.version);
    if (old)
        return {{{old->range, text}}};

    const std::string lineEnd = lineEndOf(source);
    const std::span<const ProgramLine> lines = listing.area(area);
    const auto after = std::ranges::lower_bound(lines, id, {}, &ProgramLine::id);
    if (after != lines.end())
        return {{insertLines(source, wholeLineAt(source, after->noteRange.begin).begin,
                             text + lineEnd)}};
    if (!lines.empty())
        return {{insertLines(source, wholeLineAt(source, lines.back().range.begin).end,
                             text + lineEnd)}};
    const std::string heading = "[" + areaName(area) + "]" + lineEnd;
    return {
        {insertLines(source, static_cast<Offset>(source.text().size()), heading + text + lineEnd)}};
}

} // namespace karakuri::pb
