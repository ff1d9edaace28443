#include "app/files/paths.h"
#include "app/languages/languages.h"
#include "runtimes/core/debug/debugger.h"
#include "runtimes/core/debug/replay.h"
#include "runtimes/core/run/input_feed.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QTest>
#include <rapidcheck.h>

using namespace karakuri;
using namespace karakuri::test;

namespace {

/// A bundled example with the run that is saved beside it.
struct Sample {
    explicit Sample(const QString &path)
    {
        const QFileInfo file(path);
        const std::string saved =
            file.dir().filePath(file.completeBaseName() + ".recording").toStdString();
        recording = *readRecording(SourceFile(saved, readFile(saved)));
        compilation = languageWithEnding(file.suffix().toStdString())
                          ->compile({{path.toStdString(), readFile(path.toStdString())},
                                     recording.settings,
                                     includeLoader()});
    }

    Recording recording;
    Compilation compilation;
};

struct Replayer {
    explicit Replayer(const Sample &sample) : debugger(sample.compilation.program, feed)
    {
        debugger.execution().load(sample.recording);
    }

    void goTo(Step step)
    {
        debugger.travelTo(step);
        debugger.advance();
    }

    /// All that can be seen of the machine.
    std::string state() const
    {
        const Outputs &outputs = debugger.execution().outputs();
        std::string text = std::to_string(debugger.execution().gate().time().count()) + " us\n";
        for (const Frame &frame : debugger.machine().frames(20))
            text += frame.title + '@' + std::to_string(frame.range.begin) + '\n';
        for (const Variable &variable : debugger.machine().variables(0))
            text += variable.name + '=' + variable.value + ' ' + variable.detail.english() + '\n';
        for (std::uint64_t number = outputs.first(); number < outputs.count(); ++number)
            text += outputs[number].text;
        return text;
    }

    InputFeed feed;
    Debugger debugger;
};

void addExamples()
{
    QTest::addColumn<QString>("path");
    for (const Language *language : allLanguages()) {
        const QDir folder("resources/examples/" + QString::fromStdString(language->info().id));
        for (const QFileInfo &file : folder.entryInfoList(QDir::Files)) {
            if (languageWithEnding(file.suffix().toStdString()))
                QTest::newRow(qPrintable(file.fileName())) << file.filePath();
        }
    }
}

} // namespace

class ExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void playsAsRecorded_data() { addExamples(); }

    void playsAsRecorded()
    {
        QFETCH(QString, path);
        const Sample sample(path);
        QVERIFY2(sample.compilation.program, describeDiagnostics(sample.compilation).c_str());
        QVERIFY(!sample.recording.outputs.empty());
        for (const Difference &difference :
             compareRuns(sample.recording, replay(sample.compilation.program, sample.recording)))
            QFAIL(difference.message.english().c_str());
    }

    void anyMixOfStepsReachesTheStateOfAStraightRun_data() { addExamples(); }

    void anyMixOfStepsReachesTheStateOfAStraightRun()
    {
        QFETCH(QString, path);
        const Sample sample(path);
        const Step end = std::min<Step>(sample.recording.steps, 20'000);
        const auto anyStep = rc::gen::resize(rc::kNominalSize, rc::gen::inRange<Step>(0, end + 1));

        const auto property = [&] {
            Replayer wanderer(sample);
            Debugger &debugger = wanderer.debugger;
            for (int leg = 0; leg < 8; ++leg) {
                wanderer.goTo(*anyStep);
                debugger.execution().keepSnapshot();
                for (const bool goesBack :
                     *rc::gen::container<std::vector<bool>>(4, rc::gen::arbitrary<bool>())) {
                    if (!goesBack && debugger.steps() == end)
                        continue;
                    debugger.resume(goesBack ? Motion::StepBack : Motion::Continue);
                    debugger.advance({.step = debugger.steps() + 1});
                }
            }
            Replayer straight(sample);
            straight.debugger.advance({.step = debugger.steps()});
            RC_ASSERT(wanderer.state() == straight.state());
        };
        QVERIFY(rc::check(property));
    }
};

KARAKURI_SUITE(ExamplesTest)
#include "tst_examples.moc"
