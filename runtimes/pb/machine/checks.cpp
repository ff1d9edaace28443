#include "runtimes/pb/machine/checks.h"

#include "runtimes/core/language/text.h"
#include "runtimes/pb/syntax/directives.h"
#include "runtimes/pb/syntax/parser.h"
#include "runtimes/pb/syntax/references.h"

#include <algorithm>

namespace karakuri::pb {

namespace {

using Kind = Expression::Kind;

constexpr int numberStackSize = 6;
constexpr int operatorStackSize = 12;

struct StackUse {
    int numbers = 1;
    int operators = 0;
};

/// Unconfirmed: how the stacks fill. This is what a calculator of the usual kind would need.
StackUse stackUseOf(const Expression &expression)
{
    StackUse most;
    int waiting = 0;
    for (const Expression &operand : expression.operands) {
        const StackUse use = stackUseOf(operand);
        const bool isInfix = expression.kind >= Kind::Add && expression.kind <= Kind::Raise;
        const bool isLeft = (isInfix || expression.kind == Kind::Join) && waiting == 0;
        most.numbers = std::max(most.numbers, waiting++ + use.numbers);
        most.operators = std::max(most.operators, use.operators + (isLeft ? 0 : 1));
    }
    most.operators += expression.brackets;
    return most;
}

class Checker {
public:
    explicit Checker(const PbProgram &program) : m_program(program), m_listing(program.listing()) {}

    std::vector<Diagnostic> run()
    {
        for (const ProgramLine &line : m_listing.lines) {
            checkLength(line);
            m_definesCells = m_definesCells || line.codes().find(code::Defm) != Codes::npos;
        }
        for (const Instruction &instruction : m_program.instructions())
            checkStatement(instruction);
        for (const SourceRange &range : m_listing.prose)
            checkProse(range);
        checkRemarks();
        checkSize();
        checkVersion();
        checkStarts();
        return std::move(m_found);
    }

private:
    void warn(SourceRange range, Message message, std::optional<Fix> fix = {})
    {
        m_found.push_back({Severity::Warning, range, std::move(message), {}, std::move(fix)});
    }

    Fix adding(const std::string &name, const std::string &argument) const
    {
        return {Message::tr("Add #%1 %2").arg(name).arg(argument),
                replaceDirectives(m_program.source(), m_listing, {name}, {{name, argument}})};
    }

    void checkLength(const ProgramLine &line)
    {
        const int length = typedLength(line.id.number, line.codes(), m_listing.version);
        if (length > longestTypedLine) {
            warn(line.numberRange, Message::tr("This line takes %1 characters to type even without "
                                               "spaces, and the machine accepts %2")
                                       .arg(length)
                                       .arg(longestTypedLine));
        }
    }

    void checkStatement(const Instruction &instruction)
    {
        if (const std::optional<Fault> &fault = instruction.statement.fault) {
            m_found.push_back(Diagnostic::error(
                fault->range, Message::verbatim("%1: %2").arg(fault->name()).arg(fault->reason)));
        }
        const References references = referencesOf(instruction.statement);
        for (const LineReference &reference : references.lines)
            checkTarget(reference, instruction.line.area);
        for (const CellReference &reference : references.cells)
            checkCell(reference);
        checkExpressions(references.expressions);
    }

    void checkTarget(const LineReference &reference, Area area)
    {
        const std::optional<int> target = reference.constant();
        if (target && reference.isArea && m_listing.area(Area(*target)).empty())
            warn(reference.value->range, Message::tr("Area P%1 is empty").arg(*target));
        if (target && !reference.isArea && !m_listing.find({area, *target}))
            warn(reference.value->range, Message::tr("There is no line %1").arg(*target));
    }

    void checkCell(const CellReference &reference)
    {
        const int needed = reference.constant().value_or(0) + 1 - letterCount;
        if (needed <= m_listing.setup.extraCells || m_definesCells)
            return;
        warn(reference.variable->range,
             Message::tr("There is no variable %1. It would need DEFM %2")
                 .arg(cellName(*reference.constant()))
                 .arg(needed),
             addingCells(needed));
    }

    std::optional<Fix> addingCells(std::int64_t count) const
    {
        if (count > mostExtraCells)
            return std::nullopt;
        return adding("defm", std::to_string(count));
    }

