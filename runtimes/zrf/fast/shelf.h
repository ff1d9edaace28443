#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace karakuri::zrf {

/// Keeps things that are costly to make between one user and the next. Each is lent to one user at
/// a time, who therefore needs no locks. None is destroyed before the shelf.
template <typename Thing>
class Shelf {
public:
    struct Return {
        Shelf *shelf = nullptr;

        void operator()(Thing *thing) const
        {
            const std::scoped_lock lock(shelf->m_mutex);
            shelf->m_idle.push_back(thing);
        }
    };
    using Loan = std::unique_ptr<Thing, Return>;

    /// If all are out, makes another from the arguments.
    template <typename... Arguments>
    Loan borrow(const Arguments &...arguments)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_idle.empty())
            m_idle.push_back(m_all.emplace_back(std::make_shared<Thing>(arguments...)).get());
        Loan loan(m_idle.back(), {this});
        m_idle.pop_back();
        return loan;
    }

private:
    std::mutex m_mutex;
    std::vector<std::shared_ptr<Thing>> m_all; ///< shared, so that Thing may be incomplete here
    std::vector<Thing *> m_idle;
};

} // namespace karakuri::zrf
