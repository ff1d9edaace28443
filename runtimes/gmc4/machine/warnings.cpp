#include "runtimes/gmc4/machine/warnings.h"

#include "runtimes/core/language/contains.h"
#include "runtimes/gmc4/syntax/notation.h"

#include <algorithm>
#include <set>
#include <utility>

namespace karakuri::gmc4 {

namespace {

bool readsFlag(const Instruction &instruction)
{
    return instruction.opcode == Opcode::JUMP || instruction.opcode == Opcode::CAL;
}

bool isComparison(const Instruction &instruction)
{
    return instruction.opcode == Opcode::CIA || instruction.opcode == Opcode::CIY;
}

bool canClearFlag(const Instruction &instruction)
{
    using enum Opcode;
    constexpr Opcode tests[] = {KA, MPlus, MMinus, AIA, AIY, CIA, CIY};
    return contains(tests, instruction.opcode) || instruction.calls(Service::SIFT);
}

class WarningFinder {
public:
    WarningFinder(const Assembly &assembly, const Flow &flow)
        : m_assembly(assembly), m_flow(flow), m_memory(loaded(assembly.image))
    {}

    std::vector<Diagnostic> run()
    {
        if (m_assembly.size() > dataStart) {
            warn(dataStart,
                 Message::tr("The program is %1 nibbles long and runs into the data cells "
                             "from 50, where AM can overwrite it")
                     .arg(m_assembly.size()));
            m_hasEnteredData = true;
        }
        if (const Address first = firstCell(); first > 0 && first < dataStart)
            warn(first, Message::tr("A run starts at address 00, but the program starts at %1")
                            .arg(hexAddress(first)));

        for (const Address address : loadableAddresses) {
            // What follows a jump into an operand or into data is noise.
            const Role role = roleAt(address);
            if (m_flow.reaches(address) && (role == Role::Opcode || role == Role::Unknown))
                check(address, decode(m_memory, address));
        }
        return std::move(m_warnings);
    }

private:
    Role roleAt(Address address) const { return m_assembly.origins[address].role; }

    Address firstCell() const
    {
        const Image &image = m_assembly.image;
        return Address(std::ranges::find_if(image, [](auto cell) { return cell.has_value(); }) -
                       image.begin());
    }

    Diagnostic &warn(Address address, const Message &message)
    {
        return m_warnings.emplace_back(
            Diagnostic::warning(m_assembly.rangeOfInstruction(address), message));
    }

    void check(Address address, const Instruction &instruction)
    {
        const Flow::Arrivals &arrivals = m_flow.at[address];
        if (readsFlag(instruction) && !arrivals.withFlagSet && !isRepeatedJump(instruction))
            warn(address, Message::tr("This %1 never acts: its flag is always 0")
                              .arg(nameOf(instruction.opcode)));
        if (canClearFlag(instruction))
            checkTest(address, instruction);
        if (arrivals.unwrittenCell && m_reportedCells.insert(*arrivals.unwrittenCell).second) {
            warn(address, Message::tr("Cell %1 can be read here before it is written. Unless you "
                                      "key a value into it, it holds F or what was left there")
                              .arg(hexAddress(*arrivals.unwrittenCell)));
        }
        if (address + instruction.length() > dataStart && !std::exchange(m_hasEnteredData, true))
            warn(address,
                 Message::tr("This code is in the data cells from 50, where AM can overwrite it"));

        const bool isJump = instruction.opcode == Opcode::JUMP;
        if (isJump && arrivals.withFlagSet)
            checkTarget(address, instruction.target());
        if (!isJump || arrivals.withFlagClear || isCutShort(address, instruction))
            checkNext(address, instruction);
    }

    /// Two of the same are the way to jump whatever the flag is.
    bool isRepeatedJump(const Instruction &instruction) const
    {
        return instruction.opcode == Opcode::JUMP &&
               decode(m_memory, wrapped(instruction.next)).code() == instruction.code();
    }

