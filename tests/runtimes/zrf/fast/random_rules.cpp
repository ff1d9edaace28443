#include "tests/runtimes/zrf/fast/random_rules.h"

#include <map>
#include <random>
#include <vector>

namespace karakuri::test {

namespace {

/// A word in capitals after a $ stands for any of its choices. The first of them must be one that
/// ends soon, since it is taken once the nesting is deep.
const std::map<std::string, std::vector<std::string>> grammar{
    {"WAY", {"n", "e", "s", "w"}},
    {"PLACE", {"", "", "", "$WAY", "$WAY", "from", "mark", "to", "c3", "(opposite $WAY)"}},
    {"TYPE", {"Man", "Tower", "Spy", "Stone"}},
    {"WALKER", {"Man", "Tower", "Spy"}},
    {"VARIABLE", {"x", "y"}},
    {"FLAG", {"red", "blue"}},
    {"SMALL", {"1", "0", "2", "3", "-1"}},
    {"NUMBER",
     {"$SMALL", "$SMALL", "$VARIABLE", "$VARIABLE", "file", "(rank $PLACE)", "(weight $PLACE)",
      "gold", "(gold opponent)", "(+ $NUMBER $NUMBER)", "(- $NUMBER $NUMBER $NUMBER)",
      "(* $NUMBER $SMALL)", "(min $NUMBER $NUMBER $NUMBER)", "(mod $NUMBER 3)", "(- $NUMBER)",
      "(/ 6 (+ $NUMBER 9))", "(if $TEST $NUMBER $NUMBER)", "$TEST"}},
    {"OWN",
     {"empty?", "friend?", "not-enemy?", "(piece? $TYPE)", "(not-piece? $TYPE)", "awake?", "heavy",
      "(in-zone? far)", "(on floor not-empty?)", "(not $OWN)", "(and $OWN $OWN)", "(or $OWN $OWN)",
      "(or $OWN (> file 3))"}},
    {"TYPETEST", {"(piece? $TYPE $PLACE)", "(not-piece? $TYPE)", "(piece? $TYPE)", "(not heavy)"}},
    {"TEST",
     {"(empty? $PLACE)",
      "(not-friend? $PLACE)",
      "(enemy? $PLACE)",
      "(not-empty? $PLACE)",
      "(on-board? $WAY)",
      "$OWN",
      "$TYPETEST",
      "(or $TYPETEST $TYPETEST $TYPETEST)",
      "(and $TYPETEST $TYPETEST $TEST)",
      "(awake? $PLACE)",
      "(flag? $FLAG)",
      "(not-flag? $FLAG)",
      "(position-flag? seen $PLACE)",
      "(not $TEST)",
      "(and $TEST $TEST)",
      "(or $TEST $TEST)",
      "(< $NUMBER $NUMBER)",
      "(<= $NUMBER $NUMBER)",
      "(> $NUMBER $NUMBER)",
      "(>= $NUMBER $NUMBER)",
      "(= $NUMBER $NUMBER)",
      "(if $TEST $TEST $TEST)",
      "$NUMBER",
      "$RARE"}},
    {"RARE",
     {"marked?", "(last-to? $PLACE)", "(> (count $OWN) 4)", "true", "adjacent-to-enemy?",
      "(in-zone? far $PLACE)", "(empty? $WAY)", "(friend? $WAY)"}},
    {"LOOK",
     {"$WAY", "$WAY", "(if (on-board? $WAY) $LOOK)", "(verify (or $TEST $TEST))", "mark", "back",
      "(if (< x 0) (go last-to))", "(let $VARIABLE $NUMBER)", "(set-flag $FLAG $TEST)",
      "(set-position-flag seen $TEST)", "(go-to (+ 1 (mod $NUMBER 6)) $NUMBER)",
      "(if $TEST $LOOK $LOOK else $LOOK)", "(if $TEST)"}},
    {"EFFECT",
     {"(set-attribute awake? $TEST)", "(if enemy? capture)", "flip", "(create Stone $WAY)",
      "(change-type $WALKER)", "(set gold (mod $NUMBER 4))", "(effort $NUMBER)",
      "(notation from \" \" to \" \" (piece-name) $NUMBER)",
      "(resolve (if (or hidden? (= x 1)) (increase gold) else proceed))"}},
    {"STATEMENT",
     {"$LOOK", "$LOOK", "$LOOK", "$EFFECT", "$EFFECT", "(if $TEST $STATEMENT else $STATEMENT)",
      "(if $TEST add)", "(if (in-region? field) $STATEMENT)", "(while (empty? e) e $EFFECT)",
      "a1 (while (on-board? n) n (if $OWN (set-flag $FLAG (not-flag? red)))) back",
      "a2 (while (on-board? e) e (if not-empty? (set-attribute awake? $OWN))) back",
      "(for-each (and enemy? $OWN) (by $NUMBER) (let x (+ x 1)))"}},
    {"MOVE",
     {"(START $WAY (verify not-friend?) add)", "(START $STATEMENT $WAY $STATEMENT add)",
      "(START $WAY (while empty? $EFFECT add e))",
      "(START $STATEMENT $STATEMENT $WAY (add $WALKER))",
      "(START $WAY (verify not-empty?) cascade $WAY $STATEMENT add)"}},
    {"COVER",
     {"(START (cover $WAY))", "(START $LOOK cover $LOOK cover)",
      "(START (while (empty? n) n cover))", "(START $WAY (if $TEST cover))"}},
    {"PURCHASE",
     {"((verify (and empty? $OWN)) (verify (in-region? field)) START add)",
      "((verify empty?) (verify (not-in-region? sight opponent)) START $STATEMENT back add)"}},
    {"PIECE",
     {"(attribute awake? false) (property weight $SMALL) (moves (START n add) $MOVE $MOVE $MOVE)"
      " (covers field $COVER $COVER) (price (+ 1 (mod gold 2))) (purchases $PURCHASE)"}},
};

constexpr const char *game = R"(
(extensions 1)
(game (title "Random") (players White Black) (turn-order White Black) (option "pass turn" true)
  (layers top floor) (player-counter gold 2) (currency gold)
  (board
    (grid (start-rectangle 0 0 9 9)
      (dimensions (file (letters 9) (9 0)) (rank (numbers 8) (0 -9)))
      (directions (n 0 1) (e 1 0) (s 0 -1) (w -1 0)))
    (symmetry Black (n s) (s n))
    (zone (name far) (players White Black) (where (> rank 5))))
  (region field) (region sight (where (or (in-region? field) $OWN)))
  (board-setup (White (Man a1 c2 h3) (Tower d3 i4) (Spy b2) (Stone c4))
               (Black (Man a5 d5 h7) (Tower c6 i6) (Spy e4) (Stone d2)))
  (piece (name Man) $PIECE) SPARES
  (piece (name Tower) (traits heavy) $PIECE)
  (piece (name Spy) (hidden-when (not-in-region? sight)) $PIECE)
  (piece (name Stone) (layer floor))
  (turn-start (set gold (mod (+ gold (count $OWN)) 4)) (for-each $OWN (set-attribute awake? false)))
  (loss-condition (White Black) (pieces-remaining 0)))
)";

std::string expanded(const std::string &text, std::mt19937 &random, int depth)
{
    constexpr int deepest = 8;
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        if (text[at] != '$') {
            result += text[at++];
            continue;
        }
        const std::size_t end = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ", ++at);
        const std::vector<std::string> &choices = grammar.at(text.substr(at, end - at));
        result +=
            expanded(choices[depth < deepest ? random() % choices.size() : 0], random, depth + 1);
        at = end;
    }
    return result;
}

void replaceAll(std::string &text, const std::string &word, const std::string &replacement)
{
    for (std::size_t at = 0; (at = text.find(word, at)) != std::string::npos;)
        text.replace(at, word.size(), replacement);
}

} // namespace

std::string randomRules(unsigned seed)
{
    std::mt19937 random(seed);
    std::string text = expanded(game, random, 0);
    std::string spares;
    for (unsigned number = 0; number < seed % 2 * 70; ++number)
        spares += "(piece (name Spare" + std::to_string(number) + "))";
    replaceAll(text, "SPARES", spares);
    replaceAll(text, "START", "(let x 0) (let y 1)");
    return text;
}

} // namespace karakuri::test
