#pragma once

class QPainter;

namespace karakuri::zrf {

class Art;
class BoardGeometry;

/// The empty board in its frame. Without a picture, it is drawn from the way that its cells lie:
/// as squares, as hexagons, or as points joined by their links.
void paintBackdrop(QPainter &painter, const Art &art, const BoardGeometry &geometry);

} // namespace karakuri::zrf
