#include "app/languages/zrf/panels/how_to_play_panel.h"

#include "boards/zrf/art.h"
#include "boards/zrf/narration.h"

#include <QScrollBar>

#include <utility>

namespace karakuri::zrf {

namespace {

QString section(const QString &title, const QString &text)
{
    return text.isEmpty() ? QString()
                          : "<h3>" + title + "</h3><p>" + Narration::paragraph(text) + "</p>";
}

} // namespace

HowToPlayPanel::HowToPlayPanel(QWidget *parent) : QTextBrowser(parent)
{
    setObjectName("rulebook");
    setOpenLinks(false);
    document()->setDocumentMargin(8);
}

void HowToPlayPanel::describe(std::shared_ptr<const Art> art)
{
    if (isVisible())
        write(*art);
    else
        m_unwritten = std::move(art);
}

void HowToPlayPanel::showEvent(QShowEvent *event)
{
    if (const std::shared_ptr<const Art> art = std::exchange(m_unwritten, nullptr))
        write(*art);
    QTextBrowser::showEvent(event);
}

void HowToPlayPanel::write(const Art &art)
{
    const Rules &rules = art.rules();
    const std::vector<Player> players = contestantsOf(rules);
    const Player owner = players.empty() ? 0 : players.front();
    const int scrolled = verticalScrollBar()->value();
    document()->clear();

    QStringList entries;
    const auto addEntry = [&](const QIcon &icon, const std::string &name, const std::string &help) {
        const QString address = QStringLiteral("picture:%1").arg(entries.size() + 1);
        document()->addResource(QTextDocument::ImageResource, address,
                                icon.pixmap({32, 32}, devicePixelRatioF()));
        entries << "<tr><td><img src='" + address + "' width='32' height='32'></td><td>" +
                       Narration::help(rules, name, help) + "</td></tr>";
    };
    for (const TypeId type : rules.typeIds()) {
        const PieceInfo &piece = rules.pieces[type];
        const std::string &help = piece.description.empty() ? piece.help : piece.description;
        if (!help.empty())
            addEntry(art.iconOf(rules.newPiece(type, owner)), piece.name, help);
    }
    for (const ShopItem &item : rules.shop) {
        if (item.type == noType)
            addEntry(art.iconOf(item, owner), item.name, item.help);
    }

    const auto shown = [&](const std::string &text) { return Narration::shown(rules, text); };
    setHtml("<h3>" + Narration::paragraph(shown(rules.title)) + "</h3><p>" +
            Narration::paragraph(shown(rules.description)) + "</p><table cellpadding='3'>" +
            entries.join("") + "</table>" + section(tr("Strategy"), shown(rules.strategy)) +
            section(tr("History"), shown(rules.history)));
    verticalScrollBar()->setValue(scrolled);
}

} // namespace karakuri::zrf
