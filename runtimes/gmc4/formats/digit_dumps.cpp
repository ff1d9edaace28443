#include "runtimes/gmc4/formats/digit_dumps.h"

#include "runtimes/core/language/text.h"
#include "runtimes/gmc4/syntax/notation.h"

#include <algorithm>
#include <utility>

namespace karakuri::gmc4 {

namespace {

struct DigitLine {
    std::vector<Lexeme> words;     ///< all of them hex digits
    bool hasMarkedAddress = false; ///< as `00:` and `0x00` are

    std::int64_t cellsAfterFirstWord() const
    {
        std::int64_t count = 0;
        for (const Lexeme &word : Lexemes(words).subspan(1))
            count += std::ssize(word.text);
        return count;
    }
};

/// As in `03-05 F03`.
bool givesLastAddress(const DigitLine &line)
{
    if (line.words.size() < 3 || line.words[0].text.size() != 2 || line.words[1].text.size() != 2)
        return false;
    const std::int64_t span =
        *parseInteger(line.words[1].text, 16) - *parseInteger(line.words[0].text, 16) + 1;
    return span == line.cellsAfterFirstWord() - 2;
}

std::optional<DigitLine> digitLineOf(Lexemes words)
{
    if (words.empty() || !words.front().isWord())
        return std::nullopt;
    DigitLine line{{words.front()}};
    std::string &first = line.words.front().text;
    words = words.subspan(1);

    if (const std::optional<std::string> digits = markedHexDigits(first);
        digits && !words.empty()) {
        first = *digits;
        line.hasMarkedAddress = true;
    }
    const auto endsAddress = [](const Lexeme &mark) {
        return mark.isMark(":") || mark.isMark("-") || mark.isMark("=");
    };
    const bool hasDash = !words.empty() && words.front().isMark("-");
    if (!words.empty() && endsAddress(words.front()) && isDecimal(first.substr(0, 1))) {
        words = words.subspan(1);
        line.hasMarkedAddress = true;
    }
    std::copy_if(words.begin(), words.end(), std::back_inserter(line.words),
                 [](const Lexeme &word) { return !word.isMark(","); });
    if (!areHexWords(line.words))
        return std::nullopt;
    if (hasDash && givesLastAddress(line))
        line.words.erase(line.words.begin() + 1);
    return line;
}

/// As code, 00 would read the keys twice over, which no program begins with.
bool startsWithAddressZero(const DigitLine &line)
{
    const std::string &first = line.words.front().text;
    return !line.hasMarkedAddress && line.words.size() > 1 && first.size() > 1 &&
           parseInteger(first) == 0;
}

/// One way to read the first word of each line as its address.
struct AddressColumn {
    int base = 16;
    int scale = 1; ///< 16 where only the high digit is printed

    std::int64_t addressOf(const DigitLine &line) const
    {
        const std::int64_t number =
            parseInteger(line.words.front().text, base).value_or(memoryCells);
        return std::min<std::int64_t>(number, memoryCells) * scale;
    }

