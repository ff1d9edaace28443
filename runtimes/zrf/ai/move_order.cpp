#include "runtimes/zrf/ai/move_order.h"

#include "runtimes/zrf/model/hashing.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

constexpr Score royalWorth = 20 * pawnScore;
constexpr std::size_t historySize = 1 << 13;
constexpr std::int32_t mostHistory = 1 << 24;
constexpr std::int64_t killerRank = std::int64_t{1} << 30;
constexpr std::int64_t gainRank = std::int64_t{1} << 40;
constexpr std::int64_t hashMoveRank = std::int64_t{1} << 60;

MoveKey keyOf(const Move &move)
{
    std::uint16_t detail = move.item;
    if (!move.segments.empty())
        detail = move.segments.front().becomes;
    const auto key = static_cast<MoveKey>(
        hashCombine(packed(move.player, static_cast<std::uint64_t>(move.kind), 0, 0),
                    packed(move.from, move.to, move.type, detail)));
    return std::max<MoveKey>(key, 1);
}

/// Ties keep the order of the list, so that every standard library searches the same tree.
void sortByRank(std::vector<RankedMove> &ranked)
{
    std::sort(ranked.begin(), ranked.end(), [](const RankedMove &a, const RankedMove &b) {
        return a.rank != b.rank ? a.rank > b.rank : a.place < b.place;
    });
}

} // namespace

MoveOrder::MoveOrder(const RulesAnalysis &analysis, int mostPlies)
    : m_analysis(analysis), m_killers(mostPlies), m_history(historySize)
{}

void MoveOrder::rank(const Position &position, MoveList &moves, MoveKey hashMove, int ply,
                     std::vector<RankedMove> &ranked) const
{
    ranked.clear();
    for (const Move &move : moves.moves()) {
        const MoveKey key = keyOf(move);
        const Score gain = gainOf(position, move);
        std::int64_t rank = m_history[key % historySize];
        if (key == hashMove)
            rank = hashMoveRank;
        else if (gain > 0)
            rank = rankOfGain(move, gain);
        else if (key == m_killers[ply][0] || key == m_killers[ply][1])
            rank = killerRank + (key == m_killers[ply][0]);
        ranked.push_back({&move, key, gain, rank, ranked.size()});
    }
    sortByRank(ranked);
}

void MoveOrder::rankGains(const Position &position, MoveList &moves,
                          std::vector<RankedMove> &ranked) const
{
    ranked.clear();
    for (const Move &move : moves.moves()) {
        if (const Score gain = gainOf(position, move); gain > 0)
            ranked.push_back({&move, 0, gain, rankOfGain(move, gain), ranked.size()});
    }
    sortByRank(ranked);
}

void MoveOrder::reward(const RankedMove &refutation, int depth, int ply)
{
    if (refutation.gain > 0)
        return;
    std::int32_t &history = m_history[refutation.key % historySize];
    history = std::min(history + depth * depth, mostHistory);
    if (m_killers[ply][0] != refutation.key)
        m_killers[ply] = {refutation.key, m_killers[ply][0]};
}

Score MoveOrder::stakeOf(const Move &move) const
{
    return move.kind == MoveKind::Travel && move.type != noType
               ? m_analysis.pieces[move.player][move.type].worth
               : 0;
}

Score MoveOrder::gainOf(const Position &position, const Move &move) const
{
    std::int64_t gain = 0;
    const auto take = [&](const Piece &victim) {
        if (victim.exists() && victim.owner != move.player) {
            const PieceAnalysis &analysis = m_analysis.of(victim);
            gain += analysis.isRoyal ? royalWorth : std::abs(analysis.worth);
        }
    };
    for (const Segment &segment : move.segments) {
        if (segment.from != segment.to)
            take(position.at(segment.to, segment.layer));
        if (segment.from != noCell && segment.becomes != noType)
            gain += m_analysis.pieces[move.player][segment.becomes].worth - stakeOf(move);
    }
    for (const Effect &effect : move.effects) {
        if (effect.kind == Effect::Kind::Capture)
            take(position.at(effect.cell, effect.layer));
    }
    return static_cast<Score>(std::clamp<std::int64_t>(gain, 0, decisiveScore / 2));
}

std::int64_t MoveOrder::rankOfGain(const Move &move, Score gain) const
{
    return gainRank + std::int64_t{gain} * 16 - stakeOf(move);
}

} // namespace karakuri::zrf
