#include "app/languages/gmc4/gmc4_module.h"

#include "app/languages/gmc4/kit_workbench.h"
#include "runtimes/gmc4/gmc4_language.h"

namespace karakuri::gmc4 {

const LanguageModule &languageModule()
{
    static const LanguageModule module{
        .language = language(),
        .createWorkbench = makeWorkbench<KitWorkbench>,
        .menuTitle = Message::tr("&Kit"),
        .summary =
            Message::tr("Gakken's 4-bit kit: seven LEDs, one digit and 80 nibbles of program."),
        .starterPath = ":/starters/gmc4.asm",
        .examples = {{":/examples/gmc4/rock-paper-scissors.asm",
                      Message::tr("Rock, Paper, Scissors"),
                      Message::tr("Press 0, 1 or 2 against a kit that plays fair.")},
                     {":/examples/gmc4/reaction.asm", Message::tr("Quick Draw"),
                      Message::tr("Tap a key, wait for the light, and press again.")},
                     {":/examples/gmc4/dice.asm", Message::tr("Dice"),
                      Message::tr("Hold a key to shake, and let go to throw.")},
                     {":/examples/gmc4/clockwork-waltz.asm", Message::tr("Clockwork Waltz"),
                      Message::tr("A tune for the kit's music mode.")}}};
    return module;
}

} // namespace karakuri::gmc4
