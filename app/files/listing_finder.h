#pragma once

#include "runtimes/core/language/language.h"

#include <span>

namespace karakuri {

struct FoundListing {
    const Language *language = nullptr;
    int firstLine = 1; ///< in the article
    int lastLine = 1;
    std::string text;
    int errorCount = 0; ///< a misprint is no reason to withhold a listing
};

/// The programs among the prose of an article, in order. There are none in a text that is nothing
/// but a program. Any thread may call it.
std::vector<FoundListing> findListings(std::string_view article,
                                       std::span<const Language *const> languages,
                                       const std::atomic<bool> *cancelled = nullptr);

} // namespace karakuri
