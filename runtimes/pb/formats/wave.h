#pragma once

#include "runtimes/core/language/result.h"

#include <cstdint>

namespace karakuri::pb {

struct Sound {
    int rate = 22050;
    std::vector<std::int16_t> samples;
};

bool isWave(std::string_view bytes);
/// Mono, at 8 bits.
std::string writeWave(Sound sound);
/// Takes uncompressed samples of any size, and keeps the loudest channel.
Result<Sound> readWave(std::string_view bytes);

} // namespace karakuri::pb
