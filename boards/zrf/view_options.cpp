#include "boards/zrf/view_options.h"

#include "boards/zrf/ground_legend.h"
#include "boards/zrf/narration.h"
#include "runtimes/zrf/model/code.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

#include <set>

namespace karakuri::zrf {

ViewOptions::ViewOptions()
    : m_flip(addSwitch(tr("&Flip Board"))), m_coordinates(addSwitch(tr("Show &Coordinates"))),
      m_offScreen(addSwitch(tr("Show Off-Screen and &Blank Pieces"))),
      m_nextSet(addAction(tr("Next Piece Se&t"))),
      m_threats(addSwitch(tr("Mark Threatened Pieces"))), m_tips(addSwitch(tr("Show Tips"))),
      m_threatBox(new QCheckBox(tr("Threats"))), m_legend(new GroundLegend),
      m_viewer(new QComboBox), m_overlayRow(new QHBoxLayout)
{
    m_flip->setObjectName("flipBoard");
    m_flip->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_B);
    m_threats->setObjectName("markThreats");
    m_tips->setObjectName("showTips");
    m_threatBox->setObjectName("threats");
    m_threatBox->setToolTip(tr("Mark your pieces that can be taken"));
    m_overlayRow->addWidget(m_threatBox);
    m_viewer->setObjectName("viewer");
    m_viewer->setAccessibleName(tr("Whose view to show"));
    m_viewer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(m_legend);
    layout->addLayout(m_overlayRow);
    layout->addWidget(m_viewer);
    hide();

    connect(m_threatBox, &QCheckBox::clicked, m_threats, &QAction::setChecked);
    connect(m_threats, &QAction::toggled, m_threatBox, &QCheckBox::setChecked);
    connect(m_nextSet, &QAction::triggered, this, [this] {
        m_art->useSet(m_art->currentSet() + 1);
        emit changed();
    });
    connect(m_viewer, &QComboBox::activated, this, [this] {
        const QVariant player = m_viewer->currentData();
        emit viewerChosen(player.isValid() ? std::optional(static_cast<Player>(player.toInt()))
                                           : std::nullopt);
    });
    for (QAction *action : actions())
        action->setEnabled(false);
}

void ViewOptions::setArt(std::shared_ptr<Art> art, std::optional<Player> chosenViewer)
{
    const Rules &rules = art->rules();
    // The table has yet to take up these rules, so it must not be asked to draw.
    const QSignalBlocker blocker(this);
    // An edit of the rules keeps the user's choices, and another game starts afresh.
    if (m_art && m_art->rules().title == rules.title) {
        art->useSet(m_art->currentSet());
    } else {
        // Names on the cells themselves would spoil a picture, so only a frame has them unasked.
        m_coordinates->setChecked(
            !BoardGeometry(rules.board, art->board(), {500, 500}, {}).labels().empty());
    }
    m_art = std::move(art);

    m_flip->setEnabled(!rules.options.preventFlipping);
    adjustArt();
    m_coordinates->setEnabled(true);
    m_offScreen->setEnabled(true);
    m_nextSet->setEnabled(m_art->setCount() > 1);
    offerViewers(rules, chosenViewer);
    offerOverlays(rules);
    const bool hasMoves = std::ranges::any_of(
        rules.code->pieces, [](const PieceCode &piece) { return !piece.moves.empty(); });
    m_threats->setEnabled(true);
    m_tips->setEnabled(true);
    m_threatBox->setVisible(hasMoves);
    setVisible(rules.hidesPieces || !m_overlays.empty() || hasMoves);
}

BoardGeometry::Options ViewOptions::geometryOptions() const
{
    return {.isFlipped = m_flip->isEnabled() && m_flip->isChecked(),
            .showsCoordinates = m_coordinates->isChecked(),
            .showsOffScreen = m_offScreen->isChecked()};
}

std::vector<std::size_t> ViewOptions::overlays() const
{
    std::vector<std::size_t> shown;
    for (const auto &[region, box] : m_overlays) {
        if (box->isChecked())
            shown.push_back(region);
    }
    return shown;
}

void ViewOptions::showLegendFor(Player home)
{
    const Rules &rules = m_art->rules();
    std::set<Ground> grounds;
    for (const std::size_t region : overlays()) {
        if (rules.regions[region].liftsFog)
            grounds.insert(Ground::Unseen);
        else
            grounds.insert({Ground::Own, Ground::Enemy, Ground::Contested});
    }
    m_legend->setGrounds({grounds.begin(), grounds.end()}, m_art->accentOf(home),
                         m_art->accentOf(rules.opponentOf(home)));
}

QAction *ViewOptions::addSwitch(const QString &text)
{
    QAction *action = addAction(text);
    action->setCheckable(true);
    connect(action, &QAction::toggled, this, [this] {
        if (!m_art)
            return;
        adjustArt();
        emit changed();
    });
    return action;
}

void ViewOptions::adjustArt()
{
    const BoardGeometry::Options options = geometryOptions();
    m_art->setRevealing(options.showsOffScreen);
    m_art->setFlipped(options.isFlipped);
}

void ViewOptions::offerViewers(const Rules &rules, std::optional<Player> chosen)
{
    m_viewer->clear();
    m_viewer->addItem(tr("View: keep secrets"));
    for (const Player player : contestantsOf(rules))
        m_viewer->addItem(withoutGaps(tr("View as %1").arg(Narration::nameOf(rules, player))),
                          int{player});
    m_viewer->addItem(tr("View: all-seeing"), int{allSeeing});
    if (chosen)
        m_viewer->setCurrentIndex(std::max(0, m_viewer->findData(int{*chosen})));
    m_viewer->setVisible(rules.hidesPieces);
}

void ViewOptions::offerOverlays(const Rules &rules)
{
    QStringList switchedOff;
    for (const auto &[region, box] : std::exchange(m_overlays, {})) {
        if (!box->isChecked())
            switchedOff << box->objectName();
        delete box;
    }
    for (std::size_t region = 0; region < rules.regions.size(); ++region) {
        const QString title =
            Narration::shown(rules, rules.regions[region].title).replace('&', "&&");
        if (title.isEmpty())
            continue;
        auto *box = new QCheckBox(title);
        box->setObjectName(QString::fromStdString(rules.regions[region].title));
        box->setChecked(!switchedOff.contains(box->objectName()));
        connect(box, &QCheckBox::toggled, this, &ViewOptions::changed);
        m_overlayRow->insertWidget(m_overlayRow->count() - 1, box);
        m_overlays[region] = box;
    }
}

} // namespace karakuri::zrf
