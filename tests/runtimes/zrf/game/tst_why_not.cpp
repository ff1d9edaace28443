#include "runtimes/zrf/game/why_not.h"
#include "tests/runtimes/zrf/checks.h"
#include "tests/runtimes/zrf/games.h"
#include "tests/support/suites.h"

using namespace karakuri;
using namespace karakuri::test;

namespace {

struct RefusalCase {
    const char *name;
    std::string example;
    std::string position;
    std::string from;
    std::string to;
    std::string reason;
    std::string culprit;
};

const std::string kings = "piece White King e1, piece Black King a8, ";
const std::string castling = kings + "piece White Rook h1";

const RefusalCase refusals[] = {
    {"own piece", "chess", "", "g1", "e2", "The mover's own White Pawn is on e2", "not-friend?"},
    {"blocked line", "chess", "", "a1", "a5", "a2 must be empty, but the White Pawn is there",
     "empty?"},
    {"nothing to take", "chess", "", "e2", "d3", "d3 must hold an enemy piece", "enemy?"},
    {"no such move", "chess", "", "g1", "g3", "No rule of the Knight leads from g1 to g3",
     "Knight"},
    {"zone", "chess", kings + "piece White Pawn b3", "b3", "b5", "b3 is outside the zone pawn-rank",
     "(in-zone? pawn-rank)"},
    {"castling through check", "chess", castling + ", piece Black Rook f8", "e1", "g1",
     "f1 is under attack", "not-attacked?"},
    {"castling with a moved rook", "chess", castling + " +moved?", "e1", "g1",
     "The White Rook on h1 has the attribute moved?", "moved?"},
    {"a pin", "chess", kings + "piece White Rook e2, piece Black Rook e8", "e2", "d2",
     "That would leave the King on e1 in check from e8", "(checkmated King)"},
    {"the other side's piece", "chess", "", "e7", "e5",
     "The Black Pawn on e7 cannot move in a turn of White", "(turn-order White Black)"},
    {"the author's reason", "energy-chess", "piece White Officer a1", "a1", "a4",
     "That is too far for the Officer", ""},
    {"the author's reason within a test", "energy-chess",
     "piece White Soldier a1, piece Black Tank a2", "a1", "a2",
     "A Sentinel or a standing Soldier cannot take a Tank", ""},
};

Diagnostic askWhyNot(const zrf::Game &game, const std::string &from, const std::string &to)
{
    return whyNot(game, {*game.rules().findCell(from), *game.rules().findCell(to)});
}

} // namespace

class WhyNotTest : public QObject {
    Q_OBJECT

private slots:
    void explainsRefusals_data() { addCases(refusals); }
    void explainsRefusals()
    {
        const RefusalCase &test = currentCase(refusals);
        const zrf::Game game = startGame(zrfExample(test.example), test.position);
        const Diagnostic answer = askWhyNot(game, test.from, test.to);
        COMPARE_TEXT(answer.message.english(), test.reason);
        if (!test.culprit.empty())
            COMPARE_TEXT(std::string(game.rules().sources[0].text(answer.range)), test.culprit);
    }

    void explainsPrioritiesAndMaximalCaptures()
    {
        const std::string rules =
            smallGame("(piece (name Man) (moves (move-type step) (ne add) (move-type jump) (n "
                      "(verify enemy?) capture n (add-partial jump))"
                      "(e (verify enemy?) capture e (add-partial jump)))) (move-priorities jump "
                      "step) (maximal-captures true)");
        zrf::Game game = startGame(rules, "piece White Man a1, piece Black Man a2 b1 b3");
        COMPARE_TEXT(askWhyNot(game, "a1", "b2").message.english(),
                     "A move of the type jump must be made when there is one, such as partial 3 "
                     "Man a1 - a3 x a2");
        COMPARE_TEXT(askWhyNot(game, "a1", "c1").message.english(),
                     "The most pieces must be taken, and partial 3 Man a1 - a3 x a2 leads to more");
        play(game, "a1-a3");
        COMPARE_TEXT(askWhyNot(game, "a3", "b4").message.english(),
                     "Only moves of the type jump can be made now");
        COMPARE_TEXT(whyNot(game, {}).message.english(), "A piece that can go on must go on");
    }

    void explainsPurchases()
    {
        const zrf::Game game = startGame(zrfExample("energy-chess"));
        const auto reason = [&](zrf::ItemId item) {
            return whyNot(game, {.to = *game.rules().findCell("i9"), .bought = item})
                .message.english();
        };
        COMPARE_TEXT(reason(zrf::ItemId{0}), "A Generator goes in your own half");
        COMPARE_TEXT(reason(zrf::ItemId{1}), "i9 is outside your field");
        COMPARE_TEXT(reason(zrf::ItemId{7}), "Tank costs 30, and White has only 20");
    }
};

KARAKURI_SUITE(WhyNotTest)
#include "tst_why_not.moc"
