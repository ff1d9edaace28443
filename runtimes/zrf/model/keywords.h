#pragma once

#include "runtimes/core/language/language.h"

#include <span>

namespace karakuri::zrf {

enum class KeywordRole { TopLevel, Clause, Statement, Expression, Goal, Word };

struct KeywordEntry {
    KeywordRole role;
    std::string_view usage; ///< which begins with the keyword, perhaps after a (
    Message help;

    std::string_view name() const;
};

std::span<const KeywordEntry> plainKeywords();
std::span<const KeywordEntry> extensionKeywords();

/// Every keyword for the editor, each test's not- twin included.
std::vector<Keyword> keywordHelp();
std::vector<std::string> keywordNames(KeywordRole role, bool withExtensions);
std::optional<KeywordRole> roleOf(std::string_view name, bool withExtensions);

bool isExpressionKeyword(std::string_view name);
/// Whether only the extensions know the name, at all or in this role.
bool isExtensionKeyword(std::string_view name, std::optional<KeywordRole> role = {});

} // namespace karakuri::zrf
