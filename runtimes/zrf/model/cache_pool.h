#pragma once

#include <memory>
#include <mutex>
#include <vector>

namespace karakuri::zrf {

/// Keeps caches from one user to the next. Each is lent to one user at a time, who therefore needs
/// no locks, and none is destroyed before the pool. All must be of one type, which the pool need
/// not know.
class CachePool {
public:
    struct Return {
        CachePool *pool = nullptr;

        void operator()(void *cache) const
        {
            const std::scoped_lock lock(pool->m_mutex);
            pool->m_idle.push_back(cache);
        }
    };
    template <typename Cache>
    using Loan = std::unique_ptr<Cache, Return>;

    /// If all are out, makes another from the arguments.
    template <typename Cache, typename... Arguments>
    Loan<Cache> borrow(const Arguments &...arguments)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_idle.empty())
            m_idle.push_back(m_all.emplace_back(std::make_shared<Cache>(arguments...)).get());
        Loan<Cache> loan(static_cast<Cache *>(m_idle.back()), {this});
        m_idle.pop_back();
        return loan;
    }

private:
    std::mutex m_mutex;
    std::vector<std::shared_ptr<void>> m_all;
    std::vector<void *> m_idle;
};

} // namespace karakuri::zrf
