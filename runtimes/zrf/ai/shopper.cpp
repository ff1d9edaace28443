#include "runtimes/zrf/ai/shopper.h"

#include "runtimes/zrf/ai/move_order.h"

namespace karakuri::zrf {

Shopper::Shopper(const Evaluation &evaluation, Evaluator &evaluator, Player viewer)
    : m_analysis(evaluation.analysis()), m_features(evaluation.features()), m_evaluator(evaluator),
      m_attacks(evaluator.attacks()), m_viewer(viewer)
{}

std::span<const Shopper::Bargain> Shopper::shortlist(MoveSpan moves, std::size_t count,
                                                     std::size_t perItem)
{
    m_bargains.clear();
    if (moves.empty())
        return {};
    const Player buyer = moves.front().player;
    m_sign = buyer == m_viewer ? 1 : -1;
    m_attacks = m_evaluator.attacks();
    if (m_attacks && m_attacks->sideOf(buyer) > 1)
        m_attacks = nullptr;
    if (m_attacks) {
        m_side = m_attacks->sideOf(buyer);
        m_blocks.assign(m_analysis.cellCount, std::nullopt);
        m_quarry.clear();
        for (const Cell cell : m_attacks->quarry(1 - m_side))
            m_quarry.emplace_back(
                cell, m_attacks->distanceFromHunters(m_side, m_attacks->at(cell).type, cell));
        m_bestCapture = 0;
        for (const AttackMap::Attack &attack : m_attacks->attacksBy(m_side))
            m_bestCapture = std::max(m_bestCapture, attack.gain);
    }

    // An item's purchases are listed together, so its best can be kept as they go by.
    const auto isBetter = [](const Bargain &a, const Bargain &b) { return a.promise > b.promise; };
    const Move *first = nullptr;
    std::size_t earlier = 0;
    float payment = 0;
    for (const Move &move : moves) {
        if (!isShopping(move))
            continue;
        if (!first || first->item != move.item) {
            first = &move;
            earlier = m_bargains.size();
            const Rules &rules = *m_analysis.rules;
            payment = rules.currency
                          ? m_sign * m_evaluator.gainOfAdding(
                                         rules.counters[*rules.currency].slotOf(buyer), -move.price)
                          : 0;
        }
        const Bargain bargain{&move, static_cast<Score>(payment + promiseOf(move))};
        m_bargains.insert(
            std::upper_bound(m_bargains.begin() + earlier, m_bargains.end(), bargain, isBetter),
            bargain);
        m_bargains.resize(std::min(m_bargains.size(), earlier + perItem));
    }
    std::stable_sort(m_bargains.begin(), m_bargains.end(), isBetter);
    return std::span(m_bargains).first(std::min(count, m_bargains.size()));
}

float Shopper::promiseOf(const Move &move)
{
    const TypeId type = m_analysis.rules->shop[move.item].type;
    if (move.to == noCell)
        return 0;
    if (type != noType)
        return promiseOfPlacing(m_analysis.rules->newPiece(type, move.player), move.to);
    return m_attacks ? promiseOfChanging(move) : 0;
}

float Shopper::promiseOfPlacing(const Piece &piece, Cell cell)
{
    float promise = m_sign * m_evaluator.gainOfPlacing(piece, cell);
    if (!m_attacks)
        return promise;
    if (m_analysis.mobility[piece.type].obstructs) {
        if (!m_blocks[cell])
            m_blocks[cell] = promiseOfBlocking(cell);
        promise += *m_blocks[cell];
    }
    return m_analysis.rules->pieces[piece.type].layer == 0
               ? promise + promiseOfStanding(piece, cell)
               : promise;
}

/// How near a new piece would be to its quarry, and to the enemy's hunters.
float Shopper::promiseOfHunting(const Piece &piece, Cell cell)
{
    const PieceKind kind = m_analysis.kindOf(piece);
    const AttackMap::Side enemy = 1 - m_side;
    float value = 0;
    if (m_analysis.kinds[kind].isAsset) {
        value += m_evaluator.valueOf(
            m_features.exposures.at(kind, m_attacks->distanceFromHunters(enemy, piece.type, cell)));
        value += m_evaluator.valueOf(
            m_features.frontiers.at(kind, m_attacks->distanceFromArmy(enemy, cell)));
    }
    if (!m_analysis.kinds[kind].isHunter || m_quarry.empty())
        return m_sign * value;

    const std::uint8_t *distances = m_attacks->distancesFor(piece, cell);
    int least = unreachable;
    for (const auto &[target, distance] : m_quarry) {
        const Piece &victim = m_attacks->at(target);
        if (!m_analysis.mobility[piece.type].canTake(victim.type))
            continue;
        least = std::min<int>(least, distances[target]);
        if (distances[target] < distance) {
            const PieceKind prey = m_analysis.kindOf(victim);
            value += m_evaluator.valueOf(m_features.exposures.at(prey, distances[target])) -
                     m_evaluator.valueOf(m_features.exposures.at(prey, distance));
        }
    }
    value += m_evaluator.valueOf(m_features.approaches.at(kind, least));
    const float urgency = piece.owner == m_viewer ? m_urgency : 0;
    return m_sign * value + urgency * 10 * static_cast<float>(std::max(5 - least, 0));
}

/// What a new piece threatens, guards and risks there.
float Shopper::promiseOfStanding(const Piece &piece, Cell cell)
{
    const KindAnalysis &kind = m_analysis.of(piece);
    const AttackMap::Side enemy = 1 - m_side;
    const float urgency = piece.owner == m_viewer ? m_urgency : 0;
    const float position = promiseOfHunting(piece, cell);
    float threat = 0;
    float guard = 0;
    m_attacks->forEachTarget(piece, cell, noCell, [&](Cell target) {
        const Piece &other = m_attacks->at(target);
        const Mobility &mobility = m_analysis.mobility[piece.type];
        if (m_attacks->sideOf(other.owner) == enemy && mobility.canTake(other.type)) {
            const float share = m_analysis.of(other).isMobile ? 0.3F : 0.6F;
            threat += share * static_cast<float>(std::max(m_attacks->gainOf(piece, target), 0)) +
                      10 + 50 * urgency;
        }
        for (const AttackMap::Attack &attack : m_attacks->attacksBy(enemy)) {
            if (attack.to == target && !m_attacks->struckBy(m_side)[target])
                guard = std::max(
                    guard,
                    0.7F * static_cast<float>(std::min(
                               attack.gain, m_analysis.of(m_attacks->at(attack.from)).worth)));
        }
    });
    if (!m_attacks->struckBy(enemy)[cell])
        return position + threat + guard;
    const float risk = m_attacks->struckBy(m_side)[cell] ? 0.4F : 1;
    return position + 0.2F * threat + guard - risk * static_cast<float>(std::max(kind.worth, 0));
}

/// What anything on the cell would stop the enemy from taking, or let a hopper take.
float Shopper::promiseOfBlocking(Cell cell)
{
    Score saved = 0;
    for (const AttackMap::Attack &attack : m_attacks->attacksBy(1 - m_side)) {
        if (attack.gain <= saved)
            continue;
        bool isStillOpen = false;
        m_attacks->forEachTarget(m_attacks->at(attack.from), attack.from, cell,
                                 [&](Cell target) { isStillOpen |= target == attack.to; });
        saved = isStillOpen ? saved : attack.gain;
    }
    Score won = m_bestCapture;
    for (const Cell hopper : m_attacks->hoppersOf(m_side))
        won = std::max(won, bestCapture(m_attacks->at(hopper), hopper, cell));
    return 0.8F * static_cast<float>(saved) + static_cast<float>(won - m_bestCapture);
}

/// An offer that changes a piece's attributes may let it take something at once.
float Shopper::promiseOfChanging(const Move &move)
{
    const Piece before = m_attacks->at(move.to);
    if (!before.exists() || before.owner != move.player)
        return 0;
    Piece after = before;
    for (const Effect &effect : move.effects) {
        if (effect.cell == move.to && effect.kind == Effect::Kind::SetAttribute)
            after.set(effect.subject, effect.value != 0);
        else if (effect.cell == move.to && effect.kind == Effect::Kind::ChangeType)
            after = m_analysis.rules->newPiece(effect.type(), after.owner);
    }
    const float change =
        m_evaluator.gainOfPlacing(after, move.to) - m_evaluator.gainOfPlacing(before, move.to);
    const float nearer = promiseOfHunting(after, move.to) - promiseOfHunting(before, move.to);
    return m_sign * change + nearer +
           static_cast<float>(std::max(bestCapture(after, move.to, noCell) - m_bestCapture, 0));
}

Score Shopper::bestCapture(const Piece &piece, Cell cell, Cell obstacle)
{
    Score best = 0;
    m_attacks->forEachTarget(piece, cell, obstacle, [&](Cell target) {
        const Piece &victim = m_attacks->at(target);
        if (m_attacks->sideOf(victim.owner) == 1 - m_side &&
            m_analysis.mobility[piece.type].canTake(victim.type))
            best = std::max(best, m_attacks->gainOf(piece, target));
    });
    return best;
}

} // namespace karakuri::zrf
