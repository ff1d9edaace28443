#include "app/languages/zrf/outside/json_messages.h"
#include "app/languages/zrf/outside/program_command.h"
#include "app/languages/zrf/outside/uci_notation.h"
#include "runtimes/zrf/formats/fen.h"
#include "tests/runtimes/zrf/games.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace karakuri;
using namespace karakuri::zrf;
using namespace karakuri::test;
using namespace std::chrono_literals;

namespace {

/// Hidden pieces are cheap, so that random games are full of them.
const Settings secretiveSkirmish{{setting::variant, "Skirmish"},
                                 {setting::parameterPrefix + std::string("start-energy"), "60"},
                                 {setting::parameterPrefix + std::string("scout-cost"), "3"},
                                 {setting::parameterPrefix + std::string("mine-cost"), "3"}};

QJsonObject messageIn(const Game &game)
{
    return writeRequest({questionIn(game)});
}

std::string uciOfLast(const Game &game)
{
    return writeUciMove(game.rules(), game.ply(game.plyCount() - 1).move);
}

Game chessFrom(std::string_view fen)
{
    const Game start = gameOf(zrfExample("chess"));
    return Game(start.sharedRules(), *readFen(start.rules(), fen));
}

} // namespace

class OutsideMessagesTest : public QObject {
    Q_OBJECT

private slots:
    void aMessageCarriesTheWholeSituation_data()
    {
        QTest::addColumn<QString>("example");
        for (const char *example :
             {"energy-chess", "fog-chess", "chess", "english-draughts", "sainome", "connect-four"})
            QTest::newRow(example) << example;
    }

    /// The reader has rules of its own, as another process would.
    void aMessageCarriesTheWholeSituation()
    {
        QFETCH(QString, example);
        const Settings settings = example == "energy-chess" ? secretiveSkirmish : Settings();
        Game game = gameOf(zrfExample(example.toStdString()), settings);
        RequestReader reader(gameOf(zrfExample(example.toStdString()), settings).sharedRules());
        const Budget budget{.nodes = 7, .time = 8ms, .turnTime = 9ms, .threads = 3};
        std::mt19937 random(1);
        bool hasSeenSecret = false;
        for (; game.plyCount() < 60 && !game.outcome(); playAtRandom(game, random)) {
            const QJsonDocument sent(
                writeRequest({questionIn(game), budget, UINT64_MAX - 1, true}));
            const Result<MoveRequest> read =
                reader.read(QJsonDocument::fromJson(sent.toJson()).object(), {});
            QVERIFY2(read, read ? "" : read.error().english().c_str());
            const Situation expected = situationOf(game, game.turn().chooser);
            const Situation &actual = read->question.situation;
            QCOMPARE(actual.player, expected.player);
            QVERIFY(actual.position == expected.position);
            QVERIFY(actual.moves == expected.moves);
            QCOMPARE(actual.turnHashes, expected.turnHashes);
            QVERIFY(actual.unseen == expected.unseen);
            QCOMPARE(actual.actionsThisTurn, expected.actionsThisTurn);
            QCOMPARE(read->seed, UINT64_MAX - 1);
            QVERIFY(read->budget.nodes == 7U && read->budget.time == 8ms &&
                    read->budget.turnTime == 9ms && read->budget.threads == 3);
            hasSeenSecret |= !actual.unseen.empty();
        }
        QCOMPARE(hasSeenSecret, game.rules().hidesPieces);
    }

    void aMessageDoesNotDependOnWhatIsHidden()
    {
        const auto after = [](const std::string &secret) {
            return gameOf(zrfExample("energy-chess"), secretiveSkirmish,
                          "Generator@e2 Pass Generator@e8 " + secret + " Pass");
        };
        const Game mine = after("Mine@d7");
        QVERIFY(piecesOf(mine).find("Mine d7") != std::string::npos);
        QCOMPARE(messageIn(mine), messageIn(after("Mine@g9")));
        QCOMPARE(messageIn(mine), messageIn(after("Scout@f8")));
        QCOMPARE(messageIn(mine)["history"].toArray(),
                 (QJsonArray{"Generator@e2", "Pass", "Generator@e8", "?", "Pass"}));

        const Game fog = gameOf(zrfExample("fog-chess"), {}, "a2-a3");
        QCOMPARE(messageIn(fog), messageIn(gameOf(zrfExample("fog-chess"), {}, "e1-f3")));
        QVERIFY(!messageIn(fog).contains("start"));
    }

