#include "app/player/export/page_writer.h"

#include "app/common/messages.h"
#include "app/export/writers.h"
#include "app/player/export/cargo.h"
#include "app/player/export/instructions.h"
#include "app/player/export/player_files.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>

namespace karakuri::player {

namespace {

// The policy is a second guard: only the player's own script can run, and nothing can be fetched.
constexpr auto headTemplate = R"(<!DOCTYPE html>
<html lang="%1">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-%2' 'wasm-unsafe-eval'; worker-src blob:; style-src 'unsafe-inline'; img-src data:; media-src data:">
<meta name="generator" content="Karakuri">
<title>%3</title>
<style>%4</style>
</head>
)";

constexpr auto cabinetTemplate = R"(<header>
<h1>%1</h1>
<button id="zoom" aria-pressed="false" hidden>%2</button>
<button id="sound" aria-pressed="true" hidden>%3</button>
<button id="restart">%4</button>
</header>
<noscript><p>%5</p></noscript>
<p id="trouble" role="alert" hidden>%6 </p>
<main id="cabinet" aria-label="%1"></main>
)";

using BoardMaker = PageBoard (*)(const PageRequest &, Gallery &);

BoardMaker boardMakerFor(const Language &language)
{
    static const std::map<std::string, BoardMaker> makers{
        {"gmc4", kitBoard}, {"pb", pocketBoard}, {"lisp", teletypeBoard}, {"zrf", tableBoard}};
    return makers.at(language.info().id);
}

QString writeHead(const QString &title, const PlayerFiles &player)
{
    const QByteArray hash =
        QCryptographicHash::hash(player.script.toUtf8(), QCryptographicHash::Sha256);
    return QString(headTemplate)
        .arg(toQString(Message::languageCode()), QString(hash.toBase64()), title.toHtmlEscaped(),
             player.style);
}

QString writeCabinet(const QString &title)
{
    return QString(cabinetTemplate)
        .arg(title.toHtmlEscaped(), PageText::tr("Zoom"), PageText::tr("Sound"),
             PageText::tr("Restart"), PageText::tr("The game needs JavaScript."),
             PageText::tr("The game cannot run. It needs a browser from 2023 or later."));
}

QString writeFold(const QString &id, const QString &heading, const QString &html, bool isOpen)
{
    return QString("<details id=\"%1\"%2>\n%3%4</details>\n")
        .arg(id, isOpen ? " open" : "", element("summary", heading), html);
}

QString writeLicence(const PlayerFiles &player)
{
    return element("p", PageText::tr(
                            "This page was made with Karakuri %1, and holds its player. The player "
                            "is free software with no warranty, under the GNU General Public "
                            "License, version 3. You may have its source code from whoever "
                            "published this page. The game and its art are their authors' own.")
                            .arg(KARAKURI_VERSION)) +
           element("p",
                   PageText::tr("The player holds parts of musl, of Emscripten (© the "
                                "Emscripten authors) and of JSON for Modern C++ (© Niels "
                                "Lohmann), each under the MIT licence that follows the GPL.")) +
           element("pre", player.gpl) + element("pre", player.mit);
}

/// Deflated as the browser's DecompressionStream takes it, without the length that Qt puts first.
QString writePacked(const QString &id, const QByteArray &bytes)
{
    return QString("<script type=\"application/octet-stream\" id=\"%1\">%2</script>\n")
        .arg(id, QString(qCompress(bytes).mid(4).toBase64()));
}

} // namespace

Result<QByteArray> writePage(const Language &language, const Compilation &compilation,
                             const Settings &settings, const ListingOptions &options)
{
    const Result<PlayerFiles> player = PlayerFiles::read(language.info().id);
    if (!player)
        return player.error();
    const PageRequest request{language, compilation, settings, options};
    if (const std::optional<Message> obstacle = obstacleTo(request))
        return *obstacle;
    const Result<PageSource> source = sourceOf(request);
    if (!source)
        return source.error();

    Gallery gallery;
    const PageBoard board = boardMakerFor(language)(request, gallery);
    const QJsonObject cartridge{{"includes", includesOf(request)},
                                {"extras", board.extras},
                                {"translations", player->translations()}};
    const QJsonObject data{
        {"cartridge", cartridge}, {"board", board.art}, {"urls", gallery.urls()}};

    QString title = options.title;
    if (title.isEmpty())
        title = board.rulebook ? toQString(board.rulebook->title)
                               : QFileInfo(source->name).completeBaseName();
    const QString listing = writeRichText(listingDocument(
        language, compilation, settings,
        {.hasAppendices = false, .hasOutsideIncludes = options.hasOutsideIncludes}));
    const QStringList parts{
        writeHead(title, *player),
        "<body>\n",
        writeCabinet(title),
        writeFold("instructions", PageText::tr("How to play"), writeInstructions(request, board),
                  true),
        writeFold(
            "listing", PageText::tr("Listing"),
            element("p", PageText::tr("To edit it, save this page and open it in Karakuri.")) +
                listing.mid(listing.indexOf("<pre")),
            false),
        writeFold("licence", PageText::tr("Licence"), writeLicence(*player), false),
        writePageSource(*source) + '\n',
        writePacked("karakuri-data", QJsonDocument(data).toJson(QJsonDocument::Compact)),
        writePacked("karakuri-module", player->module),
        "<script>" + player->script + "</script>\n</body>\n</html>\n"};
    return parts.join(QString()).toUtf8();
}

} // namespace karakuri::player
