#include "runtimes/zrf/ai/move_order.h"

namespace karakuri::zrf {

namespace {

constexpr Score royalWorth = 20 * pawnScore;
constexpr Score mostGain = 300 * pawnScore;
constexpr std::size_t plainHistories = 1 << 14;
constexpr std::size_t followUpHistories = 1 << 17;
constexpr std::int32_t killerRank = 1 << 17;
constexpr std::int32_t purchaseRank = 1 << 19;
constexpr std::int32_t gainRank = 1 << 22;
constexpr std::int32_t hashMoveRank = 1 << 30;

} // namespace

MoveKey keyOf(const Move &move)
{
    std::uint64_t identity = packed(move.from, move.to, move.type, move.item) + move.player;
    if (!move.isSimple) {
        identity += static_cast<std::uint64_t>(move.kind) << 8;
        identity += move.segments.empty() ? 0 : std::uint64_t{move.segments.front().becomes} << 24;
        identity += move.effects.empty() ? 0
                                         : (std::uint64_t{move.effects.front().cell} << 40) +
                                               move.effects.size() * 32;
    }
    identity *= 0x9E3779B97F4A7C15;
    return std::max<MoveKey>(
        static_cast<MoveKey>((identity ^ identity >> 29) * 0xBF58476D1CE4E5B9 >> 48), 1);
}

Score gainOf(const RulesAnalysis &analysis, const Position &position, const Move &move)
{
    const auto worthOf = [&](const Piece &victim) -> Score {
        if (!victim.exists() || victim.owner == move.player)
            return 0;
        const KindAnalysis &kind = analysis.of(victim);
        return kind.isRoyal ? royalWorth : std::abs(kind.worth);
    };
    if (move.isSimple)
        return worthOf(position.at(move.to));
    std::int64_t gain = 0;
    for (const Segment &segment : move.segments) {
        if (segment.from != segment.to)
            gain += worthOf(position.at(segment.to, segment.layer));
        if (segment.from != noCell && segment.becomes != noType && move.type != noType)
            gain += analysis.of({segment.becomes, move.player}).worth -
                    analysis.of({move.type, move.player}).worth;
    }
    for (const Effect &effect : move.effects) {
        if (effect.kind == Effect::Kind::Capture)
            gain += worthOf(position.at(effect.cell, effect.layer));
    }
    return static_cast<Score>(std::clamp<std::int64_t>(gain, 0, mostGain));
}

void selectBest(std::span<RankedMove> moves, std::size_t first)
{
    std::size_t best = first;
    std::int32_t highest = moves[first].rank;
    for (std::size_t index = first + 1; index < moves.size(); ++index) {
        const bool isHigher = moves[index].rank > highest;
        best = isHigher ? index : best;
        highest = isHigher ? moves[index].rank : highest;
    }
    std::swap(moves[first], moves[best]);
}

MoveOrder::MoveOrder(const RulesAnalysis &analysis, int mostPlies)
    : m_analysis(analysis), m_killers(mostPlies), m_history(plainHistories + followUpHistories)
{}

RankedMove MoveOrder::rank(const Position &position, const Move &move, const MoveHints &hints) const
{
    RankedMove ranked{
        .move = &move, .gain = gainOf(m_analysis, position, move), .key = keyOf(move)};
    Score stake = 0;
    if (move.kind == MoveKind::Travel && move.type != noType) {
        stake = m_analysis.of({move.type, move.player}).worth;
        const CellSet *danger = ranked.gain > 0 ? hints.struck : hints.struckByPawns;
        const Score fairPrice = ranked.gain > 0 ? ranked.gain + pawnScore / 2 : 3 * pawnScore / 2;
        ranked.isRash = danger && stake > fairPrice && (*danger)[move.to];
    }
    const std::array<MoveKey, 2> &killers = m_killers[hints.ply];
    if (ranked.key == hints.hashMove)
        ranked.rank = hashMoveRank;
    else if (ranked.gain > 0)
        ranked.rank = ranked.isRash ? ranked.gain / 8 : gainRank + 16 * ranked.gain - stake;
    else if (ranked.key == killers[0] || ranked.key == killers[1])
        ranked.rank = killerRank + (ranked.key == killers[0]);
    else
        ranked.rank = unranked;
    return ranked;
}

RankedMove MoveOrder::rankPurchase(const Move &move, Score promise, const MoveHints &hints) const
{
    const MoveKey key = keyOf(move);
    if (key == hints.hashMove)
        return {&move, hashMoveRank, std::max(promise, 1), key};
    const bool isRash = promise < leastPromise;
    return {&move, (isRash ? -purchaseRank : purchaseRank) + promise, std::max(promise, 1), key,
            isRash};
}

std::array<std::size_t, 3> MoveOrder::placesOf(MoveKey key, const RecentMoves &recent)
{
    return {key % plainHistories, plainHistories + (key + recent[0] * 40503U) % followUpHistories,
            plainHistories + (key + recent[1] * 25717U + 1) % followUpHistories};
}

void MoveOrder::rankQuietMoves(std::span<RankedMove> moves, const MoveHints &hints) const
{
    for (RankedMove &ranked : moves) {
        if (ranked.rank != unranked)
            continue;
        const auto [plain, reply, followUp] = placesOf(ranked.key, hints.recent);
        ranked.rank = m_history[plain] + m_history[reply] + m_history[followUp] -
                      (ranked.isRash ? mostHistory : 0);
    }
}

void MoveOrder::reward(std::span<const RankedMove> tried, int depth, const MoveHints &hints)
{
    const RankedMove &refutation = tried.back();
    if (refutation.gain > 0)
        return;
    std::array<MoveKey, 2> &killers = m_killers[hints.ply];
    if (killers[0] != refutation.key)
        killers = {refutation.key, killers[0]};
    const int size = std::min(32 * depth * depth + 32, mostHistory / 6);
    for (const RankedMove &ranked : tried) {
        if (ranked.gain > 0)
            continue;
        const int bonus = &ranked == &refutation ? size : -size;
        // The nearer a history is to its bound, the less it moves that way.
        for (const std::size_t place : placesOf(ranked.key, hints.recent))
            m_history[place] = static_cast<std::int16_t>(m_history[place] + bonus -
                                                         m_history[place] * size / mostHistory);
    }
}

} // namespace karakuri::zrf
