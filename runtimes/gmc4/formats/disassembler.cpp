#include "runtimes/gmc4/formats/disassembler.h"

#include "runtimes/core/language/text.h"
#include "runtimes/gmc4/syntax/flow.h"
#include "runtimes/gmc4/syntax/notation.h"

#include <set>

namespace karakuri::gmc4 {

namespace {

constexpr std::size_t labelWidth = 8;
constexpr std::size_t mostCellsOnALine = 8;

class Disassembler {
public:
    Disassembler(const Assembly &assembly, const Remarks &remarks)
        : m_image(assembly.image), m_memory(loaded(m_image)), m_starts(instructionStarts(assembly)),
          m_remarks(remarks), m_nextRemark(remarks.begin())
    {
        for (Address address = 0; address < loadableCells; ++address) {
            const Instruction instruction = decode(m_memory, address);
            const Address target = instruction.operand;
            if (m_starts[address] && instruction.opcode == Opcode::JUMP && target < loadableCells &&
                m_starts[target])
                m_targets.insert(target);
        }
    }

    std::string run()
    {
        Address expected = 0;
        for (Address address = 0; address < loadableCells;) {
            if (!m_image[address]) {
                ++address;
                continue;
            }
            writeRemarksUpTo(address);
            if (address != expected)
                writeLine({}, "org 0x" + hexAddress(address));
            expected = address = m_starts[address] ? writeInstruction(address) : writeData(address);
        }
        writeRemarksUpTo(loadableCells);
        return m_text;
    }

private:
    static std::string labelOf(Address address) { return 'L' + hexAddress(address); }

    void writeRemarksUpTo(Address address)
    {
        for (; m_nextRemark != m_remarks.end() && m_nextRemark->first <= address; ++m_nextRemark)
            m_text += m_nextRemark->second + '\n';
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
        if (const Address target = instruction.operand; instruction.opcode == Opcode::JUMP)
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
             ++address)
            cells.push_back(hexDigit(m_memory[address]));
        writeLine({}, "dn " + joined(cells, ", "));
        return address;
    }

    const Image &m_image;
    Memory m_memory;
    std::array<bool, loadableCells> m_starts;
    std::set<Address> m_targets;
    const Remarks &m_remarks;
    Remarks::const_iterator m_nextRemark;
    std::string m_text;
};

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
                (flow.reaches(static_cast<Address>(cell)) && !flow.reaches(address)))
                return false;
        }
        return true;
    };

    std::array<bool, loadableCells> starts{};
    for (Address address = 0; address < loadableCells;) {
        starts[address] = isInstruction(address);
        address += starts[address] ? lengthOf(static_cast<Opcode>(*image[address])) : 1;
    }
    return starts;
}

std::string disassemble(const Assembly &assembly, const Remarks &remarks)
{
    return Disassembler(assembly, remarks).run();
}

} // namespace karakuri::gmc4
