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
