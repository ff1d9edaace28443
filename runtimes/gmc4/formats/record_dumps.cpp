#include "runtimes/gmc4/formats/record_dumps.h"

#include "runtimes/core/language/text.h"
#include "runtimes/gmc4/syntax/flow.h"
#include "runtimes/gmc4/syntax/notation.h"

#include <algorithm>
#include <numeric>

namespace karakuri::gmc4 {

namespace {

Message cutShort()
{
    return Message::tr("The file is cut short: its end is missing");
}

SourceRange rangeIn(std::string_view text, std::string_view part)
{
    const auto begin = static_cast<Offset>(part.data() - text.data());
    return {begin, static_cast<Offset>(begin + part.size())};
}

/// What lies between the next `opening` in `rest` and the `closing` after it. Consumes all three.
std::optional<std::string_view> takeBetween(std::string_view &rest, std::string_view opening,
                                            char closing)
{
    const std::size_t found = rest.find(opening);
    if (found == std::string_view::npos)
        return std::nullopt;
    rest.remove_prefix(found + opening.size());
    const std::string_view inside = rest.substr(0, rest.find(closing));
    rest.remove_prefix(inside.size());
    return trimmed(inside);
}

/// Returns whether it is the record that ends the file.
bool readRecord(const Lexeme &record, Dump &dump)
{
    constexpr std::size_t headerBytes = 4;
    std::vector<std::int64_t> bytes;
    for (std::size_t at = 0; at + 1 < record.text.size(); at += 2)
        bytes.push_back(*parseInteger(record.text.substr(at, 2), 16));
    if (record.text.size() % 2 != 0 ||
        std::ssize(bytes) != bytes.front() + std::int64_t{headerBytes} + 1) {
        dump.error(record.range, Message::tr("This record is not as long as it says"));
        return false;
    }
    if (std::accumulate(bytes.begin(), bytes.end(), std::int64_t{0}) % 0x100 != 0) {
        dump.error(record.range, Message::tr("This record's checksum is wrong"));
        return false;
    }

    const std::int64_t address = bytes[1] * 0x100 + bytes[2];
    const std::int64_t type = bytes[3];
    for (std::size_t at = headerBytes; at + 1 < bytes.size(); ++at) {
        const auto begin = static_cast<Offset>(record.range.begin + 2 * at);
        if (type == 0)
            dump.placeValue(address + static_cast<std::int64_t>(at - headerBytes), bytes[at],
                            {begin, begin + 2});
        else if (bytes[at] != 0)
            dump.error(record.range, Message::tr("This address is outside memory"));
    }
    return type == 1;
}

/// Forgets the F that fills the rest of the program area and of the data area, but not one that
/// completes an instruction.
void dropPadding(Assembly &assembly)
{
    Image kept = assembly.image;
    for (const int end : {loadableCells, dataStart}) {
        for (int cell = end - 1; cell >= 0 && kept[cell].value_or(erased) == erased; --cell)
            kept[cell].reset();
    }
    const Flow flow = traceFlow(kept);
    int endOfInstruction = 0;
    for (Address cell = 0; cell < loadableCells; ++cell) {
        if (kept[cell] && flow.reaches(cell))
            endOfInstruction = cell + lengthOf(static_cast<Opcode>(*kept[cell]));
        if (!kept[cell] && cell >= endOfInstruction) {
            assembly.image[cell].reset();
            assembly.origins[cell] = {};
        }
    }
}

} // namespace

void readIntelHex(const std::vector<ScannedLine> &lines, Dump &dump)
{
    bool hasEnded = false;
    for (const ScannedLine &line : lines) {
        const std::vector<Lexeme> &words = line.lexemes;
        if (words.size() == 2 && words[0].isMark(":") && isHex(words[1].text))
            hasEnded = readRecord(words[1], dump);
        else
            dump.assembly.report(notCode(line.range));
    }
    if (!hasEnded && dump.assembly.diagnostics.empty())
        dump.error(lines.back().range, cutShort());
}

void readFxp(std::string_view text, Dump &dump)
{
    std::string_view rest = text;
    std::int64_t address = 0;
    while (const std::optional<std::string_view> tag = takeBetween(rest, "<string", '<')) {
        const std::string_view cell = tag->starts_with('>') ? trimmed(tag->substr(1)) : *tag;
        dump.placeValue(address++, parseInteger(cell, 16), rangeIn(text, cell));
    }
    if (rest.find("</ArrayOfString>") == std::string_view::npos)
        dump.error(rangeIn(text, rest.substr(0, 0)), cutShort());
    dropPadding(dump.assembly);
}

void readRawJson(std::string_view text, Dump &dump)
{
    // Inside a JSON string these keys would have a backslash before their closing quote.
    std::string_view rest = text;
    while (const std::optional<std::string_view> position = takeBetween(rest, "\"pos\":\"", '"')) {
        const std::optional<std::string_view> cells = takeBetween(rest, "\"data\":[", ']');
        std::int64_t address =
            std::min<std::int64_t>(parseInteger(*position).value_or(-1), memoryCells);
        if (!cells || cells->empty())
            continue;
        for (const std::string_view cell : split(*cells, ','))
            dump.placeValue(address++, parseInteger(trimmed(cell)), rangeIn(text, cell));
    }
    if (!trimmed(text).ends_with(']'))
        dump.error(rangeIn(text, rest.substr(0, 0)), cutShort());
}

} // namespace karakuri::gmc4
