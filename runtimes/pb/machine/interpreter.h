#pragma once

#include "runtimes/core/run/outputs.h"
#include "runtimes/pb/machine/evaluator.h"
#include "runtimes/pb/machine/pb_program.h"

namespace karakuri::pb {

/// The names of BEEP 0 and BEEP 1 as outputs.
inline constexpr std::string_view lowBeep = "low";
inline constexpr std::string_view highBeep = "high";

/// Carries out statements. It holds nothing between calls: all that lasts is in the State.
class Interpreter {
public:
    /// The prompt has no log, since its expressions have no place in the source.
    Interpreter(const PbProgram &program, State &state, Host &host, RunLog *log);

    Halt run();
    /// The prompt may give it only statements that neither jump nor wait. Throws a Fault.
    void perform(const Action &action);

private:
    void begin();
    bool resume();
    void proceed();
    void fail(Fault fault);

    void execute(const action::Simple &simple);
    void execute(const action::Assign &assign);
    void execute(const action::Jump &jump);
    void execute(const action::If &test);
    void execute(const action::For &loop);
    void execute(const action::Next &next);
    void execute(const action::Print &print);
    void execute(const action::Input &input);
    void execute(const action::Read &read);
    void execute(const action::Data &) {}
    void execute(const action::Transfer &transfer);
    void execute(const NumberFormat &format) { m_state.format = format; }

    Site resolve(const JumpTarget &target);
    const ProgramLine &lineNumbered(const Expression &number) const;
    void setMode(const Expression &mode);
    void defineCells(const std::optional<Expression> &count);
    void restore(const std::optional<Expression> &line);
    const Codes &nextDatum();
    void answer(const action::Input &input, std::string_view typed);
    std::vector<CellIndex> cellsOf(const action::Transfer &transfer) const;

    void show(CodeView text);
    void emitPicture(OutputKind kind);
    void store(CellIndex cell, Value value, SourceRange alias);
    [[noreturn]] void refuse(Error error, Message reason) const;
    /// Empty at the prompt.
    SourceRange statementRange() const;
    Step moment() const;

    const PbProgram &m_program;
    State &m_state;
    Host &m_host;
    Evaluator m_evaluator;
    Site m_site = nowhere; ///< of the current statement
    Site m_next = nowhere;
    bool m_hasScrolled = false;
    bool m_skipsLine = false; ///< after a false IF, which never sees a mistake behind it
};

/// Readies the machine to run from a site, with its variables as they are.
void beginRun(State &state, Area area, Site site);
/// Begins the next of the setup's start areas, or else ends the run.
void beginNextStart(const PbProgram &program, State &state);

/// What the counter on the display shows. It is negative if the program does not fit.
int freeSteps(const PbProgram &program, const State &state);

} // namespace karakuri::pb
