#include "runtimes/zrf/ai/number_text.h"

#include <array>
#include <charconv>

namespace karakuri::zrf {

std::string decimal(double value, int places)
{
    std::array<char, 64> text{};
    const std::to_chars_result end = std::to_chars(text.data(), text.data() + text.size(), value,
                                                   std::chars_format::fixed, places);
    return end.ec == std::errc() ? std::string(text.data(), end.ptr) : "?";
}

std::string percent(double share)
{
    return decimal(100 * share, 0) + "%";
}

} // namespace karakuri::zrf
