#include "boards/gmc4/kit_board.h"
#include "tests/runtimes/gmc4/kit_support.h"
#include "tests/support/suites.h"

#include <QSignalSpy>
#include <QTest>

using namespace karakuri;
using namespace karakuri::gmc4;
using namespace std::chrono_literals;
using test::Runner;

namespace {

Scene sceneOf(const Runner &runner, bool isRunning)
{
    const Execution &execution = runner.debugger.execution();
    return {.machine = &execution.machine(),
            .outputs = &execution.outputs(),
            .step = execution.steps(),
            .time = execution.gate().time(),
            .isRunning = isRunning,
            .isMuted = true};
}

QStringList textsOf(const QSignalSpy &spy)
{
    QStringList texts;
    for (const QVariantList &arguments : spy)
        texts << arguments.front().toString();
    return texts;
}

} // namespace

class PanelTest : public QObject {
    Q_OBJECT

private slots:
    void keysGoDownAndUp()
    {
        KitBoard panel;
        const QSignalSpy held(&panel, &Board::keyHeld);
        const QSignalSpy commands(&panel, &Board::commandGiven);
        QTest::mousePress(&panel, Qt::LeftButton, {}, panel.placeOf("C").center());
        QTest::keyPress(&panel, Qt::Key_5);
        QCOMPARE(panel.picture().keysDown, (QStringList{"5", "C"}));
        QTest::mouseRelease(&panel, Qt::LeftButton, {}, QPoint(1, 1));
        QKeyEvent repeated(QEvent::KeyRelease, Qt::Key_5, {}, "5", true);
        QApplication::sendEvent(&panel, &repeated);
        QCOMPARE(textsOf(held), (QStringList{"C", "C", "5"}));
        QTest::keyRelease(&panel, Qt::Key_5);
        QCOMPARE(textsOf(held).last(), "");
        QVERIFY(commands.isEmpty());
    }

    void digitsAreCommandsAtTheMonitor()
    {
        Runner runner(language(), "");
        QVERIFY(pressKeys(runner, "RESET"));
        KitBoard panel;
        panel.present(sceneOf(runner, false));
        const QSignalSpy commands(&panel, &Board::commandGiven);
        QTest::keyClicks(&panel, "a sr\b");
        QCOMPARE(textsOf(commands), (QStringList{"A", "INCR", "A SET", "RUN", "RESET"}));
    }

    void drawsWhatIsLit()
    {
        Runner runner(language(), "TIA B\nAO\nTIY 6\nCAL SETR\nJUMP $");
        runner.run(4);
        KitBoard panel;
        panel.present(sceneOf(runner, false));
        QVERIFY((panel.picture().lights.segments == std::array<double, 7>{0, 0, 1, 1, 1, 1, 1}));

        const QImage image = panel.grab().toImage();
        const auto rednessOf = [&](const char *led) {
            return image.pixelColor(panel.placeOf(led).center()).red();
        };
        QVERIFY(rednessOf("led6") > 240 && rednessOf("led0") < 128);
        QVERIFY(panel.placeOf("led6").x() < panel.placeOf("led0").x());
    }

    void aFlickeringLedIsDim()
    {
        Runner runner(language(), "TIY 0\ntop: CAL SETR\nCAL RSTR\nJUMP top");
        runner.run(500);
        KitBoard panel;
        panel.present(sceneOf(runner, true));
        QVERIFY(qAbs(panel.picture().lights.leds[0] - 1.0 / 3) < 0.05);
        panel.present(sceneOf(runner, false));
        QCOMPARE(panel.picture().lights.leds[0], 1.0);
    }

    void showsASoundForAsLongAsItLasts()
    {
        Runner runner(language(), "TIA 3\nCAL SUND\nJUMP $");
        runner.run(2);
        Scene scene = sceneOf(runner, true);
        scene.isMuted = false;
        KitBoard panel;
        panel.present(scene);
        QCOMPARE(panel.picture().sound, "C3");
        QTRY_VERIFY(panel.picture().sound.isEmpty());
    }

    void theSpeakerMakesASquareWave()
    {
        const std::vector<float> samples = Speaker::samplesOf({{400, 500ms}, {0, 100ms}}, 48'000);
        QCOMPARE(samples.size(), 28'800U);
        int falls = 0;
        for (std::size_t at = 1; at < samples.size(); ++at)
            falls += samples[at - 1] > 0 && samples[at] < 0 ? 1 : 0;
        QCOMPARE(falls, 200);
        QCOMPARE(std::abs(samples[12'345]), 1.0F);
        QCOMPARE(samples[24'001], 0.0F);
    }
};

KARAKURI_SUITE(PanelTest)
#include "tst_panel.moc"
