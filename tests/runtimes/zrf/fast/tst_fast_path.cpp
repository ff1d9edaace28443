#include "runtimes/zrf/fast/key_index.h"
#include "runtimes/zrf/model/rules.h"
#include "runtimes/zrf/syntax/lexer.h"
#include "runtimes/zrf/zrf_language.h"
#include "tests/runtimes/zrf/fast/random_rules.h"
#include "tests/runtimes/zrf/fast/route_comparison.h"
#include "tests/runtimes/zrf/fast/rules_files.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace karakuri;
using namespace karakuri::zrf;

namespace {

constexpr Allowance briefly{300'000};

/// A game of kings and men on a 5x5 board, in which the men have the given moves.
std::string gameWith(const std::string &moves, const std::string &clauses)
{
    return R"(
(define step ($1 (verify not-friend?) add))
(define all-ways ($1 n) ($1 e) ($1 s) ($1 w))
(game (title "Test") (turn-order White Black)
  (board
    (grid (start-rectangle 0 0 9 9) (dimensions ("a/b/c/d/e" (9 0)) ("5/4/3/2/1" (0 9)))
      (directions (n 0 -1) (e 1 0) (s 0 1) (w -1 0)))
    (symmetry Black (n s) (s n))
    (zone (name far) (players White) (positions a5 b5 c5 d5 e5))
    (zone (name far) (players Black) (positions a1 b1 c1 d1 e1)))
  (board-setup (White (King c1) (Man a1 b2 d2 e1)) (Black (King c5) (Man a5 b4 d4 e5)))
  (piece (name King) (moves (all-ways step)))
  (piece (name Tower) (attribute awake? false) (moves (all-ways step)))
  (piece (name Man) (attribute awake? false)
    (drops ((verify empty?) add) ((verify empty?) (capture n) add))
    (moves (all-ways step) (all-ways special)))
  (loss-condition (White Black) (checkmated King)) )" +
           std::string(clauses.starts_with("(players") ? "" : "(players White Black)") + clauses +
           ")\n(define special (" + moves + "))";
}

/// The text once for each of its lists, without that list.
std::vector<std::string> withEachListLeftOut(const std::string &text)
{
    std::vector<std::string> texts;
    std::vector<Offset> opened;
    Lexer lexer(text);
    for (Lexeme lexeme = lexer.next(); lexeme.kind != Lexeme::Kind::End; lexeme = lexer.next()) {
        if (lexeme.kind == Lexeme::Kind::Open) {
            opened.push_back(lexeme.begin);
        } else if (lexeme.kind == Lexeme::Kind::Close) {
            texts.push_back(text.substr(0, opened.back()) + text.substr(lexeme.end));
            opened.pop_back();
        }
    }
    return texts;
}

} // namespace

class TestFastPath : public QObject {
    Q_OBJECT

private slots:
    void agreesOnTheExamples_data() { addFilesIn("resources/examples/zrf"); }
    void agreesOnTheExamples()
    {
        QFETCH(const QString, path);
        for (const std::string &variant : compileFile(path, {}).variants) {
            const std::shared_ptr<const Rules> rules = rulesOf(compileFile(path, variant));
            QVERIFY2(rules, variant.c_str());
            const int plies = rules->isExtended ? 400 : 4'000;
            test::RouteComparison comparison(*rules);
            const std::string difference = comparison.playFor(plies);
            QVERIFY2(difference.empty(), (variant + ": " + difference).c_str());
            QCOMPARE(comparison.plies(), plies);
        }
    }

    void agreesOnAwkwardRules_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("clauses");
        const auto row = [](const char *name, const char *moves, const char *clauses = "") {
            QTest::newRow(name) << moves << clauses;
        };
        row("pins", "$1 (while empty? add $1) (verify enemy?) add");
        row("screens", "$1 (while empty? $1) $1 (while empty? $1) (verify enemy?) add");
        row("pushes", "$1 (verify not-empty?) cascade $1 add");
        row("moves an enemy", "$1 (verify enemy?) from n add");
        row("makes an enemy", "$1 (verify empty?) (create Black Tower) back add");
        row("makes a king", "$1 (verify empty?) (create King) back add");
        row("promotes to king", "$1 (verify empty?) (add King Tower)");
        row("flips", "$1 (verify not-empty?) flip back add");
        row("changes types", "$1 (verify not-empty?) (change-type King) back add");
        row("attributes", "(if awake? $1 $1 add else $1 (set-attribute awake? true) back add)");
        row("last move", "(verify (or (last-to? n) (last-from? e))) $1 $1 add");
        row("goes to the last move", "(go last-from) $1 add");
        row("attacked", "$1 $1 (verify (or defended? not-attacked?)) add");
        row("many effects", "(while (on-board? $1) $1 (if enemy? capture) (if friend? flip)"
                            " (if (attacked? n) (change-type Tower)) (if (empty? e) add))");
        row("position flags", "(set-position-flag seen (empty? n) $1) $1"
                              " (if (position-flag? seen) n else s) add");
        row("a scan that sets a flag", "mark a1 (while (on-board? n) n (if (friend? e) (set-flag "
                                       "odd (not-flag? odd)))) back (if (flag? odd) $1) $1 add");
        row("a scan that stops",
            "mark c1 (while (and (on-board? n) not-enemy?) n (verify not-attacked?)) $1 add");
        row("a scan with effects",
            "mark a3 (while (on-board? $1) $1 (if enemy? flip)) back $1 add");
        row("a scan that sets attributes",
            "mark a1 (while (on-board? n) n (set-attribute awake? (enemy? e))) back $1 add");
        row("long paths that seldom recur",
            "(while (on-board? w) w) (while (on-board? s) s) (while (on-board? n) n"
            " (while (on-board? e) e (set-position-flag seen enemy?)"
            " (if (or (piece? King w) (friend? s)) flip)) (while (on-board? w) w))"
            " back (if (position-flag? seen n) $1) $1 add");
        row("many types", "$1 (if (piece? King) n else (if (piece? Tower) e else (if (piece? Man) "
                          "s))) (verify (not-piece? King)) (add Man Tower)");
        row("a third player", "$1 (verify (or empty? neutral?)) (create Grey Tower e) $1 add",
            "(players White Black Grey)");
        row("chains", "$1 (verify enemy?) capture $1 (verify empty?) add-partial",
            "(option \"maximal captures\" true)");
        row("a chain that changes hands",
            "$1 (verify empty?) flip (verify (friend? n)) add-partial");
        row("recycling", "$1 $1 add", "(option \"recycle captures\" true)");
        row("priorities", "$1 add) (move-type taking) ($1 $1 (verify enemy?) add",
            "(move-priorities taking)");
        row("a loop that seldom hangs", "(while (and (enemy? $1) (friend? n)) mark) $1 add");
        row("counts", "$1 add",
            "(win-condition (White) (pieces-remaining 2 Man))"
            "(draw-condition (Black) (total-piece-count 6))");
        row("lines", "$1 add",
            "(win-condition (White Black)"
            " (relative-config Man n (opponent Man) n (not (any-owner Man))))");
        row("places", "$1 add",
            "(win-condition (White Black) (and (absolute-config Man King (far c3))"
            " (absolute-config (not Man) (a1))))");
        row("captured", "$1 add", "(loss-condition (White) (captured Man))");

