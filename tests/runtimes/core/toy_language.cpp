#include "tests/runtimes/core/toy_language.h"

#include "runtimes/core/language/text.h"
#include "runtimes/core/run/gate.h"
#include "runtimes/core/run/inputs.h"
#include "runtimes/core/run/machine.h"
#include "runtimes/core/run/outputs.h"

namespace karakuri::test {

namespace {

struct Statement {
    std::string verb;
    std::int64_t operand = 0;
};

class ToyProgram : public Program {
public:
    explicit ToyProgram(const SourceFile &source)
    {
        for (int line = 1; line <= source.lineCount(); ++line) {
            ranges.push_back(source.rangeOfLine(line));
            const std::vector<std::string_view> words = split(source.text(ranges.back()), ' ');
            statements.push_back(
                {std::string(words.front()), parseInteger(words.back()).value_or(0)});
        }
    }

    std::unique_ptr<Machine> start() const override;
    const std::vector<SourceRange> &sites() const override { return ranges; }
    Duration stepTime() const override { return Duration(1000); }
    std::vector<Site> sitesNamed(std::string_view /*place*/) const override { return {}; }

    std::vector<SourceRange> ranges;
    std::vector<Statement> statements;
};

class ToyMachine : public Machine {
public:
    explicit ToyMachine(const ToyProgram &program) : m_program(program) {}

    Halt run(Host &host) override
    {
        if (m_hasCommand) {
            if (!host.gate.admit(0, 0))
                return Halt::Refused;
            m_hasCommand = false;
            m_n += 100;
            return Halt::Paused;
        }
        while (m_at < m_program.statements.size() && !m_hasFailed) {
            if (!m_isReading && !host.gate.admit(m_at, static_cast<int>(m_calls.size())))
                return Halt::Refused;
            const Statement &statement = m_program.statements[m_at];
            m_isReading = statement.verb == "read" && !host.inputs.has(InputKind::Line);
            if (m_isReading)
                return Halt::Waiting;
            execute(statement, host);
        }
        return m_hasFailed ? Halt::Failed : Halt::Finished;
    }

    Result<InterventionResult> intervene(const Intervention &intervention, Host & /*host*/) override
    {
        if (intervention.kind == Intervention::Kind::Command) {
            m_hasCommand = true;
            return InterventionResult::NeedsRun;
        }
        const std::optional<std::int64_t> value = parseInteger(intervention.text);
        if (!value)
            return Message::verbatim("not a number");
        m_n = *value;
        return InterventionResult::Done;
    }

    std::unique_ptr<Machine> clone() const override { return std::make_unique<ToyMachine>(*this); }
    std::size_t memoryUsed() const override { return 1000; }

    std::vector<Frame> frames(std::size_t limit) const override
    {
        std::vector<Site> places = m_calls;
        if (m_at < m_program.ranges.size())
            places.push_back(m_at);
        std::vector<Frame> frames;
        for (int depth = static_cast<int>(places.size()) - 1; depth >= 0 && frames.size() < limit;
             --depth)
            frames.push_back(
                {std::to_string(places[depth] + 1), m_program.ranges[places[depth]], depth});
        return frames;
    }

    std::vector<Variable> variables(std::size_t /*frame*/) const override
    {
        return {{"n", std::to_string(m_n)}};
    }

    Result<Evaluation> evaluate(std::string_view expression, std::size_t /*frame*/) const override
    {
        if (expression == "n")
            return Evaluation{std::to_string(m_n), m_n != 0};
        if (!expression.starts_with("n>"))
            return Message::verbatim("unknown");
        const bool isTrue = m_n > parseInteger(expression.substr(2));
        return Evaluation{isTrue ? "yes" : "no", isTrue};
    }

    Diagnostic failure() const override
    {
        return Diagnostic::error(m_program.ranges[m_at], Message::verbatim("failed"));
    }

private:
    void execute(const Statement &statement, Host &host)
    {
        const auto &[verb, operand] = statement;
        m_hasFailed = verb == "fail";
        m_n += increment(statement, host.inputs);
        if (verb == "print")
            host.outputs.write(OutputKind::Text, std::to_string(m_n) + '\n');
        if (verb == "beep")
            host.outputs.write(OutputKind::Sound, "beep");
        if (verb == "call")
            m_calls.push_back(m_at);
        if (verb == "return") {
            m_at = m_calls.back();
            m_calls.pop_back();
        }
        if (verb == "call" || verb == "goto")
            m_at = static_cast<Site>(operand - 1);
        else if (!m_hasFailed)
            ++m_at;
    }

    static std::int64_t increment(const Statement &statement, Inputs &inputs)
    {
        if (statement.verb == "key" || statement.verb == "read")
            return parseInteger(
                       inputs.take(statement.verb == "key" ? InputKind::Key : InputKind::Line))
                .value_or(0);
        if (statement.verb == "random")
            return inputs.take(InputKind::Random)[2] - '0';
        return statement.verb == "add" ? statement.operand : 0;
    }

    const ToyProgram &m_program;
    Site m_at = 0;
    std::vector<Site> m_calls;
    std::int64_t m_n = 0;
    bool m_isReading = false;
    bool m_hasCommand = false;
    bool m_hasFailed = false;
};

std::unique_ptr<Machine> ToyProgram::start() const
{
    return std::make_unique<ToyMachine>(*this);
}

class ToyLanguage : public Language {
public:
    const LanguageInfo &info() const override
    {
        static const LanguageInfo info{.id = "toy", .endings = {"toy"}};
        return info;
    }

    Compilation compile(const CompileRequest &request) const override
    {
        return {{request.source}, std::make_shared<ToyProgram>(request.source)};
    }

    int resemblance(std::string_view /*text*/) const override { return 0; }
    std::vector<Token> tokenise(std::string_view /*text*/,
                                const Settings & /*settings*/) const override
    {
        return {};
    }
    std::vector<Section> appendices(const Compilation & /*compilation*/) const override
    {
        return {};
    }
    Result<Exported, Diagnostic> convert(const Compilation & /*compilation*/,
                                         std::string_view /*format*/) const override
    {
        return Diagnostic();
    }
};

} // namespace

const Language &toyLanguage()
{
    static const ToyLanguage language;
    return language;
}

} // namespace karakuri::test
