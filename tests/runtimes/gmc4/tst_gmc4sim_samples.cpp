#include "tests/runtimes/gmc4/kit_support.h"
#include "tests/support/files.h"
#include "tests/support/suites.h"

#include <QDirIterator>
#include <QTest>

using namespace karakuri;
using namespace karakuri::gmc4;
using test::readFile;
using test::Runner;

class Gmc4simSamplesTest : public QObject {
    Q_OBJECT

private slots:
    void theyRunAndSurviveDisassembly()
    {
        const QString folder = qEnvironmentVariable("KARAKURI_GMC4SIM");
        QVERIFY2(!folder.isEmpty(), "KARAKURI_GMC4SIM does not name a checkout of ypsitau/gmc4sim");
        int samples = 0;
        for (QDirIterator files(folder + "/sample", {"*.hex", "*.asm"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++samples) {
            Runner runner(language(), readFile(files.next().toStdString()));
            runner.feed.scriptKeys("____111____22222________0", false);
            QCOMPARE(runner.run(20'000), Stop::Reason::Budget);
            QCOMPARE(cellsOf(compileText(exported(runner.compilation, "asm"))),
                     cellsOf(runner.compilation));
        }
        QCOMPARE(samples, 95);
    }
};

KARAKURI_SUITE(Gmc4simSamplesTest)
#include "tst_gmc4sim_samples.moc"
