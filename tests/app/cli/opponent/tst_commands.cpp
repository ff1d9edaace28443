#include "tests/support/files.h"
#include "tests/support/skips.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

namespace {

const QString examples = "resources/examples/zrf/";
const QString chess = examples + "chess.zrf";
const QString ticTacToe = examples + "tic-tac-toe.zrf";
const QString energyChess = examples + "energy-chess.zrf";
const QString breakthrough = examples + "breakthrough.zrf --variant \"Breakthrough 6x6\"";
const QString faulty = "sh tests/app/cli/opponent/faulty_player.sh ";

struct Output {
    int status = 0;
    QString out;
    QString errors;

    QList<QJsonObject> objects() const
    {
        QList<QJsonObject> all;
        for (const QString &line : out.split('\n', Qt::SkipEmptyParts))
            all << QJsonDocument::fromJson(line.toUtf8()).object();
        return all;
    }
};

QString cliPath()
{
    return QCoreApplication::applicationDirPath() + "/../../karakuri-cli";
}

Output run(const QStringList &arguments, const QString &input = {})
{
    QProcess process;
    process.start(cliPath(), arguments);
    process.write(input.toUtf8());
    process.closeWriteChannel();
    process.waitForFinished(300'000);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

Output run(const QString &words, const QString &input = {})
{
    return run(QProcess::splitCommand(words), input);
}

Output match(const QString &words, const QString &players)
{
    return run(QProcess::splitCommand("match --jobs 1 " + words) << "--players" << players);
}

QString engineFor(const QString &rules)
{
    return '"' + cliPath() + "\" engine " + rules;
}

QString textIn(const QString &path)
{
    return QString::fromStdString(karakuri::test::readFile(path.toStdString()));
}

} // namespace

class OpponentCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void thinkFindsTheMate()
    {
        const QString think = "think " + chess + " --nodes 2000 --after " +
                              write("fool.moves", "f2-f3\ne7-e5\ng2-g4\n");
        QCOMPARE(run(think).out, "Queen d8 - h4\n");
        const QJsonObject answer = run(think + " --json").objects().value(0);
        QCOMPARE(answer["moves"], QJsonArray{"Queen d8 - h4"});
        QVERIFY(answer["score"].toInt() > 0 && answer["depth"].toInt() > 0 &&
                answer["nodes"].toInt() > 0);

        const Output over = run("think " + chess + " --after " +
                                write("over.moves", "f2-f3\ne7-e5\ng2-g4\nd8-h4\n"));
        QCOMPARE(over.status, 1);
        QVERIFY(over.errors.contains("The game is over: Black wins by checkmate"));
    }

    void thinkPlaysAWholeTurnThatReplayTakes()
    {
        const QString rules = energyChess + " --variant Skirmish ";
        const QString turn = run("think " + rules + "--turn-ms 20 --cpu-time --threads 2").out;
        QVERIFY2(turn.startsWith("Generator@") && turn.endsWith("\nPass\n"), qPrintable(turn));
        QCOMPARE(run("replay " + rules + write("turn.moves", turn)).out,
                 "Moves played: 2. Black is to move\n");
    }

    void theEnginePlaysTheBuiltInPlayersGames_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("options");
        QTest::newRow("secrets")
            << energyChess
            << "--variant Skirmish --set start-energy=60 --set scout-cost=3 --max-plies 24";
        QTest::newRow("repetition") << chess << "--variant \"Rook and king\" --max-plies 30";
    }

    /// The engine is told the variant and the parameters by the greeting alone.
    void theEnginePlaysTheBuiltInPlayersGames()
    {
        QFETCH(QString, rules);
        QFETCH(QString, options);
        const QString words = rules + " --games 2 --swap --nodes 150 --json " + options;
        const QList<QJsonObject> inside = match(words, "ai").objects();
        const QList<QJsonObject> outside = match(words, "ai,program:" + engineFor(rules)).objects();
        QCOMPARE(outside.size(), 2);
        for (const int game : {0, 1})
            QCOMPARE(outside[game]["moves"], inside.value(game)["moves"]);
    }

