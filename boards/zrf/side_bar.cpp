#include "boards/zrf/side_bar.h"

#include "boards/zrf/narration.h"
#include "boards/zrf/player_card.h"
#include "boards/zrf/tray.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedLayout>
#include <QTabBar>
#include <QTabWidget>

namespace karakuri::zrf {

namespace {

constexpr int barWidth = 224;
constexpr int shopPage = 0;
constexpr int minPageLines = 9;

QVBoxLayout *column(QWidget *parent = nullptr)
{
    auto *layout = new QVBoxLayout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    return layout;
}

QScrollArea *scrollerFor(QWidget *content)
{
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidgetResizable(true);
    scroller->setWidget(content);
    return scroller;
}

} // namespace

SideBar::SideBar()
    : m_column(column(this)), m_middle(new QStackedLayout), m_cardColumn(column()),
      m_sharedCounters(new QLabel), m_pages(new QTabWidget),
      m_shop(new Tray(Tray::Style::Named, 3)), m_change(new QPushButton),
      m_takeBack(new QPushButton(tr("Take Back"))), m_pass(new QPushButton)
{
    setFixedWidth(barWidth);
    m_sharedCounters->setTextFormat(Qt::RichText);
    m_sharedCounters->setWordWrap(true);
    m_shop->setObjectName("shop");
    m_shop->setContentsMargins(0, 2, 0, 0);
    m_pages->setDocumentMode(true);
    // The pages take what room is left, so that a tall shop pushes nothing off the others.
    m_pages->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_pages->setMinimumHeight(fontMetrics().lineSpacing() * minPageLines);
    m_pages->addTab(scrollerFor(m_shop), tr("Shop"));
    m_change->setObjectName("change");
    m_pass->setObjectName("pass");
    m_takeBack->setObjectName("takeBack");
    m_takeBack->setToolTip(tr("Take back the last purchase"));

    auto *content = new QWidget;
    QBoxLayout *scrolled = column(content);
    scrolled->addLayout(m_cardColumn);
    scrolled->addWidget(m_sharedCounters);
    scrolled->addWidget(m_pages, 1);

    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_change, m_takeBack, m_pass}) {
        buttons->addWidget(button);
        button->hide();
    }
    m_column->addLayout(m_middle, 1);
    m_middle->addWidget(scrollerFor(content));
    m_column->addLayout(buttons);

    listenTo(*m_shop, [](int key) { return Attempt{.bought = static_cast<ItemId>(key)}; });
    connect(m_change, &QPushButton::clicked, this, &SideBar::changeAsked);
    connect(m_pass, &QPushButton::clicked, this, &SideBar::passAsked);
    connect(m_takeBack, &QPushButton::clicked, this, &SideBar::takeBackAsked);
}

void SideBar::addHeader(QWidget *widget)
{
    m_column->insertWidget(m_headerCount++, widget);
}

void SideBar::addFooter(QWidget *widget)
{
    m_column->addWidget(widget);
}

void SideBar::addPage(const QString &title, QWidget *widget)
{
    m_pages->addTab(widget, title);
}

void SideBar::addInset(QWidget *widget)
{
    m_middle->addWidget(widget);
}

void SideBar::showInset(bool isShown)
{
    m_middle->setCurrentIndex(isShown ? 1 : 0);
}

void SideBar::setArt(std::shared_ptr<const Art> art)
{
    m_art = std::move(art);
    const Rules &rules = m_art->rules();
    for (PlayerCard *card : std::exchange(m_cards, {})) {
        card->hide();
        card->deleteLater();
    }
    for (const Player player : contestantsOf(rules)) {
        PlayerCard *card = m_cards.emplace_back(new PlayerCard(m_art, player));
        connect(card, &PlayerCard::seatChosen, this, &SideBar::seatChosen);
        m_cardColumn->addWidget(card);
        listenTo(card->pool(),
                 [](int key) { return Attempt{.dropped = static_cast<TypeId>(key)}; });
    }
    const bool hasShop = !rules.shop.empty();
    if (hasShop == m_pages->isTabVisible(shopPage))
        return;
    m_pages->setTabVisible(shopPage, hasShop);
    m_pages->tabBar()->setVisible(hasShop);
    m_pages->setCurrentIndex(hasShop ? shopPage : shopPage + 1);
}

