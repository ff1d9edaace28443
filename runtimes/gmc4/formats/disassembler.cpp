#include "runtimes/gmc4/formats/disassembler.h"

#include "runtimes/core/language/text.h"
#include "runtimes/gmc4/formats/dump_reader.h"
#include "runtimes/gmc4/machine/flow.h"
#include "runtimes/gmc4/syntax/notation.h"

#include <algorithm>
#include <set>

namespace karakuri::gmc4 {

namespace {

constexpr std::size_t labelWidth = 8;
constexpr std::size_t mostCellsOnALine = 8;

/// Whole lines to go before the cell at an address, or at the end.
using Comments = std::multimap<Address, std::string>;

class Disassembler {
public:
    Disassembler(const Assembly &assembly, const Comments &comments)
        : m_image(assembly.image), m_memory(loaded(m_image)), m_starts(instructionStarts(assembly)),
          m_comments(comments), m_nextComment(comments.begin())
    {
        for (const Address address : loadableAddresses) {
            const Instruction instruction = decode(m_memory, address);
            const Address target = instruction.target();
            if (m_starts[address] && instruction.opcode == Opcode::JUMP && target < loadableCells &&
                m_starts[target])
                m_targets.insert(target);
        }
    }

    std::string run()
    {
        Address expected{};
        for (const Address address : loadableAddresses) {
            if (address < expected || !m_image[address])
                continue;
            writeCommentsUpTo(address);
            if (address != expected)
                writeLine({}, "org 0x" + hexAddress(address));
            expected = m_starts[address] ? writeInstruction(address) : writeData(address);
        }
        writeCommentsUpTo(loadableCells);
        return m_text;
    }

private:
    static std::string labelOf(Address address) { return 'L' + hexAddress(address); }

    void writeCommentsUpTo(int address)
    {
        for (; m_nextComment != m_comments.end() && m_nextComment->first <= address;
             ++m_nextComment)
            m_text += m_nextComment->second + '\n';
    }

    void writeLine(std::string label, const std::string &statement)
    {
        label.resize(labelWidth, ' ');
        m_text += label + statement + '\n';
    }

    Address writeInstruction(Address address)
    {
        const Instruction instruction = decode(m_memory, address);
        std::string statement = instruction.text();
        if (const Address target = instruction.target(); instruction.opcode == Opcode::JUMP)
            statement = "JUMP " +
                        (m_targets.contains(target) ? labelOf(target) : "0x" + hexAddress(target));
        writeLine(m_targets.contains(address) ? labelOf(address) + ':' : "", statement);
        return instruction.next;
    }

    Address writeData(Address address)
    {
        std::vector<std::string> cells;
        for (; address < loadableCells && m_image[address] && !m_starts[address] &&
               cells.size() < mostCellsOnALine;
             address = Address(address + 1))
            cells.push_back(hexDigit(m_memory[address]));
        writeLine({}, "dn " + joined(cells, ", "));
        return address;
    }

    const Image &m_image;
    Memory m_memory;
    std::array<bool, loadableCells> m_starts;
    std::set<Address> m_targets;
    const Comments &m_comments;
    Comments::const_iterator m_nextComment;
    std::string m_text;
};

/// Each comment of a dump stays with the first cell of its line, or else of the next line.
Comments commentsIn(const Dump &dump, const SourceFile &source)
{
    Comments comments;
    for (const Token &token : dump.tokens) {
        const std::string_view text = source.text({token.begin, token.end});
        if (token.kind != TokenKind::Comment)
            continue;
        const Offset lineStart = source.rangeOfLine(source.lineAt(token.begin)).begin;
        const auto &origins = dump.assembly.origins;
        const auto *next = std::ranges::find_if(origins, [&](const Origin &origin) {
            return origin.role != Role::Unused && origin.range.begin >= lineStart;
        });
        comments.emplace(Address(next - origins.begin()),
                         (text.starts_with(';') ? "" : "; ") + std::string(text));
    }
    return comments;
}

} // namespace

std::array<bool, loadableCells> instructionStarts(const Assembly &assembly)
{
    const Image &image = assembly.image;
    const Flow flow = traceFlow(image);
    const auto isInstruction = [&](Address address) {
        if (const Role role = assembly.origins[address].role;
            role != Role::Unknown && role != Role::Unused)
            return role == Role::Opcode;
        if (!image[address] || (!flow.reaches(address) && address >= dataStart))
            return false;
        const int end = address + lengthOf(static_cast<Opcode>(*image[address]));
        for (int cell = address + 1; cell < end; ++cell) {
            if (cell >= loadableCells || !image[cell] ||
                (flow.reaches(Address(cell)) && !flow.reaches(address)))
                return false;
        }
        return true;
    };

    std::array<bool, loadableCells> starts{};
    for (int address = 0; address < loadableCells;) {
        starts[address] = isInstruction(Address(address));
        address += starts[address] ? lengthOf(static_cast<Opcode>(*image[address])) : 1;
    }
    return starts;
}

std::string disassemble(const Assembly &assembly)
{
    return Disassembler(assembly, {}).run();
}

std::string disassembleDump(const SourceFile &source)
{
    const Dump dump = readDump(source.text());
    return Disassembler(dump.assembly, commentsIn(dump, source)).run();
}

} // namespace karakuri::gmc4
