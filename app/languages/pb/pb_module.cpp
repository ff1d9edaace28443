#include "app/languages/pb/pb_module.h"

#include "app/languages/pb/pb_workbench.h"
#include "runtimes/pb/pb_language.h"

#include <QCoreApplication>

namespace karakuri::pb {

namespace {

class PbModule : public LanguageModule {
    Q_DECLARE_TR_FUNCTIONS(karakuri::pb::PbModule)

public:
    const Language &language() const override { return pb::language(); }
    QString menuTitle() const override { return tr("&PB-100"); }
    QString summary() const override
    {
        return tr("A pocket computer with twelve characters and 544 steps.");
    }
    QString starterPath() const override { return ":/starters/pb.bas"; }

    QList<Example> examples() const override
    {
        return {{":/examples/pb/poker.bas", tr("Draw Poker"),
                 tr("Five cards, one draw, and not a step to spare.")},
                {":/examples/pb/dash.bas", tr("Dash"),
                 tr("Leap rocks and duck arrows on an ever faster road.")},
                {":/examples/pb/between.bas", tr("Between"),
                 tr("A betting game with a rare bug for you to hunt.")},
                {":/examples/pb/echo.bas", tr("Echo"),
                 tr("Repeat a growing tune, in version 2 BASIC.")}};
    }

    std::unique_ptr<Workbench> createWorkbench(Document &document, Session &session) const override
    {
        return std::make_unique<PbWorkbench>(document, session);
    }
};

} // namespace

const LanguageModule &languageModule()
{
    static const PbModule module;
    return module;
}

} // namespace karakuri::pb
