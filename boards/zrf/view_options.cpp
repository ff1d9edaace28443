#include "boards/zrf/view_options.h"

#include "boards/zrf/narration.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace karakuri::zrf {

ViewOptions::ViewOptions()
    : m_flip(addSwitch(tr("&Flip Board"))), m_coordinates(addSwitch(tr("Show &Coordinates"))),
      m_offScreen(addSwitch(tr("Show Off-Screen and &Blank Pieces"))),
      m_nextSet(addAction(tr("Next Piece Se&t"))), m_viewer(new QComboBox),
      m_overlayRow(new QHBoxLayout)
{
    m_flip->setObjectName("flipBoard");
    m_flip->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_B);
    m_viewer->setObjectName("viewer");
    m_viewer->setAccessibleName(tr("Whose view to show"));
    m_viewer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(m_overlayRow);
    layout->addWidget(m_viewer);
    hide();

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
    // An edit of the rules keeps the user's choices, and another game starts afresh.
    if (m_art && m_art->rules().title == rules.title) {
        art->useSet(m_art->currentSet());
    } else {
        // Names on the cells themselves would spoil a picture, so only a frame has them unasked.
        m_coordinates->setChecked(
            !BoardGeometry(rules.board, art->board(), {500, 500}, {}).labels().empty());
    }
    art->setRevealing(m_offScreen->isChecked());
    m_art = std::move(art);

    m_flip->setEnabled(!rules.options.preventFlipping);
    m_coordinates->setEnabled(true);
    m_offScreen->setEnabled(true);
    m_nextSet->setEnabled(m_art->setCount() > 1);
    offerViewers(rules, chosenViewer);
    offerOverlays(rules);
    setVisible(rules.hidesPieces || !m_overlays.empty());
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

QAction *ViewOptions::addSwitch(const QString &text)
{
    QAction *action = addAction(text);
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this] {
        m_art->setRevealing(m_offScreen->isChecked());
        emit changed();
    });
    return action;
}

void ViewOptions::offerViewers(const Rules &rules, std::optional<Player> chosen)
{
    m_viewer->clear();
    m_viewer->addItem(tr("View: keep secrets"));
    for (const Player player : contestantsOf(rules))
        m_viewer->addItem(tr("View as %1").arg(Narration::nameOf(rules, player)), int{player});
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
            switchedOff << box->text();
        delete box;
    }
    for (std::size_t region = 0; region < rules.regions.size(); ++region) {
        const QString title =
            QString::fromStdString(rules.regions[region].title).replace('&', "&&");
        if (title.isEmpty())
            continue;
        auto *box = new QCheckBox(title);
        box->setChecked(!switchedOff.contains(title));
        connect(box, &QCheckBox::toggled, this, &ViewOptions::changed);
        m_overlayRow->addWidget(box);
        m_overlays[region] = box;
    }
}

} // namespace karakuri::zrf
