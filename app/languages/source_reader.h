#pragma once

#include "app/files/text_file.h"
#include "runtimes/core/language.h"

namespace karakuri {

struct ReadSource {
    const Language *language = nullptr; ///< null if nothing tells which
    DecodedText content;
    bool wasImported = false; ///< from a tape or a dump, over which the text must not be saved
};

/// Reads a file as source. What is not given is worked out from the file's ending and content.
Result<ReadSource> readSource(const QString &path, const Language *language = nullptr,
                              const QString &encoding = {});

} // namespace karakuri
