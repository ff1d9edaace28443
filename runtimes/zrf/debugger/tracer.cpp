#include "runtimes/zrf/debugger/tracer.h"

#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/engine/starts.h"
#include "runtimes/zrf/model/placement.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace karakuri::zrf {

namespace {

/// The window waits for each traced statement, with whatever its tests set off.
constexpr Allowance allowanceForStatement{3'000'000};

/// Blocks that only read the view share an engine, and so the regions that it has worked out.
Engine &engineFor(const Rules &rules, const Position &position, std::optional<FastEngine> &engine)
{
    if (!engine || engine->position() != position)
        engine.emplace(rules, position, allowanceForStatement);
    engine->interpreter().renewAllowance();
    return *engine;
}

std::string titleOf(const Rules &rules, const Registers &registers)
{
    const Block &block = *registers.block;
    if (block.role == Block::Role::TurnStart || block.role == Block::Role::TurnEnd)
        return block.role == Block::Role::TurnStart ? "turn-start" : "turn-end";
    const std::string &name =
        block.item != noItem ? rules.shop[block.item].name : rules.pieces[block.type].name;
    return name + ' ' + rules.nameOf(registers.start);
}

} // namespace

void Tracer::restart(bool withLatestRuns)
{
    m_listing.reset();
    m_run.reset();
    m_isStopped = false;
    m_nextStart = 0;
    m_isOver = false;
    m_nextRun = withLatestRuns ? 0 : std::numeric_limits<std::size_t>::max();
}

std::optional<Halt> Tracer::advance(const Game &game, Gate &gate)
{
    if (m_isOver)
        return std::nullopt;
    m_filter.update(*game.rules().code, gate);
    m_isOver = !m_run && m_filter.isEmpty();
    std::optional<FastEngine> engine;
    while (!m_isOver) {
        if (!m_run && gate.shouldYield())
            return Halt::Yielded;
        if (!m_run && !beginNextRun(game, engine))
            continue;
        if (const std::optional<Halt> halt = runOn(game.rules(), gate, engine))
            return halt;
        m_run.reset();
    }
    return std::nullopt;
}

std::vector<Frame> Tracer::frames(const Rules &rules) const
{
    const Code &code = *rules.code;
    const std::vector<CallId> calls =
        callsAround(code, *m_run->registers.block, m_run->registers.next);
    std::vector<Frame> frames;
    for (std::size_t level = 0; level <= m_entered.size(); ++level) {
        const Site site = level < calls.size() ? code.calls[calls[level]].site
                                               : code.statements[m_run->registers.next].site;
        const std::string title = level == 0 ? titleOf(rules, m_run->registers)
                                             : code.macros[code.calls[calls[level - 1]].name];
        frames.insert(frames.begin(), {title, code.sites[site], static_cast<int>(level) + 1});
    }
    return frames;
}

Tracer::Listing Tracer::makeListing(const Game &game, std::optional<FastEngine> &engine)
{
    const Rules &rules = game.rules();
    Listing listing{positionSeenBy(rules, game.position(), game.turn().chooser)};
    if (game.outcome() && game.outcome()->cause != Outcome::Cause::Checkmate &&
        game.outcome()->cause != Outcome::Cause::Stalemate)
        return listing;
    constexpr std::size_t usualStarts = 128;
    listing.starts.reserve(usualStarts);
    try {
        listStarts(engineFor(rules, listing.view, engine).interpreter(), true, listing.starts);
    } catch (const Fault &) {
        // The game has the same fault, and reports it.
        engine.reset();
    }
    if (rules.regions.empty())
        return listing;
    for (const Placement &placed : placementsIn(rules, listing.view)) {
        if (placed.piece.owner != game.turn().mover)
            continue;
        for (const std::vector<BlockId> &blocks : rules.code->pieces[placed.piece.type].covers) {
            for (const BlockId block : blocks)
                listing.starts.push_back({block, game.turn().mover, placed.cell});
        }
    }
    return listing;
}

/// False if some have been skipped and it is time to look at the clock, or if there is none.
bool Tracer::beginNextRun(const Game &game, std::optional<FastEngine> &engine)
{
    m_entered.clear();
    m_statementsRun = 0;
    if (m_nextRun < game.latestRuns().size()) {
        m_run = game.latestRuns()[m_nextRun++];
        return true;
    }
    if (!m_listing)
        m_listing = std::make_shared<Listing>(makeListing(game, engine));

    constexpr int trialsBetweenClockReadings = 8;
    for (int trials = 0; trials < trialsBetweenClockReadings;) {
        m_isOver = m_nextStart == m_listing->starts.size();
        if (m_isOver)
            break;
        const Start &start = m_listing->starts[m_nextStart++];
        if (!m_filter.wantsBlock(*game.rules().code, start.block))
            continue;
        if (trials++ == 0)
            engineFor(game.rules(), m_listing->view, engine);
        if (isWorthTracing(game, start, engine)) {
            m_run = Activation{m_listing->view};
            m_run->registers.begin(*game.rules().code, start);
            return true;
        }
    }
    return false;
}

bool Tracer::isWorthTracing(const Game &game, const Start &start, std::optional<FastEngine> &engine)
{
    try {
        Interpreter &interpreter = engine->interpreter();
        const Interpreter::Lease registers(interpreter);
        (*registers).begin(*game.rules().code, start);
        return m_filter.wantsPath(interpreter, *registers);
    } catch (const Fault &) {
        engine.reset();
        return true;
    }
}

/// Nothing once the run has ended.
std::optional<Halt> Tracer::runOn(const Rules &rules, Gate &gate, std::optional<FastEngine> &engine)
{
    engineFor(rules, m_run->position, engine);
    Sink nowhere;
    try {
        for (; m_statementsRun < limit::statementsInRun; ++m_statementsRun) {
            if (!passStops(*rules.code, gate))
                return Halt::Refused;
            engine->interpreter().renewAllowance();
            if (!engine->interpreter().step(m_run->registers, nowhere))
                break;
            if (m_run->registers.isActing)
                m_run->position = engine->position();
            if (gate.shouldYield())
                return Halt::Yielded;
        }
    } catch (const Fault &) {
        engine.reset();
    }
    return std::nullopt;
}

/// A statement's stops are each macro call that leads into it, outermost first, and then itself.
bool Tracer::passStops(const Code &code, Gate &gate)
{
    const Site own = code.statements[m_run->registers.next].site;
    if (own == turnSite)
        return true;
    // The gate skips the stop at which it last held the run, so it must be asked about that one.
    const auto pass = [&](Site site) {
        const bool matters = std::exchange(m_isStopped, false) || gate.inspects(site);
        m_isStopped = matters && !gate.pass(site, static_cast<int>(m_entered.size()) + 1);
        return !m_isStopped;
    };
    const std::vector<CallId> calls =
        callsAround(code, *m_run->registers.block, m_run->registers.next);
    m_entered.erase(std::ranges::mismatch(m_entered, calls).in1, m_entered.end());
    while (m_entered.size() < calls.size()) {
        if (!pass(code.calls[calls[m_entered.size()]].site))
            return false;
        m_entered.push_back(calls[m_entered.size()]);
    }
    return pass(own);
}

} // namespace karakuri::zrf
