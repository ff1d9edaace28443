#include "runtimes/core/language/text.h"
#include "runtimes/gmc4/syntax/notation.h"
#include "runtimes/gmc4/syntax/pass.h"

namespace karakuri::gmc4 {

namespace {

bool isNibble(std::int64_t value)
{
    return value >= -8 && value <= 15;
}

bool isDataAddress(std::int64_t value)
{
    return value >= dataStart && value < loadableCells;
}

} // namespace

Pass::Value Pass::evaluate(const Operand &operand, bool isHexMode)
{
    const Calculation value = calculateWith(operand, isHexMode);
    if (value)
        return *value;
    m_assembly.report(value.error());
    return std::nullopt;
}

Pass::Value Pass::evaluateInInstruction(const Operand &operand)
{
    const Value value = evaluate(operand, m_isHexMode);
    if (!value || !m_isHexMode)
        return value;

    // MikeAssembler applies `defaulthex` to an operand of one word only, but then blindly.
    Value original;
    if (operand.lexemes.size() == 1 && isHex(operand.asName()))
        original = readNumber(operand.asName(), Syntax::Hand);
    else if (const Calculation decimal = calculateWith(operand, false))
        original = *decimal;
    if (original && *original != *value) {
        m_assembly.warn(
            operand.range,
            Message::tr("After defaulthex this is %1, but MikeAssembler itself would make it %2")
                .arg(*value)
                .arg(*original));
    }
    return *value;
}

Pass::Value Pass::evaluateForLayout(const Operand &operand)
{
    const Value value = evaluate(operand);
    if (value && m_lookedAhead) {
        error(operand.range,
              Message::tr("An address or a count cannot depend on a label further down"));
        return std::nullopt;
    }
    return value;
}

Calculation Pass::calculateWith(const Operand &operand, bool isHexMode)
{
    m_lookedAhead = false;
    if (const std::string name = operand.asName(); !isMike(m_syntax) && m_symbols.find(name))
        return valueOf({Lexeme::Kind::Word, name, operand.range}, isHexMode);
    return calculate(operand.lexemes,
                     {[&](const Lexeme &word) { return valueOf(word, isHexMode); }});
}

Calculation Pass::valueOf(const Lexeme &word, bool isHexMode)
{
    if (const std::optional<Definition> definition = m_symbols.find(word.text)) {
        m_lookedAhead = m_lookedAhead || definition->looksAhead;
        if (definition->value)
            return *definition->value;
        return Diagnostic::error(
            word.range, Message::tr("The value of %1 cannot be worked out").arg(word.text));
    }
    if (word.text == "$" && !isMike(m_syntax))
        return m_statementAddress;

    Value number = readNumber(word.text, m_syntax);
    if (isHexMode && isHex(word.text) && (!number || isDecimal(word.text)))
        number = readNumber(word.text, Syntax::Hand);
    if (number)
        return *number;
    return unknownWord(word);
}

Diagnostic Pass::unknownWord(const Lexeme &word) const
{
    const auto unknown = [&](const Message &message) {
        return Diagnostic::error(word.range, message.arg(word.text));
    };
    if (const Definition *later = m_symbols.laterConstant(word.text)) {
        Diagnostic early = unknown(Message::tr("%1 is used before it is defined"));
        early.related.push_back({later->range, Message::tr("It is defined here")});
        return early;
    }
    if (const Value hex = readNumber(word.text, Syntax::Hand); hex && *hex <= 0xFF) {
        return unknown(Message::tr("%1 is neither a name nor a number in this dialect"))
            .suggesting("0x" + hexDigits(*hex, *hex > 0xF ? 2 : 1));
    }
    if (isDecimal(word.text.substr(0, 1)))
        return unknown(Message::tr("%1 is not a number, or is too large"));
    return unknown(Message::tr("There is no label or constant %1"))
        .suggesting(m_assembly.hasRoomToReport() ? m_symbols.nearest(word.text) : std::nullopt);
}

Nibble Pass::nibbleFrom(Value value, const Operand &operand)
{
    if (!value)
        return {};
    const auto low = lowNibble(*value);
    if (isNibble(*value))
        return low;

    // Outside MikeAssembler `TIY table` is the way to index data, and Classic cuts any value down.
    const bool isName = m_symbols.find(operand.asName()).has_value();
    if (!isMike(m_syntax) && (isName || isDataAddress(*value)))
        return low;
    if (m_syntax == Syntax::Classic) {
        m_assembly.warn(
            operand.range,
            Message::tr("%1 does not fit in a nibble, so only its low digit, %2, is kept")
                .arg(*value)
                .arg(hexDigit(low)));
    } else {
        error(operand.range,
              Message::tr("This comes to %1, but a nibble holds -8 to 15").arg(*value));
    }
    return low;
}

Address Pass::targetFrom(const Operand &operand)
{
    const std::int64_t target = evaluateInInstruction(operand).value_or(0);
    if (target < 0 || target > 0xFF)
        error(operand.range,
              Message::tr("This comes to %1, but a jump reaches 0 to 255").arg(target));
    return Address(target);
}

Nibble Pass::serviceFrom(const Operand &operand)
{
    const std::string name = operand.asName();
    const std::optional<Service> service = serviceNamed(name);
    if (service == Service::INPT && m_syntax == Syntax::Mike) {
        error(operand.range,
              Message::tr("MikeAssembler has no CAL INPT. Write datan 0xE, 3 for it"));
        return {};
    }
    if (service)
        return Nibble(*service);

    const Value number = readNumber(name, m_syntax);
    const bool takesNumbers = m_syntax == Syntax::Orange || m_syntax == Syntax::Bespoke ||
                              (number && m_syntax == Syntax::Hand);
    if (takesNumbers)
        return nibbleFrom(evaluateInInstruction(operand), operand);

    std::vector<std::string> names;
    for (int code = 0; code <= 0xF; ++code)
        names.emplace_back(nameOf(static_cast<Service>(code)));
    const bool isCode = number && *number <= 0xF && *number != static_cast<int>(Service::INPT);
    m_assembly.report(
        Diagnostic::error(operand.range,
                          Message::tr("CAL takes the name of a service, such as SHTS"))
            .suggesting(isCode ? names[static_cast<std::size_t>(*number)]
                               : nearestName(name, names)));
    return {};
}

} // namespace karakuri::gmc4
