#include "runtimes/gmc4/machine/kit_machine.h"

#include "runtimes/core/run/gate.h"
#include "runtimes/gmc4/machine/firmware.h"
#include "runtimes/gmc4/machine/monitor.h"
#include "runtimes/gmc4/machine/processor.h"
#include "runtimes/gmc4/machine/sound.h"
#include "runtimes/gmc4/syntax/notation.h"

namespace karakuri::gmc4 {

KitMachine::KitMachine(std::shared_ptr<const KitProgram> program) : m_program(std::move(program))
{
    m_kit.memory = loaded(m_program->assembly().image);
    if (m_program->assembly().isMusic) {
        m_kit.mode = Mode::Music;
        m_kit.showsAddress = true;
        m_kit.pc = firstNote;
    }
}

Halt KitMachine::run(Host &host)
{
    switch (m_kit.mode) {
    case Mode::Monitor: break;
    case Mode::Running:
    case Mode::Stepping: return runInstructions(m_kit, host, m_program->pausesAtEndOfMemory());
    case Mode::Organ: return runOrgan(m_kit, host);
    case Mode::Music: return runMusic(m_kit, host);
    }
    return Halt::Finished;
}

Result<InterventionResult> KitMachine::intervene(const Intervention &intervention, Host &host)
{
    if (intervention.kind == Intervention::Kind::Command)
        return pressKey(m_kit, intervention.text, host);
    return assign(intervention, host.gate.steps() + 1);
}

std::unique_ptr<Machine> KitMachine::clone() const
{
    return std::make_unique<KitMachine>(*this);
}

std::vector<Frame> KitMachine::frames(std::size_t limit) const
{
    if (limit == 0 || m_kit.mode == Mode::Monitor)
        return {};
    if (m_kit.mode == Mode::Organ)
        return {{"9 RUN"}};
    const Address address = wrapped(m_kit.pc);
    const std::string next = m_kit.mode == Mode::Music ? noteName(m_kit.memory[address])
                                                       : decode(m_kit.memory, address).text();
    return {{hexAddress(address) + ' ' + next, m_program->sites()[address]}};
}

} // namespace karakuri::gmc4
