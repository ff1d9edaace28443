#include "app/documents/workbench.h"
#include "app/languages/zrf/game_assets.h"
#include "app/window/page.h"
#include "tests/support/ide.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QSettings>
#include <QTest>

using namespace karakuri;
using namespace karakuri::test;

class AssetsTest : public QObject {
    Q_OBJECT

private slots:
    void playsTheStockSoundThatFitsEachMove()
    {
        Ide ide;
        QVERIFY(QDir().mkpath(ide.scratchPath("zillions/audio")));
        for (const char *name : {"step.wav", "take.wav"})
            QVERIFY(QFile(ide.scratchPath("zillions/audio/") + name).open(QIODevice::WriteOnly));
        QSettings().setValue("zrf/stockFolder", ide.scratchPath("zillions"));
        ide.openText("walk.zrf",
                     "(game (title \"Walk\") (players A B) (turn-order A)\n"
                     " (move-sound \"Audio\\Step.wav\") (capture-sound \"Audio\\Take.wav\")\n"
                     " (board (grid (start-rectangle 0 0 9 9)\n"
                     "   (dimensions (\"a/b/c/d/f/g\" (9 0))) (directions (e 1))))\n"
                     " (piece (name P) (moves (e add))) (board-setup (A (P a)) (B (P d))))\n");

        QStringList heard;
        connect(ide.page().workbench().findChild<zrf::GameAssets *>(),
                &zrf::GameAssets::soundPlayed, this,
                [&](const QString &path) { heard << QFileInfo(path).fileName(); });
        const auto play = [&](const char *move) {
            ide.session().give(InputKind::Move, move);
            return ide.reaches(Session::State::Waiting);
        };
        QVERIFY(play("a-b"));
        ide.press(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(play("b-c") && play("c-d"));
        QCOMPARE(heard, (QStringList{"step.wav", "take.wav"}));
    }
};

KARAKURI_SUITE(AssetsTest)
#include "tst_assets.moc"
