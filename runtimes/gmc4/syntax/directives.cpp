#include "runtimes/core/language/text.h"
#include "runtimes/gmc4/syntax/notation.h"
#include "runtimes/gmc4/syntax/pass.h"

#include <algorithm>
#include <utility>

namespace karakuri::gmc4 {

namespace {

/// Far beyond memory, but low enough that no sum of addresses overflows.
constexpr std::int64_t farthestAddress = 0xFFFF;

const Operand *optionalOperand(const Statement &statement, std::size_t index)
{
    return index < statement.operands.size() ? &statement.operands[index] : nullptr;
}

bool isOneWord(const Operand &operand)
{
    return operand.lexemes.size() == 1 && operand.lexemes.front().isWord();
}

} // namespace

void Pass::assembleDirective(const Statement &statement, Directive directive)
{
    const std::vector<Operand> &operands = statement.operands;
    const auto storeEach = [&](std::size_t width) {
        for (const Operand &operand : operands)
            storeBytes(operand, width);
    };
    switch (directive) {
    case Directive::Target: return chooseTarget(operands[0]);
    case Directive::Origin: return setOrigin(operands);
    case Directive::DefaultPlace:
        if (!isOneWord(operands[0]))
            return error(operands[0].range, Message::tr("A name is needed here"));
        m_defaultPlace = &operands;
        return;
    case Directive::Define: return defineConstant(operands, false);
    case Directive::Redefine: return defineConstant(operands, true);
    case Directive::Equate: return equate(statement);
    case Directive::Nibbles:
    case Directive::Constant: return storeNibbles(operands);
    case Directive::Bytes: return storeEach(1);
    case Directive::Words: return storeEach(2);
    case Directive::Longs: return storeEach(4);
    case Directive::Quads: return storeEach(8);
    case Directive::Endianness: return setEndianness(operands[0]);
    case Directive::Music: return storeMusic(operands[0]);
    case Directive::Space:
    case Directive::Fill:
        return advance(statement, evaluateForLayout(operands[0]), optionalOperand(statement, 1));
    case Directive::FillTo: return advance(statement, cellsUpTo(operands[0]), &operands[1]);
    case Directive::Align:
        return advance(statement, cellsToAlign(operands[0], optionalOperand(statement, 1)),
                       nullptr);
    case Directive::AlignFill:
        return advance(statement, cellsToAlign(operands[0], optionalOperand(statement, 2)),
                       &operands[1]);
    case Directive::Return:
        for (const Role role : {Role::Opcode, Role::Operand, Role::Operand})
            emit(erased, role, statement.range);
        return;
    case Directive::DefaultHex: m_isHexMode = true; return;
    case Directive::PassLimit: return limitPasses(statement);
    case Directive::End:
    case Directive::Ignored: return;
    }
}

void Pass::chooseTarget(const Operand &operand)
{
    const std::string wanted = m_syntax == Syntax::Orange ? "orange4" : "gmc4";
    if (!equalsIgnoringCase(operand.asName(), wanted)) {
        m_assembly.report(
            Diagnostic::error(operand.range, Message::tr("This target is not the GMC-4"))
                .suggesting(wanted));
    } else if (m_hasCode) {
        error(operand.range, Message::tr("The target must come before the first instruction"));
    }
}

void Pass::setOrigin(const std::vector<Operand> &operands)
{
    const Value address = evaluateForLayout(operands[0]);
    if (!address)
        return;
    const Value place =
        operands.size() > 1 ? evaluateForLayout(operands[1]) : defaultPlaceOf(*address);
    if (!place)
        return;
    if (std::min(*address, *place) < 0 || std::max(*address, *place) > farthestAddress)
        return error(operands[0].range, Message::tr("This address is outside memory"));
    m_address = *address;
    m_place = *place;
}

Pass::Value Pass::defaultPlaceOf(std::int64_t address)
{
    if (!m_defaultPlace)
        return address;
    const std::string variable = m_defaultPlace->front().asName();
    Operand place = m_defaultPlace->back();
    for (Lexeme &lexeme : place.lexemes) {
        if (lexeme.isWord() && lexeme.text == variable)
            lexeme.text = std::to_string(address);
    }
    return evaluateForLayout(place);
}

void Pass::defineConstant(const std::vector<Operand> &operands, bool isRedefinition)
{
    if (!isOneWord(operands[0]))
        return error(operands[0].range, Message::tr("A name is needed here"));
    const Lexeme &name = operands[0].lexemes.front();
    const Value value = evaluate(operands[1]);
    if (!isRedefinition)
        return define(name, {Definition::Kind::Constant, name.range, value, m_lookedAhead});

    const auto earlier = names().find(name.text);
    if (earlier == names().end() || earlier->second.kind != Definition::Kind::Constant)
        return error(name.range, Message::tr("%1 has not been named by define").arg(name.text));
    earlier->second.value = value;
    earlier->second.looksAhead = m_lookedAhead;
}

void Pass::equate(const Statement &statement)
{
    if (!statement.label)
        return error(statement.range, Message::tr("This needs a name before it"));
    const Value value = evaluate(statement.operands[0]);
    define(*statement.label,
           {Definition::Kind::Equate, statement.label->range, value, m_lookedAhead});
}

void Pass::storeNibbles(const std::vector<Operand> &operands)
{
    for (const Operand &operand : operands)
        emit(nibbleFrom(evaluate(operand), operand), Role::Data, operand.range);
}

void Pass::storeBytes(const Operand &operand, std::size_t width)
{
    std::string bytes;
    if (operand.lexemes.size() == 1 && operand.lexemes.front().kind == Lexeme::Kind::String) {
        bytes = operand.lexemes.front().text;
        bytes.resize((bytes.size() + width - 1) / width * width);
    } else {
        std::int64_t value = evaluate(operand).value_or(0);
        for (; bytes.size() < width; value >>= 8)
            bytes += static_cast<char>(value & 0xFF);
        if (value != 0)
            bytes.back() = '\xFF'; // What is left over fits no better than this does.
        if (m_isBigEndian)
            std::ranges::reverse(bytes);
    }
    if (std::ranges::any_of(bytes, [](char byte) { return (byte & 0xF0) != 0; }))
        error(operand.range,
              Message::tr("This stores a byte above 15, but a cell holds one nibble"));
    for (const char byte : bytes)
        emit(lowNibble(byte), Role::Data, operand.range);
}

void Pass::storeMusic(const Operand &operand)
{
    for (const MusicMacros::Note &note : m_music.read(operand.lexemes.front(), m_assembly)) {
        if (m_place == 0)
            emit(note.tempo, Role::Data, note.range);
        m_assembly.isMusic = m_assembly.isMusic || (m_place == 1 && !m_hasCode);
        emit(note.pitch, Role::Note, note.range);
        emit(note.length, Role::Data, note.range);
    }
}

void Pass::setEndianness(const Operand &operand)
{
    const std::string order = lowerCased(operand.asName());
    if (order != "little" && order != "big")
        return error(operand.range, Message::tr("The order is either little or big"));
    m_isBigEndian = order == "big";
}

void Pass::limitPasses(const Statement &statement)
{
    if (std::exchange(m_hasPassLimit, true))
        return error(statement.range, Message::tr("There can be only one passlimit"));
    if (evaluateForLayout(statement.operands[0]).value_or(1) < 1)
        error(statement.operands[0].range, Message::tr("This must be at least 1"));
}

Pass::Value Pass::cellsToAlign(const Operand &divisor, const Operand *remainder)
{
    const Value step = evaluateForLayout(divisor);
    const Value wanted = remainder ? evaluateForLayout(*remainder) : 0;
    if (!step || !wanted)
        return std::nullopt;
    if (*step < 1)
        error(divisor.range, Message::tr("This must be at least 1"));
    else if (*wanted < 0 || *wanted >= *step)
        error(remainder->range, Message::tr("The remainder must be from 0 to %1").arg(*step - 1));
    else
        return (*wanted - m_address % *step + *step) % *step;
    return std::nullopt;
}

Pass::Value Pass::cellsUpTo(const Operand &address)
{
    const Value end = evaluateForLayout(address);
    return end ? Value(*end - m_address) : std::nullopt;
}

void Pass::advance(const Statement &statement, Value cells, const Operand *filling)
{
    if (!cells)
        return;
    if (*cells < 0) {
        return error(
            statement.range,
            Message::tr("This would go backwards from address %1").arg(hexAddress(m_address)));
    }
    if (*cells > (filling ? memoryCells : farthestAddress))
        return error(statement.range, Message::tr("This goes far past the end of memory"));
    if (!filling) {
        m_address += *cells;
        m_place += *cells;
        return;
    }
    const Nibble value = nibbleFrom(evaluate(*filling), *filling);
    for (std::int64_t cell = 0; cell < *cells; ++cell)
        emit(value, Role::Data, statement.range);
}

} // namespace karakuri::gmc4
