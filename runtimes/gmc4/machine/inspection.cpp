#include "runtimes/gmc4/machine/inspection.h"

#include "runtimes/core/language/text.h"
#include "runtimes/gmc4/machine/kit_machine.h"
#include "runtimes/gmc4/syntax/expression.h"
#include "runtimes/gmc4/syntax/notation.h"

#include <algorithm>
#include <span>

namespace karakuri::gmc4 {

namespace {

/// What the digit counts as in an expression while it is blank.
constexpr std::int64_t off = -1;

/// The cell that is a register, M, or a name from cellName().
std::optional<Address> cellNamed(const Kit &kit, std::string_view name)
{
    for (const Register &candidate : registers) {
        if (equalsIgnoringCase(candidate.name, name))
            return candidate.address;
    }
    if (equalsIgnoringCase(name, "M"))
        return kit.cellAtY();
    if (name.size() != 4 || !name.starts_with('[') || !name.ends_with(']') ||
        !isHex(name.substr(1, 2)))
        return std::nullopt;
    const std::int64_t address = *parseInteger(name.substr(1, 2), 16);
    return address < memoryCells ? std::optional(Address(address)) : std::nullopt;
}

std::optional<int> ledNamed(std::string_view name)
{
    for (int led = 0; led < ledCount; ++led) {
        if (name == ledName(led))
            return led;
    }
    return std::nullopt;
}

Variable cellVariable(std::string name, Nibble value)
{
    const Message readings = Message::tr("decimal %1, signed %2, binary %3")
                                 .arg(int{value})
                                 .arg(signedValue(value))
                                 .arg(binaryDigits(value, 4));
    return {std::move(name), hexDigit(value), readings, true};
}

std::optional<std::string> textOfVariable(const Kit &kit, std::string_view name)
{
    if (const std::optional<Address> cell = cellNamed(kit, name))
        return hexDigit(kit.memory[*cell]);
    if (name == "pc")
        return hexAddress(kit.pc);
    if (name == "leds")
        return binaryDigits(kit.shownLeds(), ledCount);
    if (name == digitName)
        return kit.shownDigit() ? hexDigit(*kit.shownDigit()) : "off";
    if (name != "data")
        return std::nullopt;
    std::string digits;
    for (const Nibble cell : std::span(kit.memory).subspan(dataStart, dataCells))
        digits += hexDigit(cell);
    return digits;
}

std::optional<std::int64_t> valueOfWord(const Kit &kit, const Assembly &assembly,
                                        const std::string &word)
{
    // The scanner would take the prime of A' for a quote, so it has been made a grave accent.
    std::string name = lowerCased(word);
    std::ranges::replace(name, '`', '\'');
    if (const std::optional<Address> cell = cellNamed(kit, name))
        return kit.memory[*cell];
    if (const std::optional<int> led = ledNamed(name))
        return kit.shownLeds() >> *led & 1;
    if (name == "pc")
        return kit.pc;
    if (name == "flag")
        return kit.flag;
    if (name == "leds")
        return kit.shownLeds();
    if (name == digitName)
        return kit.shownDigit() ? int{*kit.shownDigit()} : off;
    if (const auto symbol = assembly.values.find(word); symbol != assembly.values.end())
        return symbol->second;
    if (name == "off")
        return off;
    const std::optional<std::int64_t> number = readNumber(word, Syntax::Mike);
    return number ? number : readNumber(word, Syntax::Hand);
}

/// Scans an expression as the debugger takes it: `=` compares, and an address in brackets is hex.
std::vector<Lexeme> lexemesOf(std::string_view expression)
{
    std::string text(expression);
    std::ranges::replace(text, '\'', '`');
    std::vector<Lexeme> lexemes;
    for (const ScannedLine &line : scan(text, Syntax::Mike))
        lexemes.insert(lexemes.end(), line.lexemes.begin(), line.lexemes.end());

    for (std::size_t at = 0; at < lexemes.size(); ++at) {
        std::string &word = lexemes[at].text;
        const bool opensAddress =
            at > 0 && lexemes[at - 1].isMark("[") && (at < 2 || !lexemes[at - 2].isWord());
        if (lexemes[at].isMark("="))
            word = "==";
        else if (opensAddress && isDecimal(word))
            word.insert(0, "0x");
    }
    return lexemes;
}

Result<std::int64_t> calculateOn(const Kit &kit, const Assembly &assembly,
                                 std::string_view expression)
{
    const std::vector<Lexeme> lexemes = lexemesOf(expression);
    if (lexemes.empty())
        return Message::tr("The expression is empty");
    Scope scope;
    scope.valueOf = [&](const Lexeme &word) -> Calculation {
        if (const std::optional<std::int64_t> value = valueOfWord(kit, assembly, word.text))
            return *value;
        return Diagnostic::error(word.range,
                                 Message::tr("There is no register or label %1").arg(word.text));
    };
    scope.element = [&](std::string_view base, std::int64_t index) -> std::optional<std::int64_t> {
        if (equalsIgnoringCase(base, "M") || base == "data")
            return kit.memory[dataCell(index)];
        if (base.empty() && index >= 0 && index < memoryCells)
            return kit.memory[index];
        return std::nullopt;
    };
    const Calculation value = calculate(lexemes, scope);
    if (!value)
        return value.error().message;
    return *value;
}

/// A variable takes back its own text. Anything else is an expression.
Result<std::int64_t> newValue(const Kit &kit, const Assembly &assembly, std::string_view name,
                              std::string_view text)
{
    if (isHex(text) && text.size() <= (name == "pc" ? 2U : 1U))
        return *parseInteger(text, 16);
    if (const auto bits = parseInteger(text, 2); bits && name == "leds" && text.size() == ledCount)
        return *bits;
    return calculateOn(kit, assembly, text);
}

Result<InterventionResult> assignData(Kit &kit, std::string_view digits, Step step)
{
    if (digits.size() != dataCells || !isHex(digits))
        return Message::tr("The data area takes 16 hex digits");
    for (int index = 0; index < dataCells; ++index) {
        if (const Nibble value = *nibbleOf(digits[index]); value != kit.memory[dataCell(index)])
            kit.store(dataCell(index), value, step);
    }
    return InterventionResult::Done;
}

/// As WriteLog counts.
Step lastWriteTo(const Kit &kit, std::string_view name)
{
    const WriteLog &log = kit.written;
    const auto latest = [](std::span<const Step> steps) {
        return *std::ranges::max_element(steps);
    };
    if (const std::optional<Address> cell = cellNamed(kit, name))
        return log.cells[*cell];
    if (const std::optional<int> led = ledNamed(name))
        return log.leds[*led];
    if (name == "leds")
        return latest(log.leds);
    if (name == "data")
        return latest(std::span(log.cells).subspan(dataStart, dataCells));
    if (name == digitName)
        return log.digit;
    if (name == "flag")
        return log.flag;
    return name == "pc" ? log.pc : 0;
}

} // namespace

std::string cellName(Address address)
{
    return '[' + hexAddress(address) + ']';
}

std::string ledName(int led)
{
    return "led" + std::to_string(led);
}

std::vector<Variable> KitMachine::variables(std::size_t /*frame*/) const
{
    const auto variable = [&](const char *name, const Message &detail) {
        return Variable{name, *textOfVariable(m_kit, name), detail, true};
    };
    std::vector<Variable> all;
    for (const Register &each : registers)
        all.push_back(cellVariable(std::string(each.name), m_kit.memory[each.address]));
    all.insert(
        all.begin() + 4,
        {{"flag", m_kit.flag ? "1" : "0",
          m_kit.flag ? Message::tr("JUMP and CAL act") : Message::tr("JUMP and CAL are skipped"),
          true},
         variable("pc", Message::verbatim(decode(m_kit.memory, wrapped(m_kit.pc)).text())),
         cellVariable("M", m_kit.memory[m_kit.cellAtY()])});
    all.push_back(variable("data", Message::tr("cells 50 to 5F")));
    all.back().handle = all.back().name;
    all.push_back(variable(digitName, {}));
    all.push_back(variable("leds", Message::tr("LED 6 first")));
    return all;
}

std::vector<Variable> KitMachine::parts(std::string_view /*handle*/) const
{
    std::vector<Variable> cells;
    for (int index = 0; index < dataCells; ++index)
        cells.push_back(cellVariable(cellName(dataCell(index)), m_kit.memory[dataCell(index)]));
    return cells;
}

Result<Evaluation> KitMachine::evaluate(std::string_view expression, std::size_t /*frame*/) const
{
    if (const std::optional<std::string> text = textOfVariable(m_kit, trimmed(expression)))
        return Evaluation{*text,
                          *text != "off" && text->find_first_not_of('0') != std::string::npos};
    const Result<std::int64_t> value = calculateOn(m_kit, m_program->assembly(), expression);
    if (!value)
        return value.error();
    std::string text = std::to_string(*value);
    if (*value > 9 && *value <= 0xFF)
        text = "0x" + hexDigits(*value, *value > 0xF ? 2 : 1);
    return Evaluation{text, *value != 0};
}

Result<InterventionResult> KitMachine::assign(const Intervention &assignment, Step step)
{
    const std::string &name = assignment.name;
    const std::string_view text = trimmed(assignment.text);
    if (name == "data")
        return assignData(m_kit, text, step);
    const Result<std::int64_t> value = newValue(m_kit, m_program->assembly(), name, text);
    if (!value)
        return value.error();
    const auto isWithin = [&](std::int64_t least, std::int64_t most) {
        return *value >= least && *value <= most;
    };

    if (const std::optional<Address> cell = cellNamed(m_kit, name); cell && isWithin(-8, 0xF)) {
        m_kit.store(*cell, lowNibble(*value), step);
    } else if (name == "pc" && isWithin(0, loadableCells - 1)) {
        m_kit.pc = Address(*value);
        m_kit.written.pc = step;
    } else if (name == "flag" && isWithin(0, 1)) {
        m_kit.flag = *value == 1;
        m_kit.written.flag = step;
    } else if (name == "leds" && isWithin(0, 0x7F)) {
        m_kit.leds = static_cast<std::uint8_t>(*value);
        m_kit.written.leds.fill(step);
    } else if (name == digitName && isWithin(off, 0xF)) {
        m_kit.digit = *value == off ? std::nullopt : std::optional(Nibble(*value));
        m_kit.written.digit = step;
    } else {
        return Message::tr("%1 cannot be set to %2").arg(name).arg(text);
    }
    return InterventionResult::Done;
}

std::optional<Step> KitMachine::lastWrite(std::string_view subject) const
{
    const Step number = lastWriteTo(m_kit, subject);
    return number == 0 ? std::nullopt : std::optional(number - 1);
}

} // namespace karakuri::gmc4
