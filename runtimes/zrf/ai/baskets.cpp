#include "runtimes/zrf/ai/baskets.h"

#include "runtimes/core/language/contains.h"

namespace karakuri::zrf {

namespace {

/// Of a long basket, only the last purchases are second thoughts.
constexpr std::size_t mostReconsidered = 4;

} // namespace

std::vector<Basket> Baskets::openers()
{
    addFilled({});
    addLonger({}, 16, 4);
    return std::exchange(m_found, {});
}

std::vector<Basket> Baskets::neighboursOf(const Basket &basket)
{
    addFilled(basket);
    addLonger(basket, 6, 2);
    for (std::size_t back = 1; back <= std::min(basket.size(), mostReconsidered); ++back) {
        Basket shorter = basket;
        shorter.erase(shorter.end() - static_cast<std::ptrdiff_t>(back));
        addLonger(shorter, SIZE_MAX, 3, basket[basket.size() - back].item);
        add(std::move(shorter));
    }
    return std::exchange(m_found, {});
}

bool Baskets::isLegal(const Basket &basket)
{
    if (!contains(m_search.situation().moves, basket.front()))
        return false;
    const Engine::Undo start = buy({});
    const bool isLegal = std::all_of(basket.begin(), basket.end(), [&](const Move &purchase) {
        m_engine.setShopOpen(true);
        m_search.listMoves(m_moves);
        const MoveSpan moves = m_moves.moves();
        if (std::find(moves.begin(), moves.end(), purchase) == moves.end())
            return false;
        m_engine.make(purchase);
        return true;
    });
    m_engine.unmake(start);
    return isLegal;
}

Engine::Undo Baskets::buy(const Basket &basket)
{
    const Engine::Undo start = m_engine.checkpoint();
    for (const Move &purchase : basket)
        m_search.make(purchase);
    return start;
}

std::span<const Shopper::Bargain> Baskets::bargains(std::size_t count, std::size_t perItem)
{
    m_engine.setShopOpen(true);
    m_search.listMoves(m_moves);
    m_search.staticScore();
    return m_search.worker().shopper.shortlist(m_moves.moves(), count, perItem);
}

void Baskets::addLonger(const Basket &basket, std::size_t count, std::size_t perItem, ItemId only)
{
    if (basket.size() >= room())
        return;
    const Engine::Undo start = buy(basket);
    for (const Shopper::Bargain &bargain : bargains(count, perItem)) {
        if (only == noItem ? bargain.promise < (basket.empty() ? -10 : 5)
                           : bargain.move->item != only)
            continue;
        Basket longer = basket;
        longer.push_back(*bargain.move);
        add(std::move(longer));
    }
    m_engine.unmake(start);
}

/// Goes on buying whatever looks best, for as long as that really improves the position.
void Baskets::addFilled(Basket basket)
{
    const Engine::Undo start = buy(basket);
    while (basket.size() < room()) {
        const Score before = m_search.staticScore();
        const std::span<const Shopper::Bargain> best = bargains(1, 1);
        if (best.empty() || best.front().promise <= 0)
            break;
        m_search.make(*best.front().move);
        if (m_search.staticScore() <= before)
            break;
        basket.push_back(*best.front().move);
    }
    m_engine.unmake(start);
    add(std::move(basket));
}

void Baskets::add(Basket basket)
{
    std::uint64_t contents = 0;
    for (const Move &purchase : basket)
        contents += hashOf(purchase);
    if (!basket.empty() && m_seen.insert(contents).second)
        m_found.push_back(std::move(basket));
}

std::size_t Baskets::room() const
{
    return mostActionsInTurn - std::min(m_search.situation().actionsThisTurn, mostActionsInTurn);
}

} // namespace karakuri::zrf
