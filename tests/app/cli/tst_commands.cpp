#include "tests/support/files.h"
#include "tests/support/skips.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace karakuri::test;

namespace {

struct Outcome {
    int status = 0;
    QString output;
    QString errors;

    QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }
    QString variable(const QString &name) const { return json()["variables"][name].toString(); }
};

Outcome execute(const QString &program, const QStringList &arguments, const QByteArray &input = {})
{
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasEnded =
        process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

QString cliPath()
{
    return QCoreApplication::applicationDirPath() + "/../../karakuri-cli";
}

Outcome cli(const QStringList &arguments, const QByteArray &input = {})
{
    return execute(cliPath(), arguments, input);
}

QString shared(const char *relative)
{
    return QString::fromStdString(sharedPath(relative));
}

constexpr const char *doubler = "10 INPUT A\n20 A=A*2\n30 PRINT A\n";

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

    QString write(const QString &name, const QByteArray &text) const
    {
        QFile file(m_folder.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size())
            qFatal("cannot write a scratch file");
        return file.fileName();
    }

    QTemporaryDir m_folder;

private slots:
    void refusesWrongCallsWithStatusTwo_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("reason");
        const QString file = write("doubler.bas", doubler);
        QTest::newRow("command") << QStringList{"fly"} << "There is no command “fly”";
        QTest::newRow("operand") << QStringList{"run"} << "Usage: karakuri-cli run FILE";
        QTest::newRow("option") << QStringList{"run", file, "--fast"} << "fast";
        QTest::newRow("count") << QStringList{"run", file, "--max-steps", "-1"}
                               << "--max-steps takes a whole number";
        QTest::newRow("random") << QStringList{"run", file, "--random", "1.5"} << "not “1.5”";
        QTest::newRow("place") << QStringList{"run", file, "--break", "P0-99"}
                               << "There is no place called P0-99";
        QTest::newRow("language") << QStringList{"check", file, "--language", "c"}
                                  << "gmc4|pb|lisp|zrf";
        QTest::newRow("missing") << QStringList{"check", "absent.bas"} << "absent.bas: ";
        QTest::newRow("unknown") << QStringList{"check", write("note.txt", "hello")}
                                 << "Give --language";
    }

    void refusesWrongCallsWithStatusTwo()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, reason);
        const Outcome outcome = cli(arguments);
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.contains(reason), qPrintable(outcome.errors));
    }

    void checkPlacesAFaultByCharacter()
    {
        const QString file = write("fault.asm", "target gmc4\nはじめ: JUMP nowhere\n");
        const Outcome outcome = cli({"check", file, "--json"});
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.startsWith(file + ":2:11: error: "), qPrintable(outcome.errors));
        const QJsonValue diagnostic = outcome.json()["diagnostics"][0];
        QCOMPARE(diagnostic["severity"], "error");
        QCOMPARE(diagnostic["line"], 2);
        QCOMPARE(diagnostic["column"], 11);
    }

    void checkTellsTheLanguageFromEndingOrContent()
    {
        for (const char *name : {"LOUD.BAS", "listing.txt"}) {
            const QJsonObject report = cli({"check", write(name, doubler), "--json"}).json();
            QCOMPARE(report["language"], "pb");
            QCOMPARE(report["size"], 5 + 8 + 5);
        }
    }

    void runSaysWhyItStopped()
    {
        const QString file = write("doubler.bas", doubler);
        QCOMPARE(cli({"run", file, "--json"}, "21\n").json()["stop"], "finished");
        QCOMPARE(cli({"run", file, "--json"}).json()["stop"], "input");
        QCOMPARE(cli({"run", file, "--json", "--max-steps", "2"}, "21\n").json()["stop"], "limit");

        const Outcome stopped = cli({"run", file, "--json", "--break", "P0-30 if A>40"}, "21\r\n");
        QCOMPARE(stopped.json()["stop"], "breakpoint");
        QCOMPARE(stopped.json()["line"], 3);
        QCOMPARE(stopped.variable("A"), "42");

        const Outcome failed = cli({"run", write("zero.bas", "10 A=1\n20 A=A/0\n"), "--json"});
        QCOMPARE(failed.status, 1);
        QCOMPARE(failed.json()["line"], 2);
        QVERIFY(failed.json()["error"].toString().contains("ERR3 P0-20"));
    }

    void runStopsInTheKnightsCode()
    {
        const QString rules = "resources/examples/zrf/chess.zrf";
        const QString text = QString::fromStdString(readFile(rules.toStdString()));
        const qsizetype line =
            text.left(text.indexOf("(leap", text.indexOf("(name Knight)"))).count('\n') + 1;
        const Outcome outcome = cli({"run", rules, "--json", "--break", QString::number(line)});
        QCOMPARE(outcome.json()["stop"], "breakpoint");
        QVERIFY(QStringList({"b1", "g1"}).contains(outcome.variable("cursor")));
    }

    void verifyTellsAHarmlessEditFromAHarmfulOne()
    {
        const QString recording = m_folder.filePath("doubler.recording");
        QCOMPARE(cli({"run", write("doubler.bas", doubler), "--record", recording}, "21\n").status,
                 0);
        QCOMPARE(cli({"verify", write("golfed.bas", "1 INPUT A:PRINT A+A\n"), recording}).status,
                 0);

        const QString broken = write("broken.bas", "10 INPUT A\n20 PRINT A*3\n");
        const Outcome outcome = cli({"verify", broken, recording});
        QCOMPARE(outcome.status, 1);
        QVERIFY2(outcome.errors.startsWith(broken + ":2:4: error: Output"),
                 qPrintable(outcome.errors));
        QCOMPARE(cli({"verify", broken, recording, "--accept"}).status, 0);
        QCOMPARE(cli({"verify", broken, recording}).status, 0);
    }

    void surveyHuntsDownARareRun()
    {
        const QString file =
            write("dice.bas", "10 A=1+INT (RAN#*6\n20 B=1+INT (RAN#*6\n30 PRINT A+B\n");
        const QJsonObject tally =
            cli({"survey", file, "--tally", "A+B", "--runs", "3600", "--json"}).json();
        QVERIFY(qAbs(tally["tally"]["7"].toInt() - 600) < 90);

        const QString recording = m_folder.filePath("twelve.recording");
        QCOMPARE(cli({"survey", file, "--hunt", "A+B=12", "--record", recording, "--json"})
                     .json()["found"],
                 true);
        QCOMPARE(cli({"verify", file, recording}).status, 0);
    }

    void surveyAnswersInputAndOwnsUpToAFailedHunt()
    {
        const QString file = write("ask.bas", "10 INPUT A,B$\n20 IF B$=\"YES\";C=A\n");
        const QJsonObject tally = cli({"survey", file, "--answers", "10..11; YES, NO", "--tally",
                                       "C", "--runs", "60", "--json"})
                                      .json();
        QCOMPARE(tally["tally"].toObject().keys(), QStringList({"0", "10", "11"}));
        QCOMPARE(
            cli({"survey", file, "--hunt", "C=1", "--runs", "5"}).output,
            "The condition never held in 5 runs\n5 runs ended at a question. Give --answers\n");
    }

    void givesTheValueOfLisp()
    {
        const QString file = write("twice.mx", "twice[n] = plus[n;n]");
        QCOMPARE(cli({"run", file, "--eval", "twice[21]"}).output, "");
        QCOMPARE(cli({"run", file, "--eval", "twice[21]", "--transcript"}).output, "42\n");
        QCOMPARE(cli({"run", file, "--eval", "twice[21]", "--json"}).json()["value"], "42");
        QVERIFY(cli({"run", file, "--json"}).json()["value"].isNull());
        QVERIFY(cli({"export", file, "--format", "common-lisp", "--eval", "twice[21]"})
                    .output.contains("\n(twice 21)\n"));
        QVERIFY(cli({"export", file, "--format", "sexpr", "--eval", "twice[21]"})
                    .output.endsWith("\n(TWICE 21)\n"));
    }

    void breaksInThePublishedPrograms()
    {
        SKIP_WITHOUT_SHARED();
        const Outcome janken = cli({"run", shared("programs/janken.asm"), "--json", "--keys", "0",
                                    "--break", "hand_decided"});
        QCOMPARE(janken.json()["stop"], "breakpoint");
        QCOMPARE(janken.variable("pc"), "45");

        const Outcome sainome = cli({"run", shared("programs/sainome.klisp"), "--json", "--eval",
                                     "SAINOMEKUZUSI[]", "--break", "MTEST"},
                                    "17 3 1\n");
        QCOMPARE(sainome.variable("X"), "3");
        QCOMPARE(sainome.variable("Y"), "1");

        const QString blackjack = shared("programs/blackjack-unicode.bas");
        const QJsonObject bug =
            QJsonDocument::fromJson(QByteArray::fromStdString(
                                        readFile(sharedPath("cases/pb/blackjack-22-points.json"))))
                .object();
        const Outcome bust =
            cli({"run", blackjack, "--json", "--keys", bug["keys"].toString(), "--random",
                 bug["random"].toVariant().toStringList().join(','), "--break", "P0-10 if Z>22"});
        QCOMPARE(bust.variable("Z"), "33.4");
        QCOMPARE(cli({"check", blackjack, "--json"}).json()["size"], 544);
    }

    void passesTheConformanceCases_data()
    {
        QTest::addColumn<QString>("language");
        for (const char *language : {"gmc4", "pb", "lisp"})
            QTest::newRow(language) << language;
    }

    void passesTheConformanceCases()
    {
        SKIP_WITHOUT_PROGRAM("python3");
        SKIP_WITHOUT_SHARED();
        QFETCH(QString, language);
        const Outcome outcome =
            execute("python3", {"-B", shared("tools/conformance.py"), cliPath(), language});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.output + outcome.errors));
    }
};

KARAKURI_SUITE(CommandsTest)
#include "tst_commands.moc"
