#include "runtimes/gmc4/formats/dump_reader.h"

#include "runtimes/core/text.h"
#include "runtimes/gmc4/assembler/scanner.h"
#include "runtimes/gmc4/assembler/vocabulary.h"
#include "runtimes/gmc4/formats/record_dumps.h"
#include "runtimes/gmc4/notation.h"

#include <algorithm>
#include <span>

namespace karakuri::gmc4 {

namespace {

using Lexemes = std::span<const Lexeme>;
using Lines = std::vector<ScannedLine>;

enum class Form {
    Source,
    Digits,        ///< from 00, or from an address and a colon
    Rows,          ///< an address, a bar and a row of cells
    NibbleToALine, ///< Gakken's own, and the key-in sheet
    IntelHex,
    Fxp,
    RawJson,
};

bool isHexWord(const Lexeme &lexeme)
{
    return lexeme.isWord() && isHex(lexeme.text);
}

bool isDigitWord(const Lexeme &lexeme)
{
    return isHexWord(lexeme) && lexeme.text.size() == 1;
}

bool areHexWords(Lexemes words)
{
    return std::all_of(words.begin(), words.end(), isHexWord);
}

bool hasAddressBefore(Lexemes words, std::string_view mark)
{
    return words.size() >= 2 && isHexWord(words[0]) && words[1].isMark(mark);
}

bool isRow(Lexemes words)
{
    return hasAddressBefore(words, "|") && areHexWords(words.subspan(2));
}

bool isLineOfDigits(Lexemes words)
{
    const bool hasAddress = hasAddressBefore(words, ":") && isDecimal(words[0].text.substr(0, 1));
    return !words.empty() && areHexWords(words.subspan(hasAddress ? 2 : 0));
}

/// The column digits over a table, or the rule under them.
bool isHeading(Lexemes words)
{
    const auto isRule = [](const Lexeme &mark) { return mark.isMark("-") || mark.isMark("+"); };
    return (words.front().isMark("|") && areHexWords(words.subspan(1))) ||
           std::all_of(words.begin(), words.end(), isRule);
}

std::optional<Address> ledPatternIn(Lexemes words)
{
    std::string marks;
    for (const Lexeme &word : words.first(std::min<std::size_t>(words.size(), ledCount + 2))) {
        if (word.isMark("-") || word.isMark("*"))
            marks += word.text;
    }
    return marks.size() < ledCount ? std::nullopt : readLedPattern(marks.substr(0, ledCount));
}

/// Gakken prints an operand on a line of its own, as `<4>`, beside the address's LEDs.
bool isNibbleLine(Lexemes words)
{
    if (words.empty() || std::none_of(words.begin(), words.end(), isDigitWord))
        return false;
    const auto isOperand = [](const Lexeme &open, const Lexeme &digit) {
        return open.isMark("<") && open.touches(digit) && isDigitWord(digit);
    };
    const bool hasAddress = isHexWord(words[0]) && words[0].text.size() == 2;
    return ((hasAddress || !words[0].isWord()) && ledPatternIn(words)) ||
           (hasAddress && std::adjacent_find(words.begin(), words.end(), isOperand) != words.end());
}

bool namesAnOperation(Lexemes words)
{
    return std::any_of(words.begin(), words.end(), [](const Lexeme &word) {
        const Operation *operation =
            word.isWord() ? operationNamed(word.text, Syntax::Classic) : nullptr;
        return operation || equalsIgnoringCase(word.text, "target");
    });
}

Form formOf(std::string_view text, const Lines &lines)
{
    const std::string_view start = trimmed(text);
    if (start.starts_with("[{"))
        return Form::RawJson;
    if (start.find("<ArrayOfString") != std::string_view::npos && !start.starts_with(';'))
        return Form::Fxp;

    int digitLines = 0;
    int otherLines = 0;
    bool hasOperation = false;
    for (const ScannedLine &line : lines) {
        const Lexemes words = line.lexemes;
        if (isRow(words))
            return Form::Rows;
        if (isNibbleLine(words))
            return Form::NibbleToALine;
        if (words.size() == 2 && words[0].isMark(":") && isHexWord(words[1]))
            return Form::IntelHex;
        if (isLineOfDigits(words)) {
            ++digitLines;
        } else if (!words.empty()) {
            ++otherLines;
            hasOperation = hasOperation || namesAnOperation(words);
        }
    }
    return !hasOperation && digitLines > 0 && digitLines >= otherLines ? Form::Digits
                                                                       : Form::Source;
}

/// The digit at `index` of a word, which may have been typed in full-width characters.
SourceRange rangeOfDigit(const Lexeme &word, std::size_t index)
{
    const auto width = static_cast<Offset>((word.range.end - word.range.begin) / word.text.size());
    const auto begin = static_cast<Offset>(word.range.begin + index * width);
    const bool isEven = width * word.text.size() == word.range.end - word.range.begin;
    return isEven && (width == 1 || width == 3) ? SourceRange{begin, begin + width} : word.range;
}

/// Returns the address after the last.
std::int64_t placeDigits(Lexemes words, std::int64_t address, Dump &dump)
{
    for (const Lexeme &word : words) {
        dump.add(word.range, TokenKind::Number);
        for (std::size_t index = 0; index < word.text.size(); ++index)
            dump.place(address++, *nibbleOf(word.text[index]), rangeOfDigit(word, index));
    }
    return address;
}

std::int64_t addressFrom(const Lexeme &word, int base, Dump &dump)
{
    dump.add(word.range, TokenKind::Label);
    return std::min<std::int64_t>(parseInteger(word.text, base).value_or(memoryCells), memoryCells);
}

void reportStranger(const ScannedLine &line, Dump &dump)
{
    const Lexemes words = line.lexemes;
    const auto isStranger = [](const Lexeme &word) {
        return !isHexWord(word) && !word.isMark(":") && !word.isMark("|");
    };
    const auto stranger = std::find_if(words.begin(), words.end(), isStranger);
    if (extentOf(dump.assembly.image) > 0 && stranger != words.end())
        dump.error(stranger->range,
                   Message::tr("%1 is not made of hex digits").arg(stranger->text));
    else
        dump.assembly.report(notCode(line.range));
}

void readDigits(const Lines &lines, Dump &dump)
{
    std::int64_t address = 0;
    for (const ScannedLine &line : lines) {
        const Lexemes words = line.lexemes;
        if (!isLineOfDigits(words))
            reportStranger(line, dump);
        else if (hasAddressBefore(words, ":"))
            address = placeDigits(words.subspan(2), addressFrom(words[0], 16, dump), dump);
        else
            address = placeDigits(words, address, dump);
    }
}

/// MikeAssembler can print addresses and cells in any of three bases, and does not say which.
struct RowLayout {
    int addressBase = 16;
    int addressScale = 16; ///< an article prints only the high digit
    int cellBase = 16;
    std::size_t cellWidth = 1;

