#include "runtimes/gmc4/syntax/assembly.h"

#include "runtimes/gmc4/syntax/notation.h"

#include <algorithm>
#include <utility>

namespace karakuri::gmc4 {

void Assembly::report(const Diagnostic &diagnostic)
{
    if (hasRoomToReport() || (diagnostic.severity == Severity::Error && !hasErrors(diagnostics)))
        diagnostics.push_back(diagnostic);
}

void Assembly::place(std::int64_t address, Nibble value, const Origin &origin)
{
    const bool exists = address >= 0 && address < loadableCells;
    const auto cell = Address(address);
    const bool fits = exists && !image[cell];
    const bool isReported = std::exchange(m_isOverflowing, !fits);
    if (fits) {
        image[cell] = value;
        origins[cell] = origin;
    } else if (isReported) {
        return;
    } else if (exists) {
        Diagnostic overlap = Diagnostic::error(
            origin.range, Message::tr("Address %1 is already in use").arg(hexAddress(cell)));
        overlap.related.push_back({origins[cell].range, Message::tr("It is filled here")});
        report(overlap);
    } else {
        error(origin.range,
              Message::tr("This does not fit: memory holds 96 nibbles, at addresses 00 to 5F"));
    }
}

int Assembly::size() const
{
    int cells = 0;
    for (const Address address : loadableAddresses) {
        const bool isVariable = origins[address].role == Role::Data && !isMusic;
        if (address >= dataStart && (!image[address] || !image[address - 1] || isVariable))
            break;
        if (image[address])
            ++cells;
    }
    return cells;
}

SourceRange Assembly::rangeOfInstruction(Address address) const
{
    SourceRange range = origins[address].range;
    if (origins[address].role != Role::Unknown)
        return range;
    const int end =
        std::min<int>(address + lengthOf(static_cast<Opcode>(*image[address])), loadableCells);
    for (int cell = address; cell < end; ++cell)
        range.end = std::max(range.end, origins[cell].range.end);
    return range;
}

Diagnostic notCode(SourceRange line)
{
    Diagnostic prose = Diagnostic::error(
        line,
        Message::tr("This line is not part of a program. A title or a remark needs a ; before it"));
    prose.fix = Fix{Message::tr("Make the line a comment"), {{{line.begin, line.begin}, "; "}}};
    return prose;
}

} // namespace karakuri::gmc4
