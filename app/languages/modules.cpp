#include "app/languages/modules.h"

#ifdef HAS_gmc4
#include "app/languages/gmc4/gmc4_module.h"
#endif
#ifdef HAS_lisp
#include "app/languages/lisp/lisp_module.h"
#endif
#ifdef HAS_pb
#include "app/languages/pb/pb_module.h"
#endif
#ifdef HAS_zrf
#include "app/languages/zrf/zrf_module.h"
#endif

#include <algorithm>

namespace karakuri {

std::span<const LanguageModule *const> allModules()
{
    static const std::vector<const LanguageModule *> modules{
#ifdef HAS_gmc4
        &gmc4::languageModule(),
#endif
#ifdef HAS_pb
        &pb::languageModule(),
#endif
#ifdef HAS_lisp
        &lisp::languageModule(),
#endif
#ifdef HAS_zrf
        &zrf::languageModule(),
#endif
    };
    return modules;
}

const LanguageModule &moduleFor(const Language &language)
{
    const std::span<const LanguageModule *const> modules = allModules();
    return **std::find_if(modules.begin(), modules.end(), [&](const LanguageModule *module) {
        return &module->language() == &language;
    });
}

} // namespace karakuri
