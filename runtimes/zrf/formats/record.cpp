#include "runtimes/zrf/formats/record.h"

#include "runtimes/core/language/contains.h"
#include "runtimes/core/language/text.h"
#include "runtimes/zrf/formats/position_text.h"
#include "runtimes/zrf/game/notation.h"
#include "runtimes/zrf/game/why_not.h"

namespace karakuri::zrf {

namespace {

constexpr std::string_view zillionsHeader = "Zillions Save Game File";
constexpr std::string_view formatName = "karakuri-moves";
constexpr std::string_view formatVersion = "1";

/// What follows a prefix, if the text has it.
std::optional<std::string_view> after(std::string_view prefix, std::string_view text)
{
    return text.starts_with(prefix) ? std::optional(trimmed(text.substr(prefix.size())))
                                    : std::nullopt;
}

std::string baseName(std::string_view path)
{
    return std::string(path.substr(path.find_last_of("/\\") + 1));
}

std::string_view withoutNumber(std::string_view line)
{
    const std::size_t dot = line.find_first_not_of("0123456789");
    const bool isNumbered =
        dot > 0 && dot != std::string_view::npos && line.substr(dot).starts_with(". ");
    return isNumbered ? trimmed(line.substr(dot + 1)) : line;
}

struct HeaderLine {
    std::string key; ///< in lower case
    std::string_view value;
    bool isExact = false; ///< spelt as Karakuri writes it; any other may be a comment after all
};

std::optional<HeaderLine> splitHeaderLine(std::string_view line, std::string_view separator)
{
    const std::size_t at = line.find(separator);
    if (at == std::string_view::npos)
        return std::nullopt;
    const std::string key = lowerCased(trimmed(line.substr(0, at)));
    return HeaderLine{key, trimmed(line.substr(at + separator.size())),
                      line.starts_with(key + ": ")};
}

bool isAssignment(const std::vector<std::string_view> &sides)
{
    return sides.size() == 2 && wordsOf(sides[0]).size() == 1 && wordsOf(sides[1]).size() == 1;
}

void nameVariant(Record &record, std::string_view title, SourceRange line, bool isCertain)
{
    if (record.isVariantCertain && !isCertain)
        return;
    record.settings[setting::variant] = title;
    record.variantLine = line;
    record.isVariantCertain = isCertain;
}

/// Takes a line that began with ";". One that says nothing known is a comment.
void readHeaderLine(std::string_view line, SourceRange range, Record &record, bool &isPositionLoose)
{
    std::optional<HeaderLine> header = splitHeaderLine(line, ":");
    if (!header)
        header = splitHeaderLine(line, "：");
    if (!header || header->value.empty())
        return;
    const auto &[key, value, isExact] = *header;
    const std::vector<std::string_view> sides = split(value, '=');
    const bool isHeading = record.moves.empty();
    if (key == "rules" && (isExact || lowerCased(value).ends_with(".zrf"))) {
        record.rulesFile = baseName(value);
    } else if (key == "variant" && (isExact || isHeading)) {
        nameVariant(record, value, range, isExact);
    } else if (key == "position" && (isExact || value.starts_with("karakuri-position") ||
                                     (isHeading && isPositionLoose))) {
        isPositionLoose |= !isExact;
        record.settings[setting::position].append(value) += '\n';
    } else if (key == "set" && (isExact || (isHeading && isAssignment(sides)))) {
        record.settings[setting::parameterPrefix + std::string(trimmed(sides.front()))] =
            trimmed(sides.back());
    }
}

/// False if it is not one of the two lines that Zillions puts at the top.
bool readZillionsLine(std::string_view line, SourceRange range, Record &record)
{
    const HeaderLine header = splitHeaderLine(line, "=").value_or(HeaderLine());
    if (header.key == "rulesfile")
        record.rulesFile = baseName(header.value);
    else if (header.key == "variantname")
        nameVariant(record, header.value, range, true);
    else
        return false;
    return true;
}

std::string writeSettings(const Game &game, bool withPosition)
{
    std::string text;
    for (const Parameter &parameter : game.rules().parameters) {
        if (parameter.value != parameter.declaredValue)
            text += "; set: " + parameter.name + '=' + std::to_string(parameter.value) + '\n';
    }
    const std::string position =
        withPosition ? writePosition(game.rules(), *game.customStart()) : "";
    for (const std::string_view line : splitLines(position))
        text += "; position: " + std::string(line) + '\n';
    return text;
}

std::string formatLine()
{
    return "; " + std::string(formatName) + ' ' + std::string(formatVersion) + '\n';
}

/// "(x a1)" or "(Red Tower c3)". False if it is neither.
bool applyEdit(const Rules &rules, std::string_view edit, Position &position)
{
    const std::vector<std::string_view> words = wordsOf(edit.substr(1, edit.size() - 2));
    const std::optional<Cell> cell = words.empty() ? std::nullopt : rules.findCell(words.back());
    if (cell && words.size() == 2 && words[0] == "x") {
        position.put(*cell, 0, {});
        return true;
    }
    if (!cell || words.size() != 3 || !rules.findPlayer(words[0]) || !rules.findType(words[1]))
        return false;
    const TypeId type = *rules.findType(words[1]);
    position.put(*cell, rules.pieces[type].layer,
                 rules.newPiece(type, *rules.findPlayer(words[0])));
    return true;
}

/// Nothing, if Zillions' edits cannot turn the set-up into this position.
std::optional<std::string> writeEdits(const Rules &rules, const Position &wanted)
{
    Position edited = rules.setup;
    std::string text;
    for (const Cell cell : rules.board.cellIds()) {
        const Piece &piece = wanted.at(cell);
        if (piece == edited.at(cell))
            continue;
        const std::string edit =
            '(' + (piece.exists() ? rules.nameOf(piece) : "x") + ' ' + rules.nameOf(cell) + ')';
        applyEdit(rules, edit, edited);
        text += edit + '\n';
    }
    return edited == wanted && !rules.isExtended ? std::optional(text) : std::nullopt;
}

} // namespace

Result<Record, Diagnostic> readRecord(std::string_view text)
{
    Record record;
    bool isPositionLoose = false;
    const bool isZillions = trimmed(text).starts_with(zillionsHeader);
    for (const std::string_view whole : splitLines(text)) {
        const std::string_view line = trimmed(whole);
        if (line.empty() || line.starts_with(zillionsHeader))
            continue;
        const auto begin = static_cast<Offset>(line.data() - text.data());
        const SourceRange range{begin, static_cast<Offset>(begin + line.size())};
        if (const auto remark = after(";", line)) {
            const std::string_view version = after(formatName, *remark).value_or(formatVersion);
            if (version != formatVersion)
                return Diagnostic::error(
                    range, Message::tr("This game is of version %1, and only version %2 is known")
                               .arg(version)
                               .arg(formatVersion));
            readHeaderLine(*remark, range, record, isPositionLoose);
        } else if (isZillions && readZillionsLine(line, range, record)) {
            continue;
        } else if (line.starts_with('(') && line.ends_with(')') && record.moves.empty()) {
            record.edits.push_back({std::string(line), range});
        } else {
            record.moves.push_back({std::string(withoutNumber(line)), range});
        }
    }
    return record;
}

std::optional<Diagnostic> dropLostVariant(Record &record, const std::vector<std::string> &variants)
{
    const auto named = record.settings.find(setting::variant);
    if (named == record.settings.end() || named->second.empty() || variants.empty() ||
        contains(variants, named->second) || (record.isVariantCertain && variants.size() > 1)) {
        return std::nullopt;
    }
    const Message message =
        Message::tr("There is no variant %1, so this line is ignored").arg(named->second);
    record.settings.erase(named);
    return Diagnostic::warning(record.variantLine, message);
}

Replay replay(const std::shared_ptr<const Rules> &rules, const std::optional<Position> &start,
              const Record &record, const std::function<void(const Game &)> &visit)
{
    Position first = start.value_or(rules->setup);
    for (const RecordLine &edit : record.edits) {
        if (!applyEdit(*rules, edit.text, first)) {
            return {Game(rules, start),
                    Diagnostic::error(
                        edit.range,
                        Message::tr("%1 names no piece and position of this game").arg(edit.text))};
        }
    }
    Replay result{Game(rules, record.edits.empty() ? start : first)};
    Game &game = result.game;
    for (std::size_t next = 0; !game.fault(); ++next) {
        if (visit)
            visit(game);
        if (next == record.moves.size())
            break;
        const RecordLine &line = record.moves[next];
        const Result<Move> move = game.findMove(line.text);
        if (!move) {
            result.error = Diagnostic::error(line.range,
                                             explainRefusal(game, line.text, move.error()).message);
            break;
        }
        game.play(*move);
    }
    return result;
}

std::string writeMoves(const Game &game, std::string_view rulesFile)
{
    std::string text = formatLine() + "; rules: " + baseName(rulesFile) +
                       "\n; variant: " + game.rules().title + '\n' +
                       writeSettings(game, game.customStart().has_value());
    for (std::size_t index = 0; index < game.plyCount(); ++index)
        text += game.ply(index).truth.notation + '\n';
    return text;
}

std::string writeZsg(const Game &game, std::string_view rulesFile)
{
    const Rules &rules = game.rules();
    std::string text(zillionsHeader);
    text += " Version 0.02 " + std::string(rules.players.size(), 'H') + '\n';
    text += "RulesFile=" + baseName(rulesFile) + '\n';
    text += "VariantName=" + rules.title + '\n';
    const std::optional<std::string> edits =
        game.customStart() ? writeEdits(rules, *game.customStart()) : "";
    if (const std::string settings = writeSettings(game, !edits); !settings.empty())
        text += formatLine() + settings;
    text += edits.value_or("");
    for (std::size_t index = 0; index < game.plyCount(); ++index)
        text +=
            std::to_string(game.ply(index).number) + ". " + game.ply(index).truth.notation + '\n';
    return text;
}

} // namespace karakuri::zrf
