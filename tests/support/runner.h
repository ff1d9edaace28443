#pragma once

#include "runtimes/core/debug/debugger.h"
#include "runtimes/core/language/language.h"
#include "runtimes/core/run/input_feed.h"

namespace karakuri::test {

Compilation compile(const Language &language, std::string text, Settings settings = {});

/// Each diagnostic as "line:column: text", one to a line.
std::string describeDiagnostics(const Compilation &compilation);

/// Compiles a program and runs it unattended, as `karakuri-cli run` does.
class Runner {
public:
    /// Throws, with the diagnostics, if the text does not compile.
    Runner(const Language &language, std::string text, Settings settings = {});

    /// Lines or moves for the program to read, after which its input ends.
    void type(std::string_view lines);
    /// Takes what --break takes.
    void breakAt(std::string_view place);

    /// Goes on for at most this many further steps.
    Stop::Reason run(Step steps = 10'000'000);
    Stop::Reason step(Motion motion);

    const Machine &machine() const { return debugger.machine(); }
    /// The text of an expression's value or, if it has none, of the reason.
    std::string value(std::string_view expression, std::size_t frame = 0) const;
    /// The line of the file at which the machine stands, or 0.
    int line() const;
    /// All the outputs of one kind so far, joined. Sounds end in a line end each.
    std::string output(OutputKind kind = OutputKind::Text) const;

    Compilation compilation;
    InputFeed feed;
    Debugger debugger;

private:
    std::deque<std::string> m_lines;
    std::vector<Breakpoint> m_breakpoints;
};

} // namespace karakuri::test
