#pragma once

#include "runtimes/pb/formats/wave.h"
#include "runtimes/pb/syntax/codes.h"

#include <span>

/// The Kansas City tones of the FA-3 cassette interface, at 300 bits a second.
namespace karakuri::pb {

/// Each segment follows a leader of its own.
Sound modulate(std::span<const Codes> segments);

struct Segment {
    Codes bytes;
    int endSecond = 0;
};

/// A segment ends at its first bad byte, whether that is damage or the hiss after it.
std::vector<Segment> demodulate(const Sound &sound);

} // namespace karakuri::pb
