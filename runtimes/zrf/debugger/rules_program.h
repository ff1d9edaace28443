#pragma once

#include "runtimes/core/language/program.h"
#include "runtimes/zrf/model/rules.h"

namespace karakuri::zrf {

/// Compiled rules, with the position to start from, as the debugger knows them.
class RulesProgram final : public Program {
public:
    /// With `keepsSecrets`, a machine's output and variables give nothing hidden away.
    RulesProgram(std::shared_ptr<const Rules> rules, std::optional<Position> firstPosition,
                 bool keepsSecrets)
        : m_rules(std::move(rules)), m_firstPosition(std::move(firstPosition)),
          m_keepsSecrets(keepsSecrets)
    {}

    const std::shared_ptr<const Rules> &rules() const { return m_rules; }
    const std::optional<Position> &firstPosition() const { return m_firstPosition; }

    std::unique_ptr<Machine> start() const override;
    const std::vector<SourceRange> &sites() const override;
    Duration stepTime() const override { return std::chrono::milliseconds(500); }
    /// Also finds a test that a statement elsewhere uses, through a macro.
    std::vector<Site> sitesIn(SourceRange range) const override;
    /// Takes a macro, a piece or an offer.
    std::vector<Site> sitesNamed(std::string_view place) const override;

private:
    std::shared_ptr<const Rules> m_rules;
    std::optional<Position> m_firstPosition;
    bool m_keepsSecrets;
};

} // namespace karakuri::zrf
