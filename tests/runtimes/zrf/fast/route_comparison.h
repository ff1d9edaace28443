#pragma once

#include "runtimes/zrf/model/allowance.h"

#include <random>
#include <string>

namespace karakuri::zrf {
struct Rules;
}

namespace karakuri::test {

/// Plays the same random games by both routes, taking a move back now and then, and all at the end.
class RouteComparison {
public:
    /// The routes spend the allowance at different rates, so play stops if either runs out.
    explicit RouteComparison(const zrf::Rules &rules, const zrf::Allowance &allowance = {})
        : m_rules(rules), m_allowance(allowance)
    {}

    /// What first differed, if anything did.
    std::string playFor(int plies);

    int plies() const { return m_plies; }
    /// How the rules' own code last failed, if it did.
    const std::string &fault() const { return m_fault; }

private:
    struct Side;

    void playGame(int plies);
    template <typename Work>
    void advance(Side &side, const Work &work);
    bool agree(const Side &fast, const Side &plain);

    const zrf::Rules &m_rules;
    const zrf::Allowance m_allowance;
    std::mt19937 m_random{1972};
    int m_plies = 0;
    bool m_isInterrupted = false;
    std::string m_difference;
    std::string m_fault;
};

} // namespace karakuri::test
