#pragma once

#include "runtimes/core/language/id_range.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace karakuri::gmc4 {

enum Nibble : std::uint8_t {};
enum Address : std::uint8_t {};

/// The program area is 00-4F and the data area 50-5F. Both can be loaded and run.
inline constexpr Address dataStart{0x50};
inline constexpr int dataCells = 0x10;
inline constexpr int loadableCells = 0x60;
inline constexpr IdRange<Address> loadableAddresses(loadableCells);
/// What the keypad can reach, the registers included.
inline constexpr int memoryCells = 0x80;
/// What every cell holds after power-on.
inline constexpr Nibble erased{0xF};
inline constexpr int ledCount = 7;

constexpr Nibble lowNibble(std::int64_t value)
{
    return Nibble(value & 0xF);
}

/// The index wraps round within the data area.
constexpr Address dataCell(std::int64_t index)
{
    return Address(dataStart + (index & 0xF));
}

using Memory = std::array<Nibble, memoryCells>;
/// The cells that a program gives.
using Image = std::array<std::optional<Nibble>, loadableCells>;

/// The memory of a kit that has just been switched on and given the image.
Memory loaded(const Image &image);
/// One past the last cell that is given.
int extentOf(const Image &image);

// In the order of their codes, and under Gakken's names.
// clang-format off
enum class Opcode : std::uint8_t {
    KA, AO, CH, CY, AM, MA, MPlus, MMinus, TIA, AIA, TIY, AIY, CIA, CIY, CAL, JUMP
};
enum class Service : std::uint8_t {
    RSTO, SETR, RSTR, INPT, CMPL, CHNG, SIFT, ENDS,
    ERRS, SHTS, LONS, SUND, TIMR, DSPR, DEMMinus, DEMPlus
};
// clang-format on

std::string_view nameOf(Opcode opcode);
std::string_view nameOf(Service service);
// Names are matched in either case.
std::optional<Opcode> opcodeNamed(std::string_view name);
std::optional<Service> serviceNamed(std::string_view name);

/// In nibbles, with the operand.
constexpr int lengthOf(Opcode opcode)
{
    if (opcode < Opcode::TIA)
        return 1;
    return opcode == Opcode::JUMP ? 3 : 2;
}

/// Where a fetch from `address` really goes: past the data area, the program starts over.
constexpr Address wrapped(int address)
{
    return Address(address < loadableCells ? address : 0);
}

struct Instruction {
    Opcode opcode = Opcode::KA;
    std::uint8_t operand = 0; ///< a nibble, a service or an address
    Address next{};           ///< one past its last nibble

    int length() const { return lengthOf(opcode); }
    Service service() const { return static_cast<Service>(operand); }
    Address target() const { return Address(operand); }
    bool calls(Service wanted) const { return opcode == Opcode::CAL && service() == wanted; }
    /// Such as "F0E".
    std::string code() const;
    /// Such as "JUMP 0E".
    std::string text() const;
};

inline Instruction decode(const Memory &memory, Address address)
{
    Instruction instruction{static_cast<Opcode>(memory[address])};
    for (int nibble = 1; nibble < instruction.length(); ++nibble) {
        address = wrapped(address + 1);
        instruction.operand = static_cast<std::uint8_t>(instruction.operand << 4 | memory[address]);
    }
    instruction.next = Address(address + 1);
    return instruction;
}

} // namespace karakuri::gmc4
