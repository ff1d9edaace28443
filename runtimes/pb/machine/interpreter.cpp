#include "runtimes/pb/machine/interpreter.h"

#include "runtimes/core/run/gate.h"
#include "runtimes/core/run/inputs.h"
#include "runtimes/pb/machine/pace.h"

#include <algorithm>

namespace karakuri::pb {

Interpreter::Interpreter(const PbProgram &program, State &state, Host &host, RunLog *log)
    : m_program(program), m_state(state), m_host(host), m_evaluator(state, &host, log)
{}

Halt Interpreter::run()
{
    try {
        while (!m_state.isOver()) {
            m_site = m_state.site;
            if (m_state.phase != Phase::Ready) {
                if (!resume())
                    return Halt::Waiting;
            } else if (m_host.gate.admit(m_site, static_cast<int>(m_state.calls.size()))) {
                begin();
            } else {
                return Halt::Refused;
            }
        }
    } catch (Fault &fault) {
        fail(std::move(fault));
    }
    return m_state.phase == Phase::Failed ? Halt::Failed : Halt::Finished;
}

void Interpreter::perform(const Action &action)
{
    std::visit([this](const auto &alternative) { execute(alternative); }, action);
}

void Interpreter::begin()
{
    m_state.overlay.reset();
    m_state.item = 0;
    if (!m_state.isTracing) {
        proceed();
        return;
    }
    m_state.overlay = Overlay::showing(m_program.at(m_site).line.name());
    m_state.phase = Phase::Tracing;
}

bool Interpreter::resume()
{
    const InputKind awaited = m_state.phase == Phase::Asking ? InputKind::Line : InputKind::Proceed;
    if (!m_host.inputs.has(awaited))
        return false;
    const std::string typed(m_host.inputs.take(awaited));
    m_state.overlay.reset();
    if (m_state.phase == Phase::Asking)
        answer(std::get<action::Input>(m_program.at(m_site).statement.action), typed);
    // Unconfirmed: the cells are cleared at EXE rather than at the next output.
    if (m_state.phase == Phase::Asking || m_state.phase == Phase::Showing)
        m_state.display.clear(moment());
    m_state.phase = Phase::Ready;
    proceed();
    return true;
}

/// Runs the current statement from `item` on, until it is done or must wait.
void Interpreter::proceed()
{
    const Instruction &instruction = m_program.at(m_site);
    m_next = instruction.next;
    m_hasScrolled = false;
    m_skipsLine = false;
    perform(instruction.statement.action);
    if (m_state.phase != Phase::Ready)
        return;
    if (instruction.statement.fault && !m_skipsLine)
        throw Fault(*instruction.statement.fault);

    if (m_next == nowhere) {
        beginNextStart(m_program, m_state);
        return;
    }
    m_state.site = m_next;
    m_state.area = m_program.at(m_next).line.area;
}

void Interpreter::fail(Fault fault)
{
    m_state.overlay =
        Overlay::showing(fault.name() + " " + m_program.at(m_site).line.name(), fault.reason);
    m_state.failure = std::move(fault);
    m_state.phase = Phase::Failed;
}

void Interpreter::execute(const action::Simple &simple)
{
    switch (simple.keyword) {
    case code::Return:
        // Unconfirmed: it leaves open loops alone.
        if (m_state.calls.empty())
            refuse(Error::Nesting, Message::tr("There is no GOSUB to return to"));
        m_next = m_program.at(m_state.calls.back()).next;
        m_state.calls.pop_back();
        break;
    case code::Stop:
        if (m_state.item++ == 0)
            m_state.phase = Phase::Stopped;
        break;
    case code::End: m_next = nowhere; break;
    case code::Vac:
    case code::Clear:
        // Unconfirmed: that $ is cleared too.
        for (CellIndex cell = dollarCell; cell < std::ssize(m_state.cells); ++cell)
            store(cell, {}, statementRange());
        break;
    case code::Mode: setMode(*simple.argument); break;
    case code::Defm: defineCells(simple.argument); break;
    case code::Restore: restore(simple.argument); break;
    case code::Beep: {
        const bool isHigh = simple.argument && m_evaluator.whole(*simple.argument, 0, 1) == 1;
        m_host.outputs.write(OutputKind::Sound, isHigh ? highBeep : lowBeep);
        m_host.gate.spend(pace::beep);
        break;
    }
    default: break;
    }
}

void Interpreter::execute(const action::Assign &assign)
{
    const CellIndex cell = m_evaluator.locate(assign.variable);
    store(cell, m_evaluator.value(assign.value), assign.variable.range);
}

void Interpreter::execute(const action::Jump &jump)
{
    const int choice = jump.selector ? m_evaluator.number(*jump.selector).toInt() : 1;
    if (choice < 1 || choice > std::ssize(jump.targets))
        return;
    m_next = resolve(jump.targets[choice - 1]);
    if (!jump.isCall)
        return;
    if (m_state.calls.size() == mostCalls)
        refuse(Error::Nesting, Message::tr("%1 GOSUBs are open already").arg(mostCalls));
    m_state.calls.push_back(m_site);
}

void Interpreter::execute(const action::If &test)
{
    m_skipsLine = !m_evaluator.holds(test.condition);
    if (m_skipsLine)
        m_next = m_program.at(m_site).nextLine;
    else if (test.target)
        m_next = resolve(*test.target);
}

void Interpreter::execute(const action::For &loop)
{
    const CellIndex counter = m_evaluator.locate(loop.variable);
    store(counter, {m_evaluator.number(loop.first)}, loop.variable.range);
    const Loop opened{counter, m_evaluator.number(loop.last), m_evaluator.number(loop.step),
                      m_site};

    std::vector<Loop> &loops = m_state.loops;
    loops.erase(std::ranges::find(loops, counter, &Loop::counter), loops.end());
    if (loops.size() == mostLoops)
        refuse(Error::Nesting, Message::tr("%1 loops are open already").arg(mostLoops));
    loops.push_back(opened);
}

void Interpreter::execute(const action::Next &next)
{
    std::vector<Loop> &loops = m_state.loops;
    const CellIndex counter = m_evaluator.locate(next.variable);
    const auto found = std::ranges::find(loops, counter, &Loop::counter);
    if (found == loops.end())
        refuse(Error::Nesting, Message::tr("No loop on %1 is open").arg(cellName(counter)));
    loops.erase(found + 1, loops.end());

    const Loop &loop = loops.back();
    const Decimal value = m_evaluator.number(next.variable) + loop.step;
    if (value.overflows())
        refuse(Error::Arithmetic, Message::tr("The result is too large"));
    store(counter, {value}, next.variable.range);
    if (loop.step.sign() < 0 ? value < loop.last : value > loop.last)
        loops.pop_back();
    else
        m_next = m_program.at(loop.site).next;
}

Site Interpreter::resolve(const JumpTarget &target)
{
    const Expression &value = target.value;
    const ProgramLine *line = nullptr;
    if (target.isArea) {
        // Unconfirmed: both of the errors.
        const Area area{m_evaluator.whole(value, 0, areaCount - 1)};
        const std::span<const ProgramLine> lines = m_program.listing().area(area);
        if (lines.empty() || m_state.erased[area])
            throw Fault{Error::NoLine, value.range,
                        Message::tr("Area P%1 is empty").arg(int{area})};
        line = &lines.front();
    } else {
        line = &lineNumbered(value);
    }
    if (!value.isLiteral())
        m_state.log.add({logKeyOf(value), target.isArea ? int{line->id.area} : line->id.number});
    return m_program.entryOf(*line);
}

const ProgramLine &Interpreter::lineNumbered(const Expression &number) const
{
    const LineId id{m_state.area, m_evaluator.number(number).toInt()};
    if (const ProgramLine *line = m_program.listing().find(id))
        return *line;
    throw Fault{Error::NoLine, number.range, Message::tr("There is no line %1").arg(id.number)};
}

void Interpreter::setMode(const Expression &mode)
{
    enum { Run, Write, TraceOn, TraceOff, Degrees, Radians, Grads, PrinterOn, PrinterOff };
    const int chosen = m_evaluator.whole(mode, m_site == nowhere ? Run : Degrees, PrinterOff);
    if (chosen >= PrinterOn)
        m_state.isPrinting = chosen == PrinterOn;
    else if (chosen >= Degrees)
        m_state.unit = static_cast<AngleUnit>(chosen - Degrees);
    else if (chosen >= TraceOn)
        m_state.isTracing = chosen == TraceOn;
}

void Interpreter::defineCells(const std::optional<Expression> &count)
{
    if (!count)
        return;
    const int wanted = m_evaluator.whole(*count, 0, std::numeric_limits<int>::max());
    const int added = wanted - m_state.extraCells();
    const int free = freeSteps(m_program, m_state);
    if (added > 0 && (added > free / stepsPerCell || wanted > mostExtraCells)) {
        refuse(Error::Memory, Message::tr("Each new variable takes %1 steps, and %2 are free")
                                  .arg(stepsPerCell)
                                  .arg(std::max(free, 0)));
    }
    m_state.cells.resize(letterCount + wanted);
}

void Interpreter::store(CellIndex cell, Value value, SourceRange alias)
{
    m_state.store(cell, std::move(value), {moment(), m_site, alias});
}

void Interpreter::refuse(Error error, Message reason) const
{
    throw Fault{error, statementRange(), std::move(reason)};
}

SourceRange Interpreter::statementRange() const
{
    return m_site == nowhere ? SourceRange() : m_program.sites()[m_site];
}

Step Interpreter::moment() const
{
    return m_host.gate.steps() - (m_site == nowhere ? 0 : 1);
}

void beginRun(State &state, Area area, Site site)
{
    state.area = area;
    state.site = site;
    state.phase = site == nowhere ? Phase::Finished : Phase::Ready;
    state.calls.clear();
    state.loops.clear();
    state.reading.reset();
}

void beginNextStart(const PbProgram &program, State &state)
{
    const std::vector<Area> &starts = program.listing().setup.startAreas;
    beginRun(state, state.area, nowhere);
    while (state.isOver() && state.startsMade < starts.size()) {
        const Area area = starts[state.startsMade++];
        const std::span<const ProgramLine> lines = program.listing().area(area);
        if (!lines.empty() && !state.erased[area]) {
            beginRun(state, area, program.entryOf(lines.front()));
            state.display = {};
        }
    }
}

int freeSteps(const PbProgram &program, const State &state)
{
    int free = program.listing().setup.capacity() - stepsPerCell * state.extraCells();
    for (const ProgramLine &line : program.listing().lines)
        free -= state.erased[line.id.area] ? 0 : line.steps();
    return free;
}

} // namespace karakuri::pb
