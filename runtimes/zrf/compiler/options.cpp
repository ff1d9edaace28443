#include "runtimes/zrf/compiler/options.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/compiler/compilation_unit.h"

namespace karakuri::zrf {

namespace {

const std::map<std::string_view, std::string_view> oldSpellings = {
    {"animate-captures", "animate captures"},
    {"animate-drops", "animate drops"},
    {"allow-flipping", "prevent flipping"},
    {"include-off-pieces", "include off-pieces"},
    {"maximal-captures", "maximal captures"},
    {"pass-partial", "pass partial"},
    {"pass-turn", "pass turn"},
    {"recycle-captures", "recycle captures"},
    {"recycle-promotions", "recycle promotions"},
};

const std::map<std::string_view, bool Options::*> switches = {
    {"animate captures", &Options::animateCaptures},
    {"animate drops", &Options::animateDrops},
    {"discard cascades", &Options::discardCascades},
    {"highlight goals", &Options::highlightGoals},
    {"include off-pieces", &Options::includeOffPieces},
    {"pass partial", &Options::passPartial},
    {"progressive levels", &Options::progressiveLevels},
    {"recycle captures", &Options::recycleCaptures},
    {"recycle promotions", &Options::recyclePromotions},
    {"show moves list", &Options::showMovesList},
    {"silent ? moves", &Options::silentRandomMoves},
    {"smart moves", &Options::smartMoves},
};

/// 0 for false, 1 for true, and 2 for forced.
int levelOf(const Form &value)
{
    const std::string word = lowerCased(value.text);
    if (word == "false" || word == "0")
        return 0;
    if (word == "true" || word == "1")
        return 1;
    if (word == "forced" || parseInteger(word))
        return 2;
    const std::string words[] = {"true", "false", "forced"};
    throw CompileError{withSuggestion(
        warningAt(value, Message::tr("An option is true, false, forced or a number")), value,
        words)};
}

} // namespace

std::optional<std::string> optionNameOf(const Clause &clause)
{
    if (clause.keyword() == "option" && !clause.atEnd())
        return lowerCased(clause.peek().text);
    if (const auto found = oldSpellings.find(clause.keyword()); found != oldSpellings.end())
        return std::string(found->second);
    return std::nullopt;
}

void readOption(CompilationUnit &unit, Clause &clause)
{
    Options &options = unit.rules.options;
    const std::string name = *optionNameOf(clause);
    if (clause.keyword() == "option")
        clause.take();
    const auto level = [&] { return levelOf(clause.take()); };

    if (const auto found = switches.find(name); found != switches.end()) {
        options.*found->second = level() != 0;
    } else if (name == "prevent flipping") {
        options.preventFlipping = level() == (clause.keyword() == "allow-flipping" ? 0 : 1);
    } else if (name == "pass turn") {
        options.passTurn = static_cast<Passing>(level());
    } else if (name == "maximal captures") {
        options.maximalCaptures = static_cast<MaximalCaptures>(level());
        unit.code.maximalCapturesRange = clause.form().range();
    } else if (name == "repetition draw" && unit.rules.isExtended) {
        options.repetitionDraws = level() != 0;
    }
}

} // namespace karakuri::zrf
