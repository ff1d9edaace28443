#include "app/languages/gmc4/gmc4_module.h"

#include "app/languages/gmc4/kit_workbench.h"
#include "runtimes/gmc4/gmc4_language.h"

#include <QCoreApplication>

namespace karakuri::gmc4 {

namespace {

class Gmc4Module final : public LanguageModule {
    Q_DECLARE_TR_FUNCTIONS(karakuri::gmc4::Gmc4Module)

public:
    const Language &language() const override { return gmc4::language(); }
    QString menuTitle() const override { return tr("&Kit"); }
    QString summary() const override
    {
        return tr("Gakken's 4-bit kit: seven LEDs, one digit and 80 nibbles of program.");
    }
    QString starterPath() const override { return ":/starters/gmc4.asm"; }

    QList<Example> examples() const override
    {
        return {
            {":/examples/gmc4/rock-paper-scissors.asm", tr("Rock, Paper, Scissors"),
             tr("Press 0, 1 or 2 against a kit that plays fair.")},
            {":/examples/gmc4/reaction.asm", tr("Quick Draw"),
             tr("Tap a key, wait for the light, and press again.")},
            {":/examples/gmc4/dice.asm", tr("Dice"),
             tr("Hold a key to shake, and let go to throw.")},
            {":/examples/gmc4/clockwork-waltz.asm", tr("Clockwork Waltz"),
             tr("A tune for the kit's music mode.")},
        };
    }

    std::unique_ptr<Workbench> createWorkbench(Document &document, Session &session) const override
    {
        return std::make_unique<KitWorkbench>(document, session);
    }
};

} // namespace

const LanguageModule &languageModule()
{
    static const Gmc4Module module;
    return module;
}

} // namespace karakuri::gmc4
