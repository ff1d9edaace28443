#include "boards/zrf/narration.h"

#include "runtimes/core/language/text.h"

#include <QTextBoundaryFinder>

namespace karakuri::zrf {

namespace {

QString qt(const std::string &text)
{
    return QString::fromStdString(text);
}

QString qt(const Message &message)
{
    return qt(message.translated([](const std::string &pattern) {
        return QCoreApplication::translate("karakuri::Message", pattern.c_str()).toStdString();
    }));
}

QString titleOf(const Rules &rules, const Piece &piece)
{
    QStringList badges;
    for (std::size_t index = 0; index < rules.attributes.size(); ++index) {
        if (piece.has(index) && !rules.attributes[index].badgeTitle.empty())
            badges << Narration::shown(rules, rules.attributes[index].badgeTitle);
    }
    const QString name = qt(rules.shown(piece));
    return badges.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, badges.join(", "));
}

} // namespace

QString Narration::tooltip(const Rules &rules, const View &view, Cell cell)
{
    QString text = "<nobr>" + paragraph(qt(rules.nameOf(cell))) + "</nobr>";
    for (Layer layer = 0; layer < rules.layers.size(); ++layer) {
        const Piece &piece = view.position.at(cell, layer);
        if (piece.exists())
            text +=
                "<br>" + help(titleOf(rules, piece), shown(rules, rules.pieces[piece.type].help));
    }
    return text;
}

QString Narration::help(const QString &name, const QString &help)
{
    const QString heading = "<nobr><b>" + paragraph(name) + "</b></nobr>";
    return help.isEmpty() ? heading : heading + "<br>" + paragraph(help);
}

QString Narration::help(const Rules &rules, std::string_view name, std::string_view help)
{
    return Narration::help(shown(rules, name), shown(rules, help));
}

QString Narration::paragraph(const QString &text)
{
    return text.toHtmlEscaped().replace('\n', "<br>");
}

QString Narration::shown(const Rules &rules, std::string_view text)
{
    return qt(rules.shown(text));
}

QString Narration::nameOf(const Rules &rules, Player player)
{
    return shown(rules, rules.players[player].name);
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

QStringList Narration::sentences(const std::vector<Message> &announcements)
{
    QStringList all;
    for (const Message &text : announcements)
        all << withFullStop(qt(text));
    return all;
}

QString withFullStop(const QString &sentence)
{
    if (sentence.isEmpty() || !sentence.back().isLetterOrNumber())
        return sentence;
    const char16_t last = sentence.back().unicode();
    return sentence + (last < 0x80 ? "." : isJapanese(last) ? "。" : "");
}

QString firstSentenceOf(const QString &prose)
{
    QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, prose);
    return prose.left(sentences.toNextBoundary()).trimmed();
}

QString withoutGaps(const QString &text)
{
    return qt(closedUp(text.toStdString()));
}

} // namespace karakuri::zrf