    /// Looks for the JUMP or CAL that was meant to use the test's flag, but comes too late.
    void checkTest(Address address, const Instruction &test)
    {
        Address user = test.next;
        std::optional<Address> clobberer;
        for (; user < loadableCells && m_assembly.image[user]; user = decode(m_memory, user).next) {
            const Instruction instruction = decode(m_memory, user);
            if (readsFlag(instruction))
                break;
            // Arithmetic is done for its result too, so only the last test before a jump counts.
            if ((canClearFlag(instruction) && !isComparison(test)) || instruction.next < user)
                return;
            clobberer = clobberer.value_or(user);
        }
        if (!clobberer || user >= loadableCells || !m_assembly.image[user])
            return;

        // Clearing the way for an unconditional jump is an idiom, unless it strands the code below.
        const Instruction branch = decode(m_memory, user);
        const Address below = wrapped(branch.next);
        const bool strandsCode = branch.opcode == Opcode::JUMP && roleAt(below) == Role::Opcode &&
                                 !m_flow.reaches(below) && m_assembly.labels[below].empty() &&
                                 decode(m_memory, below).opcode != Opcode::JUMP;
        if (!isComparison(test) && !strandsCode)
            return;
        warn(user, Message::tr("This %1 does not see the flag of %2, because %3 has set it since")
                       .arg(nameOf(branch.opcode))
                       .arg(test.text())
                       .arg(decode(m_memory, *clobberer).text()))
            .related.push_back(
                {m_assembly.rangeOfInstruction(address), Message::tr("The test is here")});
    }

    /// The address of the instruction that has an operand at `address`.
    std::optional<Address> instructionAround(Address address) const
    {
        if (roleAt(address) != Role::Operand && roleAt(address) != Role::Unknown)
            return std::nullopt;
        for (int start = address - 1; start >= 0 && start >= address - 2; --start) {
            const auto before = Address(start);
            const bool isInstruction = roleAt(before) == Role::Opcode ||
                                       (roleAt(before) == Role::Unknown && m_flow.reaches(before));
            if (isInstruction && start + decode(m_memory, before).length() > address)
                return before;
        }
        return std::nullopt;
    }

    void checkTarget(Address address, Address target)
    {
        // JUMP FF is the known way to start over, and what RET stands for.
        if (target == 0xFF)
            return;
        const auto warnOfTarget = [&](const Message &message) {
            warn(address, message.arg(hexAddress(target)));
        };
        if (target >= loadableCells) {
            warnOfTarget(Message::tr(
                "Address %1 is past the end of memory, so this starts the program over"));
        } else if (const std::optional<Address> around = instructionAround(target)) {
            warn(address, Message::tr("Address %1 is in the middle of %2, which starts at %3")
                              .arg(hexAddress(target))
                              .arg(decode(m_memory, *around).text())
                              .arg(hexAddress(*around)));
        } else if (roleAt(target) == Role::Unused) {
            warnOfTarget(Message::tr("There is no code at address %1, so this runs off the end"));
        } else if (roleAt(target) == Role::Data) {
            warnOfTarget(Message::tr("Address %1 holds data, which this runs as code"));
        }
    }

    bool isCutShort(Address address, const Instruction &instruction) const
    {
        const int last = address + instruction.length() - 1;
        return last >= loadableCells || !m_assembly.image[last];
    }

    void checkNext(Address address, const Instruction &instruction)
    {
        if (isCutShort(address, instruction) || instruction.next >= loadableCells ||
            roleAt(instruction.next) == Role::Unused) {
            warn(address, Message::tr("The program can run off the end after this. To stop, jump "
                                      "to the same address for ever"));
        } else if (roleAt(instruction.next) == Role::Data) {
            warn(address, Message::tr("The program can run on from here into the data at %1")
                              .arg(hexAddress(instruction.next)));
        }
    }

    const Assembly &m_assembly;
    const Flow &m_flow;
    Memory m_memory;
    std::vector<Diagnostic> m_warnings;
    std::set<Address> m_reportedCells;
    bool m_hasEnteredData = false;
};

} // namespace

std::vector<Diagnostic> warningsFor(const Assembly &assembly, const Flow &flow)
{
    return WarningFinder(assembly, flow).run();
}

} // namespace karakuri::gmc4
