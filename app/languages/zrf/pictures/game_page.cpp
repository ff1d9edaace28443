#include "app/languages/zrf/pictures/game_page.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/languages/zrf/pictures/mosaic.h"
#include "boards/zrf/marks.h"

#include <QCoreApplication>

namespace karakuri::zrf {

namespace {

// Each place is a radio button, its label in the list of moves, and a section that is shown while
// the button is on. So the browser itself does the stepping, with the arrow keys too.
constexpr auto gamePageTemplate = R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="generator" content="Karakuri">
<meta name="karakuri-game-page" content="1">
<title>%1</title>
<style>
:root { --width: min(%2px, 100vw - 2.5rem); --height: calc(var(--width) * %3);
  --stage: calc(var(--height) + 10.5rem); }
* { box-sizing: border-box; }
body { max-width: 62rem; margin: 1rem auto; padding: 0 .75rem; background: #fff; color: #1b1f27;
  font: 1rem/1.45 'Noto Sans CJK JP', 'Hiragino Sans', 'Yu Gothic', system-ui, sans-serif; }
h1 { margin: 0; color: #23304a; font-size: 1.5rem; }
header { margin-bottom: .75rem; padding-bottom: .4rem; border-bottom: 2px solid #d2452f; }
header p { margin: 0; color: #6a7180; }
main { position: relative; padding-top: var(--stage); }
form { max-height: 12rem; overflow-y: auto; line-height: 1.9; }
section { display: none; position: absolute; top: 0; left: 0; width: var(--width);
  line-height: 1.45; }
input { width: 1px; height: 1px; margin: 0 -1px 0 0; opacity: 0; }
input:checked + label + section { display: block; }
label { border-radius: .3rem; cursor: pointer; }
form label { padding: .15rem .35rem; }
form > div > label { display: inline-block; padding-block: 0; }
label:hover { background: #e6eaf2; }
input:checked + label { background: #23304a; color: #fff; }
input:focus-visible + label { outline: 2px solid #1668e3; outline-offset: 1px; }
form > div + div { padding-left: 2.2rem; }
.number { display: inline-block; width: 2.2rem; margin-left: -2.2rem; color: #6a7180; }
.inaccuracy { color: #1f6cb5; } .mistake { color: #a36200; } .blunder { color: #c92a24; }
.said { text-decoration: underline dotted; text-underline-offset: .25em; }
.board { height: var(--height); }
nav { display: flex; gap: .4rem; margin: .5rem 0; }
form nav label { flex: 1; padding: 0; background: #eef0f4; font-size: 1.3rem; line-height: 2.6rem;
  text-align: center; user-select: none; }
form nav label:not([for]) { color: #c2c7d0; cursor: default; }
.words { height: 6.6rem; overflow-y: auto; }
.words p { margin: 0; white-space: pre-wrap; overflow-wrap: anywhere; }
.chance { float: right; color: #6a7180; }
@media (min-width: %4px) {
  main { min-height: var(--stage); padding: 0 0 0 calc(var(--width) + 1.5rem); }
  form { max-height: var(--stage); }
}
%5</style>
</head>
<body>
<header><h1>%1</h1><p>%6</p></header>
<main><form>
%7</form></main>
</body>
</html>
)";

QString paragraphOf(const QString &text, std::string_view style = {})
{
    if (text.isEmpty())
        return {};
    const QString tag = style.empty() ? "<p>" : "<p class=" + toQString(style) + '>';
    return tag + text.toHtmlEscaped() + "</p>";
}

class GamePageWriter {
    Q_DECLARE_TR_FUNCTIONS(karakuri::zrf::GamePageWriter)

public:
    explicit GamePageWriter(const GamePage &page)
        : m_page(page), m_artist(page.game.sharedRules(), page.viewpoint),
          m_keys(placeKeysOf(page.game)), m_last(std::min(page.lastPlace, page.game.plyCount())),
          m_first(std::min(page.firstPlace, m_last))
    {}

    QByteArray write(const Progress &progress) const
    {
        Game game(m_page.game.sharedRules(), m_page.game.customStart());
        while (game.plyCount() < m_first)
            game.play(m_page.game.ply(game.plyCount()).move);

        const QSize size = boardOf(game).size;
        std::vector<QRectF> cells = m_artist.cellRects();
        for (QRectF &cell : cells)
            cell = {cell.topLeft() * sharpScale, cell.size() * sharpScale};
        Mosaic mosaic(size * sharpScale, cells);

        QString places;
        for (std::size_t place = m_first; place <= m_last && progress(place, m_last + 1); ++place) {
            if (place > m_first)
                game.play(m_page.game.ply(place - 1).move);
            places += entryFor(game) + "<section><div class=board>" +
                      mosaic.add(boardOf(game).toImage(sharpScale)) + "</div>" + buttonsAt(place) +
                      "<div class=words>" + wordsOn(game) + "</div></section>\n";
        }
        const QString title =
            m_page.title.isEmpty() ? toQString(rules().shown(rules().title)) : m_page.title;
        return QString(gamePageTemplate)
            .arg(title.toHtmlEscaped(), QString::number(size.width()),
                 QString::number(qreal(size.height()) / size.width()),
                 QString::number(size.width() + 260), mosaic.styles(), subtitle().toHtmlEscaped(),
                 places + "</div>\n")
            .toUtf8();
    }

private:
    const Rules &rules() const { return m_page.game.rules(); }

    bool knowsSecretsOf(Player player) const
    {
        return !rules().hidesPieces || m_artist.audience().knowsSecretsOf(player);
    }

    /// Of the move that led to the place.
    const Judgement *judgementAt(std::size_t place) const
    {
        const auto found = std::ranges::find(m_page.judgements, place - 1, &Judgement::ply);
        const bool isShown =
            found != m_page.judgements.end() && found->isChoice && knowsSecretsOf(found->mover);
        return isShown ? &*found : nullptr;
    }

    /// Whoever wrote it may have known all that is hidden.
    QString commentAt(std::size_t place) const
    {
        const auto found = m_page.notes.comments.find(m_keys[place]);
        const bool isShown = found != m_page.notes.comments.end() && knowsSecretsOf(allSeeing);
        return isShown ? toQString(found->second) : QString();
    }

    /// A review that was saved with the game has left its sign at the start of the comment.
    Mark markAt(std::size_t place) const
    {
        if (const Judgement *judgement = judgementAt(place))
            return judgement->mark;
        for (const Mark mark : {Mark::Inaccuracy, Mark::Mistake, Mark::Blunder}) {
            if (commentAt(place).startsWith(toQString(signFor(mark)) + ' '))
                return mark;
        }
        return Mark::None;
    }

    QString subtitle() const
    {
        QStringList parts;
        for (const Player player : contestantsOf(rules())) {
            const std::string &side = rules().players[player].name;
            if (const auto name = m_page.notes.players.find(side);
                name != m_page.notes.players.end() && !name->second.empty())
                parts << toQString(rules().shown(side)) + ": " + toQString(name->second);
        }
        if (const std::optional<Player> viewer = m_artist.audience().player())
            parts << filled(tr("As %1 sees it"), toQString(rules().shownPlayer(*viewer)));
        else if (!knowsSecretsOf(allSeeing))
            parts << tr("Pieces that can be hidden are left out");
        return (parts << filled(tr("Moves: %1"), m_last - m_first)).join(" · ");
    }

    Drawing boardOf(const Game &game) const
    {
        const auto scene = std::make_shared<BoardScene>(m_artist.sceneOf(game));
        if (const Judgement *judgement = judgementAt(game.plyCount());
            judgement && judgement->mark != Mark::None) {
            const Move &played = game.ply(judgement->ply).move;
            scene->arrows = {{played.from, played.to, marks::danger},
                             {judgement->best.from, judgement->best.to, marks::go}};
            std::erase_if(scene->arrows, [](const Arrow &arrow) { return arrow.to == noCell; });
        }
        return m_artist.draw(scene);
    }

    QString captionOf(const Game &game) const
    {
        return m_artist.captionOf(game) + toQString(signFor(markAt(game.plyCount())));
    }

    /// The button and its label. Each turn of the order has a row, which the next one closes.
    QString entryFor(const Game &game) const
    {
        const std::size_t place = game.plyCount();
        QString html = place == m_first ? "<div>" : "";
        QString name = tr("First position");
        if (place > m_first) {
            const int number = game.ply(place - 1).number;
            if (place == m_first + 1 || game.ply(place - 2).number != number)
                html = QString("</div><div><span class=number>%1.</span>").arg(number);
            name = toQString(m_artist.nameOf(game, place - 1)) + toQString(signFor(markAt(place)));
        }
        const QString style =
            toQString(wordFor(markAt(place))) + (commentAt(place).isEmpty() ? "" : " said");
        return html + QString(R"(<input type=radio name=place id=p%1 aria-label="%2"%3>)"
                              R"(<label for=p%1 class="%4">%5</label>)")
                          .arg(QString::number(place), captionOf(game).toHtmlEscaped(),
                               place == m_first ? " checked" : "", style.trimmed(),
                               name.toHtmlEscaped());
    }

    QString buttonsAt(std::size_t place) const
    {
        const auto button = [place](const char *sign, const QString &title, std::size_t goal) {
            return QString(R"(<label%1 title="%2">%3</label>)")
                .arg(goal == place ? QString() : QString(" for=p%1").arg(goal),
                     title.toHtmlEscaped(), sign);
        };
        return "<nav>" + button("«", tr("To the start"), m_first) +
               button("‹", tr("Back"), std::max(place, m_first + 1) - 1) +
               button("›", tr("Forward"), std::min(place + 1, m_last)) +
               button("»", tr("To the end"), m_last) + "</nav>";
    }

    QString wordsOn(const Game &game) const
    {
        const std::size_t place = game.plyCount();
        const Judgement *judgement = judgementAt(place);
        const QString comment = commentAt(place);
        QString html;
        if (judgement)
            html =
                paragraphOf(filled(tr("Chance: %1%"), qRound(100 * judgement->chance)), "chance");
        html += "<p><b>" + captionOf(game).toHtmlEscaped() + "</b></p>";
        for (const Event &event :
             place > 0 ? m_artist.audience().eventsOf(game, place - 1) : std::vector<Event>())
            html += paragraphOf(toQString(event.text));
        if (judgement && !comment.contains(toQString(describe(*judgement))))
            html += paragraphOf(toQString(describe(*judgement)), wordFor(judgement->mark));
        html += paragraphOf(comment);
        if (game.outcome())
            html += paragraphOf(toQString(describe(rules(), *game.outcome())));
        return html;
    }

    const GamePage &m_page;
    BoardArtist m_artist;
    std::vector<PlaceKey> m_keys;
    std::size_t m_last;
    std::size_t m_first;
};

} // namespace

QByteArray writeGamePage(const GamePage &page, const Progress &progress)
{
    return GamePageWriter(page).write(progress);
}

} // namespace karakuri::zrf
