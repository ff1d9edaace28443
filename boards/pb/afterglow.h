#pragma once

#include "runtimes/pb/machine/display.h"
#include "runtimes/pb/machine/glyphs.h"

#include <deque>

namespace karakuri::pb {

/// Liquid crystal is slow: a dot takes a moment to darken and longer to clear. Games count on it,
/// drawing two pictures in turn to get a half-tone. All times here are the viewer's.
class Afterglow {
public:
    /// What stays, once the passing pictures are over.
    void settleOn(const Picture &picture) { m_lasting = picture; }
    void pass(const Picture &picture, Duration length);
    /// Lets the passing pictures leave their mark at once.
    void hurry();

    void advance(Duration elapsed);
    bool isSettled() const;

    /// From 0 for clear to 1 for dark.
    float darkness(int cell, int column, int row) const { return m_dots[cell][row][column]; }

private:
    struct Exposure {
        Picture picture;
        Duration length;
    };

    void expose(const Picture &picture, Duration length);

    using Dots = std::array<std::array<std::array<float, glyphWidth>, glyphHeight>, displayWidth>;
    Dots m_dots{};
    Picture m_lasting{};
    std::deque<Exposure> m_passing;
};

} // namespace karakuri::pb