    void checkExpressions(const std::vector<const Expression *> &expressions)
    {
        Offset checkedUpTo = 0;
        for (const Expression *expression : expressions) {
            for (const Expression &operand : expression->operands) {
                if (operand.kind == Kind::Key)
                    warn(operand.range, Message::tr("A real machine may refuse to join KEY with +. "
                                                    "Store it in a variable first"));
            }
            if (expression->range.end <= checkedUpTo)
                continue;
            checkedUpTo = expression->range.end;
            const StackUse use = stackUseOf(*expression);
            if (use.numbers > numberStackSize || use.operators > operatorStackSize) {
                warn(expression->range,
                     Message::tr("This may overflow the stacks of a real machine (ERR1), which "
                                 "hold %1 numbers and %2 operators")
                         .arg(numberStackSize)
                         .arg(operatorStackSize));
            }
        }
    }

    /// Listings in articles give their DEFM and presets as commands to type first.
    void checkProse(SourceRange range)
    {
        const Scan scanned =
            scan(m_program.source().text(), range, m_listing.escapes, Version::Two);
        const std::vector<Statement> statements = parseLine(scanned.lexemes, Version::Two);
        if (scanned.problem || statements.empty() || statements.front().fault ||
            scanned.lexemes.front().code == code::Rem || scanned.lexemes.front().code == code::Data)
            return;

        std::optional<Fix> fix;
        const SourceRange front{range.begin, range.begin};
        const Message title = Message::tr("Keep it with the program");
        if (std::holds_alternative<action::Assign>(statements.front().action))
            fix = Fix{title, {{front, "#let "}}};
        else if (scanned.lexemes.front().code == code::Defm && scanned.lexemes.size() > 1)
            fix = Fix{title, {{{range.begin, scanned.lexemes[1].range.begin}, "#defm "}}};
        warn(range, Message::tr("This line has no number, so it is not part of the program"), fix);
    }

    /// The usual file has no place for DEFM, so authors mention it beside the area's heading.
    void checkRemarks()
    {
        constexpr std::string_view keyword = "DEFM ";
        for (const Heading &heading : m_listing.headings) {
            const SourceFile &source = m_program.source();
            const SourceRange line = source.rangeOfLine(source.lineAt(heading.range.begin));
            const std::size_t at = source.text(line).find(keyword);
            if (at == std::string_view::npos)
                continue;
            std::string_view count = source.text(line).substr(at + keyword.size());
            count = count.substr(0, count.find_first_not_of("0123456789"));
            const auto begin = static_cast<Offset>(line.begin + at);
            if (const auto asked = parseInteger(count); asked > m_listing.setup.extraCells) {
                warn(
                    {begin, static_cast<Offset>(begin + keyword.size() + count.size())},
                    Message::tr("This asks for DEFM %1, which the listing does not set").arg(count),
                    addingCells(*asked));
            }
        }
    }

    void checkSize()
    {
        const int capacity = m_listing.setup.capacity();
        if (m_listing.steps() <= capacity)
            return;
        SourceRange blamed;
        int used = stepsPerCell * m_listing.setup.extraCells;
        for (const ProgramLine &line : m_listing.lines) {
            blamed = line.numberRange;
            used += line.steps();
            if (used > capacity)
                break;
        }
        warn(blamed,
             Message::tr("The program takes %1 steps, which is %2 more than the machine's %3")
                 .arg(m_listing.steps())
                 .arg(m_listing.steps() - capacity)
                 .arg(capacity),
             m_listing.steps() > expandedSteps
                 ? std::nullopt
                 : std::optional(adding("steps", std::to_string(expandedSteps))));
    }

    void checkVersion()
    {
        if (m_listing.setup.model || m_listing.version == Version::One)
            return;
        for (const ProgramLine &line : m_listing.lines) {
            if (const Lexeme *newer = findVersion2(line.body)) {
                m_found.push_back({Severity::Note,
                                   newer->range,
                                   Message::tr("This makes it a version 2 program, which the "
                                               "first PB-100 cannot run"),
                                   {},
                                   adding("model", "PB-110")});
                return;
            }
        }
    }

    void checkStarts()
    {
        const auto directive =
            std::find_if(m_listing.directives.rbegin(), m_listing.directives.rend(),
                         [](const Directive &d) { return d.name == "start"; });
        for (const Area area : m_listing.setup.startAreas) {
            if (m_listing.area(area).empty())
                warn(directive == m_listing.directives.rend() ? SourceRange() : directive->range,
                     Message::tr("Area P%1 is empty").arg(int{area}));
        }
        if (m_listing.lines.empty() && !m_listing.prose.empty())
            warn(m_listing.prose.front(), Message::tr("No line of this file starts with a number"));
    }

    const PbProgram &m_program;
    const Listing &m_listing;
    std::vector<Diagnostic> m_found;
    bool m_definesCells = false;
};

} // namespace

std::vector<Diagnostic> check(const PbProgram &program)
{
    return Checker(program).run();
}

} // namespace karakuri::pb
