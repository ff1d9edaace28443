#include "app/languages/zrf/kept_game.h"

#include "runtimes/zrf/zrf_language.h"

#include <QJsonArray>

#include <algorithm>

namespace karakuri::zrf {

namespace {

constexpr int keptGameVersion = 1;

QJsonArray writeSources(const Sources &sources)
{
    QJsonArray files;
    for (const SourceFile &file : sources) {
        files << QJsonObject{{"path", QString::fromStdString(file.path())},
                             {"text", QString::fromStdString(file.text())}};
    }
    return files;
}

Sources readSources(const QJsonArray &files)
{
    Sources sources;
    for (const QJsonValue file : files)
        sources.emplace_back(file["path"].toString().toStdString(),
                             file["text"].toString().toStdString());
    return sources;
}

QJsonObject writeKeptLine(const KeptLine &line, qint64 rules)
{
    QJsonObject settings;
    for (const auto &[key, value] : line.settings)
        settings[QString::fromStdString(key)] = QString::fromStdString(value);
    QJsonArray moves;
    for (const std::string &move : line.moves)
        moves << QString::fromStdString(move);
    return {{"rules", rules}, {"settings", settings}, {"moves", moves}};
}

KeptLine readKeptLine(const QJsonValue &json, std::shared_ptr<const Sources> sources)
{
    KeptLine line{std::move(sources)};
    const QJsonObject settings = json["settings"].toObject();
    for (const QString &key : settings.keys())
        line.settings[key.toStdString()] = settings[key].toString().toStdString();
    for (const QJsonValue move : json["moves"].toArray())
        line.moves.push_back(move.toString().toStdString());
    return line;
}

/// The line before its first move.
std::optional<Line> startOfKeptLine(const KeptLine &kept, const std::atomic<bool> &cancelled)
{
    // Includes are listed in the order in which they are asked for.
    std::size_t next = 1;
    const auto load = [&](const SourceFile &, std::string_view) {
        return next < kept.sources->size() ? std::optional((*kept.sources)[next++]) : std::nullopt;
    };
    const auto compilation = std::make_shared<const Compilation>(
        language().compile({kept.sources->front(), kept.settings, load, &cancelled}));
    if (!compilation->program)
        return std::nullopt;
    return Line{Game(rulesOf(*compilation), startOf(*compilation), {.cancelled = &cancelled}),
                kept.settings, compilation};
}

/// Takes the game to the end of the moves. Side lines share most of theirs, and it goes back to
/// the fork where that is the shorter way.
bool playThrough(Game &game, const std::vector<std::string> &moves,
                 const std::atomic<bool> &cancelled)
{
    const Allowance allowance{.cancelled = &cancelled};
    std::size_t fork = 0;
    while (fork < std::min(game.plyCount(), moves.size()) &&
           game.ply(fork).truth.notation == moves[fork])
        ++fork;
    if (game.plyCount() > 2 * fork)
        game = Game(game.sharedRules(), game.customStart(), allowance);
    while (game.plyCount() > fork && !cancelled)
        game.undo(allowance);
    while (game.plyCount() < moves.size() && !cancelled) {
        const Result<Move> move = game.findMove(moves[game.plyCount()]);
        if (!move)
            return false;
        game.play(*move, allowance);
    }
    return !cancelled;
}

} // namespace

void KeptGame::append(const Line &line)
{
    KeptLine &kept =
        lines.emplace_back(KeptLine{{line.compilation, &line.compilation->sources}, line.settings});
    for (std::size_t ply = 0; ply < line.game.plyCount(); ++ply)
        kept.moves.push_back(line.game.ply(ply).truth.notation);
}

void KeptGame::append(const KeptGame &later)
{
    if (later.bookmark) {
        bookmark = later.bookmark;
        bookmark->line += lines.size();
    }
    lines.insert(lines.end(), later.lines.begin(), later.lines.end());
}

QJsonObject writeKeptGame(const KeptGame &game)
{
    std::vector<const Sources *> written;
    QJsonArray rules;
    QJsonArray lines;
    for (const KeptLine &line : game.lines) {
        const auto index = std::find_if(written.begin(), written.end(),
                                        [&](const Sources *other) {
                                            return haveSameText(*other, *line.sources);
                                        }) -
                           written.begin();
        if (index == rules.size()) {
            written.push_back(line.sources.get());
            rules.append(writeSources(*line.sources));
        }
        lines << writeKeptLine(line, index);
    }
    QJsonObject json{{"version", keptGameVersion}, {"rules", rules}, {"lines", lines}};
    if (game.bookmark) {
        QJsonArray computers;
        for (const Player player : game.bookmark->computers)
            computers << int{player};
        json["bookmark"] = QJsonObject{{"line", qint64(game.bookmark->line)},
                                       {"place", qint64(game.bookmark->place)},
                                       {"computers", computers}};
    }
    return json;
}

std::optional<KeptGame> readKeptGame(const QJsonObject &json)
{
    if (json["version"] != keptGameVersion)
        return std::nullopt;
    std::vector<std::shared_ptr<const Sources>> rules;
    for (const QJsonValue files : json["rules"].toArray())
        rules.push_back(std::make_shared<const Sources>(readSources(files.toArray())));

    KeptGame game;
    for (const QJsonValue line : json["lines"].toArray()) {
        const auto index = static_cast<std::size_t>(line["rules"].toInteger(-1));
        if (index >= rules.size() || rules[index]->empty())
            return std::nullopt;
        game.lines.push_back(readKeptLine(line, rules[index]));
    }
    if (const QJsonValue stored = json["bookmark"]; stored.isObject()) {
        KeptGame::Bookmark bookmark{static_cast<std::size_t>(stored["line"].toInteger(-1)),
                                    static_cast<std::size_t>(stored["place"].toInteger(-1))};
        if (bookmark.line >= game.lines.size() ||
            bookmark.place > game.lines[bookmark.line].moves.size())
            return std::nullopt;
        for (const QJsonValue player : stored["computers"].toArray())
            bookmark.computers.push_back(static_cast<Player>(player.toInt()));
        game.bookmark = std::move(bookmark);
    }
    return game;
}

std::vector<std::optional<Line>> playAgain(const std::vector<KeptLine> &lines,
                                           const std::atomic<bool> &cancelled)
{
    std::vector<std::optional<Line>> played;
    for (const KeptLine &kept : lines) {
        const auto sibling =
            std::find_if(played.rbegin(), played.rend(), [&](const std::optional<Line> &other) {
                return other && other->settings == kept.settings &&
                       haveSameText(other->compilation->sources, *kept.sources);
            });
        std::optional<Line> line =
            sibling == played.rend() ? startOfKeptLine(kept, cancelled) : *sibling;
        if (line && !playThrough(line->game, kept.moves, cancelled))
            line.reset();
        played.push_back(std::move(line));
    }
    return played;
}

} // namespace karakuri::zrf
