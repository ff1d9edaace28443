// The statements that move data in and out: PRINT, INPUT, READ, PUT and GET.

#include "runtimes/core/language/text.h"
#include "runtimes/core/run/gate.h"
#include "runtimes/pb/machine/interpreter.h"
#include "runtimes/pb/machine/pace.h"
#include "runtimes/pb/syntax/expression_parser.h"

#include <algorithm>

namespace karakuri::pb {

void Interpreter::execute(const action::Print &print)
{
    Display &display = m_state.display;
    if (print.items.empty()) {
        display.clear(moment());
        emitPicture(OutputKind::Text);
        return;
    }
    if (m_state.item == print.items.size())
        return;

    bool hasDrawn = false;
    while (m_state.item < print.items.size() && m_state.phase == Phase::Ready) {
        const action::Print::Item &item = print.items[m_state.item++];
        if (item.movesCursor) {
            const int cell = m_evaluator.whole(item.value, 0, displayWidth - 1);
            // Games draw a background and then a sprite over it, and the display blends the two.
            if (hasDrawn && cell < display.cursor())
                emitPicture(OutputKind::Display);
            display.moveCursor(cell);
        } else if (item.value.isString()) {
            show(m_evaluator.text(item.value));
        } else {
            const Decimal number = m_evaluator.number(item.value);
            show(Codes(number.sign() < 0 ? 0 : 1, code::Space) + displayed(number, m_state.format));
        }
        hasDrawn = !item.movesCursor;
        if (item.waits)
            m_state.phase = Phase::Showing;
    }
    emitPicture(OutputKind::Text);
}

void Interpreter::execute(const action::Input &input)
{
    if (m_state.item == input.items.size())
        return;
    const Codes prompt = input.items[m_state.item].prompt + Code{code::Question};
    show(prompt);
    m_host.outputs.write(OutputKind::Echo, toUnicode(prompt));
    m_state.phase = Phase::Asking;
}

void Interpreter::answer(const action::Input &input, std::string_view typed)
{
    m_host.outputs.write(OutputKind::Echo, std::string(typed) + '\n');
    const Expression &variable = input.items[m_state.item].variable;
    // Unconfirmed: an empty answer asks again.
    if ((variable.isString() ? typed : trimmed(typed)).empty())
        return;

    Value value;
    try {
        if (!variable.isString()) {
            const Version version = m_program.listing().version;
            const Lexemes lexemes = scanTyped(typed, version);
            ExpressionParser parser(lexemes, version);
            const Expression expression = parser.number();
            parser.expectLineEnd();
            value.number = Evaluator(m_state, &m_host).number(expression);
        } else if (const std::optional<Codes> text = encode(typed)) {
            value.text = *text;
        } else {
            refuse(Error::Syntax, Message::tr("The PB-100 lacks one of its characters"));
        }
    } catch (const Fault &fault) {
        throw Fault{fault.error, variable.range,
                    Message::tr("The answer %1 cannot be used: %2").arg(typed).arg(fault.reason)};
    }
    store(m_evaluator.locate(variable), std::move(value), variable.range);
    ++m_state.item;
}

void Interpreter::execute(const action::Read &read)
{
    for (const Expression &variable : read.variables) {
        const CellIndex cell = m_evaluator.locate(variable);
        const Codes &datum = nextDatum();
        if (variable.isString()) {
            store(cell, {{}, datum}, variable.range);
            continue;
        }
        const std::optional<Numeral> numeral = readSignedNumeral(datum);
        if (!numeral || numeral->length != datum.size())
            refuse(Error::Syntax,
                   Message::tr("The item \"%1\" is not a number").arg(toUnicode(datum)));
        if (numeral->value.overflows())
            refuse(Error::Arithmetic, Message::tr("The result is too large"));
        store(cell, {numeral->value}, variable.range);
    }
}

void Interpreter::restore(const std::optional<Expression> &line)
{
    const ProgramLine &first =
        line ? lineNumbered(*line) : m_program.listing().area(m_state.area).front();
    if (line && !line->isLiteral())
        m_state.log.add({logKeyOf(*line), first.id.number});
    m_state.reading = {m_state.area, m_program.entryOf(first)};
}

const Codes &Interpreter::nextDatum()
{
    if (!m_state.reading || m_state.reading->area != m_state.area)
        restore({});
    for (DataCursor &at = *m_state.reading; at.site != nowhere;
         at = {at.area, m_program.at(at.site).next}) {
        const auto *data = std::get_if<action::Data>(&m_program.at(at.site).statement.action);
        if (data && at.item < data->items.size())
            return data->items[at.item++];
    }
    refuse(Error::NoLine, Message::tr("There is no more DATA in this area"));
}

void Interpreter::execute(const action::Transfer &transfer)
{
    const std::vector<CellIndex> cells = cellsOf(transfer);
    std::vector<TapeRecord> &tape = m_state.tape;
    const auto isNamed = [&](const TapeRecord &record) { return record.name == transfer.name; };
    if (transfer.isPut) {
        std::erase_if(tape, isNamed);
        if (tape.size() == mostTapeRecords)
            refuse(Error::Device,
                   Message::tr("The tape holds %1 names at most").arg(mostTapeRecords));
        TapeRecord &record = tape.emplace_back(TapeRecord{transfer.name});
        for (const CellIndex cell : cells)
            record.values.push_back(m_state.cell(cell).value);
        return;
    }

    const auto record =
        transfer.name.empty() ? tape.rbegin() : std::find_if(tape.rbegin(), tape.rend(), isNamed);
    if (record == tape.rend())
        refuse(Error::Device, Message::tr("No PUT in this run has saved that on the tape"));
    for (std::size_t i = 0; i < std::min(cells.size(), record->values.size()); ++i) {
        const Value &value = record->values[i];
        if (cells[i] == dollarCell && !value.number.isZero())
            refuse(Error::Variable, Message::tr("The tape holds a number where $ should be"));
        store(cells[i], value, statementRange());
    }
}

std::vector<CellIndex> Interpreter::cellsOf(const action::Transfer &transfer) const
{
    std::vector<CellIndex> cells;
    std::span<const Expression> bounds = transfer.variables;
    if (bounds.front().cell == dollarCell) {
        cells.push_back(dollarCell);
        bounds = bounds.subspan(1);
    }
    if (bounds.empty())
        return cells;
    const CellIndex first = m_evaluator.locate(bounds.front());
    const CellIndex last = bounds.size() == 1 ? first : m_evaluator.locate(bounds.back());
    if (last < first)
        refuse(Error::Argument, Message::tr("The last variable comes before the first"));
    for (CellIndex cell = first; cell <= last; ++cell)
        cells.push_back(cell);
    return cells;
}

void Interpreter::show(CodeView text)
{
    const Step now = moment();
    for (const Code character : text) {
        if (m_state.display.wouldScroll()) {
            emitPicture(OutputKind::Display);
            m_host.gate.spend(m_hasScrolled ? pace::scrollStep : pace::beforeScrolling);
            m_hasScrolled = true;
        }
        m_state.display.put(character, now);
    }
}

void Interpreter::emitPicture(OutputKind kind)
{
    std::string line = toUnicode(m_state.display.picture());
    if (kind == OutputKind::Text)
        line += '\n';
    m_host.outputs.write(kind, line);
}

} // namespace karakuri::pb
