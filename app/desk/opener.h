#pragma once

#include "app/files/text_file.h"

#include <functional>

namespace karakuri {

class Document;
class Language;

/// Has the window make a tab, and show it. The path may be empty.
using Opener =
    std::function<Document &(const Language &, const QString &path, const DecodedText &content)>;

} // namespace karakuri