    void learnRepeatsItselfAndGoesOnFromItsOwnFile()
    {
        const QString learn = "learn " + breakthrough + " --games 30 --json -o ";
        const QJsonObject first = run(learn + quoted("first")).objects().value(0);
        QCOMPARE(run(learn + quoted("second")).objects().value(0), first);
        QCOMPARE(textIn(m_folder.filePath("second")), textIn(m_folder.filePath("first")));
        QCOMPARE(first["games"], 30);
        QVERIFY(first["trial-games"].toInt() > 0);
        QCOMPARE(first["adopted"], first["trial-score"].toDouble() > 0.5);
        QCOMPARE(first["total-games"], first["adopted"].toBool() ? 30 : 0);

        const QString old = write("old", "karakuri-weights 1\ngames 500\nend\n");
        const QJsonObject further = run(learn + old + " --weights " + old).objects().value(0);
        const int total = further["adopted"].toBool() ? 530 : 500;
        QCOMPARE(further["total-games"], total);
        QVERIFY(textIn(m_folder.filePath("old")).contains(QString("\ngames %1\n").arg(total)));
    }

    void learnPrintsWorthsBesidePrices()
    {
        const Output output = run("learn " + energyChess + " --variant Skirmish --games 1 " +
                                  "--set tank-cost=37 -o " + quoted("skirmish"));
        QCOMPARE(output.errors, "");
        QVERIFY2(output.out.contains("To White, in Energy"), qPrintable(output.out));
        QVERIFY(output.out.contains(QRegularExpression(R"(\nTank +37 +-?\d+\.\d +-?\d+\.\d\n)")));
        QVERIFY(output.out.contains(QRegularExpression("are adopted|the old ones stay")));
    }

