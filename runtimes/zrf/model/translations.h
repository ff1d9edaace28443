#pragma once

#include "runtimes/core/language/message.h"
#include "runtimes/core/language/source.h"

namespace karakuri::zrf {

/// What a rules file calls its names and texts in other languages. They are only ever shown, so
/// the rules are the same in every language.
struct Translations {
    struct Entry {
        std::string key;
        SourceRange range;
    };
    /// One `(define NAME (translation 1 LANGUAGE …))`.
    struct Block {
        std::string language;
        SourceRange range;
        std::vector<Entry> entries; ///< with those that are not filled in yet
    };

    /// A text's words alone, so that it does not matter where its lines break.
    static std::string keyOf(std::string_view text);
    /// Null if there are none.
    std::shared_ptr<const Message::Versions> of(std::string_view text) const;

    std::vector<Block> blocks;
    std::map<std::string, std::shared_ptr<Message::Versions>> byKey;
};

} // namespace karakuri::zrf