    void otherRulesAreNoticed()
    {
        const std::string chess = zrfExample("chess");
        RequestReader reader(gameOf(edited(chess, "(leap n nw)", "")).sharedRules());
        QCOMPARE(reader.read(messageIn(gameOf(chess)), {}).error().english(),
                 "“legal” does not fit this engine's rules: they do not allow Knight b1 - a3");
        QVERIFY(reader.read(messageIn(gameOf(zrfExample("reversi"))), {})
                    .error()
                    .english()
                    .starts_with("“position” does not fit"));
    }

    void specialMovesAreWrittenAsUciHasThem()
    {
        const std::string chess = zrfExample("chess");
        QCOMPARE(uciOfLast(gameOf(chess, {}, "e2-e4 e7-e5 g1-f3 a7-a6 f1-c4 a6-a5 e1-g1")), "e1g1");
        QCOMPARE(uciOfLast(gameOf(chess, {}, "e2-e4 a7-a6 e4-e5 d7-d5 e5-d6")), "e5d6");
        QCOMPARE(uciOfLast(gameOf(zrfExample("connect-four"), {}, "d1")), "D@d1");
        const Game game = chessFrom("7k/P7/8/8/8/8/8/K7 w - - 0 1");
        const std::vector<std::size_t> found =
            findUciMove(game.rules(), game.legalMoves(), "a7a8n");
        QCOMPARE(found.size(), 1U);
        QCOMPARE(game.notations()[found.front()], "Pawn a7 - a8 = Knight");
    }

    void positionsAreWrittenAsFen()
    {
        const auto fenAfter = [](const std::string &moves) {
            const Game game = gameOf(zrfExample("chess"), {}, moves);
            return writeFen(game.rules(), game.position()).value_or("");
        };
        QCOMPARE(fenAfter(""), usualChessFen);
        QCOMPARE(fenAfter("e2-e4"), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1");
        QCOMPARE(fenAfter("h2-h4 e7-e6 h1-h2 e8-e7 h2-h1 e7-e8"),
                 "rnbqkbnr/pppp1ppp/4p3/8/7P/8/PPPPPPP1/RNBQKBNR w Q - 0 1");
    }

    /// Kiwipete has 48 moves, two of which castle.
    void fenIsRead()
    {
        const std::string kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w ";
        QCOMPARE(chessFrom(kiwipete + "KQkq - 0 1").legalMoves().size(), 48U);
        QCOMPARE(chessFrom(kiwipete + "Kkq -").legalMoves().size(), 47U);
        QVERIFY(chessFrom("k7/8/8/8/3pP3/8/8/K7 b - e3 0 1").findMove("d4-e3"));
        QVERIFY(!chessFrom("k7/8/8/8/3pP3/8/8/K7 b - - 0 1").findMove("d4-e3"));
        const Game start = gameOf(zrfExample("chess"));
        for (const char *bad : {"", "8/8 w - -", "9/8/8/8/8/8/8/8 w - -", "x7/8/8/8/8/8/8/8 w - -",
                                "8/8/8/8/8/8/8/8/k7 w - -"})
            QVERIFY2(!readFen(start.rules(), bad), bad);
    }

    void commandsAreSplitWithoutAShell()
    {
        QCOMPARE(splitAtCommas("ai,program:bot \"a, b\" c,random"),
                 (QStringList{"ai", "program:bot \"a, b\" c", "random"}));
        const auto uci = ProgramCommand::Language::Uci;
        const ProgramCommand command =
            *readCommand(uci, "\"my fish\" $HOME; \"option.Skill Level=3\"");
        QCOMPARE(command.program, "my fish");
        QCOMPARE(command.arguments, QStringList("$HOME;"));
        QVERIFY((command.uciOptions == QList<std::pair<QString, QString>>{{"Skill Level", "3"}}));
        QCOMPARE(readCommand(uci, " ").error().english(), "The command is empty.");
        QVERIFY(readCommand(uci, "\"fish").error().english().ends_with("never closed."));
    }
};

KARAKURI_SUITE(OutsideMessagesTest)
#include "tst_messages.moc"
