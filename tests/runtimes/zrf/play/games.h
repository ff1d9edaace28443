#pragma once

#include "runtimes/zrf/game/game.h"
#include "runtimes/zrf/zrf_language.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <sstream>
#include <stdexcept>

namespace karakuri::test {

inline std::string exampleRules(const std::string &name)
{
    return readFile("resources/examples/zrf/" + name + ".zrf");
}

inline std::string edited(std::string text, const std::string &from, const std::string &to)
{
    return text.replace(text.find(from), from.size(), to);
}

/// Moves are separated by spaces.
inline zrf::Game gameOf(const std::string &rules, const Settings &settings = {},
                        const std::string &moves = {})
{
    const Compilation compilation = compile(zrf::language(), rules, settings);
    if (!compilation.program)
        throw std::runtime_error(describeDiagnostics(compilation));
    zrf::Game game(zrf::rulesOf(compilation), zrf::startOf(compilation));
    std::istringstream words(moves);
    for (std::string word; words >> word;) {
        const Result<zrf::Move> move = game.findMove(word);
        if (!move)
            throw std::runtime_error(move.error().english());
        game.play(*move);
    }
    return game;
}

} // namespace karakuri::test
