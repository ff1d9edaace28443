#pragma once

#include "app/files/text_file.h"
#include "runtimes/core/language/language.h"

namespace karakuri {

struct ProgramFile {
    const Language *language = nullptr; ///< null if nothing tells which
    DecodedText content;                ///< what compiles: the file's own text, if it is text
    /// For a tape or a dump, source to edit. It must not be saved over the file.
    std::optional<std::string> imported;
};

/// Reads source, a dump or a tape. What is not given is worked out from the file's ending and
/// content.
Result<ProgramFile> readProgramFile(const QString &path, const Language *language = nullptr,
                                    const QString &encoding = {});

} // namespace karakuri
