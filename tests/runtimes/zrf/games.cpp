#include "tests/runtimes/zrf/games.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/formats/position_text.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <algorithm>
#include <stdexcept>

namespace karakuri::test {

namespace {

std::string sortedList(std::vector<std::string> items)
{
    std::sort(items.begin(), items.end());
    return joined(items, ", ");
}

} // namespace

std::string zrfExample(const std::string &name)
{
    return readFile("resources/examples/zrf/" + name + ".zrf");
}

std::string smallGame(const std::string &clauses, const std::string &topLevel)
{
    return R"((game (title "Small") (players White Black) (turn-order White Black) (board (grid )"
           R"((start-rectangle 0 0 10 10) (dimensions ("a/b/c/d" (10 0)) ("4/3/2/1" (0 10))) )"
           "(directions (n 0 -1) (e 1 0) (s 0 1) (w -1 0) (ne 1 -1) (sw -1 1))) "
           "(symmetry Black (n s) (s n) (e w) (w e) (ne sw) (sw ne)) "
           "(zone (name far) (players White) (positions a4 b4)) "
           "(zone (name far) (players Black) (positions a1 b1)))\n" +
           clauses + ")\n" + topLevel;
}

zrf::Game startGame(const std::string &rules, const std::string &position, Settings settings)
{
    if (!position.empty()) {
        std::string text = "karakuri-position 1\n" + position;
        std::replace(text.begin(), text.end(), ',', '\n');
        settings[setting::position] = text;
    }
    const Compilation compilation = compile(zrf::language(), rules, std::move(settings));
    if (!compilation.program)
        throw std::runtime_error(describeDiagnostics(compilation));
    return zrf::Game(zrf::rulesOf(compilation), zrf::startOf(compilation));
}

zrf::Game gameOf(const std::string &rules, const Settings &settings, std::string moves)
{
    zrf::Game game = startGame(rules, {}, settings);
    std::replace(moves.begin(), moves.end(), ' ', ',');
    play(game, moves);
    return game;
}

std::string edited(std::string text, const std::string &from, const std::string &to)
{
    return text.replace(text.find(from), from.size(), to);
}

void play(zrf::Game &game, const std::string &moves)
{
    for (const std::string_view notation : split(moves, ',')) {
        if (notation.empty())
            continue;
        const Result<zrf::Move> move = game.findMove(notation);
        if (!move)
            throw std::runtime_error(move.error().english());
        game.play(*move);
    }
}

void playAtRandom(zrf::Game &game, std::mt19937 &random)
{
    game.play(game.legalMoves()[random() % game.legalMoves().size()]);
}

std::string movesOf(const zrf::Game &game, const std::string &prefix)
{
    std::vector<std::string> moves = game.notations();
    std::erase_if(moves, [&](const std::string &move) { return !move.starts_with(prefix); });
    return sortedList(moves);
}

std::string linesOf(const zrf::Rules &rules, const zrf::Position &position,
                    const std::string &prefix)
{
    const std::string text = writePosition(rules, position);
    std::vector<std::string> lines;
    for (const std::string_view line : splitLines(text)) {
        if (line.starts_with(prefix))
            lines.emplace_back(line.substr(prefix.size()));
    }
    return sortedList(lines);
}

std::string piecesOf(const zrf::Game &game)
{
    return linesOf(game.rules(), game.position(), "piece ");
}

std::string resultOf(const zrf::Game &game)
{
    return game.outcome() ? describe(game.rules(), *game.outcome()).english() : "";
}

} // namespace karakuri::test
