#include "runtimes/gmc4/syntax/vocabulary.h"

#include "runtimes/core/language/text.h"

#include <limits>

namespace karakuri::gmc4 {

namespace {

constexpr unsigned only(Syntax syntax)
{
    return 1U << static_cast<unsigned>(syntax);
}

constexpr unsigned mike = only(Syntax::Mike) | only(Syntax::Orange);
constexpr unsigned classic = only(Syntax::Classic) | only(Syntax::Hand);
constexpr unsigned column = only(Syntax::Column);
constexpr unsigned bespoke = only(Syntax::Bespoke);
constexpr unsigned gakken = only(Syntax::Mike) | classic | column | bespoke;
constexpr std::size_t many = std::numeric_limits<std::size_t>::max();

struct Entry {
    unsigned dialects = 0;
    Operation operation;
    Message help;

    std::string_view name() const { return split(operation.usage, ' ').front(); }
};

std::array<Message, 16> opcodeHelp()
{
    return {
        Message::tr("If a hex key is down now, A becomes that key and the flag 0. If not, A is "
                    "kept and the flag is 1. It never waits."),
        Message::tr("Shows A on the digit. The flag becomes 1."),
        Message::tr("Swaps A with B, and Y with Z. The flag becomes 1."),
        Message::tr("Swaps A with Y. The flag becomes 1."),
        Message::tr("Stores A in the data cell 50+Y. The flag becomes 1."),
        Message::tr("Loads A from the data cell 50+Y. The flag becomes 1."),
        Message::tr("Adds the data cell 50+Y to A. The flag is 1 on a carry, and otherwise 0."),
        Message::tr("A becomes the data cell 50+Y minus A. The flag is 1 on a borrow, and "
                    "otherwise 0."),
        Message::tr("Loads A with n. The flag becomes 1."),
        Message::tr("Adds n to A. The flag is 1 on a carry, and otherwise 0."),
        Message::tr("Loads Y with n. The flag becomes 1."),
        Message::tr("Adds n to Y. The flag is 1 on a carry, and otherwise 0."),
        Message::tr("Compares A with n. The flag is 0 if they are equal, and 1 if they differ."),
        Message::tr("Compares Y with n. The flag is 0 if they are equal, and 1 if they differ."),
        Message::tr("Runs the service if the flag is 1, and skips it if the flag is 0. The flag "
                    "then becomes 1, except after SIFT."),
        Message::tr("Jumps if the flag is 1, and goes on if it is 0. The flag becomes 1 either "
                    "way, so the second of two JUMPs is always taken."),
    };
}

std::array<Message, 16> serviceHelp()
{
    return {
        Message::tr("Blanks the digit."),
        Message::tr("Lights LED number Y, from 0 at the right to 6."),
        Message::tr("Puts out LED number Y, from 0 at the right to 6."),
        Message::tr("The external input of the FX-Micom R-165. On a GMC-4 it does nothing."),
        Message::tr("Inverts every bit of A."),
        Message::tr("Swaps A, B, Y and Z with A', B', Y' and Z'."),
        Message::tr("Shifts A right by one bit. The flag is 1 if A was even, and 0 if it was odd."),
        Message::tr("Plays the end sound."),
        Message::tr("Plays the error sound."),
        Message::tr("Plays a short beep."),
        Message::tr("Plays a long beep."),
        Message::tr("Plays note A: 1 to E are the white keys from a low A up to G, and 3 is C."),
        Message::tr("Waits for A+1 tenths of a second."),
        Message::tr("Shows the data cell 5E on LEDs 3 to 0, and 5F on LEDs 6 to 4."),
        Message::tr("Subtracts A from the decimal digit in the data cell 50+Y. A borrow puts 1 in "
                    "the cell below. Y then drops by 1."),
        Message::tr("Adds A to the decimal digit in the data cell 50+Y, carrying into the cells "
                    "below. Y then drops by 1."),
    };
}

std::vector<Entry> withInstructions(std::vector<Entry> entries)
{
    constexpr std::array orangeNames = {"ink", "outn", "abyz",  "ay",   "st",   "ld",
                                        "add", "sub",  "ldi",   "addi", "ldyi", "addyi",
                                        "cpi", "cpyi", "scall", "jmpf"};
    const std::array<Message, 16> help = opcodeHelp();
    for (std::size_t code = 0; code < help.size(); ++code) {
        const auto opcode = static_cast<Opcode>(code);
        const std::size_t count = lengthOf(opcode) > 1 ? 1 : 0;
        std::string operand = count == 0 ? "" : " n";
        if (opcode >= Opcode::CAL)
            operand = opcode == Opcode::CAL ? " service" : " address";
        const std::string name(nameOf(opcode));
        entries.push_back({gakken, {opcode, name + operand, count, count}, help[code]});
        entries.push_back(
            {only(Syntax::Orange), {opcode, orangeNames[code] + operand, count, count}});
    }
    entries.push_back({bespoke, {Service::DEMMinus, "DEM-"}});
    entries.push_back({bespoke, {Service::DEMPlus, "DEM+"}});
    return entries;
}

std::vector<Entry> directives()
{
    using enum Directive;
    const Message bytes = Message::tr("Stores each value as bytes, one to a cell. No byte may be "
                                      "above 15.");
    const Message nibbles = Message::tr("Stores each value in one cell.");
    const Message skip = Message::tr("Skips that many cells.");
    const Message origin = Message::tr("Goes on assembling at this address.");
    const Message other = Message::tr("Has no effect on a GMC-4 program.");
    return {
        {mike,
         {Target, "target gmc4", 1, 1},
         Message::tr("Marks the file as MikeAssembler source.")},
        {mike, {Origin, "org address, place", 1, 2}, origin},
        {classic | column, {Origin, "org address", 1, 1}},
        {bespoke, {Origin, ".org address", 1, 1}, origin},
        {mike,
         {DefaultPlace, "defaultplace name, expression", 2, 2},
         Message::tr("Says where the cells after each later org go, in terms of its address.")},
        {mike,
         {Define, "define name, value", 2, 2},
         Message::tr("Names a constant for the lines that follow.")},
        {mike,
         {Redefine, "redefine name, value", 2, 2},
         Message::tr("Changes a constant that define has named.")},
        {classic | bespoke,
         {Equate, "equ value", 1, 1},
         Message::tr("Gives this value to the label before it.")},
        {bespoke, {Equate, "= value", 1, 1}},
        {mike, {Nibbles, "datan value, ...", 1, many}, nibbles},
        {classic, {Nibbles, "dn value, ...", 1, many}, nibbles},
        {mike, {Bytes, "data value, ...", 1, many}, bytes},
        {mike, {Bytes, "datab value, ...", 1, many}, bytes},
        {mike, {Words, "dataw value, ...", 1, many}, bytes},
        {mike, {Longs, "datal value, ...", 1, many}, bytes},
        {mike, {Quads, "dataq value, ...", 1, many}, bytes},
        {mike,
         {Endianness, "endianness little|big", 1, 1},
         Message::tr("Sets the order of the bytes of dataw, datal and dataq.")},
        {mike, {Space, "space count", 1, 1}, skip},
        {classic, {Space, "ds count", 1, 1}, skip},
        {mike, {Fill, "fill count, value", 2, 2}, Message::tr("Stores the value that many times.")},
        {mike,
         {FillTo, "fillto address, value", 2, 2},
         Message::tr("Stores the value in every cell before the address.")},
        {mike,
         {Align, "align divisor, remainder", 1, 2},
         Message::tr("Skips cells until the address leaves this remainder, by default 0.")},
        {mike,
         {AlignFill, "alignfill divisor, value, remainder", 2, 3},
         Message::tr("Stores the value until the address leaves this remainder, by default 0.")},
        {mike,
         {DefaultHex, "defaulthex"},
         Message::tr("From here on, the numbers in instructions are hexadecimal.")},
        {mike, {PassLimit, "passlimit count", 1, 1}, other},
        {mike, {Ignored, "outoption option, ...", 0, many}, other},
        {bespoke, {Ignored, "#require condition", 0, many}},
        {only(Syntax::Classic),
         {Music, "mml notes", 1, 1},
         Message::tr("Stores a tune for the music mode: notes a to g and the rest r, with l for "
                     "length, o, < and > for the octave, and t for the tempo.")},
        {classic, {End, "end"}, Message::tr("Ends the source. What follows is not read.")},
        {column, {Ignored, "START"}, Message::tr("Begins a program in the Column dialect.")},
        {column, {Ignored, "END"}},
        {column, {Return, "RET"}, Message::tr("Stores JUMP FF, which starts the program over.")},
        {column,
         {Constant, "DC value, ...", 1, many},
         Message::tr("Stores each value in the next data cell, from 50.")},
    };
}

const std::vector<Entry> &entries()
{
    static const std::vector<Entry> all = withInstructions(directives());
    return all;
}

} // namespace

const Operation *operationNamed(std::string_view name, Syntax syntax)
{
    static const auto byName = [] {
        std::multimap<std::string, const Entry *> index;
        for (const Entry &entry : entries())
            index.emplace(lowerCased(entry.name()), &entry);
        return index;
    }();
    for (auto [at, end] = byName.equal_range(lowerCased(name)); at != end; ++at) {
        if ((at->second->dialects & only(syntax)) != 0)
            return &at->second->operation;
    }
    return nullptr;
}

std::vector<std::string> operationNames(Syntax syntax)
{
    std::vector<std::string> names;
    for (const Entry &entry : entries()) {
        if ((entry.dialects & only(syntax)) != 0)
            names.emplace_back(entry.name());
    }
    return names;
}

std::vector<Keyword> keywords()
{
    std::vector<Keyword> all;
    for (const Entry &entry : entries()) {
        if (!entry.help.isEmpty())
            all.push_back({std::string(entry.name()), entry.operation.usage, entry.help});
    }
    const std::array<Message, 16> help = serviceHelp();
    for (std::size_t code = 0; code < help.size(); ++code) {
        const std::string name(nameOf(static_cast<Service>(code)));
        all.push_back({name, "CAL " + name, help[code]});
    }
    return all;
}

} // namespace karakuri::gmc4
