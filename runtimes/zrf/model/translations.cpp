#include "runtimes/zrf/model/translations.h"

namespace karakuri::zrf {

std::string Translations::keyOf(std::string_view text)
{
    std::string key;
    bool owesBlank = false;
    for (const char byte : text) {
        if (static_cast<unsigned char>(byte) <= ' ' || byte == '\\') {
            owesBlank = !key.empty();
            continue;
        }
        if (owesBlank)
            key += ' ';
        owesBlank = false;
        key += byte == '`' ? '"' : byte;
    }
    return key;
}

std::shared_ptr<const Message::Versions> Translations::of(std::string_view text) const
{
    const auto found = byKey.empty() ? byKey.end() : byKey.find(keyOf(text));
    return found == byKey.end() ? nullptr : found->second;
}

} // namespace karakuri::zrf
