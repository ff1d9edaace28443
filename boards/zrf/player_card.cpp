#include "boards/zrf/player_card.h"

#include "boards/common/painting.h"
#include "boards/zrf/narration.h"
#include "boards/zrf/tray.h"
#include "runtimes/core/language/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPainter>

namespace karakuri::zrf {

namespace {

constexpr int swatchRoom = 20;

} // namespace

PlayerCard::PlayerCard(std::shared_ptr<const Art> art, Player player)
    : m_art(std::move(art)), m_player(player), m_seat(new QComboBox), m_figures(new QLabel),
      m_pool(new Tray(Tray::Style::Compact, 4))
{
    const QString name = Narration::nameOf(m_art->rules(), player);
    const QString id = QString::fromStdString(m_art->rules().players[player].name);
    auto *title = new QLabel(name);
    title->setTextFormat(Qt::PlainText);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    title->setFont(boldFont(title->font()));

    m_seat->setObjectName("seat-" + id);
    m_seat->setAccessibleName(tr("Who plays %1").arg(name));
    m_seat->addItems({tr("Person"), tr("Computer"), tr("Program…")});
    connect(m_seat, &QComboBox::activated, this,
            [this](int index) { emit seatChosen(m_player, static_cast<Seat>(index)); });
    m_figures->setObjectName("figures-" + id);
    m_figures->setTextFormat(Qt::RichText);
    m_figures->setWordWrap(true);
    m_pool->setObjectName("pool-" + id);

    auto *heading = new QHBoxLayout;
    heading->addSpacing(swatchRoom);
    heading->addWidget(title, 1);
    heading->addWidget(m_seat);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 5, 5, 5);
    layout->setSpacing(2);
    layout->addLayout(heading);
    layout->addWidget(m_figures);
    layout->addWidget(m_pool);
}

void PlayerCard::present(const TableState &state)
{
    const Rules &rules = m_art->rules();
    const View &view = state.view;
    m_hasTurn = !state.outcome && state.chooser() == m_player;
    m_seat->setCurrentIndex(static_cast<int>(state.seats[m_player]));
    m_figures->setText(figuresOf(view));
    m_figures->setVisible(!m_figures->text().isEmpty());

    // A player who moves for another side drops from that side's pool.
    const Player owner = m_hasTurn ? rules.turnOf(view.position).mover : m_player;
    std::vector<TrayItem> items;
    for (const TypeId type : rules.typeIds()) {
        const Number count = view.position.pool(owner, type);
        const PieceInfo &piece = rules.pieces[type];
        if (count <= 0 || piece.isDummy || !m_art->isVisible(rules.newPiece(type, owner)))
            continue;
        items.push_back({.key = type,
                         .icon = m_art->iconOf(rules.newPiece(type, owner)),
                         .name = Narration::shown(rules, piece.name),
                         .figure = count < 1000 ? QString::number(count) : QStringLiteral("999+"),
                         .tooltip = Narration::help(rules, piece.name, piece.help)});
    }
    m_pool->setItems(items);
    m_pool->setVisible(!items.empty());
    m_pool->setEnabled(m_hasTurn);
    update();
}

void PlayerCard::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = m_art->accentOf(m_player);
    const QColor text = palette().windowText().color();
    painter.setPen(m_hasTurn ? QPen(accent, 2) : QPen(faded(text, 0.15), 1));
    painter.setBrush(m_hasTurn ? faded(accent, 0.12) : faded(text, 0.03));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);

    m_art->swatchOf(m_player).paint(&painter, 8, m_seat->geometry().center().y() - 7, 16, 16);
}

QString PlayerCard::figuresOf(const View &view) const
{
    const Rules &rules = m_art->rules();
    QStringList figures;
    for (std::size_t index = 0; index < rules.counters.size(); ++index) {
        const Counter &counter = rules.counters[index];
        if (counter.isPerPlayer && !counter.title.empty()) {
            figures << titledFigure(Narration::shown(rules, counter.title),
                                    view.position.counter(counter.slotOf(m_player)),
                                    rules.currency == index);
        }
    }
    for (std::size_t index = 0; index < view.readouts.size(); ++index)
        figures << titledFigure(Narration::shown(rules, rules.readouts[index].title),
                                view.readouts[index][m_player]);
    return figures.join("&nbsp;&nbsp; ");
}

QString titledFigure(const QString &title, Number value, bool isLarge)
{
    // A line of Japanese may break after any character, unless a word joiner follows it.
    QString whole;
    for (const QChar character : title) {
        whole += character;
        if (isJapanese(character.unicode()))
            whole += QChar(0x2060);
    }
    return QStringLiteral("%1&nbsp;<b%2>%3</b>")
        .arg(Narration::paragraph(whole).replace(' ', "&nbsp;"),
             isLarge ? " style='font-size: x-large'" : "", QString::number(value));
}

} // namespace karakuri::zrf