    explicit RowLayout(const Lines &lines)
    {
        std::vector<std::string> addresses;
        std::vector<std::string> cells;
        for (const ScannedLine &line : lines) {
            for (std::size_t at = 0; isRow(line.lexemes) && at < line.lexemes.size();
                 at += at == 0 ? 2 : 1)
                (at == 0 ? addresses : cells).push_back(line.lexemes[at].text);
        }
        const auto all = [](const std::vector<std::string> &words, const auto &test) {
            return std::all_of(words.begin(), words.end(), test);
        };
        const auto isBinary = [](const std::string &word) {
            return word.size() >= 4 && parseInteger(word, 2);
        };
        const auto startsRowIn = [](int base) {
            return [base](const std::string &word) {
                return parseInteger(word, base).value_or(1) % 8 == 0;
            };
        };
        const auto isOneDigit = [](const std::string &word) { return word.size() == 1; };

        if (all(cells, isBinary)) {
            cellBase = 2;
            cellWidth = 4;
        } else if (!all(cells, isOneDigit) && all(cells, [](const std::string &word) {
                       return word.size() <= 2 && word[0] <= '9' &&
                              parseInteger(word).value_or(16) < 16 &&
                              (word.size() == 1 || word[0] == '1');
                   })) {
            cellBase = 10;
            cellWidth = 2;
        }
        if (cellBase == 2 || !all(addresses, isOneDigit))
            addressScale = 1;
        if (all(addresses, isBinary))
            addressBase = 2;
        else if (!all(addresses, startsRowIn(16)) && all(addresses, startsRowIn(10)))
            addressBase = 10;
    }

