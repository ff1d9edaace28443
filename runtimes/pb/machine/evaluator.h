#pragma once

#include "runtimes/core/run/machine.h"
#include "runtimes/pb/machine/state.h"
#include "runtimes/pb/syntax/syntax.h"

namespace karakuri::pb {

/// Gives expressions their values, or throws a Fault.
class Evaluator {
public:
    /// Without a host and a log it leaves no trace, and so refuses KEY and RAN#.
    explicit Evaluator(const State &state, Host *host = nullptr, RunLog *log = nullptr)
        : m_state(state), m_host(host), m_log(log)
    {}

    Value value(const Expression &expression) const;
    Decimal number(const Expression &expression) const;
    Codes text(const Expression &expression) const;
    /// Cuts off the fraction, and fails with ERR5 outside the bounds.
    int whole(const Expression &expression, int least, int most) const;
    /// Which cell a variable means.
    CellIndex locate(const Expression &variable) const;
    bool holds(const Comparison &comparison) const;

private:
    Decimal compute(const Expression &expression) const;
    Decimal arithmetic(const Expression &expression) const;
    Decimal function(const Expression &expression) const;
    Decimal random(const Expression &expression) const;
    Codes mid(const Expression &expression) const;
    const Value &read(const Expression &variable) const;
    Host &host(const Expression &expression) const;
    void spendOnSeries() const;

    const State &m_state;
    Host *m_host;
    RunLog *m_log;
};

} // namespace karakuri::pb
