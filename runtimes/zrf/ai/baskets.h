#pragma once

#include "runtimes/zrf/ai/search.h"

#include <set>

namespace karakuri::zrf {

/// Purchases to make in one turn, in order.
using Basket = std::vector<Move>;

/// Suggests baskets for the root of a search, each only once.
class Baskets {
public:
    explicit Baskets(Search &search) : m_search(search), m_engine(search.engine()) {}

    /// The most promising purchases of each item, and all that looks worth its price.
    std::vector<Basket> openers();
    /// The same with one purchase more, one less, or one moved. Leaving one out may make a later
    /// one illegal, which is found out only if the basket proves good.
    std::vector<Basket> neighboursOf(const Basket &basket);
    bool isLegal(const Basket &basket);

private:
    Engine::Undo buy(const Basket &basket);
    std::span<const Shopper::Bargain> bargains(std::size_t count, std::size_t perItem);
    void addLonger(const Basket &basket, std::size_t count, std::size_t perItem,
                   ItemId only = noItem);
    void addFilled(Basket basket);
    void add(Basket basket);
    std::size_t room() const;

    Search &m_search;
    Engine &m_engine;
    MoveList m_moves;
    std::set<std::uint64_t> m_seen;
    std::vector<Basket> m_found;
};

} // namespace karakuri::zrf
