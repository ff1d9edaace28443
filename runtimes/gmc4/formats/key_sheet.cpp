#include "runtimes/gmc4/formats/key_sheet.h"

#include "runtimes/core/language/text.h"
#include "runtimes/gmc4/formats/disassembler.h"
#include "runtimes/gmc4/machine/monitor.h"
#include "runtimes/gmc4/machine/sound.h"
#include "runtimes/gmc4/syntax/notation.h"

namespace karakuri::gmc4 {

namespace {

using Kind = KeyingStep::Kind;

std::vector<Message> rowOf(const KeyingStep &step)
{
    const bool isStore = step.kind == Kind::Store;
    return {Message::verbatim(isStore ? hexAddress(step.address) : ""),
            Message::verbatim(isStore ? ledPicture(step.address) : ""),
            Message::verbatim(joined(step.keys, "  ")), purposeOf(step)};
}

} // namespace

std::vector<KeyingStep> keyingSteps(const Assembly &assembly)
{
    const Memory memory = loaded(assembly.image);
    const std::array<bool, loadableCells> starts = instructionStarts(assembly);
    std::vector<KeyingStep> steps = {{Kind::GoTo, {key::reset}}};
    Address shown{};
    for (const Address address : loadableAddresses) {
        if (!assembly.image[address])
            continue;
        if (address != shown)
            steps.push_back({Kind::GoTo,
                             {hexDigit(address >> 4), hexDigit(address), key::addressSet},
                             address});
        steps.push_back({Kind::Store, {hexDigit(memory[address]), key::increment}, address});
        if (starts[address])
            steps.back().meaning = decode(memory, address).text();
        else if (assembly.origins[address].role == Role::Note)
            steps.back().meaning = noteName(memory[address]);
        shown = Address(address + 1);
    }
    steps.push_back({Kind::Start, {key::reset, assembly.isMusic ? "A" : "1", key::run}});
    return steps;
}

Message purposeOf(const KeyingStep &step)
{
    if (step.kind == Kind::Store)
        return Message::verbatim(step.meaning);
    return step.kind == Kind::Start ? Message::tr("Run it")
                                    : Message::tr("Go to %1").arg(hexAddress(step.address));
}

Report keySheet(const Assembly &assembly, std::string_view programName)
{
    Section sheet;
    // One line leaves room for a full program on one page.
    sheet.paragraphs = {
        Message::tr("Before you press a line's keys, the LEDs should show its pattern. ● is lit.")};
    sheet.columns = {Message::tr("Address"), Message::tr("LEDs"), Message::tr("Keys"),
                     Message::tr("Meaning")};
    for (const KeyingStep &step : keyingSteps(assembly))
        sheet.rows.push_back(rowOf(step));
    return {Message::tr("Key-in sheet for %1").arg(programName), {sheet}};
}

} // namespace karakuri::gmc4
