#pragma once

#include "app/files/text_file.h"
#include "runtimes/core/language/language.h"

namespace karakuri {

struct ReadSource {
    const Language *language = nullptr; ///< null if nothing tells which
    DecodedText content;                ///< what compiles: the file's own text, if it is text
    /// For a tape or a dump, source to edit. It must not be saved over the file.
    std::optional<std::string> imported;
};

/// Reads a file as source. What is not given is worked out from the file's ending and content.
Result<ReadSource> readSource(const QString &path, const Language *language = nullptr,
                              const QString &encoding = {});

} // namespace karakuri
