#include "runtimes/core/run/recording.h"
#include "tests/fuzz/exercise.h"

namespace karakuri {

void fuzz::testInput(std::string_view input)
{
    const auto recording = readRecording({"", std::string(input)});
    if (!recording) {
        require(recording.error().range.end <= input.size(), "an error lies inside the file");
        return;
    }
    const std::string written = writeRecording(*recording);
    const auto again = readRecording({"", written});
    require(again && writeRecording(*again) == written, "a recording reads back as it was written");
}

} // namespace karakuri
