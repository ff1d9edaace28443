#include "runtimes/gmc4/syntax/pass.h"

#include "runtimes/core/language/text.h"
#include "runtimes/core/language/usage.h"
#include "runtimes/gmc4/syntax/notation.h"

namespace karakuri::gmc4 {

namespace {

/// The usual reasons for a name that is no instruction, other than a misspelling.
std::optional<Diagnostic> knownMistakeIn(const Statement &statement, Syntax syntax)
{
    const Lexeme &name = *statement.name;
    const auto mistake = [&](const Message &message) {
        return Diagnostic::error(name.range, message);
    };
    if (const std::optional<Service> service = serviceNamed(name.text)) {
        return mistake(Message::tr("%1 is a service, not an instruction").arg(name.text))
            .suggesting("CAL " + std::string(nameOf(*service)));
    }

    const Lexemes rest =
        statement.operands.empty() ? Lexemes() : statement.operands.front().lexemes;
    if (statement.label && !rest.empty() && rest.front().isMark(":"))
        return mistake(Message::tr("A line can have only one label"));
    if (!statement.label && !rest.empty() && opcodeNamed(rest.front().text))
        return mistake(Message::tr("A label needs a colon here")).suggesting(name.text + ':');

    for (const Syntax other : syntaxes) {
        if (operationNamed(name.text, other)) {
            return mistake(Message::tr("%1 belongs to the dialect %2, but this file is read as %3")
                               .arg(name.text)
                               .arg(titleOf(other))
                               .arg(titleOf(syntax)));
        }
    }
    return std::nullopt;
}

} // namespace

void Pass::assemble(const Statement &statement)
{
    followPrintedAddress(statement);
    const Operation *operation = statement.operation;
    if (operation && operation->is(Directive::Constant) && m_address < dataStart)
        m_address = m_place = dataStart;
    m_statementAddress = m_address;
    m_statementCode.clear();
    const std::size_t reported = m_assembly.diagnostics.size();

    if (statement.label && !(operation && operation->is(Directive::Equate)))
        define(*statement.label, {Definition::Kind::Label, statement.label->range, m_address});

    if (!operation) {
        if (statement.name)
            reportUnknown(statement);
    } else if (const auto *opcode = std::get_if<Opcode>(&operation->action)) {
        assembleInstruction(statement, *opcode);
    } else if (hasRightOperands(statement)) {
        if (const auto *service = std::get_if<Service>(&operation->action)) {
            emit(Nibble(Opcode::CAL), Role::Opcode, statement.range);
            emit(Nibble(*service), Role::Operand, statement.range);
        } else {
            assembleDirective(statement, std::get<Directive>(operation->action));
        }
    }
    m_hasBegun = m_hasBegun || operation;

    if (!statement.name || m_assembly.diagnostics.size() == reported)
        checkPrintedCode(statement);
}

void Pass::followPrintedAddress(const Statement &statement)
{
    if (!statement.printedAddress || m_syntax != Syntax::Hand)
        return;
    const std::int64_t printed = *parseInteger(statement.printedAddress->text, 16);
    if (printed > m_address && printed < dataStart && m_hasCode) {
        m_assembly.warn(statement.printedAddress->range,
                        Message::tr("The listing skips from address %1 to %2. Is a line missing?")
                            .arg(hexAddress(m_address))
                            .arg(hexAddress(printed)));
    }
    m_address = m_place = printed;
}

void Pass::checkPrintedCode(const Statement &statement)
{
    if (statement.printedCode.empty())
        return;
    std::string printed;
    for (const Lexeme &digits : statement.printedCode)
        printed += upperCased(digits.text);
    const SourceRange range =
        spanning(statement.printedCode.front().range, statement.printedCode.back().range);

    if (!statement.name && statement.printedAddress) {
        for (const char digit : printed)
            emit(*nibbleOf(digit), Role::Unknown, range);
    } else if (!statement.name) {
        error(range, Message::tr("These digits have neither an address nor an instruction"));
    } else if (printed != m_statementCode) {
        error(range, Message::tr("The listing prints %1 here, but the line assembles to %2")
                         .arg(printed)
                         .arg(m_statementCode));
    }
}

bool Pass::hasRightOperands(const Statement &statement)
{
    const Operation &operation = *statement.operation;
    for (const Operand &operand : statement.operands) {
        if (operand.lexemes.empty()) {
            error(operand.range, Message::tr("An operand is missing beside this comma"));
            return false;
        }
    }
    const std::size_t count = statement.operands.size();
    if (count < operation.fewestOperands) {
        error(statement.range, Message::tr("An operand is missing. The form is: %1")
                                   .arg(describeUsage(operation.usage)));
        return false;
    }
    if (count > operation.mostOperands) {
        error(spanning(statement.operands[operation.mostOperands].range, statement.range),
              operation.mostOperands == 0
                  ? Message::tr("%1 takes no operand").arg(statement.name->text)
                  : Message::tr("There are too many operands. The form is: %1")
                        .arg(describeUsage(operation.usage)));
        return false;
    }
    return true;
}

void Pass::assembleInstruction(const Statement &statement, Opcode opcode)
{
    m_hasCode = true;
    // A wrong instruction keeps its room, so that one mistake does not move every label.
    int operand = 0;
    if (hasRightOperands(statement) && lengthOf(opcode) > 1) {
        const Operand &given = statement.operands.front();
        if (opcode == Opcode::JUMP)
            operand = targetFrom(given);
        else if (opcode == Opcode::CAL)
            operand = serviceFrom(given);
        else
            operand = nibbleFrom(evaluateInInstruction(given), given);
    }
    emit(Nibble(opcode), Role::Opcode, statement.range);
    for (const char digit : hexDigits(operand, lengthOf(opcode) - 1))
        emit(*nibbleOf(digit), Role::Operand, statement.range);
}

void Pass::define(const Lexeme &name, const Definition &definition)
{
    const bool isNumber = isMike(m_syntax)
                              ? readNumber(name.text, m_syntax).has_value()
                              : isDecimal(name.text) || (name.text.size() == 1 && isHex(name.text));
    if (isNumber) {
        error(name.range,
              Message::tr("%1 is a number in this dialect, so it cannot be a name").arg(name.text));
        return;
    }
    const auto [entry, isNew] = names().emplace(name.text, definition);
    if (!isNew) {
        Diagnostic twice =
            Diagnostic::error(name.range, Message::tr("%1 is already defined").arg(name.text));
        twice.related.push_back({entry->second.range, Message::tr("It is defined here")});
        m_assembly.report(twice);
    }
}

void Pass::reportUnknown(const Statement &statement)
{
    const Lexeme &name = *statement.name;
    const Diagnostic plain =
        Diagnostic::error(name.range, Message::tr("There is no instruction %1").arg(name.text));
    if (!m_assembly.hasRoomToReport())
        return m_assembly.report(plain);
    if (const std::optional<Diagnostic> known = knownMistakeIn(statement, m_syntax))
        return m_assembly.report(*known);

    // Above the code, a line is taken for a title unless it is one slip away from a statement.
    const std::optional<std::string> nearest = nearestName(name.text, operationNames(m_syntax));
    const Operation *meant = nearest ? operationNamed(*nearest, m_syntax) : nullptr;
    const bool isCode = m_hasBegun || (meant && statement.operands.size() == meant->fewestOperands);
    m_assembly.report(isCode ? plain.suggesting(nearest) : notCode(statement.line));
}

void Pass::emit(Nibble value, Role role, SourceRange range)
{
    m_assembly.place(m_place, value, {role, range});
    m_statementCode += hexDigit(value);
    ++m_address;
    ++m_place;
}

} // namespace karakuri::gmc4
