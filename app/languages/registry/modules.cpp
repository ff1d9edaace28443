#include "app/languages/registry/modules.h"

#include "app/languages/gmc4/gmc4_module.h"
#include "app/languages/lisp/lisp_module.h"
#include "app/languages/pb/pb_module.h"
#include "app/languages/zrf/zrf_module.h"

#include <algorithm>
#include <array>

namespace karakuri {

std::span<const LanguageModule *const> allModules()
{
    static const std::array modules{&gmc4::languageModule(), &pb::languageModule(),
                                    &lisp::languageModule(), &zrf::languageModule()};
    return modules;
}

const LanguageModule &moduleFor(const Language &language)
{
    const std::span<const LanguageModule *const> modules = allModules();
    return **std::find_if(modules.begin(), modules.end(), [&](const LanguageModule *module) {
        return &module->language == &language;
    });
}

} // namespace karakuri
