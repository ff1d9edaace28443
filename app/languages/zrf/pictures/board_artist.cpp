#include "app/languages/zrf/pictures/board_artist.h"

#include "app/common/messages.h"
#include "boards/zrf/backdrop.h"
#include "runtimes/core/language/contains.h"
#include "runtimes/zrf/game/algebraic.h"
#include "runtimes/zrf/model/placement.h"

#include <QPaintEngine>
#include <QPainter>

namespace karakuri::zrf {

namespace {

BoardGeometry geometryFor(const Art &art, const Viewpoint &viewpoint)
{
    const Board &board = art.rules().board;
    const BoardGeometry usual(board, art.board(), {480, 480}, {});
    const qreal side = usual.cells().size() > 150 ? 640 : 480;
    // Names on the cells themselves would spoil a picture, so only a frame has them unasked.
    return {board,
            art.board(),
            {side, side},
            {.isFlipped = viewpoint.isFlipped,
             .showsCoordinates = viewpoint.showsCoordinates.value_or(!usual.labels().empty()),
             .showsOffScreen = viewpoint.showsOffScreen}};
}

/// Fog is what one player does not see, so nobody else's picture has any.
std::vector<std::size_t> overlaysFor(const Rules &rules, const Viewpoint &viewpoint)
{
    std::vector<std::size_t> overlays;
    for (std::size_t index = 0; index < rules.regions.size(); ++index) {
        const Region &region = rules.regions[index];
        const bool isWanted =
            viewpoint.overlays ? contains(*viewpoint.overlays, index) : !region.title.empty();
        if (isWanted && (!region.liftsFog || viewpoint.audience.player()))
            overlays.push_back(index);
    }
    return overlays;
}

} // namespace

struct BoardArtist::Stage {
    Art art;
    BoardGeometry geometry;
    QRect frame;

    void paint(QPainter &painter, const BoardScene &scene, const Animation &animation) const
    {
        if (painter.paintEngine()->type() == QPaintEngine::SVG && !scene.overlays.empty())
            return paintOnBitmapGround(painter, scene);
        painter.translate(-frame.topLeft());
        paintBackdrop(painter, art, geometry);
        ScenePainter(painter, art, geometry, scene).paint(animation, {});
    }

    /// Regions are drawn by clipping, which Qt's SVG leaves out.
    void paintOnBitmapGround(QPainter &painter, BoardScene scene) const
    {
        BoardScene ground{
            .view = scene.view, .overlays = std::exchange(scene.overlays, {}), .home = scene.home};
        ground.view.checks.clear();
        for (const Placement &placed : placementsIn(art.rules(), scene.view.position))
            ground.view.position.put(placed.cell, placed.layer, {});
        const Drawing bitmap{frame.size(), [&](QPainter &other) { paint(other, ground, {}); }};
        painter.translate(-frame.topLeft());
        painter.drawImage(frame, bitmap.toImage(sharpScale));
        ScenePainter(painter, art, geometry, scene).paint({}, {});
    }
};

BoardArtist::BoardArtist(const std::shared_ptr<const Rules> &rules, Viewpoint viewpoint)
    : m_viewpoint(std::move(viewpoint))
{
    m_viewpoint.isAlgebraic = m_viewpoint.isAlgebraic && !whyNotChessLike(*rules);
    m_viewpoint.overlays = overlaysFor(*rules, m_viewpoint);
    const auto stage = std::make_shared<Stage>(Stage{Art(rules, m_viewpoint.findAsset)});
    stage->art.useSet(m_viewpoint.pieceSet);
    stage->art.setRevealing(m_viewpoint.showsOffScreen);
    stage->art.setFlipped(m_viewpoint.isFlipped);
    stage->geometry = geometryFor(stage->art, m_viewpoint);
    stage->frame = stage->geometry.frame().toAlignedRect();
    stage->frame.setSize(stage->frame.size().expandedTo({1, 1}));
    m_stage = stage;
}

std::vector<QRectF> BoardArtist::cellRects() const
{
    std::vector<QRectF> rects;
    for (const Cell cell : m_stage->geometry.cells())
        rects.push_back(m_stage->geometry.rectOf(cell).translated(-m_stage->frame.topLeft()));
    return rects;
}

BoardScene BoardArtist::sceneOf(const Game &game) const
{
    return {.view = audience().viewOf(game),
            .overlays = *m_viewpoint.overlays,
            .lastMove = audience().lastMoveOf(game),
            .home = audience().player().value_or(0)};
}

Drawing BoardArtist::draw(std::shared_ptr<const BoardScene> scene, const Animation &animation) const
{
    return {m_stage->frame.size(),
            [stage = m_stage, scene = std::move(scene), animation](QPainter &painter) {
                stage->paint(painter, *scene, animation);
            }};
}

std::string BoardArtist::nameOf(const Game &game, std::size_t ply) const
{
    return audience().nameOf(game, ply, m_viewpoint.isAlgebraic);
}

QString BoardArtist::captionOf(const Game &game) const
{
    if (game.plyCount() == 0)
        return toQString(Message::tr("First position"));
    const std::size_t ply = game.plyCount() - 1;
    const Ply &played = game.ply(ply);
    return toQString(Message::verbatim("%1. %2: %3")
                         .arg(played.number)
                         .arg(game.rules().shownPlayer(played.chooser))
                         .arg(nameOf(game, ply)));
}

} // namespace karakuri::zrf
