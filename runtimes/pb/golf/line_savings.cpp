#include "runtimes/pb/golf/line_savings.h"

#include "runtimes/core/language/contains.h"
#include "runtimes/pb/syntax/parser.h"
#include "runtimes/pb/syntax/references.h"

#include <set>

namespace karakuri::pb {

namespace {

using Statements = std::vector<Statement>;

bool isProgram(const Lexeme &lexeme, Code c)
{
    return lexeme.code == c && lexeme.context == Lexeme::Context::Program;
}

struct Brackets {
    std::map<std::size_t, std::optional<std::size_t>> closers; ///< by the position of each opener
    int unsure = 0; ///< left open where it is unconfirmed that they close
};

Brackets matchBrackets(const Lexemes &body)
{
    constexpr Code openers[] = {code::Open, code::Rnd, code::Len,      code::Val,
                                code::Mid,  code::Str, code::MidString};
    Brackets brackets;
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < body.size(); ++at) {
        const Code c =
            body[at].context == Lexeme::Context::Program ? body[at].code : Code{code::None};
        if (contains(openers, c)) {
            brackets.closers[at].reset();
            open.push_back(at);
        } else if (c == code::Close && !open.empty()) {
            brackets.closers[open.back()] = at;
            open.pop_back();
        } else if (c == code::Separator || c == code::Semicolon || isComparison(c)) {
            open.clear();
        } else if (c == code::Comma || c == code::Then || c == code::To || c == code::Step) {
            for (; !open.empty() && body[open.back()].code == code::Open; open.pop_back())
                ++brackets.unsure;
        }
    }
    return brackets;
}

Statements statementsOf(const PbProgram &program, const ProgramLine &line)
{
    Statements statements;
    for (const Instruction &instruction : program.instructionsOf(line))
        statements.push_back(instruction.statement);
    return statements;
}

/// Tries edits within one line, and keeps those after which it parses as it should.
class LineGolfer {
public:
    LineGolfer(const PbProgram &program, const ProgramLine &line, Notation notation,
               std::vector<Suggestion> &found)
        : m_program(program), m_line(line), m_body(line.body), m_notation(notation),
          m_statements(statementsOf(program, line)), m_brackets(matchBrackets(line.body)),
          m_found(found)
    {}

    void run()
    {
        dropBrackets();
        shortenNumbers();
        for (std::size_t at = 0; at < m_body.size(); ++at)
            dropFiller(at);
        for (std::size_t at = 0; at + 1 < m_statements.size(); ++at)
            useThen(at);
        dropEnding();
    }

private:
    bool offer(Message title, std::vector<TextEdit> edits)
    {
        return offer(std::move(title), std::move(edits), m_statements);
    }

    bool offer(Message title, std::vector<TextEdit> edits, const Statements &expected)
    {
        const Listing &listing = m_program.listing();
        std::vector<TextEdit> local = edits;
        for (TextEdit &edit : local)
            edit.range = {edit.range.begin - m_line.range.begin,
                          edit.range.end - m_line.range.begin};
        const std::string text = applyEdits(m_program.source().text(m_line.range), local);
        const SourceRange rest{m_line.bodyRange().begin - m_line.range.begin,
                               static_cast<Offset>(text.size())};
        const Lexemes body = scan(text, rest, listing.escapes, listing.version).lexemes;

        const auto saving = static_cast<int>(std::ssize(m_body) - std::ssize(body));
        if (saving <= 0 || body.empty() || matchBrackets(body).unsure > m_brackets.unsure ||
            parseLine(body, listing.version) != expected)
            return false;
        const SourceRange range{edits.front().range.begin, edits.back().range.end};
        m_found.push_back({m_line.id, range, saving, {std::move(title), std::move(edits)}});
        return true;
    }

    TextEdit removing(std::size_t first, std::size_t last) const
    {
        return {{m_body[first].range.begin, m_body[last].range.end}, ""};
    }

    std::string_view textOf(SourceRange range) const { return m_program.source().text(range); }

