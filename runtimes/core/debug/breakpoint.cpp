#include "runtimes/core/debug/breakpoint.h"

#include "runtimes/core/language/text.h"

#include <algorithm>

namespace karakuri {

std::vector<Site> sitesFrom(const Compilation &compilation, Offset offset, FileIndex file)
{
    const SourceFile &source = compilation.sources[file];
    const Program &program = *compilation.program;
    const Offset lineEnd = source.rangeOfLine(source.lineAt(offset)).end;
    std::vector<Site> sites = program.sitesIn({offset, std::max(offset, lineEnd), file});
    if (!sites.empty())
        return sites;

    std::optional<Offset> next;
    for (const SourceRange &site : program.sites()) {
        if (!site.isEmpty() && site.file == file && site.begin >= lineEnd)
            next = std::min(next.value_or(site.begin), site.begin);
    }
    return next ? program.sitesIn(source.rangeOfLine(source.lineAt(*next), file)) : sites;
}

std::optional<SourceRange> siteAround(const Program &program, Offset offset)
{
    std::optional<SourceRange> smallest;
    for (const SourceRange &site : program.sites()) {
        const bool holds =
            !site.isEmpty() && site.file == 0 && site.begin <= offset && offset <= site.end;
        if (holds && (!smallest || site.end - site.begin < smallest->end - smallest->begin))
            smallest = site;
    }
    return smallest;
}

Result<Breakpoint> parseBreakpoint(const Compilation &compilation, std::string_view text)
{
    constexpr std::string_view separator = " if ";
    const std::size_t split = lowerCased(text).find(separator);
    const std::string_view place = trimmed(text.substr(0, split));

    Breakpoint breakpoint;
    if (split != std::string_view::npos)
        breakpoint.condition = trimmed(text.substr(split + separator.size()));

    const SourceFile &source = compilation.sources.front();
    if (const std::optional<std::int64_t> line = parseInteger(place)) {
        if (*line >= 1 && *line <= source.lineCount())
            breakpoint.sites =
                sitesFrom(compilation, source.rangeOfLine(static_cast<int>(*line)).begin);
        if (breakpoint.sites.empty())
            return Message::tr("There is no code at or after line %1").arg(place);
        return breakpoint;
    }

    breakpoint.sites = compilation.program->sitesNamed(place);
    if (!breakpoint.sites.empty())
        return breakpoint;
    std::vector<std::string> names;
    for (const Symbol &symbol : compilation.symbols)
        names.push_back(symbol.name);
    return Diagnostic::error({}, Message::tr("There is no place called %1").arg(place))
        .suggesting(nearestName(place, names))
        .message;
}

} // namespace karakuri
