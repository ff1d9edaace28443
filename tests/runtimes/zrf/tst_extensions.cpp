#include "runtimes/core/language/text.h"
#include "runtimes/zrf/compiler/compiler.h"
#include "tests/runtimes/zrf/checks.h"
#include "tests/runtimes/zrf/games.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"
#include "tests/support/suites.h"

using namespace karakuri;
using namespace karakuri::test;

namespace {

std::string extended(const std::string &clauses)
{
    return smallGame("(parameter three 3) (counter sum 0) (player-counter gold 5) " + clauses,
                     "(extensions 1)");
}

std::string withCountingMoves(const std::string &blocks)
{
    return extended("(piece (name Man) (property weight 7) (moves " + blocks +
                    ")) (board-setup (White (Man b2 c1)) (Black (Man d4)))");
}

struct Case {
    const char *name;
    std::string code;
    std::string expected;
};

const Case sums[] = {
    {"arithmetic", "(set sum (+ 1 (* three 4) (- 2) (- 10 3 2)))", "16"},
    {"division rounds down", "(set sum (/ -7 2))", "-4"},
    {"the remainder follows the divisor", "(set sum (mod -7 three))", "2"},
    {"conditions are numbers", "(set sum (+ (< 1 2) (= 1 2) (>= 2 2) (max 4 5) (min 4 5)))", "11"},
    {"counting", "(set sum (count friend?))", "2"},
    {"properties", "(set sum (+ (weight d4) (weight a1)))", "7"},
    {"code sees its own changes to counters", "(increase sum 2) (increase sum sum)", "4"},
    {"the other player's counter",
     "(decrease (gold opponent)) (set sum (+ (* 10 gold) (gold Black)))", "54"},
    {"a loop in a stated order",
     "(for-each not-empty? (by (- (position? c1))) (set sum (+ (* sum 10) (if enemy? 1 (if "
     "(position? c1) 2 3)))))",
     "231"},
    {"a loop puts the cursor back", "(for-each true mark) (set sum (not-empty? here))", "1"},
    {"resolve sees its own writes",
     "(resolve (capture d4) (set sum (count enemy?)) (increase sum 10))", "10"},
    {"resolve keeps the variables", "(let x 4) (resolve (set sum x)) (let x 5)", "4"},
    {"without proceed the move is called off", "(set sum 1) (resolve)", "0"},
};

const Case misuses[] = {
    {"set needs a counter", withCountingMoves("((set three 1))"), "A counter belongs here"},
    {"a name means one thing", withCountingMoves("((let sum 1))"),
     "sum already means something else"},
    {"add in resolve", withCountingMoves("((resolve add))"),
     "add belongs in code that offers moves"},
    {"proceed outside it", withCountingMoves("(proceed)"), "proceed belongs in resolve"},
    {"a parameter is constant", extended("(counter more (count true))"),
     "Only numbers and parameters can be used here"},
    {"a price needs a currency", extended("(offer (name X) (price 1) (purchases (add)))"),
     "A price needs the game to name its currency"},
};

const Case faults[] = {
    {"overflow", withCountingMoves("((set sum 2147483647) (increase sum) add)"),
     "(increase sum): This overflows: numbers go from -2147483648 to 2147483647"},
    {"division by zero", withCountingMoves("((set sum (/ 1 sum)))"),
     "(/ 1 sum): This divides by zero"},
    {"a circular region",
     extended("(region r (where (in-region? r))) (turn-start (verify (in-region? r)))"),
     "(in-region? r): The region r depends on itself"},
};

bool isLost(zrf::Game &game, std::map<std::uint64_t, bool> &known)
{
    const std::uint64_t key = game.position().hash();
    if (known.contains(key))
        return known[key];
    bool hasWinningMove = false;
    for (const zrf::Move &move : std::vector(game.legalMoves())) {
        game.play(move);
        hasWinningMove = hasWinningMove || isLost(game, known);
        game.undo();
    }
    return known[key] = !hasWinningMove;
}

} // namespace

class ExtensionsTest : public QObject {
    Q_OBJECT

private slots:
    void calculates_data() { addCases(sums); }
    void calculates()
    {
        zrf::Game game = startGame(withCountingMoves('(' + currentCase(sums).code + " n add)"));
        play(game, "b2-b3");
        COMPARE_TEXT(linesOf(game.rules(), game.position(), "counter sum "),
                     currentCase(sums).expected);
    }

    void reportsMistakes_data() { addCases(misuses); }
    void reportsMistakes()
    {
        const Compilation compilation = compile(zrf::language(), currentCase(misuses).code);
        COMPARE_TEXT(compilation.diagnostics.at(0).message.english(),
                     currentCase(misuses).expected);
    }

