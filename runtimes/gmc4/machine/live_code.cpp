#include "runtimes/gmc4/machine/live_code.h"

#include "runtimes/gmc4/machine/sound.h"

namespace karakuri::gmc4 {

namespace {

/// Given by the source, or written since, and not wiped by a hard reset.
bool isInUse(const Kit &kit, const Assembly &assembly, Address address)
{
    return kit.written.cells[address] != 0 || assembly.image[address] == kit.memory[address];
}

} // namespace

std::vector<CodeLine> liveCode(const Kit &kit, const Assembly &assembly)
{
    const Memory assembled = loaded(assembly.image);
    const Address pc = wrapped(kit.pc);
    const bool isRunningCode = kit.mode == Mode::Running || kit.mode == Mode::Stepping;
    const auto isCode = [&](Address address) {
        const Role role = assembly.origins[address].role;
        if (isRunningCode && address >= pc && (address == pc || pc >= dataStart))
            return true;
        if (role == Role::Data || role == Role::Note)
            return false;
        return address < dataStart || role != Role::Unused;
    };

    std::vector<CodeLine> lines;
    for (int at = 0; at < loadableCells;) {
        const auto address = Address(at);
        const Instruction instruction = decode(kit.memory, address);
        const bool hidesPc = isRunningCode && address < pc && pc < address + instruction.length();
        CodeLine line{address, instruction.code(), instruction.text()};
        if (!isCode(address) || hidesPc) {
            line.code.resize(1);
            line.text = "dn " + line.code;
            if (assembly.origins[address].role == Role::Note)
                line.text += " ; " + noteName(kit.memory[address]);
        }
        for (std::size_t nibble = 0; nibble < line.code.size(); ++nibble) {
            const Address cell = wrapped(at + static_cast<int>(nibble));
            line.isChanged = line.isChanged || kit.memory[cell] != assembled[cell];
        }

        const bool isListed = address == pc || isInUse(kit, assembly, address);
        at += isListed ? static_cast<int>(line.code.size()) : 1;
        if (isListed)
            lines.push_back(std::move(line));
    }
    return lines;
}

Assembly programInMemory(const Kit &kit, const Assembly &assembly)
{
    Assembly program;
    for (const Address address : loadableAddresses) {
        if (isInUse(kit, assembly, address))
            program.place(address, kit.memory[address], {Role::Unknown});
    }
    return program;
}

} // namespace karakuri::gmc4
