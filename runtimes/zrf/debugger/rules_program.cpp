#include "runtimes/zrf/debugger/rules_program.h"

#include "runtimes/zrf/debugger/game_machine.h"
#include "runtimes/zrf/debugger/trace_filter.h"

#include <algorithm>
#include <set>

namespace karakuri::zrf {

namespace {

bool beginsIn(const Expression &expression, SourceRange range)
{
    const SourceRange &own = expression.range;
    return (!own.isEmpty() && own.file == range.file && range.contains(own.begin)) ||
           std::ranges::any_of(expression.operands,
                               [&](const Expression &operand) { return beginsIn(operand, range); });
}

/// The outermost macro call that leads into a block, or else its first statement.
Site firstStopIn(const Code &code, const Block &block)
{
    const std::vector<CallId> calls = callsAround(code, block, block.entry);
    return calls.empty() ? code.statements[block.entry].site : code.calls[calls.front()].site;
}

} // namespace

std::unique_ptr<Machine> RulesProgram::start() const
{
    return GameMachine::create(Game::unstarted(m_rules, m_firstPosition), m_keepsSecrets);
}

const std::vector<SourceRange> &RulesProgram::sites() const
{
    return m_rules->code->sites;
}

std::vector<Site> RulesProgram::sitesIn(SourceRange range) const
{
    if (std::vector<Site> own = Program::sitesIn(range); !own.empty())
        return own;
    std::set<Site> users;
    for (const Statement &statement : m_rules->code->statements) {
        if (beginsIn(statement.argument, range))
            users.insert(statement.site);
    }
    return {users.begin(), users.end()};
}

std::vector<Site> RulesProgram::sitesNamed(std::string_view place) const
{
    const Code &code = *m_rules->code;
    std::set<Site> sites;
    for (const MacroCall &call : code.calls) {
        if (code.macros[call.name] == place)
            sites.insert(call.site);
    }
    for (const Block &block : code.blocks) {
        if ((block.type != noType && m_rules->pieces[block.type].name == place) ||
            (block.item != noItem && m_rules->shop[block.item].name == place))
            sites.insert(firstStopIn(code, block));
    }
    sites.erase(turnSite);
    return {sites.begin(), sites.end()};
}

} // namespace karakuri::zrf
