#include "tests/support/runner.h"

#include "runtimes/core/debug/breakpoint.h"
#include "runtimes/core/debug/debugger.h"
#include "runtimes/core/language/text.h"

#include <stdexcept>

namespace karakuri::test {

namespace {

std::shared_ptr<const Program> programOf(const Compilation &compilation)
{
    if (!compilation.program)
        throw std::runtime_error("does not compile:\n" + describeDiagnostics(compilation));
    return compilation.program;
}

} // namespace

Compilation compile(const Language &language, std::string text, Settings settings)
{
    const std::string path = "test." + language.info().endings.front();
    return language.compile({SourceFile(path, std::move(text)), std::move(settings)});
}

std::string describeDiagnostics(const Compilation &compilation)
{
    std::string text;
    for (const Diagnostic &diagnostic : compilation.diagnostics) {
        const LineColumn at =
            compilation.sources[diagnostic.range.file].locate(diagnostic.range.begin);
        text += std::to_string(at.line) + ':' + std::to_string(at.column) + ": ";
        text += diagnostic.message.english() + '\n';
    }
    return text;
}

Runner::Runner(const Language &language, std::string text, Settings settings)
    : compilation(compile(language, std::move(text), std::move(settings))),
      debugger(programOf(compilation), feed)
{
    feed.readFrom([this]() -> std::optional<std::string> {
        if (m_lines.empty())
            return std::nullopt;
        std::string line = std::move(m_lines.front());
        m_lines.pop_front();
        return line;
    });
}

void Runner::type(std::string_view lines)
{
    for (const std::string_view line : splitLines(lines))
        m_lines.emplace_back(line);
}

void Runner::breakAt(std::string_view place)
{
    Result<Breakpoint> breakpoint = parseBreakpoint(compilation, place);
    if (!breakpoint)
        throw std::runtime_error(breakpoint.error().english());
    breakpoint->id = static_cast<int>(m_breakpoints.size());
    m_breakpoints.push_back(*breakpoint);
    debugger.setBreakpoints(m_breakpoints);
}

Stop::Reason Runner::run(Step steps)
{
    debugger.resume(Motion::Continue);
    return debugger.advance({.step = debugger.steps() + steps}).reason;
}

Stop::Reason Runner::step(Motion motion)
{
    debugger.resume(motion);
    return debugger.advance().reason;
}

std::string Runner::value(std::string_view expression, std::size_t frame) const
{
    const Result<Evaluation> value = machine().evaluate(expression, frame);
    return value ? value->text : value.error().english();
}

int Runner::line() const
{
    const std::vector<Frame> frames = machine().frames(1);
    if (frames.empty() || frames.front().range.isEmpty())
        return 0;
    return compilation.sources[frames.front().range.file].lineAt(frames.front().range.begin);
}

std::string Runner::output(OutputKind kind) const
{
    const Outputs &outputs = debugger.execution().outputs();
    std::string text;
    for (std::uint64_t number = outputs.first(); number < outputs.count(); ++number) {
        if (outputs[number].kind == kind)
            text += outputs[number].text + (kind == OutputKind::Sound ? "\n" : "");
    }
    return text;
}

} // namespace karakuri::test