    /// How many lines begin just where the line above them ends.
    std::size_t fitTo(const std::vector<DigitLine> &lines) const
    {
        std::size_t count = 0;
        for (std::size_t index = 1; index < lines.size(); ++index) {
            const DigitLine &above = lines[index - 1];
            const std::int64_t cells = above.cellsAfterFirstWord();
            count += cells > 0 && addressOf(above) + cells == addressOf(lines[index]) ? 1 : 0;
        }
        return count;
    }
};

/// Addresses with no mark look like code, but they count the cells beside them.
std::optional<AddressColumn> findBareAddresses(const std::vector<DigitLine> &lines)
{
    if (std::ranges::all_of(lines, &DigitLine::hasMarkedAddress))
        return std::nullopt;
    const auto fitsWorse = [&](const AddressColumn &a, const AddressColumn &b) {
        return a.fitTo(lines) < b.fitTo(lines);
    };
    const AddressColumn best =
        std::max({AddressColumn{16, 1}, AddressColumn{10, 1}, AddressColumn{16, 16}}, fitsWorse);
    const std::size_t fit = best.fitTo(lines);
    const bool isCounted =
        2 * fit >= lines.size() &&
        (fit > 1 || best.scale > 1 || lines.front().words.front().text.size() == 2);
    return isCounted || startsWithAddressZero(lines.front()) ? std::optional(best) : std::nullopt;
}

/// A table that is copied from a page can come as one long line, as a line for each of its cells,
/// or in two columns. This gives each address a line again.
std::optional<std::vector<DigitLine>> regrouped(const std::vector<DigitLine> &lines)
{
    std::vector<DigitLine> pairs;
    for (const DigitLine &line : lines) {
        for (const Lexeme &word : line.words) {
            if (pairs.empty() || pairs.back().words.size() == 2)
                pairs.emplace_back();
            pairs.back().words.push_back(word);
        }
    }
    const auto isOneCell = [](const DigitLine &pair) {
        return pair.words[0].text.size() == 2 && pair.cellsAfterFirstWord() == 1;
    };
    const bool isTable =
        pairs.size() > 2 && pairs.front().words.front().text == "00" &&
        (std::ranges::all_of(pairs, isOneCell) || AddressColumn().fitTo(pairs) + 1 == pairs.size());
    return isTable ? std::optional(std::move(pairs)) : std::nullopt;
}

/// The digits 0 to F above the columns of a table.
bool numbersColumns(const DigitLine &line)
{
    int column = 0;
    return line.words.size() >= 8 && std::ranges::all_of(line.words, [&](const Lexeme &word) {
               return word.text.size() <= 2 && parseInteger(word.text, 16) == column++;
           });
}

/// Gives the address after the line's last cell.
std::int64_t placeLine(const DigitLine &line, const std::optional<AddressColumn> &column,
                       std::int64_t address, Dump &dump)
{
    if (!column && !line.hasMarkedAddress)
        return dump.placeDigits(line.words, address);
    const Lexeme &first = line.words.front();
    dump.add(first.range, TokenKind::Label);
    if (!line.hasMarkedAddress && line.words.size() == 1)
        dump.error(first.range, Message::tr("This line has an address but no nibble"));
    return dump.placeDigits(Lexemes(line.words).subspan(1),
                            column.value_or(AddressColumn()).addressOf(line));
}

} // namespace

bool isLineOfDigits(Lexemes words)
{
    return digitLineOf(words).has_value();
}

void readDigits(const std::vector<ScannedLine> &lines, Dump &dump)
{
    std::vector<DigitLine> rows;
    std::vector<ScannedLine> headings;
    for (const ScannedLine &line : lines) {
        if (std::optional<DigitLine> row = digitLineOf(line.lexemes))
            rows.push_back(std::move(*row));
        else if (rows.empty())
            headings.push_back(line);
        else
            dump.reportStrayLine(line, true);
    }
    if (rows.size() > 1 && numbersColumns(rows.front()) &&
        (rows[1].hasMarkedAddress || findBareAddresses({rows.begin() + 1, rows.end()}))) {
        dump.add(spanning(rows.front().words.front().range, rows.front().words.back().range),
                 TokenKind::Comment);
        rows.erase(rows.begin());
    }
    if (std::optional<std::vector<DigitLine>> pairs = regrouped(rows))
        rows = std::move(*pairs);

    const std::optional<AddressColumn> column = findBareAddresses(rows);
    if (column && !rows.front().hasMarkedAddress && column->addressOf(rows.front()) == 1) {
        dump.error(rows.front().words.front().range,
                   Message::tr("This column counts from 1, but addresses start at 00. Remove it, "
                               "or put a colon after each address"));
    }
    // Two short lines are too few to tell by.
    if (!column && rows.size() == 2 && !rows.front().hasMarkedAddress &&
        AddressColumn().fitTo(rows) == 1) {
        dump.assembly.report(Diagnostic::warning(
            rows.front().words.front().range,
            Message::tr("This column is read as code, but may be addresses. For addresses, put a "
                        "colon after each. For code, remove the space after each")));
    }
    // What stands above address 00 cannot be a misprinted part of the program.
    const bool startsAtZero = !rows.empty() && (column || rows.front().hasMarkedAddress) &&
                              AddressColumn().addressOf(rows.front()) == 0;
    for (const ScannedLine &line : headings) {
        if (startsAtZero)
            dump.add(spanning(line.lexemes.front().range, line.lexemes.back().range),
                     TokenKind::Comment);
        else
            dump.reportStrayLine(line, false);
    }

    std::int64_t address = 0;
    for (const DigitLine &row : rows)
        address = placeLine(row, column, address, dump);
}

} // namespace karakuri::gmc4