    void learnRefusesWhatItCannotLearn()
    {
        const QString puzzle = write("puzzle.zrf", R"((game (title "One") (players A) (turn-order A)
            (board (positions (a 0 0 9 9) (b 9 0 18 9))) (board-setup (A (M off 2)))
            (piece (name M) (drops ((verify empty?) add)))
            (win-condition (A) (absolute-config M (a b)))))");
        const Output output = run("learn " + puzzle + " -o " + quoted("puzzle"));
        QVERIFY2(output.errors.contains("A puzzle has nothing to learn"),
                 qPrintable(output.errors));
        QCOMPARE(output.status, 1);
        QVERIFY(!QFile::exists(m_folder.filePath("puzzle")));
        QCOMPARE(run("learn " + ticTacToe).errors,
                 "karakuri-cli: error: Give -o FILE, the file for the weights\n");
        QCOMPARE(run("learn " + ticTacToe + " --games 0 -o " + quoted("none")).status, 2);
    }

    void learnSaysWhereTheRulesFailed()
    {
        const QString rules = write("failing.zrf", R"((extensions 1) (game (title "Failing")
            (players A B) (turn-order A B) (board (positions (a 0 0 9 9) (b 9 0 18 9)))
            (board-setup (A (M off 2)) (B (N off 2))) (piece (name M) (drops ((verify empty?) add)))
            (piece (name N) (drops ((verify (> (/ 1 0) 0)) add)))
            (loss-condition (A B) stalemated)))");
        const Output output = run("learn " + rules + " --games 2 -o " + quoted("failing"));
        QVERIFY2(output.errors.contains(QRegularExpression(
                     R"(failing.zrf:4:\d+: warning: The rules failed in a game)")),
                 qPrintable(output.errors));
    }

    void weightsReachEachPlayerAndTheFingerprint()
    {
        const QString weights = " --weights " + quoted("learnt");
        // Each seed wins its trial more often than not, and any that does will serve.
        int seed = 1;
        while (!run(QString("learn %1 --games 30 --json --seed %2 -o %3")
                        .arg(breakthrough, QString::number(seed), quoted("learnt")))
                    .out.contains(R"("adopted":true)"))
            QVERIFY(++seed < 12);

        const QString think = "think " + breakthrough + " --nodes 300 --json";
        QVERIFY(run(think + weights).out != run(think).out);
        const QString words = breakthrough + " --games 1 --nodes 100 --json";
        const QJsonObject plain = match(words, "ai").objects().value(0);
        const QJsonObject taught = match(words + weights, "ai").objects().value(0);
        QVERIFY(taught["fingerprint"] != plain["fingerprint"]);
        QVERIFY(taught["moves"] != plain["moves"]);
        const QString engine = "program:" + engineFor(breakthrough) + weights;
        QCOMPARE(match(words, engine).objects().value(0)["moves"], taught["moves"]);

        // As Notepad would save it.
        const QString text = textIn(m_folder.filePath("learnt")).replace("\n", "\r\n");
        const Output saved = run(think + " --weights " + write("saved", QChar(0xFEFF) + text));
        QCOMPARE(saved.out, run(think + weights).out);
        QCOMPARE(saved.errors, "");
    }

    void faultyWeightsAreNamedWithTheirLine_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *command : {"think", "match", "engine"})
            QTest::newRow(command) << command;
        QTest::newRow("learn") << "learn --games 1 -o " + quoted("unwritten");
    }

    void faultyWeightsAreNamedWithTheirLine()
    {
        QFETCH(QString, command);
        command += ' ' + ticTacToe + " --weights ";
        const Output broken =
            run(command + write("faulty", "karakuri-weights 1\ngames 3\n1f 1 2 x 4\nend\n"));
        QVERIFY2(broken.errors.contains(m_folder.filePath("faulty") + ": Line 3 "),
                 qPrintable(broken.errors));
        QCOMPARE(broken.status, 1);
        const Output missing = run(command + quoted("missing"));
        QVERIFY(missing.errors.contains(m_folder.filePath("missing")));
        QCOMPARE(missing.status, 2);
    }

    void anotherGamesWeightsGiveAWarning()
    {
        const Output output = run("think " + ticTacToe + " --nodes 10 --weights " +
                                  write("other", "karakuri-weights 1\n1f 1 2 3 4\nend\n"));
        QVERIFY2(output.errors.contains("Only 0 of the 1 weights"), qPrintable(output.errors));
        QCOMPARE(output.status, 0);
    }

    void theEngineSpeaksUci()
    {
        const Output output =
            run("engine " + chess,
                "uci\r\nisready\nnonsense\nposition startpos moves f2f3 e7e5 g2g4\ngo depth 2\n"
                "ucinewgame\nposition startpos moves e2e5\ngo\n"
                "position fen 7k/P7/7K/8/8/8/8/8 w - - 0 1\ngo wtime 900000 btime 1\n"
                "position startpos\ngo infinite\nstop\nquit\n");
        QCOMPARE(output.status, 0);
        QVERIFY(output.out.contains("uciok\nreadyok\n"));
        QVERIFY(output.out.contains("score mate 1"));
        QVERIFY(output.out.contains("info string error: e2e5 is not one legal move\n"));
        const QStringList moves = output.out.split('\n').filter("bestmove");
        QCOMPARE(moves.size(), 4);
        QCOMPARE(moves[0], "bestmove d8h4");
        QCOMPARE(moves[1], "bestmove (none)");
        QVERIFY(moves[2] == "bestmove a7a8q" || moves[2] == "bestmove a7a8r");
    }

    void theEngineExplainsABadMessage()
    {
        const QString engine = "engine " + ticTacToe;
        QCOMPARE(run(engine, "xboard\n").status, 1);
        QVERIFY(
            run(engine, "{\"type\": \"hello\", \"version\": 2}\n").out.contains("the version 1"));
        const QList<QJsonObject> replies =
            run(engine, "{\"type\": \"hello\", \"version\": 1}\n{\n{\"type\": \"move\"}\n")
                .objects();
        QCOMPARE(replies.size(), 3);
        QCOMPARE(replies[0]["ready"], true);
        QVERIFY(replies[1]["error"].toString().contains("not a JSON object"));
        QVERIFY(replies[2]["error"].toString().startsWith("“position”"));
    }

    void aUciPlayerIsToldItsOptionsAndThePosition()
    {
        SKIP_WITHOUT_PROGRAM("sh");
        const QString log = m_folder.filePath("uci.log");
        const Output output = match(
            chess + " --variant \"Rook and king\" --games 1 --max-plies 1 --turn-ms 70 --json",
            "uci:" + faulty + "uci a1a5 \"" + log + "\" \"option.Skill Level=3\",random");
        QCOMPARE(output.objects().value(0)["moves"][0].toString().left(12), "Rook a1 - a5");
        QCOMPARE(textIn(log),
                 "uci\nsetoption name Skill Level value 3\nisready\nucinewgame\nisready\n"
                 "position fen 8/8/8/4k3/8/8/8/R2K4 w - - 0 1\ngo movetime 70\nquit\n");
    }

    void theManualsBotPlaysWholeGames()
    {
        SKIP_WITHOUT_PROGRAM("python3");
        const QString bot =
            textIn("docs/outside-players.md").section("```python\n", 1).section("```", 0, 0);
        const Output output = match(examples + "english-draughts.zrf --games 2 --openings 2 --json",
                                    "random,program:python3 " + write("my bot, v2.py", bot));
        QCOMPARE(output.errors, "");
        QCOMPARE(output.objects().size(), 2);
        for (const QJsonObject &game : output.objects())
            QVERIFY(game["plies"].toInt() > 10 && !game.contains("forfeit"));
    }

    void aPlayerThatGoesWrongForfeits_data()
    {
        QTest::addColumn<QString>("player");
        QTest::addColumn<QString>("reason");
        const auto add = [](const char *fault, const char *reason) {
            QTest::newRow(fault) << (QString(fault).startsWith("uci") ? "uci:" : "program:") +
                                        faulty + fault
                                 << reason;
        };
        add("dies", "It ended, with status 3. Its last words were: Out of ideas");
        add("crashes", "It crashed.");
        add("floods", "It wrote more than 4 MB for one move.");
        add("babbles", "It wrote “thinking...”, which is not a JSON object.");
        add("cheats", "It chose “z9”, which is not a legal move.");
        add("shrugs", "Its answer “{}” names no move.");
        add("uci a1a1", "It chose “a1a1”, which is not a legal move.");
        add("uci floods", "It wrote more than 4 MB for one move.");
    }

    void aPlayerThatGoesWrongForfeits()
    {
        SKIP_WITHOUT_PROGRAM("sh");
        QFETCH(QString, player);
        QFETCH(QString, reason);
        const Output output = match(ticTacToe + " --games 2 --swap --json", "random," + player);
        QCOMPARE(output.status, 0);
        const QList<QJsonObject> games = output.objects();
        QCOMPARE(games.size(), 2);
        QCOMPARE(games[0]["forfeit"], (QJsonObject{{"player", "Nought"}, {"reason", reason}}));
        QCOMPARE(games[1]["forfeit"], (QJsonObject{{"player", "Cross"}, {"reason", reason}}));
        QCOMPARE(games[1]["moves"], QJsonArray{"Resign Cross"});
        QCOMPARE(games[1]["rating"]["pairs"], (QJsonArray{0, 0, 0, 0, 1}));
        QVERIFY(output.errors.contains("Cross forfeits game 2. " + reason));
    }

    void aPlayerThatStallsForfeits()
    {
        SKIP_WITHOUT_PROGRAM("sh");
        const QString words = ticTacToe + " --games 1 --turn-ms 10 --grace-ms ";
        QVERIFY(match(words + "20", "program:" + faulty + "mute")
                    .errors.contains("It did not answer the greeting within 60 ms."));
        QVERIFY(match(words + "500", "program:" + faulty + "stalls")
                    .errors.contains("It did not move within 550 ms."));
    }

    void resigningIsNoForfeit()
    {
        SKIP_WITHOUT_PROGRAM("sh");
        const QJsonObject game =
            match(ticTacToe + " --games 1 --json", "program:" + faulty + "resigns")
                .objects()
                .value(0);
        QCOMPARE(game["result"], "Nought");
        QVERIFY(!game.contains("forfeit"));
    }

    /// Each pair that is won whole adds ln(2 × 0.64) = 0.247, so the twelfth passes 2.94.
    void sprtStopsAndJoinReportsTheSame()
    {
        SKIP_WITHOUT_PROGRAM("sh");
        const QString words = ticTacToe + " --openings 1 --sprt 0,100";
        const QString players = "random,program:" + faulty + "cheats";
        const Output direct = match(words, players);
        QVERIFY(direct.out.contains("Games: 24."));
        QVERIFY(direct.out.contains("Passed: the difference is more than 0 Elo."));
        QVERIFY(direct.out.contains("Games lost by forfeit: 24."));
        QVERIFY(!direct.errors.contains("Stopped"));
        const Output lines = match(words + " --json", players);
        QCOMPARE(lines.objects().value(23)["rating"].toObject()["verdict"], "passed");
        QCOMPARE(run("join -", lines.out).out, direct.out);
    }

    void joinPoolsThePairsOfSeveralMatches()
    {
        const QString words = ticTacToe + " --openings 1 --games 4 --turn-ms 1 --json --seed ";
        const QString lines =
            match(words + "1", "greedy,random").out + match(words + "2", "random,greedy").out;
        const QString report = run("join -", lines).out.simplified();
        QVERIFY(
            report.contains("greedy against random. Pairs of games with the sides swapped: 4."));
        QVERIFY(report.contains("greedy took"));
        const QString other = match(words + "3 --turn-ms 2", "greedy,random").out;
        QVERIFY(run("join -", lines + other).out.contains("Comparison"));
    }

    void whatCannotPlayIsAnError_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("players");
        QTest::addColumn<QString>("reason");
        const QString uci = "uci:" + faulty + "uci a1a1";
        QTest::newRow("missing") << ticTacToe << "program:./nobody"
                                 << "./nobody could not be started";
        QTest::newRow("empty") << ticTacToe << "uci:"
                               << "The command is empty";
        QTest::newRow("refusal") << ticTacToe << "program:" + faulty + "refuses"
                                 << "Only chess";
        QTest::newRow("other game")
            << ticTacToe << "program:" + engineFor(chess) << "It reported an error";
        QTest::newRow("secrets") << examples + "fog-chess.zrf" << uci
                                 << "UCI cannot keep pieces hidden";
        QTest::newRow("option") << ticTacToe << uci + " option.Elo=1"
                                << "It has no option Elo";
        QTest::newRow("value") << ticTacToe << uci + " \"option.skill level=21\""
                               << "cannot be “21”";
        QTest::newRow("position") << ticTacToe + " --position " +
                                         write("own.position",
                                               "karakuri-position 1\npool Cross Mark 5\n")
                                  << uci << "only with the board and pieces of chess";
        QTest::newRow("bounds") << ticTacToe + " --sprt 5,0"
                                << "ai,random"
                                << "the lower first";
        QTest::newRow("one player") << ticTacToe + " --sprt 0,5"
                                    << "ai"
                                    << "two different --players";
    }

    void whatCannotPlayIsAnError()
    {
        SKIP_WITHOUT_PROGRAM("sh");
        QFETCH(QString, words);
        QFETCH(QString, players);
        QFETCH(QString, reason);
        const Output output = match(words, players);
        QVERIFY2(output.errors.contains(reason), qPrintable(output.errors));
        QCOMPARE(output.status, 2);
        QCOMPARE(output.out, "");
    }

private:
    QString quoted(const QString &name) const { return '"' + m_folder.filePath(name) + '"'; }

    /// Gives the path in quotes.
    QString write(const QString &name, const QString &text) const
    {
        QFile file(m_folder.filePath(name));
        if (!file.open(QFile::WriteOnly) || file.write(text.toUtf8()) < 0)
            throw std::runtime_error("cannot write " + name.toStdString());
        return quoted(name);
    }

    QTemporaryDir m_folder;
};

KARAKURI_SUITE(OpponentCommandsTest)
#include "tst_commands.moc"
