#include "boards/pb/afterglow.h"

#include <algorithm>
#include <cmath>

namespace karakuri::pb {

using namespace std::chrono_literals;

namespace {

constexpr std::chrono::duration<float> darkeningTime = 18ms;
constexpr std::chrono::duration<float> clearingTime = 45ms;
constexpr float unseenDifference = 0.02F;

} // namespace

void Afterglow::pass(const Picture &picture, Duration length)
{
    m_passing.push_back({picture, length});
}

void Afterglow::hurry()
{
    for (const Exposure &exposure : m_passing)
        expose(exposure.picture, exposure.length);
    m_passing.clear();
}

void Afterglow::advance(Duration elapsed)
{
    while (!m_passing.empty() && elapsed > 0ms) {
        Exposure &first = m_passing.front();
        const Duration length = std::min(first.length, elapsed);
        expose(first.picture, length);
        elapsed -= length;
        first.length -= length;
        if (first.length <= 0ms)
            m_passing.pop_front();
    }
    if (elapsed > 0ms)
        expose(m_lasting, elapsed);
}

bool Afterglow::isSettled() const
{
    Afterglow settled;
    settled.expose(m_lasting, 1h);
    return m_passing.empty() && m_dots == settled.m_dots;
}

void Afterglow::expose(const Picture &picture, Duration length)
{
    const float leftToDarken = std::exp(-length / darkeningTime);
    const float leftToClear = std::exp(-length / clearingTime);
    for (int cell = 0; cell < displayWidth; ++cell) {
        for (int dot = 0; dot < glyphWidth * glyphHeight; ++dot) {
            float &darkness = m_dots[cell][dot / glyphWidth][dot % glyphWidth];
            const bool isOn = hasDot(picture[cell], dot % glyphWidth, dot / glyphWidth);
            const float goal = isOn ? 1 : 0;
            const float left = (darkness - goal) * (isOn ? leftToDarken : leftToClear);
            darkness = std::abs(left) < unseenDifference ? goal : goal + left;
        }
    }
}

} // namespace karakuri::pb
