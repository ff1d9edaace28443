#include "runtimes/pb/machine/prompt.h"

#include "runtimes/core/language/contains.h"
#include "runtimes/core/run/gate.h"
#include "runtimes/pb/machine/interpreter.h"
#include "runtimes/pb/syntax/expression_parser.h"
#include "runtimes/pb/syntax/keywords.h"
#include "runtimes/pb/syntax/parser.h"
#include "runtimes/pb/syntax/writer.h"

#include <algorithm>

namespace karakuri::pb {

namespace {

bool worksAtPrompt(Code keyword)
{
    constexpr Code allowed[] = {code::Vac, code::Clear, code::Set, code::Mode, code::Beep,
                                code::Let, code::Put,   code::Get, code::Defm};
    return contains(allowed, keyword);
}

class Prompt {
public:
    Prompt(const PbProgram &program, State &state, Host &host)
        : m_program(program), m_listing(program.listing()), m_state(state), m_host(host)
    {}

    InterventionResult runCommand(std::string_view typed)
    {
        if (!typed.empty())
            echo("> " + std::string(typed));
        m_state.overlay.reset();
        try {
            const Lexemes lexemes = scanTyped(typed, m_listing.version);
            for (std::span<const Lexeme> rest = lexemes; !rest.empty();) {
                const std::size_t length =
                    std::min(codesOf(rest).find(code::Separator), rest.size());
                if (length > 0)
                    runStatement(rest.first(length));
                rest = rest.subspan(std::min(length + 1, rest.size()));
            }
        } catch (const Fault &fault) {
            m_state.overlay = Overlay::showing(fault.name(), fault.reason);
            echo(fault.name());
        }
        return m_result;
    }

private:
    void runStatement(std::span<const Lexeme> lexemes)
    {
        ExpressionParser in(lexemes, m_listing.version);
        const Codes codes = codesOf(lexemes);
        const KeywordEntry *keyword = keywordFor(codes.front(), m_listing.version);
        if (codes.size() == 2 && codes[0] == letter('P') && isDigit(codes[1]))
            run(Area(codes[1] - code::Zero), {});
        else if (worksAtPrompt(codes.front()) || isAssignment(codes))
            perform(lexemes);
        else if (keyword && keyword->role == KeywordEntry::Role::Command)
            command(in);
        else if (keyword && keyword->role == KeywordEntry::Role::Statement)
            in.fail(Message::tr("%1 works only in a program").arg(keyword->name));
        else
            calculate(in);
    }

    static bool isAssignment(CodeView codes)
    {
        return (isLetter(codes.front()) || codes.front() == code::Dollar) &&
               codes.find(code::Equal) < codes.find(code::Quote);
    }

    void perform(std::span<const Lexeme> lexemes)
    {
        // Version 1 has DEFM only here, where it reads as version 2's statement does.
        const bool isDefm = lexemes.front().code == code::Defm;
        const Statement statement =
            parseLine(lexemes, isDefm ? Version::Two : m_listing.version).front();
        if (statement.fault)
            throw Fault(*statement.fault);
        Interpreter(m_program, m_state, m_host, nullptr).perform(statement.action);
        if (isDefm)
            reply(*encode("***VAR:" + std::to_string(m_state.cells.size())));
    }

    void calculate(ExpressionParser &in)
    {
        const Expression expression = in.expression();
        in.expectLineEnd();
        const Value value = Evaluator(m_state, &m_host).value(expression);
        reply(expression.isString() ? value.text : displayed(value.number, m_state.format));
    }

    void command(ExpressionParser &in)
    {
        const Code keyword = in.take();
        if (keyword == code::Pass) {
            lock(in.quoted());
            return;
        }
        if (keyword == code::Save || keyword == code::Load || keyword == code::Verify) {
            throw Fault{Error::Device,
                        {},
                        Message::tr("There is no recorder. Export the listing as a cassette WAV, "
                                    "or open one")};
        }
        const bool meansAll =
            keyword != code::Run && (in.accept(letter('A')) || in.accept(code::All));
        std::optional<int> line;
        if (!in.atLineEnd() && !meansAll && keyword != code::New)
            line = Evaluator(m_state).number(in.number()).toInt();
        in.expectLineEnd();

        if (keyword == code::Run)
            run(m_state.area, line);
        else if (!m_state.password.empty() && !(keyword == code::New && meansAll))
            throw Fault{Error::Syntax, {}, Message::tr("PASS has locked the programs")};
        else if (keyword == code::List)
            list(meansAll, line.value_or(0));
        else
            erase(meansAll);
    }

    void run(Area area, std::optional<int> number)
    {
        const std::span<const ProgramLine> lines = m_listing.area(area);
        const ProgramLine *first = number ? m_listing.find({area, *number}) : lines.data();
        const bool isEmpty = lines.empty() || m_state.erased[area];
        if (number && (isEmpty || !first))
            throw Fault{Error::NoLine, {}, Message::tr("There is no line %1").arg(*number)};
        abandonStarts();
        beginRun(m_state, area, isEmpty ? nowhere : m_program.entryOf(*first));
        m_state.display.clear(m_host.gate.steps());
        m_result = InterventionResult::NeedsRun;
    }

    void list(bool meansAll, int from)
    {
        for (const ProgramLine &line : m_listing.lines) {
            const bool isWanted =
                meansAll || (line.id.area == m_state.area && line.id.number >= from);
            if (!isWanted || m_state.erased[line.id.area])
                continue;
            const std::string text =
                writeLine(line.id.number, line.codes(), Notation::Unicode, m_listing.version);
            if (!m_state.overlay)
                m_state.overlay = Overlay::showing(text);
            echo(text);
        }
    }

    void erase(bool meansAll)
    {
        if (meansAll) {
            m_state.erased.set();
            m_state.password.clear();
        }
        m_state.erased.set(m_state.area);
        abandonStarts();
        beginRun(m_state, m_state.area, nowhere);
    }

    void lock(const Codes &word)
    {
        if (!m_state.password.empty() && word != m_state.password)
            throw Fault{Error::Syntax, {}, Message::tr("PASS has locked the programs")};
        m_state.password = m_state.password.empty() ? word : Codes();
    }

    void abandonStarts() { m_state.startsMade = m_listing.setup.startAreas.size(); }

    void reply(CodeView text)
    {
        const auto scrolledOff = std::max<std::ptrdiff_t>(0, std::ssize(text) - displayWidth);
        m_state.overlay = {pictureOf(text.substr(scrolledOff))};
        echo(toUnicode(text));
    }

    void echo(const std::string &line) { m_host.outputs.write(OutputKind::Echo, line + '\n'); }

    const PbProgram &m_program;
    const Listing &m_listing;
    State &m_state;
    Host &m_host;
    InterventionResult m_result = InterventionResult::Done;
};

} // namespace

InterventionResult runCommand(std::string_view typed, const PbProgram &program, State &state,
                              Host &host)
{
    return Prompt(program, state, host).runCommand(typed);
}

} // namespace karakuri::pb