void SideBar::presentState(const TableState &state)
{
    const View &view = state.view;
    const Rules &rules = m_art->rules();
    for (PlayerCard *card : m_cards) {
        card->present(state);
        // In a small window the column would otherwise squeeze wrapped lines before it scrolled.
        card->setMinimumHeight(std::max(card->heightForWidth(barWidth), 0));
    }

    QStringList figures;
    for (const Counter &counter : rules.counters) {
        if (!counter.isPerPlayer && !counter.title.empty())
            figures << titledFigure(Narration::shown(rules, counter.title),
                                    view.position.counter(counter.firstSlot));
    }
    m_sharedCounters->setText(figures.join("&nbsp;&nbsp; "));
    m_sharedCounters->setVisible(!figures.isEmpty());
    stockShop(view);
    m_takeBack->setEnabled(state.canTakeBackPurchase);
}

void SideBar::presentSelection(const MovePicker &picker, const std::vector<std::string> &notations)
{
    const Rules &rules = m_art->rules();
    const Attempt &selection = picker.selection();
    m_shop->setSelected(selection.bought);
    for (PlayerCard *card : m_cards)
        card->pool().setSelected(card->pool().isEnabled() ? selection.dropped : noType);

    const std::vector<std::size_t> changes = picker.changes();
    m_change->setVisible(!changes.empty());
    if (changes.size() == 1) {
        const QString words = QString::fromStdString(notations[changes.front()]);
        m_change->setText(
            fontMetrics().elidedText(words, Qt::ElideRight, barWidth / 2 - 16).replace('&', "&&"));
    } else {
        m_change->setText(tr("Act…"));
    }

    const bool hasShop = !rules.shop.empty();
    m_takeBack->setVisible(hasShop && changes.empty());
    const bool mayPass = !picker.passes().empty();
    m_pass->setVisible(hasShop || mayPass);
    m_pass->setEnabled(mayPass);
    m_pass->setText(hasShop || picker.isInChain() ? tr("End Turn") : tr("Pass"));
}

void SideBar::listenTo(Tray &tray, const std::function<Attempt(int)> &selectionFor)
{
    connect(&tray, &Tray::picked, this, [=, this](int key) { emit selected(selectionFor(key)); });
    connect(&tray, &Tray::dragged, this, &SideBar::dragged);
    connect(&tray, &Tray::released, this, &SideBar::released);
}

void SideBar::stockShop(const View &view)
{
    const Rules &rules = m_art->rules();
    const Player buyer = view.viewer == allSeeing ? rules.turnOf(view.position).mover : view.viewer;
    std::vector<TrayItem> items;
    for (std::size_t index = 0; index < view.prices.size(); ++index) {
        const ShopItem &item = rules.shop[index];
        const Number price = view.prices[index][buyer];
        const bool isTooDear =
            rules.currency &&
            price > view.position.counter(rules.counters[*rules.currency].slotOf(buyer));
        items.push_back({.key = static_cast<int>(index),
                         .icon = m_art->iconOf(item, buyer),
                         .name = Narration::shown(rules, item.name),
                         .figure = QString::number(price),
                         .tooltip = Narration::help(rules, item.name, item.help),
                         .group = Narration::shown(rules, item.group),
                         .isDimmed = isTooDear});
    }
    // An item joins its shelf, wherever in the rules it is declared.
    QStringList shelves;
    for (const TrayItem &item : items)
        shelves << item.group;
    std::ranges::stable_sort(items, {},
                             [&](const TrayItem &item) { return shelves.indexOf(item.group); });
    m_shop->setItems(items);
}

} // namespace karakuri::zrf
