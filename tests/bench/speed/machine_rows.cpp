#include "app/languages/languages.h"
#include "runtimes/core/debug/breakpoint.h"
#include "runtimes/core/debug/debugger.h"
#include "runtimes/zrf/game/game.h"
#include "runtimes/zrf/zrf_language.h"
#include "tests/bench/speed/endless_programs.h"
#include "tests/bench/speed/measure.h"
#include "tests/bench/speed/rows.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"

#include <algorithm>

namespace karakuri::bench {

namespace {

using namespace std::chrono_literals;

Compilation compile(const char *ending, const std::string &text)
{
    const Language *language = languageWithEnding(ending);
    require(language != nullptr, QString("no language has files that end in ") + ending);
    Compilation compilation = test::compile(*language, text);
    require(compilation.program != nullptr,
            QString::fromStdString(test::describeDiagnostics(compilation)));
    return compilation;
}

/// Runs a program in slices, as the window does, ending its pauses for it.
class SlicedRun {
public:
    explicit SlicedRun(const Compilation &compilation,
                       std::size_t historyBytes = Execution::defaultHistoryBytes,
                       std::vector<std::string> moves = {})
        : debugger(compilation.program, feed, historyBytes), m_moves(std::move(moves))
    {
        feed.readFrom([this, next = std::size_t{0}]() mutable {
            return next < m_moves.size() ? std::optional(m_moves[next++]) : std::nullopt;
        });
        debugger.resume(Motion::Continue);
    }

    void runSlice(Gate::Limits limits = {})
    {
        limits.deadline = Gate::WallClock::now() + 16ms;
        require(debugger.advance(limits).reason == Stop::Reason::Budget, "the program has stopped");
        debugger.execution().trimOutputs();
    }

    void runTo(Step step)
    {
        while (debugger.steps() < step)
            runSlice({.step = step});
    }

    void runFlatOut(double seconds)
    {
        for (const double end = processorSeconds() + seconds; processorSeconds() < end;)
            runSlice();
    }

    InputFeed feed;
    Debugger debugger;

private:
    std::vector<std::string> m_moves;
};

void reportPace(const QString &title, const char *ending, const QString &path,
                double realStepSeconds)
{
    SlicedRun run(compile(ending, test::readFile(shared(path).toStdString())));
    const double seconds = timeOf([&] { run.runFlatOut(0.5); }).processor;
    const double stepsPerSecond = double(run.debugger.steps()) / seconds;
    report(title, stepsPerSecond * realStepSeconds, "x", rounded(stepsPerSecond) + " steps/s");
}

void reportHistory(const QString &title, const Compilation &compilation, std::size_t unreached,
                   Step steps, const std::vector<std::string> &moves = {})
{
    const Breakpoint breakpoint{.sites = sitesFrom(compilation, static_cast<Offset>(unreached))};
    require(!breakpoint.sites.empty(), "the breakpoint has no place");
    const auto timed = [&](bool isDebugged) {
        return [&, isDebugged] {
            SlicedRun run(compilation, isDebugged ? Execution::defaultHistoryBytes : 0, moves);
            if (isDebugged)
                run.debugger.setBreakpoints({breakpoint});
            return timeOf([&] { run.runTo(steps); }).processor;
        };
    };
    const std::vector<double> best = bestOf(3, {timed(true), timed(false)});
    report(title, best[0] / best[1], "x",
           milliseconds(best[0]) + " against " + milliseconds(best[1]));
}

void reportHistory(const EndlessProgram &program, Step steps)
{
    const std::size_t lastLine = program.text.rfind('\n', program.text.size() - 2) + 1;
    reportHistory(program.title, compile(program.ending, program.text), lastLine, steps);
}

/// A long game of chess in which no pawn moves.
std::vector<std::string> manoeuvres(const Compilation &chess)
{
    zrf::Game game(zrf::rulesOf(chess));
    std::mt19937 random(1);
    for (int tries = 0; game.plyCount() < 200; ++tries) {
        require(tries < 10'000, "the game of chess is stuck");
        const zrf::Move move = game.legalMoves()[random() % game.legalMoves().size()];
        if (move.type == game.rules().findType("Pawn") ||
            !capturedCells(game.position(), move).empty())
            continue;
        game.play(move);
        if (game.outcome() || game.legalMoves().size() < 10)
            game.undo();
    }
    std::vector<std::string> moves;
    for (std::size_t ply = 0; ply < game.plyCount(); ++ply)
        moves.push_back(game.ply(ply).truth.notation);
    return moves;
}

void reportStepBack(const QString &title, Debugger &debugger)
{
    const Step steps = debugger.steps();
    const std::size_t bytes = debugger.execution().history().memoryUsed();
    double slowest = 0;
    for (int count = 0; count < 20; ++count) {
        debugger.resume(Motion::StepBack);
        slowest = std::max(slowest, timeOf([&] { debugger.advance(); }).processor);
    }
    require(debugger.steps() < steps, "it has not gone back");
    report(title, slowest * 1000, "ms", "after " + rounded(double(steps)) + " steps");
    report("  its snapshots", double(bytes) / (1 << 20), "MB");
}

} // namespace

void measurePace()
{
    reportPace("Janken's wait loop", "asm", "programs/janken.asm", 0.0022);
    reportPace("Blackjack's key loop", "bas", "programs/blackjack-unicode.bas", 0.010);
}

void measureHistory()
{
    reportHistory(gmc4Loop, 20'000'000);
    reportHistory(pbLoop, 2'000'000);
    reportHistory(lispLoop, 20'000'000);

    const std::string text = test::readFile("resources/examples/zrf/chess.zrf");
    const Compilation chess = compile("zrf", text);
    const std::vector<std::string> moves = manoeuvres(chess);
    reportHistory("ZRF chess", chess, text.find("(add Queen"), moves.size() - 1, moves);
}

void measureStepBack()
{
    for (const EndlessProgram *program : {&gmc4Loop, &pbLoop}) {
        SlicedRun run(compile(program->ending, program->text));
        for (Duration time = 16ms; time < 1h; time += 16ms)
            run.runSlice({.time = time});
        reportStepBack(program->title + QString(", a real hour"), run.debugger);
    }
    const int seconds = qEnvironmentVariable("KARAKURI_FLAT_OUT_SECONDS", "60").toInt();
    for (const EndlessProgram *program : {&pbOutput, &lispOutput, &lispFullHeap}) {
        SlicedRun run(compile(program->ending, program->text));
        run.runFlatOut(seconds);
        reportStepBack(QString("%1, %2 s").arg(program->title).arg(seconds), run.debugger);
    }
}

} // namespace karakuri::bench