    void reportsFaultsWithTheirPlace_data() { addCases(faults); }
    void reportsFaultsWithTheirPlace()
    {
        const zrf::Game game = startGame(currentCase(faults).code);
        QVERIFY(game.fault());
        COMPARE_TEXT(std::string(game.rules().sources[0].text(game.fault()->range)) + ": " +
                         game.fault()->message.english(),
                     currentCase(faults).expected);
    }

    void checksSettings()
    {
        const auto complaint = [](const Settings &settings) {
            return compile(zrf::language(), extended(""), settings)
                .diagnostics.at(0)
                .message.english();
        };
        COMPARE_TEXT(complaint({{"set.thre", "1"}}),
                     "There is no parameter thre. Did you mean three?");
        COMPARE_TEXT(complaint({{"set.three", "x"}}),
                     "three is set to x, which is not a whole number, true or false");
    }

    void saysWhetherAFileIsPlain()
    {
        COMPARE_TEXT(compile(zrf::language(), smallGame("")).dialect, zrf::plainDialect);
        COMPARE_TEXT(compile(zrf::language(), extended("")).dialect, zrf::extendedDialect);
    }

    void countsCountersInRepetition()
    {
        const std::string passes = "Pass, Pass, Pass, Pass";
        const std::string passing = "(option \"pass turn\" true)";
        for (const auto &[clause, result] :
             {std::pair("", "Draw by repetition"), std::pair("(turn-end (increase sum))", ""),
              std::pair("(option \"repetition draw\" false)", "")}) {
            zrf::Game game = startGame(extended(passing + clause));
            play(game, passes);
            COMPARE_TEXT(resultOf(game), result);
        }
    }

    /// The losing positions are known from a full solution of the game.
    void solvesSainome()
    {
        std::map<std::uint64_t, bool> known;
        for (int stones = 1; stones <= 20; ++stones) {
            for (int face = 1; face <= 6; ++face) {
                zrf::Game game = startGame(zrfExample("sainome"),
                                           QString("piece Table Die %1, counter stones %2")
                                               .arg(face)
                                               .arg(stones)
                                               .toStdString());
                const int rest = stones % 9;
                const int pair = std::min(face, 7 - face);
                QCOMPARE(isLost(game, known),
                         rest == 0 || (pair == 3 && (rest == 3 || rest == 4 || rest == 8)) ||
                             (pair == 2 && rest == 5) || (pair == 1 && stones == 1));
            }
        }
    }

    void hidesPiecesInTheFog()
    {
        zrf::Game game = startGame(
            zrfExample("fog-chess"),
            "piece White King a1, piece White Rook f1, piece Black King a6, piece Black Knight e6");
        const auto seenByWhite = [&] {
            return linesOf(game.rules(), game.view(0).position, "piece Black ");
        };
        COMPARE_TEXT(seenByWhite(), "");
        play(game, "a1-a2, e6-f4");
        COMPARE_TEXT(seenByWhite(), "Knight f4");
        COMPARE_TEXT(linesOf(game.rules(), game.view(0).position, "last-move "), "- f4");

        const zrf::Observation &observation = game.ply(1).observedBy(0);
        COMPARE_TEXT(observation.notation, "?");
        QCOMPARE(observation.events.size(), 1U);
        QVERIFY(observation.events[0].kind == zrf::Event::Kind::Appeared &&
                observation.events[0].from == zrf::noCell);
        COMPARE_TEXT(game.ply(1).observedBy(1).notation, "Knight e6 - f4");
    }

    void judgesWhatWasHiddenBeforeThePriceIsPaid()
    {
        zrf::Game game = startGame(extended(
            "(currency gold) (piece (name Spy) (hidden-when (= gold 5))) "
            "(offer (name Search) (price 1) (purchases ((resolve (set sum hidden?)) add))) "
            "(board-setup (Black (Spy d4)))"));
        play(game, "Search@d4");
        COMPARE_TEXT(linesOf(game.rules(), game.position(), "counter sum "), "1");
    }

    /// Each block of rules in the tutorial goes into energy chess, as the page tells its reader.
    void followsTheTutorial()
    {
        const QStringList blocks =
            QString::fromStdString(readFile("docs/zrf-extension.md")).split("```zrf\n");
        std::string clauses;
        for (const QString &block : blocks.mid(1))
            clauses += block.section("```", 0, 0).toStdString();
        zrf::Game game = startGame(
            zrfExample("energy-chess") + "(variant (title \"Mine\") " + clauses + ")",
            "piece White Generator a1, piece Black Sentinel c6 q17, counter energy White 12",
            {{setting::variant, "Mine"}});
        play(game, "Mortar@c3, Pass, Pass");
        COMPARE_TEXT(movesOf(game, "c3*"), "c3*c6");
        play(game, "c3*c6");
        COMPARE_TEXT(piecesOf(game), "Black Sentinel q17, White Generator a1, White Mortar c3");
    }
};

KARAKURI_SUITE(ExtensionsTest)
#include "tst_extensions.moc"
