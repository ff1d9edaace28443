#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace {

const QString chess = "resources/examples/zrf/chess.zrf";
const QString energyChess = "resources/examples/zrf/energy-chess.zrf";

struct Finished {
    int status = 0;
    QByteArray output;
    QString errors;
};

Finished runCli(const QStringList &arguments)
{
    QProcess process;
    process.start(QCoreApplication::applicationDirPath() + "/../../karakuri-cli", arguments);
    process.waitForFinished();
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace

class ZrfCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void countsFromTheStart()
    {
        QCOMPARE(runCli({"perft", chess, "--depth", "3"}).output, "8902\n");
        QCOMPARE(runCli({"perft", chess, "--depth", "0"}).output, "1\n");
        const QByteArray divided = runCli({"perft", chess, "--depth", "2", "--divide"}).output;
        QVERIFY(divided.contains("Pawn e2 - e4: 20\n") && divided.endsWith("\n400\n"));
        QCOMPARE(runCli({"perft", chess}).status, 2);
    }

    void countsAfterAGameAndFromItsSavedPosition()
    {
        const QString game = write("open.moves", "e2-e4\ne7-e5\n");
        const QString position = m_folder.filePath("open.position");
        QCOMPARE(runCli({"replay", chess, game, "--save-position", position}).output,
                 "Moves played: 2. White is to move\n");
        QCOMPARE(runCli({"perft", chess, "--depth", "1", "--after", game}).output, "29\n");
        QCOMPARE(runCli({"perft", chess, "--depth", "1", "--position", position}).output, "29\n");
    }

    void printsEachPositionAsJson()
    {
        const QString game = write("short.moves", "Generator@e1\nMine@e2\nPass\nPass\n");
        const Finished run = runCli({"replay", energyChess, game, "--json", "--variant", "Skirmish",
                                     "--set", "start-energy=50"});
        const QList<QByteArray> lines = run.output.trimmed().split('\n');
        QCOMPARE(lines.size(), 5);

        const QJsonObject blacksTurn = QJsonDocument::fromJson(lines[3]).object();
        QCOMPARE(blacksTurn["player"], "Black");
        QCOMPARE(blacksTurn["counters"]["White"]["energy"], 10);
        QCOMPARE(blacksTurn["hidden"], QJsonArray{"e2"});
        QCOMPARE(blacksTurn["legal"].toArray().size(), 9 * 4 + 1);
        QVERIFY(blacksTurn["result"].isNull());
        QCOMPARE(QJsonDocument::fromJson(lines[4])["result"], "White");
    }

    void failsAtTheFirstIllegalMove()
    {
        const QString game = write("bad.moves", "e2-e4\ne7-e4\n");
        const Finished run = runCli({"replay", chess, game});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.errors.startsWith(game + ":2:1: error: e7-e4 is not a legal move for Black"),
                 qPrintable(run.errors));
        QCOMPARE(runCli({"replay", chess, m_folder.filePath("absent.zsg")}).status, 2);
    }

    void readsAHeaderAsPeopleTypeIt()
    {
        const auto replay = [this](const QByteArray &header) {
            const QString game =
                write("typed.moves", header + "\nCross Mark a1\nNought Mark b1\nCross Mark a2\n"
                                              "Nought Mark b2\nCross Mark a3\n");
            return runCli({"replay", "resources/examples/zrf/tic-tac-toe.zrf", game});
        };
        for (const char *header :
             {"; Variant: Misere", ";VARIANT:Misere", "; variant : Misere", "; Variant：Misere",
              "; variant: Misere\n; Variant: a quick one",
              "Zillions Save Game File Version 0.02 HH\nvariantname = Misere"}) {
            QVERIFY2(replay(header).output.contains("Nought wins"), header);
        }
        const Finished comments = replay("; Position: level\n; Set: the first\n; Variant: quick");
        QVERIFY(comments.output.contains("Cross wins"));
        QVERIFY(comments.errors.contains("typed.moves:3:1: warning: There is no variant quick"));
        QVERIFY(replay("; Position: karakuri-position 1\n; Position: piece Cross Mark z9")
                    .errors.contains("Line 2 of the position"));
        QCOMPARE(replay("; variant: Gone").status, 1);

        const QString rich = write("rich.moves", "; Variant: Skirmish\n; Set: start-energy = 77\n");
        QCOMPARE(QJsonDocument::fromJson(runCli({"replay", energyChess, rich, "--json"})
                                             .output)["counters"]["White"]["energy"],
                 77);
    }

    void playsTheOnlyGameWhateverItWasCalled()
    {
        const QString rules = write("one.zrf", R"((game (title "New") (players A) (turn-order A)
            (board (positions (a 0 0 9 9) (b 9 0 18 9))) (piece (name M) (drops (add)))
            (board-setup (A (M off 2))) (draw-condition (A) stalemated)))");
        const QString game = write("old.moves", "; variant: Old\nA M a\n");
        const Finished run = runCli({"replay", rules, game});
        QCOMPARE(run.output, "Moves played: 1. A is to move\n");
        QVERIFY(run.errors.contains(game + ":1:1: warning: There is no variant Old"));
        QCOMPARE(runCli({"replay", rules, game, "--variant", "Old"}).status, 1);
    }

    void refusesAnEmptyPosition()
    {
        const Finished run =
            runCli({"perft", chess, "--depth", "1", "--position", write("empty.position", "")});
        QCOMPARE(run.status, 1);
        QVERIFY(run.errors.contains("empty.position: The file is empty"));
    }

private:
    QString write(const QString &name, const QByteArray &text)
    {
        QFile file(m_folder.filePath(name));
        file.open(QIODevice::WriteOnly);
        file.write(text);
        return file.fileName();
    }

    QTemporaryDir m_folder;
};

KARAKURI_SUITE(ZrfCommandsTest)
#include "tst_commands.moc"
