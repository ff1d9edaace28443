#include "app/languages/zrf/controller/stored_game.h"

#include <QJsonArray>

#include <algorithm>

namespace karakuri::zrf {

namespace {

constexpr int storedGameVersion = 1;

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

QJsonObject writeStoredLine(const StoredLine &line, qint64 rules)
{
    QJsonObject settings;
    for (const auto &[key, value] : line.settings)
        settings[QString::fromStdString(key)] = QString::fromStdString(value);
    QJsonArray moves;
    for (const std::string &move : line.moves)
        moves << QString::fromStdString(move);
    return {{"rules", rules}, {"settings", settings}, {"moves", moves}};
}

StoredLine readStoredLine(const QJsonValue &json, std::shared_ptr<const Sources> sources)
{
    StoredLine line{std::move(sources)};
    const QJsonObject settings = json["settings"].toObject();
    for (const QString &key : settings.keys())
        line.settings[key.toStdString()] = settings[key].toString().toStdString();
    for (const QJsonValue move : json["moves"].toArray())
        line.moves.push_back(move.toString().toStdString());
    return line;
}

} // namespace

QJsonObject writeStoredGame(const StoredGame &game)
{
    std::vector<const Sources *> written;
    QJsonArray rules;
    QJsonArray lines;
    for (const StoredLine &line : game.lines) {
        const auto isSame = [&](const Sources *other) {
            return haveSameText(*other, *line.sources);
        };
        const qint64 index = std::ranges::find_if(written, isSame) - written.begin();
        if (index == rules.size()) {
            written.push_back(line.sources.get());
            rules.append(writeSources(*line.sources));
        }
        lines << writeStoredLine(line, index);
    }
    QJsonObject json{{"version", storedGameVersion}, {"rules", rules}, {"lines", lines}};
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

std::optional<StoredGame> readStoredGame(const QJsonObject &json)
{
    if (json["version"] != storedGameVersion)
        return std::nullopt;
    std::vector<std::shared_ptr<const Sources>> rules;
    for (const QJsonValue files : json["rules"].toArray())
        rules.push_back(std::make_shared<const Sources>(readSources(files.toArray())));

    StoredGame game;
    for (const QJsonValue line : json["lines"].toArray()) {
        const auto index = static_cast<std::size_t>(line["rules"].toInteger(-1));
        if (index >= rules.size() || rules[index]->empty())
            return std::nullopt;
        game.lines.push_back(readStoredLine(line, rules[index]));
    }
    if (const QJsonValue stored = json["bookmark"]; stored.isObject()) {
        StoredGame::Bookmark bookmark{static_cast<std::size_t>(stored["line"].toInteger(-1)),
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

} // namespace karakuri::zrf
