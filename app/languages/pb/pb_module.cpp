#include "app/languages/pb/pb_module.h"

#include "app/languages/pb/pb_workbench.h"
#include "runtimes/pb/pb_language.h"

namespace karakuri::pb {

const LanguageModule &languageModule()
{
    static const LanguageModule module{
        .language = language(),
        .createWorkbench = makeWorkbench<PbWorkbench>,
        .menuTitle = Message::tr("&PB-100"),
        .summary = Message::tr("A pocket computer with twelve characters and 544 steps."),
        .starterPath = ":/starters/pb.bas",
        .examples = {{":/examples/pb/poker.bas", Message::tr("Draw Poker"),
                      Message::tr("Five cards, one draw, and not a step to spare.")},
                     {":/examples/pb/dash.bas", Message::tr("Dash"),
                      Message::tr("Leap rocks and duck arrows on an ever faster road.")},
                     {":/examples/pb/between.bas", Message::tr("Between"),
                      Message::tr("A betting game with a rare bug for you to hunt.")},
                     {":/examples/pb/echo.bas", Message::tr("Echo"),
                      Message::tr("Repeat a growing tune, in version 2 BASIC.")}}};
    return module;
}

} // namespace karakuri::pb
