#include "app/languages/languages.h"

#include "runtimes/core/text.h"
#ifdef HAS_gmc4
#include "runtimes/gmc4/gmc4_language.h"
#endif
#ifdef HAS_lisp
#include "runtimes/lisp/lisp_language.h"
#endif
#ifdef HAS_pb
#include "runtimes/pb/pb_language.h"
#endif
#ifdef HAS_zrf
#include "runtimes/zrf/zrf_language.h"
#endif

#include <algorithm>

namespace karakuri {

std::span<const Language *const> allLanguages()
{
    static const std::vector<const Language *> languages{
#ifdef HAS_gmc4
        &gmc4::language(),
#endif
#ifdef HAS_pb
        &pb::language(),
#endif
#ifdef HAS_lisp
        &lisp::language(),
#endif
#ifdef HAS_zrf
        &zrf::language(),
#endif
    };
    return languages;
}

const Language *languageWithId(std::string_view id)
{
    for (const Language *language : allLanguages()) {
        if (language->info().id == id)
            return language;
    }
    return nullptr;
}

const Language *languageWithEnding(std::string_view ending)
{
    for (const Language *language : allLanguages()) {
        const std::vector<std::string> &endings = language->info().endings;
        if (std::find(endings.begin(), endings.end(), lowerCased(ending)) != endings.end())
            return language;
    }
    return nullptr;
}

const Language *languageResembling(std::string_view text)
{
    const Language *best = nullptr;
    int mostResemblance = 0;
    for (const Language *language : allLanguages()) {
        if (const int resemblance = language->resemblance(text); resemblance > mostResemblance) {
            mostResemblance = resemblance;
            best = language;
        }
    }
    return best;
}

} // namespace karakuri
