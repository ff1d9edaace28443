#pragma once

#include "runtimes/core/run/machine.h"
#include "runtimes/zrf/engine/registers.h"
#include "runtimes/zrf/game/game.h"

namespace karakuri::zrf {

/// Reads a game, or rule code that is stopped in it, without changing either.
class Inspector {
public:
    /// `run` may be null. If it is, `keepsSecrets` leaves out whatever any player cannot see.
    Inspector(const Game &game, const Activation *run, bool keepsSecrets);

    std::vector<Variable> variables() const;

    /// Takes a variable, a cell for what stands on it, comparisons such as
    /// "piece = Knight and position = g1", or any ZRF condition or number.
    Result<Evaluation> evaluate(std::string_view expression) const;

private:
    void addRegisters(std::vector<Variable> &list) const;
    void addPending(std::vector<Variable> &list) const;
    void addCounters(std::vector<Variable> &list) const;
    std::string occupantsOf(Cell cell) const;
    std::optional<std::string> valueOfName(std::string_view name) const;
    std::optional<Result<Evaluation>> compare(std::string_view expression) const;
    Result<Evaluation> run(std::string_view expression) const;

    const Game &m_game;
    const Rules &m_rules;
    const Activation *m_run;
    Position m_position;
};

} // namespace karakuri::zrf
