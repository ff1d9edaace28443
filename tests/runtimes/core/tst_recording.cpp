#include "runtimes/core/debug/replay.h"
#include "tests/runtimes/core/toy_language.h"
#include "tests/support/runner.h"
#include "tests/support/suites.h"

#include <QTest>
#include <rapidcheck.h>

using namespace karakuri;
using namespace karakuri::test;

namespace {

constexpr const char *game = "key\nadd 0\nrandom\nprint\nbeep\ngoto 1";

// Released formats must go on being read, so this text never changes.
constexpr const char *versionOne = "karakuri-recording 1\n"
                                   "language toy\n"
                                   "setting \"start\" \"a \\\"b\\\"\\n\"\n"
                                   "\n"
                                   "key \"\" 2\n"
                                   "key \"3\"\n"
                                   "random \"0.5\" 3\n"
                                   "assign 6 0 0 \"n\" \"40\"\n"
                                   "\n"
                                   "text \"5\"\n"
                                   "sound \"beep\"\n"
                                   "text \"45\"\n"
                                   "sound \"beep\"\n"
                                   "text \"53\"\n"
                                   "stopped 16\n";

Result<Recording, Diagnostic> parse(const std::string &text)
{
    return readRecording(SourceFile("", text));
}

std::string differences(const Recording &recording, const char *source)
{
    std::string text;
    const Recording actual = replay(compile(toyLanguage(), source).program, recording);
    for (const Difference &difference : compareRuns(recording, actual))
        text += difference.message.english() + '\n';
    return text;
}

Recording recordingOf(Runner &runner)
{
    return replay(runner.compilation.program, *runner.debugger.execution().record());
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void writesVersionOne()
    {
        Runner runner(toyLanguage(), game);
        runner.feed.scriptKeys("__3", false);
        runner.feed.chooseRandom({"0.5"}, true);
        runner.run(6);
        QVERIFY(runner.debugger.execution().intervene({Intervention::Kind::Assign, "n", "40"}));
        runner.run(10);

        Recording recording = recordingOf(runner);
        recording.language = "toy";
        recording.settings = {{"start", "a \"b\"\n"}};
        QCOMPARE(writeRecording(recording), versionOne);
    }

    void readsVersionOne()
    {
        QCOMPARE(writeRecording(*parse(versionOne)), versionOne);
        QCOMPARE(differences(*parse(versionOne), game), "");
    }

    void keepsAnyTextAsText()
    {
        QVERIFY(rc::check([](const std::string &line) {
            Recording recording;
            recording.runsOf(InputKind::Line).push_back({line});
            RC_ASSERT(parse(writeRecording(recording))->runsOf(InputKind::Line).at(0).value ==
                      line);
        }));
    }

    void namesTheLineThatIsWrong_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("fault");
        const QString heading = "karakuri-recording 1\n";
        const QString malformed = "2: This line of the recording is malformed";
        QTest::newRow("other file")
            << "10 PRINT"
            << "1: This is not a recording: it should start with karakuri-recording";
        QTest::newRow("newer") << "karakuri-recording 2"
                               << "1: This recording needs a newer version of Karakuri";
        QTest::newRow("open quote") << heading + "key \"3" << malformed;
        QTest::newRow("no repeats") << heading + "key \"3\" 0" << malformed;
        QTest::newRow("not a fraction") << heading + "random \"7\"" << malformed;
        QTest::newRow("unknown word") << heading + "mouse \"3\"" << malformed;
        QTest::newRow("cut short") << heading + "key \"3\""
                                   << "2: The recording is cut short: it has no ending";
    }

    void namesTheLineThatIsWrong()
    {
        QFETCH(QString, text);
        const SourceFile file("", text.toStdString());
        const Diagnostic fault = readRecording(file).error();
        QTEST(QString::fromStdString(std::to_string(file.lineAt(fault.range.begin)) + ": " +
                                     fault.message.english()),
              "fault");
    }

    void matchesInputsByOrderWhateverTheSteps()
    {
        Runner runner(toyLanguage(), game);
        runner.feed.scriptKeys("_1_22__7", false);
        runner.run(100);
        const Recording recording = recordingOf(runner);
        QCOMPARE(differences(recording, "key\nrandom\nprint\nbeep\ngoto 1"), "");
        QCOMPARE(differences(recording, "add 0\nadd 0\nkey\nrandom\nprint\nbeep\nadd 0\ngoto 1"),
                 "");
    }

    void listsEachDifference()
    {
        Runner runner(toyLanguage(), "read\nprint\nbeep\nprint");
        runner.type("4");
        runner.run();
        const Recording recording = recordingOf(runner);
        QCOMPARE(differences(recording, "read\nadd 1\nprint\nbeep"),
                 "Output 1 differs: expected “4”, but got “5”\n"
                 "Output 3 differs: expected “4”, but got the end of the program\n");
        QCOMPARE(differences(recording, "read\nprint\nbeep\nprint\nfail"),
                 "The ending differs: expected the end of the program, but got an error\n");
        QCOMPARE(differences(recording, "goto 1"),
                 "Output 1 differs: expected “4”, but got nothing more\n");
    }
};

KARAKURI_SUITE(RecordingTest)
#include "tst_recording.moc"