        row("extended: a number in a notation",
            "$1 (notation from to (weight n)) (create Rock e) add (create Pebble e) add",
            "(piece (name Rock) (property weight 2)) (piece (name Pebble) (property weight 1))");
        row("extended: a counter that is read",
            "(if (= (mod score 3) 1) $1) $1 (increase score) add", "(counter score 0)");
        row("extended: division by zero", "$1 (let share (/ 6 (- 9 score))) (increase score) add",
            "(counter score 0)");
        row("extended: overflow", "$1 (let sum (+ 2147483640 score)) (increase score) add",
            "(counter score 0)");
        row("extended: too few coordinates", "(if (> score 5) (go-to 1)) $1 (increase score) add",
            "(counter score 0)");
        row("extended: a region that needs itself", "$1 (verify (not-in-region? ring)) add",
            "(region ring (where (and (piece? Man) (in-zone? far) friend? (in-region? ring))))");
    }
    void agreesOnAwkwardRules()
    {
        QFETCH(const QString, moves);
        QFETCH(const QString, clauses);
        const bool isExtended = QString(QTest::currentDataTag()).startsWith("extended");
        const Compilation compilation =
            test::compile(language(), (isExtended ? "(extensions 1)" : "") +
                                          gameWith(moves.toStdString(), clauses.toStdString()));
        QVERIFY2(compilation.program, test::describeDiagnostics(compilation).c_str());
        const std::shared_ptr<const Rules> rules = rulesOf(compilation);
        test::RouteComparison comparison(*rules);
        const int plies = moves.contains("mark") ? 200 : 3'000;
        QCOMPARE(QString::fromStdString(comparison.playFor(plies)), "");
        QCOMPARE(comparison.plies(), plies);
    }

    void agreesOnRandomRules()
    {
        const int games = qEnvironmentVariable("KARAKURI_RANDOM_RULES", "60").toInt();
        constexpr int pliesInEach = 150;
        int plies = 0;
        for (int seed = 0; seed < games; ++seed) {
            const std::string text = test::randomRules(seed);
            const Compilation compilation = test::compile(language(), text);
            QVERIFY2(compilation.program, (test::describeDiagnostics(compilation) + text).c_str());
            const std::shared_ptr<const Rules> rules = rulesOf(compilation);
            test::RouteComparison comparison(*rules);
            const std::string difference = comparison.playFor(pliesInEach);
            QVERIFY2(difference.empty(),
                     (difference + ", with seed " + std::to_string(seed)).c_str());
            plies += comparison.plies();
        }
        QVERIFY2(plies > games * pliesInEach / 2, "most of the games fail at once");
    }

    void agreesOnUnfinishedRules_data()
    {
        QTest::addColumn<QString>("path");
        for (const char *name : {"tic-tac-toe", "sainome", "english-draughts"})
            QTest::newRow(name) << QString("resources/examples/zrf/%1.zrf").arg(name);
    }
    void agreesOnUnfinishedRules()
    {
        QFETCH(const QString, path);
        int accepted = 0;
        for (const std::string &text : withEachListLeftOut(test::readFile(path.toStdString()))) {
            const std::shared_ptr<const Rules> rules = rulesOf(test::compile(language(), text));
            if (!rules)
                continue;
            const std::string difference = test::RouteComparison(*rules, briefly).playFor(20);
            QVERIFY2(difference.empty(), (difference + '\n' + text).c_str());
            ++accepted;
        }
        QVERIFY(accepted > 10);
    }

    /// Among this many keys, about ten pairs can be expected to share their 32-bit hash.
    void keysThatShareAHashStayApart()
    {
        constexpr std::uint32_t count = 300'000;
        const auto keyOf = [](std::uint32_t number) {
            Key key;
            key.add(Cell(number % 1000), Number(number / 1000) - 150);
            return std::string(key.bytes());
        };
        KeyIndex index;
        for (std::uint32_t number = 1; number <= count; ++number)
            QCOMPARE(std::exchange(index[keyOf(number)], number), 0U);
        for (std::uint32_t number = 1; number <= count; ++number)
            QCOMPARE(index[keyOf(number)], number);
    }
};

KARAKURI_SUITE(TestFastPath)
#include "tst_fast_path.moc"