    void dropBrackets()
    {
        std::set<std::size_t> dropped;
        for (const auto &[opener, closer] : m_brackets.closers) {
            // The sources disagree about -2↑2.
            const bool guardsPower =
                opener > 0 && m_body[opener - 1].code == code::Minus &&
                m_line.codes().find(code::Power, opener) < closer.value_or(m_body.size());
            std::vector<TextEdit> edits{removing(opener, opener)};
            if (closer)
                edits.push_back(removing(*closer, *closer));
            if (!guardsPower && offer(Message::tr("Drop brackets that change nothing"), edits) &&
                closer)
                dropped.insert(*closer);
        }
        for (std::size_t first = 0; first < m_body.size(); ++first) {
            std::size_t last = first;
            while (last + 1 < m_body.size() && m_body[last + 1].code == code::Close)
                ++last;
            if (isProgram(m_body[first], code::Close) && !dropped.contains(first) &&
                offer(Message::tr("Leave the bracket open"), {removing(first, last)}))
                first = last;
        }
    }

    void shortenNumbers()
    {
        for (const Statement &statement : m_statements) {
            for (const Expression *number : referencesOf(statement).expressions) {
                if (!number->isLiteral() || number->range.isEmpty() || number->number.overflows())
                    continue;
                const Codes shortest = shortestNumeral(number->number);
                if (std::ssize(shortest) >= m_line.stepsIn(number->range))
                    continue;
                const std::string text = writeBody(shortest, m_notation, Version::One);
                offer(Message::tr("Write %1 as %2").arg(textOf(number->range)).arg(text),
                      {{number->range, text}});
            }
        }
    }

    /// A spare colon, LET, STEP 1 or the $ of KEY$.
    void dropFiller(std::size_t at)
    {
        const Lexeme &here = m_body[at];
        const bool endsLine = at + 1 == m_body.size();
        const bool isSpareColon = here.code == code::Separator &&
                                  (at == 0 || endsLine || m_body[at + 1].code == code::Separator);
        const bool endsKey =
            at > 0 && isProgram(here, code::Dollar) && m_body[at - 1].code == code::Key;
        const bool isStep = here.code == code::Step && !endsLine;
        if (!isSpareColon && !endsKey && !isStep && here.code != code::Let)
            return;
        TextEdit edit = removing(at, isStep ? at + 1 : at);
        const Message title = Message::tr("Leave out %1").arg(textOf(edit.range));
        if (isStep && at > 0)
            edit.range.begin = m_body[at - 1].range.end;
        if (here.code == code::Let && !endsLine)
            edit.range.end = m_body[at + 1].range.begin;
        offer(title, {edit});
    }

    static const JumpTarget *plainGoto(const Statement &statement)
    {
        const auto *jump = std::get_if<action::Jump>(&statement.action);
        return jump && !jump->isCall && !jump->selector ? &jump->targets.front() : nullptr;
    }

    void useThen(std::size_t at)
    {
        const auto *test = std::get_if<action::If>(&m_statements[at].action);
        const JumpTarget *target = plainGoto(m_statements[at + 1]);
        if (!test || test->target || !target)
            return;
        Statements expected = m_statements;
        std::get<action::If>(expected[at].action).target = *target;
        expected.erase(expected.begin() + static_cast<std::ptrdiff_t>(at) + 1);
        const std::size_t keyword = m_line.positionOf(m_statements[at + 1].range.begin);
        offer(Message::tr("Write THEN for ;GOTO"),
              {{removing(keyword - 1, keyword).range, " THEN"}}, expected);
    }

    /// An END or GOTO that leads where the program goes anyway.
    void dropEnding()
    {
        if (m_statements.size() < 2)
            return;
        const Statement &last = m_statements.back();
        const std::span<const ProgramLine> area = m_program.listing().area(m_line.id.area);
        const JumpTarget *target = plainGoto(last);
        const bool isNeedless =
            &m_line == &area.back()
                ? last.action == Action(action::Simple{code::End})
                : target && *target == JumpTarget{{.number = Decimal((&m_line + 1)->id.number)}};
        const std::size_t colon = m_line.positionOf(last.range.begin) - 1;
        if (isNeedless && !last.fault && m_body[colon].code == code::Separator) {
            offer(Message::tr("Leave out %1, which happens anyway").arg(textOf(last.range)),
                  {removing(colon, m_body.size() - 1)},
                  {m_statements.begin(), m_statements.end() - 1});
        }
    }

    const PbProgram &m_program;
    const ProgramLine &m_line;
    const Lexemes &m_body;
    Notation m_notation;
    Statements m_statements;
    Brackets m_brackets;
    std::vector<Suggestion> &m_found;
};

} // namespace

void addSavingsWithin(const PbProgram &program, const ProgramLine &line, Notation notation,
                      std::vector<Suggestion> &found)
{
    LineGolfer(program, line, notation, found).run();
}

} // namespace karakuri::pb
