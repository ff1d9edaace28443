#pragma once

#include <cstdint>
#include <limits>
#include <vector>

namespace karakuri::lisp {

/// Counts the pairs that a program makes, for COUNT, SPEAK and ERRORSET. Bindings are not counted.
class ConsCounter {
public:
    bool allows(std::uint64_t more) const { return m_total + more <= m_limit; }
    void add(std::uint64_t more) { m_total += more; }
    std::uint64_t total() const { return m_total; }
    /// Throws F1. If it is COUNT's allowance that has run out, counting stops.
    [[noreturn]] void refuse();

    void start(std::uint64_t allowance);
    void resume();
    void stop();
    std::uint64_t counted() const { return m_counted + (m_isCounting ? m_total - m_resumedAt : 0); }

    void enterErrorset(std::uint64_t allowance);
    void leaveErrorset();

private:
    static constexpr std::uint64_t unlimited = std::numeric_limits<std::int64_t>::max();

    std::uint64_t countLimit() const;
    void updateLimit();

    std::uint64_t m_total = 0;
    std::uint64_t m_limit = unlimited;
    std::uint64_t m_allowance = unlimited;
    std::uint64_t m_counted = 0; ///< before it was last resumed
    std::uint64_t m_resumedAt = 0;
    bool m_isCounting = true;
    std::vector<std::uint64_t> m_errorsetLimits{unlimited};
};

} // namespace karakuri::lisp