    /// In MikeAssembler's groups of four, a blank is a cell left out. Nothing, for another layout.
    std::optional<std::vector<int>> columnsOf(Lexemes row) const
    {
        std::vector<int> columns;
        const auto pitch = static_cast<Offset>(cellWidth + 1);
        for (const Lexeme &cell : row.subspan(2)) {
            const Offset distance = cell.range.end - row[1].range.end - pitch;
            const Offset inGroup = distance % (4 * pitch + 1);
            if (cell.text.size() > cellWidth || inGroup % pitch != 0 || inGroup == 4 * pitch ||
                distance > 16 * pitch)
                return std::nullopt;
            columns.push_back(static_cast<int>(distance / (4 * pitch + 1) * 4 + inGroup / pitch));
        }
        return columns;
    }
};

void readRows(const Lines &lines, Dump &dump)
{
    const RowLayout layout(lines);
    const bool isGrouped = std::all_of(lines.begin(), lines.end(), [&](const ScannedLine &line) {
        return !isRow(line.lexemes) || layout.columnsOf(line.lexemes);
    });
    for (const ScannedLine &line : lines) {
        const Lexemes words = line.lexemes;
        if (!isRow(words)) {
            if (!isHeading(words))
                reportStranger(line, dump);
            continue;
        }
        const std::int64_t start =
            addressFrom(words[0], layout.addressBase, dump) * layout.addressScale;
        const Lexemes cells = words.subspan(2);
        if (!isGrouped && layout.cellBase == 16) {
            placeDigits(cells, start, dump);
            continue;
        }
        const std::vector<int> columns = isGrouped ? *layout.columnsOf(words) : std::vector<int>();
        for (std::size_t at = 0; at < cells.size(); ++at) {
            dump.add(cells[at].range, TokenKind::Number);
            const auto value =
                static_cast<Nibble>(*parseInteger(cells[at].text, layout.cellBase) & 0xF);
            dump.place(start + (isGrouped ? columns[at] : static_cast<int>(at)), value,
                       cells[at].range);
        }
    }
}

/// A line that has neither an address nor its LEDs is a heading or a remark.
void readNibbleLines(const Lines &lines, Dump &dump)
{
    for (const ScannedLine &line : lines) {
        const Lexemes words = line.lexemes;
        const std::optional<Address> lit = ledPatternIn(words);
        const bool hasAddress =
            isHexWord(words[0]) && words[0].text.size() == 2 && words[0].text[0] <= '9';
        const auto digit = std::find_if(words.begin(), words.end(), isDigitWord);
        if (!hasAddress && (!lit || words[0].isWord() || digit == words.end())) {
            dump.add(spanning(words.front().range, words.back().range), TokenKind::Comment);
            continue;
        }
        const std::int64_t address = hasAddress ? addressFrom(words[0], 16, dump) : *lit;
        if (digit == words.end())
            dump.error(line.range, Message::tr("This line has an address but no nibble"));
        else if (lit && *lit != address)
            dump.error(words[0].range,
                       Message::tr("The LEDs on this line show address %1").arg(hexAddress(*lit)));
        else
            placeDigits({digit, 1}, address, dump);
    }
}

} // namespace

bool isDump(std::string_view text)
{
    return formOf(text, scan(text, Syntax::Dump)) != Form::Source;
}

Dump readDump(std::string_view text)
{
    Dump dump;
    Lines lines = scan(text, Syntax::Dump);
    const Form form = formOf(text, lines);
    for (const ScannedLine &line : lines) {
        if (!line.comment.isEmpty() && form != Form::Fxp && form != Form::RawJson)
            dump.add(line.comment, TokenKind::Comment);
    }
    std::erase_if(lines, [](const ScannedLine &line) { return line.lexemes.empty(); });

    switch (form) {
    case Form::Source:
    case Form::Digits: readDigits(lines, dump); break;
    case Form::Rows: readRows(lines, dump); break;
    case Form::NibbleToALine: readNibbleLines(lines, dump); break;
    case Form::IntelHex: readIntelHex(lines, dump); break;
    case Form::Fxp: readFxp(text, dump); break;
    case Form::RawJson: readRawJson(text, dump); break;
    }
    std::erase_if(dump.tokens, [](const Token &token) { return token.begin == token.end; });
    std::sort(dump.tokens.begin(), dump.tokens.end(),
              [](const Token &a, const Token &b) { return a.begin < b.begin; });
    return dump;
}

Result<Image> readPacked(std::string_view bytes)
{
    if (bytes.size() * 2 > loadableCells)
        return Message::tr("This does not fit: memory holds 96 nibbles, at addresses 00 to 5F");
    Image image;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const auto byte = static_cast<std::uint8_t>(bytes[at]);
        image[2 * at] = byte >> 4;
        image[2 * at + 1] = byte & 0xF;
    }
    return image;
}

} // namespace karakuri::gmc4
