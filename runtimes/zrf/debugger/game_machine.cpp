#include "runtimes/zrf/debugger/game_machine.h"

#include "runtimes/core/run/gate.h"
#include "runtimes/core/run/inputs.h"
#include "runtimes/core/run/outputs.h"
#include "runtimes/zrf/debugger/inspector.h"
#include "runtimes/zrf/debugger/pending_game.h"
#include "runtimes/zrf/debugger/tracer.h"
#include "runtimes/zrf/game/why_not.h"

#include <algorithm>
#include <utility>

namespace karakuri::zrf {

namespace {

class RunningGame final : public GameMachine {
public:
    RunningGame(Game unstarted, bool keepsSecrets)
        : m_game(std::move(unstarted)), m_keepsSecrets(keepsSecrets)
    {}

    Halt run(Host &host) override
    {
        if (!std::exchange(m_hasBegun, true)) {
            m_pending = std::make_shared<PendingGame>([blank = m_game](const Allowance &allowance) {
                return Game(blank.sharedRules(), blank.customStart(), allowance);
            });
        }
        if (std::exchange(m_isWaiting, false) && m_generation != host.gate.generation())
            m_tracer.restart(false);
        m_generation = host.gate.generation();

        for (;;) {
            if (m_pending && !adoptPending(host))
                return Halt::Yielded;
            if (const std::optional<Halt> halt = m_tracer.advance(m_game, host.gate))
                return *halt;
            if (const std::optional<Halt> halt = takeMove(host))
                return *halt;
            if (host.gate.shouldYield())
                return Halt::Yielded;
        }
    }

    Result<InterventionResult> intervene(const Intervention &, Host &) override
    {
        return Message::tr("Only moves change a game. Use the position editor to set up another");
    }

    std::unique_ptr<Machine> clone() const override { return std::make_unique<RunningGame>(*this); }
    std::size_t memoryUsed() const override { return sizeof(RunningGame) + m_game.memoryUsed(); }

    std::vector<Frame> frames(std::size_t limit) const override
    {
        const Rules &rules = m_game.rules();
        std::vector<Frame> frames =
            m_tracer.stoppedRun() ? m_tracer.frames(rules) : std::vector<Frame>();
        frames.push_back(
            {rules.players[m_game.turn().chooser].name, rules.code->sites[turnSite], 0});
        frames.resize(std::min(frames.size(), limit));
        return frames;
    }

    std::vector<Variable> variables(std::size_t) const override { return inspector().variables(); }

    Result<Evaluation> evaluate(std::string_view expression, std::size_t) const override
    {
        return inspector().evaluate(expression);
    }

    Diagnostic failure() const override { return m_failure.value_or(Diagnostic()); }

    std::optional<Step> lastWrite(std::string_view subject) const override
    {
        const std::optional<Cell> cell = m_game.rules().findCell(subject);
        const auto touches = [&](const Event &event) {
            return event.kind != Event::Kind::Announced &&
                   (event.cell == cell || event.from == cell);
        };
        for (std::size_t index = cell ? m_game.plyCount() : 0; index-- > 0;) {
            const std::vector<Event> &events = m_game.ply(index).truth.events;
            if (std::ranges::any_of(events, touches))
                return index;
        }
        return std::nullopt;
    }

    const Game &game() const override { return m_game; }

    bool isReadyForMove() const override
    {
        return m_hasBegun && !m_pending && !m_failure && !m_tracer.stoppedRun();
    }

    std::optional<RuleTrace> trace() const override
    {
        const Activation *run = m_tracer.stoppedRun();
        if (!run)
            return std::nullopt;
        const Registers &registers = run->registers;
        const Cursors &cursors = registers.cursors;
        RuleTrace trace{run->position,  registers.mover, registers.block->type, registers.start,
                        cursors.cursor, cursors.mark,    cursors.from,          cursors.to};
        if (!registers.hasProceeded) {
            trace.segments = registers.pending.segments;
            trace.effects = registers.pending.effects;
        }
        for (const Cell cell : IdRange<Cell>(registers.positionFlags.size())) {
            if (registers.positionFlags[cell] != 0)
                trace.flagged.push_back(cell);
        }
        return trace;
    }

private:
    Inspector inspector() const { return {m_game, m_tracer.stoppedRun(), m_keepsSecrets}; }

    bool adoptPending(Host &host)
    {
        const Game *next = m_pending->await(host);
        if (!next)
            return false;
        const bool hasMoved = next->plyCount() > m_game.plyCount();
        m_game = *next;
        m_pending.reset();
        if (hasMoved)
            host.outputs.write(OutputKind::Text,
                               publicNotation(m_game.ply(m_game.plyCount() - 1)) + '\n');
        // Code that fails is traced first, so that a breakpoint can show how it goes wrong.
        if (hasMoved || host.gate.steps() == 0)
            m_tracer.restart(true);
        m_failure = m_game.fault();
        return true;
    }

    std::string publicNotation(const Ply &ply) const
    {
        for (const Observation &observation : ply.observations) {
            if (m_keepsSecrets && observation.isConcealed)
                return observation.notation;
        }
        return ply.truth.notation;
    }

    /// Nothing if a move has been taken.
    std::optional<Halt> takeMove(Host &host)
    {
        if (m_failure)
            return Halt::Failed;
        if (m_game.outcome())
            return Halt::Finished;
        const bool isRandom =
            m_game.rules().players[m_game.turn().chooser].isRandom && !m_game.legalMoves().empty();
        m_isWaiting = !isRandom && !host.inputs.has(InputKind::Move);
        if (m_isWaiting)
            return Halt::Waiting;
        if (!host.gate.admit(turnSite, 0))
            return Halt::Refused;

        const std::string_view notation =
            isRandom ? host.inputs.takeOrPick(InputKind::Move, m_game.notations())
                     : host.inputs.take(InputKind::Move);
        const Result<Move> move = m_game.findMove(notation);
        if (!move) {
            m_failure = explainRefusal(m_game, notation, move.error());
            if (m_failure->range.isEmpty())
                m_failure->range = m_game.rules().code->sites[turnSite];
            return Halt::Failed;
        }
        m_pending = std::make_shared<PendingGame>(
            [before = m_game, chosen = *move](const Allowance &allowance) {
                Game after = before;
                after.play(chosen, allowance);
                return after;
            });
        return std::nullopt;
    }

    Game m_game;
    bool m_keepsSecrets;
    bool m_hasBegun = false;
    bool m_isWaiting = false;
    unsigned m_generation = 0;
    std::shared_ptr<PendingGame> m_pending; ///< clones share the work
    Tracer m_tracer;
    std::optional<Diagnostic> m_failure;
};

} // namespace

std::unique_ptr<GameMachine> GameMachine::create(Game unstarted, bool keepsSecrets)
{
    return std::make_unique<RunningGame>(std::move(unstarted), keepsSecrets);
}

} // namespace karakuri::zrf
