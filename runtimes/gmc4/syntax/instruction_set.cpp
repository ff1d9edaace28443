#include "runtimes/gmc4/syntax/instruction_set.h"

#include "runtimes/core/language/text.h"
#include "runtimes/gmc4/syntax/notation.h"

namespace karakuri::gmc4 {

namespace {

using Mnemonics = std::array<std::string_view, 16>;

constexpr Mnemonics opcodeNames = {"KA",  "AO",  "CH",  "CY",  "AM",  "MA",  "M+",  "M-",
                                   "TIA", "AIA", "TIY", "AIY", "CIA", "CIY", "CAL", "JUMP"};
constexpr Mnemonics serviceNames = {"RSTO", "SETR", "RSTR", "INPT", "CMPL", "CHNG", "SIFT", "ENDS",
                                    "ERRS", "SHTS", "LONS", "SUND", "TIMR", "DSPR", "DEM-", "DEM+"};

template <typename Code>
std::optional<Code> codeNamed(const Mnemonics &names, std::string_view name)
{
    for (std::size_t code = 0; code < names.size(); ++code) {
        if (equalsIgnoringCase(names[code], name))
            return static_cast<Code>(code);
    }
    return std::nullopt;
}

} // namespace

Memory loaded(const Image &image)
{
    Memory memory;
    memory.fill(erased);
    for (const Address address : loadableAddresses)
        memory[address] = image[address].value_or(erased);
    return memory;
}

int extentOf(const Image &image)
{
    int extent = loadableCells;
    while (extent > 0 && !image[extent - 1])
        --extent;
    return extent;
}

std::string_view nameOf(Opcode opcode)
{
    return opcodeNames[static_cast<std::size_t>(opcode)];
}

std::string_view nameOf(Service service)
{
    return serviceNames[static_cast<std::size_t>(service)];
}

std::optional<Opcode> opcodeNamed(std::string_view name)
{
    return codeNamed<Opcode>(opcodeNames, name);
}

std::optional<Service> serviceNamed(std::string_view name)
{
    return codeNamed<Service>(serviceNames, name);
}

std::string Instruction::code() const
{
    return hexDigit(static_cast<int>(opcode)) + hexDigits(operand, length() - 1);
}

std::string Instruction::text() const
{
    const std::string name(nameOf(opcode));
    if (opcode == Opcode::CAL)
        return name + ' ' + std::string(nameOf(service()));
    return length() == 1 ? name : name + ' ' + hexDigits(operand, length() - 1);
}

} // namespace karakuri::gmc4
