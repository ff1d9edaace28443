#include "boards/zrf/narration.h"

namespace karakuri::zrf {

namespace {

QString qt(const std::string &text)
{
    return QString::fromStdString(text);
}

QString titleOf(const Rules &rules, const Piece &piece)
{
    QStringList badges;
    for (std::size_t index = 0; index < rules.attributes.size(); ++index) {
        if (piece.has(index) && !rules.attributes[index].badgeTitle.empty())
            badges << qt(rules.attributes[index].badgeTitle);
    }
    const QString name = qt(rules.nameOf(piece));
    return badges.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, badges.join(", "));
}

} // namespace

QString Narration::tooltip(const Rules &rules, const View &view, Cell cell)
{
    QString text = "<nobr>" + paragraph(rules.nameOf(cell)) + "</nobr>";
    for (Layer layer = 0; layer < rules.layers.size(); ++layer) {
        const Piece &piece = view.position.at(cell, layer);
        if (piece.exists())
            text +=
                "<br>" + help(titleOf(rules, piece).toStdString(), rules.pieces[piece.type].help);
    }
    return text;
}

QString Narration::help(const std::string &name, const std::string &help)
{
    const QString heading = "<nobr><b>" + paragraph(name) + "</b></nobr>";
    return help.empty() ? heading : heading + "<br>" + paragraph(help);
}

QString Narration::paragraph(const std::string &text)
{
    return qt(text).toHtmlEscaped().replace('\n', "<br>");
}

QString Narration::nameOf(const Rules &rules, Player player)
{
    return qt(rules.players[player].name);
}

QString Narration::sentenceFor(const Rules &rules, const Event &event)
{
    const QString piece = titleOf(rules, event.piece);
    const QString cell = qt(rules.nameOf(event.cell));
    switch (event.kind) {
    case Event::Kind::Moved:
        return tr("%1 moves from %2 to %3.").arg(piece, qt(rules.nameOf(event.from)), cell);
    case Event::Kind::Placed: return tr("%1 enters on %2.").arg(piece, cell);
    case Event::Kind::Removed: return tr("%1 on %2 is lost.").arg(piece, cell);
    case Event::Kind::Changed: return tr("%2 now holds %1.").arg(piece, cell);
    case Event::Kind::Appeared: return tr("%1 comes into sight on %2.").arg(piece, cell);
    case Event::Kind::Vanished: return tr("%1 on %2 goes out of sight.").arg(piece, cell);
    case Event::Kind::Announced: break;
    }
    return {};
}

QStringList Narration::sentences(const std::vector<std::string> &announcements)
{
    QStringList all;
    for (const std::string &text : announcements)
        all << withFullStop(qt(text));
    return all;
}

QString withFullStop(const QString &sentence)
{
    const bool isOpen = !sentence.isEmpty() && sentence.back().unicode() < 0x80 &&
                        sentence.back().isLetterOrNumber();
    return isOpen ? sentence + '.' : sentence;
}

} // namespace karakuri::zrf
