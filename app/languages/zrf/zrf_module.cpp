#include "app/languages/zrf/zrf_module.h"

#include "app/common/messages.h"
#include "app/files/text_file.h"
#include "app/languages/zrf/game_workbench.h"
#include "runtimes/zrf/formats/record.h"
#include "runtimes/zrf/zrf_language.h"

#include <QCoreApplication>

namespace karakuri::zrf {

namespace {

class ZrfModule : public LanguageModule {
    Q_DECLARE_TR_FUNCTIONS(ZrfModule)

public:
    const Language &language() const override { return zrf::language(); }
    QString menuTitle() const override { return tr("&Game"); }
    QString summary() const override { return tr("Write a board game's rules, and play it."); }
    QString starterPath() const override { return QStringLiteral(":/starters/zrf.zrf"); }

    QList<Example> examples() const override
    {
        const auto path = [](const char *name) {
            return QString(":/examples/zrf/%1.zrf").arg(name);
        };
        return {
            {path("energy-chess"), tr("Energy chess"),
             tr("A war game with an economy and hidden units.")},
            {path("chess"), tr("Chess"), tr("With castling, en passant and promotion.")},
            {path("english-draughts"), tr("English draughts"), tr("Compulsory chains of jumps.")},
            {path("reversi"), tr("Reversi"), tr("Trap rows of discs and turn them over.")},
            {path("breakthrough"), tr("Breakthrough"), tr("A race of pawns to the far row.")},
            {path("connect-four"), tr("Connect Four"), tr("Four in a line on an upright board.")},
            {path("tic-tac-toe"), tr("Tic-tac-toe"),
             tr("The smallest game, and the first to read.")},
            {path("fog-chess"), tr("Fog chess"),
             tr("Chess in which you see only where you can move.")},
            {path("sainome"), tr("Sainome-kuzushi"), tr("One die and a heap of stones.")},
        };
    }

    QStringList recordEndings() const override { return {"moves", "zsg"}; }

    QString programNamedIn(const QString &path) const override
    {
        const Result<SourceFile> file = readSourceFile(path);
        const Result<Record, Diagnostic> record = readRecord(file ? file->text() : "");
        return record ? toQString(record->rulesFile) : QString();
    }

    std::unique_ptr<Workbench> createWorkbench(Document &document, Session &session) const override
    {
        return std::make_unique<GameWorkbench>(document, session);
    }
};

} // namespace

const LanguageModule &languageModule()
{
    static const ZrfModule module;
    return module;
}

} // namespace karakuri::zrf
