#include "runtimes/zrf/lines/loading.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/lines/game_lines.h"
#include "runtimes/zrf/syntax/expander.h"
#include "runtimes/zrf/zrf_language.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

std::string fileNameOf(const SourceFile &file)
{
    return file.path().substr(file.path().find_last_of("/\\") + 1);
}

/// Of a compilation that has no program.
Message firstErrorIn(const Compilation &compilation)
{
    for (const Diagnostic &diagnostic : compilation.diagnostics) {
        if (diagnostic.severity == Severity::Error)
            return placed(compilation.sources[diagnostic.range.file], diagnostic);
    }
    return Message::tr("These rules cannot be played.");
}

/// Takes the line to the end of other moves. Side lines share most of theirs, so it goes back only
/// to the fork, where that is the shorter way.
Result<LineOfPlay> replayed(LineOfPlay line, const std::vector<std::string> &moves,
                            const Allowance &allowance)
{
    const auto isCancelled = [&] { return allowance.cancelled && *allowance.cancelled; };
    Game &game = line.game;
    const std::vector<std::string> played = line.notations();
    const auto fork =
        static_cast<std::size_t>(std::ranges::mismatch(played, moves).in1 - played.begin());
    if (game.plyCount() > 2 * fork)
        game = Game(game.sharedRules(), game.customStart(), allowance);
    while (game.plyCount() > fork && !isCancelled())
        game.undo(allowance);
    while (game.plyCount() < moves.size() && !isCancelled()) {
        const Result<Move> move = game.findMove(moves[game.plyCount()]);
        if (!move)
            return move.error();
        game.play(*move, allowance);
    }
    return line;
}

Result<LineOfPlay> loadStoredLine(const StoredLine &stored, const std::atomic<bool> &cancelled)
{
    const Sources &sources = *stored.sources;
    return loadLine({sources.front(), stored.settings, loaderAmong(sources), &cancelled},
                    stored.moves);
}

OpenedRecord playRecord(Record &record, const SourceFile &file, CompileRequest request)
{
    for (const auto &[key, value] : record.settings)
        request.settings[key] = value;
    Compilation compilation = language().compile(request);
    std::vector<Diagnostic> problems;
    if (const auto warning = recompileIfVariantIsLost(record, request, compilation))
        problems.push_back(*warning);
    if (!compilation.program)
        return {.problem = firstErrorIn(compilation)};

    const Replay played = replay(rulesOf(compilation), startOf(compilation), record);
    if (played.error && played.game.plyCount() == 0)
        return {.problem = placed(file, *played.error)};
    if (played.error)
        problems = {*played.error};
    const AnnotatedGame game = annotate(played.game, record, GameLines::maxLines - 1, problems);

    LineOfPlay line{played.game, std::move(request.settings),
                    std::make_shared<const Compilation>(std::move(compilation)),
                    std::make_shared<GameNotes>(game.notes)};
    // Zillions and PGN give a first position in ways that the compiler has not seen.
    line.adoptCustomStart();
    OpenedRecord opened{line};
    for (const Game &side : std::span(game.lines).subspan(1))
        opened.sideLines.push_back({side, line.settings, line.compilation, line.notes});
    constexpr std::size_t mostTold = 5;
    for (const Diagnostic &problem :
         std::span(problems).first(std::min(problems.size(), mostTold))) {
        const Message told = placed(file, problem);
        opened.problem = opened.problem.isEmpty()
                             ? told
                             : Message::verbatim("%1\n%2").arg(opened.problem).arg(told);
    }
    return opened;
}

} // namespace

Result<LineOfPlay> loadLine(const CompileRequest &request, const std::vector<std::string> &moves)
{
    const auto compilation = std::make_shared<const Compilation>(language().compile(request));
    if (!compilation->program)
        return firstErrorIn(*compilation);
    const Allowance allowance{.cancelled = request.cancelled};
    const Game start(rulesOf(*compilation), startOf(*compilation), allowance);
    return replayed({start, request.settings, compilation}, moves, allowance);
}

std::vector<std::optional<LineOfPlay>> loadLines(const std::vector<StoredLine> &lines,
                                                 const std::atomic<bool> &cancelled)
{
    std::vector<std::optional<LineOfPlay>> loaded;
    for (const StoredLine &stored : lines) {
        const auto sibling = std::find_if(loaded.rbegin(), loaded.rend(), [&](const auto &other) {
            return other && other->settings == stored.settings &&
                   haveSameText(other->sources(), *stored.sources);
        });
        const Result<LineOfPlay> line =
            sibling == loaded.rend() ? loadStoredLine(stored, cancelled)
                                     : replayed(**sibling, stored.moves, {.cancelled = &cancelled});
        loaded.push_back(line ? std::optional(*line) : std::nullopt);
        if (line)
            loaded.back()->notes = stored.notes;
    }
    return loaded;
}

OpenedRecord openRecord(Record record, const SourceFile &file, CompileRequest request)
{
    const bool isOfOtherRules = !record.rulesFile.empty() &&
                                !equalsIgnoringCase(record.rulesFile, fileNameOf(request.source));
    OpenedRecord opened = playRecord(record, file, request);
    // PGN that names no variant is of the plain game, unless it fits the one that has been chosen.
    if (!opened.line && record.isAlgebraic && request.settings.erase(setting::variant) != 0)
        opened = playRecord(record, file, std::move(request));
    if (isOfOtherRules && !opened.problem.isEmpty()) {
        opened.problem =
            Message::verbatim("%1\n%2")
                .arg(opened.problem)
                .arg(Message::tr("The game was saved from the rules in %1.").arg(record.rulesFile));
    }
    return opened;
}

std::optional<Diagnostic> recompileIfVariantIsLost(Record &record, CompileRequest &request,
                                                   Compilation &compilation)
{
    std::optional<Diagnostic> warning = dropLostVariant(record, compilation.variants);
    if (warning) {
        request.settings.erase(setting::variant);
        compilation = language().compile(request);
    }
    return warning;
}

Settings withUsualStart(Settings settings)
{
    std::erase_if(settings, [](const auto &entry) {
        return entry.first == setting::position ||
               entry.first.starts_with(setting::parameterPrefix);
    });
    return settings;
}

Message placed(const SourceFile &file, const Diagnostic &diagnostic)
{
    return Message::verbatim("%1:%2: %3")
        .arg(fileNameOf(file))
        .arg(file.lineAt(diagnostic.range.begin))
        .arg(diagnostic.message);
}

} // namespace karakuri::zrf
