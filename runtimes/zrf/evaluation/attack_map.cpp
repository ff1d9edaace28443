#include "runtimes/zrf/evaluation/attack_map.h"

#include "runtimes/zrf/evaluation/instructions.h"

namespace karakuri::zrf {

namespace {

/// A side with no more pieces than this is being run down.
constexpr std::size_t mostStragglers = 2;
/// With more, the loss of one matters little.
constexpr std::size_t mostAssetsGuarded = 6;
constexpr std::size_t mostAttacks = 256;
constexpr std::size_t occurrencesPerCell = 8;

void toggle(std::vector<Cell> &cells, Cell cell, bool isIn)
{
    const auto place = std::lower_bound(cells.begin(), cells.end(), cell);
    if (isIn)
        cells.insert(place, cell);
    else
        cells.erase(place);
}

void toggle(CellSet &cells, Cell cell, bool isIn)
{
    if (isIn)
        cells.insert(cell);
    else
        cells.erase(cell);
}

} // namespace

template <bool isSmall>
class AttackMap::Survey {
public:
    explicit Survey(AttackMap &map)
        : m_map(map), m_analysis(map.m_analysis), m_features(map.m_features),
          m_words(map.m_pieces.words().size()), m_next(map.m_found.data())
    {}

    std::span<const Occurrence> run()
    {
        // Pawns come first, since the others' mobility leaves out the cells that those guard.
        for (const Side side : {0, 1})
            surveyPawns(side);
        for (const Side side : {0, 1})
            surveyOthers(side);
        for (const Side side : {0, 1}) {
            weighAttacks(side);
            surveyHunt(side);
            if (!m_map.m_sides[side].assets.empty())
                surveyRaids(side);
        }
        return {m_map.m_found.data(), m_next};
    }

private:
    struct Sweep {
        int moves = 0;
        int siege = 0;
    };

    std::size_t words() const { return isSmall ? 1 : m_words; }
    void note(FeatureId feature, int amount = 1)
    {
        *m_next++ = {feature, static_cast<std::uint32_t>(amount)};
    }

    int countBoth(const Word *a, const Word *b) const
    {
        int count = 0;
        for (std::size_t word = 0; word < words(); ++word)
            count += std::popcount(a[word] & b[word]);
        return count;
    }
    bool overlap(const CellSet &a, const CellSet &b) const
    {
        Word common = 0;
        for (std::size_t word = 0; word < words(); ++word)
            common |= a.words()[word] & b.words()[word];
        return common != 0;
    }

    /// Calls `visit(word, steps, strikes)`, and on a small board just once.
    template <typename Visit>
    void follow(const Rays &rays, const Visit &visit) const
    {
        const auto followBoth = [&](const auto &each) {
            rays.follow(m_map.m_obstacles.words().data(), each);
            if (!rays.hops.empty()) [[unlikely]]
                rays.hop(m_map.m_pieces.words().data(), each);
        };
        if constexpr (isSmall) {
            Word allSteps = 0;
            Word allStrikes = 0;
            followBoth([&](std::size_t, Word steps, Word strikes) {
                allSteps |= steps;
                allStrikes |= strikes;
            });
            visit(0, allSteps, allStrikes);
        } else {
            followBoth(visit);
        }
    }

    Sweep sweep(Cell cell, Army &own, const Army &enemy, const Word *aroundRoyal)
    {
        Sweep tally;
        follow(*m_map.m_units[cell].rays, [&](std::size_t word, Word steps, Word strikes) {
            const Word victims = strikes & enemy.pieces.words()[word];
            const Word moves = (steps & ~m_map.m_pieces.words()[word]) | victims;
            own.struck.words()[word] |= strikes;
            tally.moves += std::popcount(moves & ~enemy.struckByPawns.words()[word]);
            tally.siege += std::popcount(strikes & aroundRoyal[word]);
            forEachFlag(word, victims, [&](std::uint32_t target) {
                if (own.attacks.size() < mostAttacks)
                    own.attacks.push_back({cell, Cell(target)});
            });
        });
        return tally;
    }

    const Word *aroundRoyalOf(const Army &army) const
    {
        const std::size_t row =
            army.royal == noCell ? m_map.m_units.size() : std::size_t{army.royal};
        return &m_analysis.surroundings[row * words()];
    }

    void surveyPawns(Side side)
    {
        Army &own = m_map.m_sides[side];
        const Army &enemy = m_map.m_sides[1 - side];
        own.attacks.clear();
        own.mayPromote = false;
        std::fill_n(own.struck.words().data(), words(), 0);
        for (std::size_t word = 0; word < words(); ++word) {
            forEachFlag(word, own.pawns.words()[word], [&](std::uint32_t index) {
                const auto cell = static_cast<Cell>(index);
                sweep(cell, own, enemy, aroundRoyalOf(enemy));
                own.mayPromote |= !m_map.m_units[cell].rays->promotions.empty();
                surveyLane(cell, side);
            });
        }
        std::copy_n(own.struck.words().data(), words(), own.struckByPawns.words().data());
        if (own.royal != noCell)
            note(m_features.shelters.at(side,
                                        countBoth(aroundRoyalOf(own), own.pawns.words().data())));
    }

    void surveyLane(Cell cell, Side side)
    {
        const Army &own = m_map.m_sides[side];
        const Army &enemy = m_map.m_sides[1 - side];
        const Unit &unit = m_map.m_units[cell];
        const Advance &advance = unit.analysis->advance;
        const Advance::Lane &lane = advance.lanes[cell];
        if (!overlap(lane.supporters, own.pawns))
            note(m_features.pawns.at(unit.kind, Features::Isolated));
        if (overlap(lane.ahead, own.pawns))
            note(m_features.pawns.at(unit.kind, Features::Doubled));
        if (overlap(lane.stoppers, enemy.pawns))
            return;
        const int distance = advance.toTarget()[cell];
        note(m_features.runners.at(2 * unit.kind + overlap(lane.ahead, m_map.m_pieces), distance));
        constexpr int farthestEscorted = 4;
        if (distance >= farthestEscorted || own.royal == noCell || enemy.royal == noCell)
            return;
        const std::uint8_t *distances = m_analysis.distancesFrom(cell);
        note(m_features.escorts.at(2 * side, distances[own.royal]), farthestEscorted - distance);
        note(m_features.escorts.at(2 * side + 1, distances[enemy.royal]),
             farthestEscorted - distance);
    }

    void surveyOthers(Side side)
    {
        Army &own = m_map.m_sides[side];
        const Army &enemy = m_map.m_sides[1 - side];
        const Word *aroundRoyal = aroundRoyalOf(enemy);
        int besiegers = 0;
        int siege = 0;
        for (std::size_t word = 0; word < words(); ++word) {
            forEachFlag(word, own.pieces.words()[word] & ~own.pawns.words()[word],
                        [&](std::uint32_t cell) {
                            const Unit &unit = m_map.m_units[cell];
                            const Sweep tally = sweep(Cell(cell), own, enemy, aroundRoyal);
                            if (unit.analysis->isMobile)
                                note(m_features.mobility.at(unit.kind, tally.moves));
                            if (tally.siege > 0)
                                note(m_features.sieges.at(unit.kind), tally.siege);
                            besiegers += tally.siege > 0;
                            siege += tally.siege;
                        });
        }
        if (besiegers > 1)
            note(m_features.assaults.at(side, siege));
        note(m_features.control.at(side),
             countBoth(own.struck.words().data(), own.struck.words().data()));
    }

    void weighAttacks(Side side)
    {
        Army &own = m_map.m_sides[side];
        std::erase_if(own.attacks, [&](const Attack &attack) {
            return !m_analysis.mobility[m_map.at(attack.from).type].canTake(
                m_map.at(attack.to).type);
        });
        Attack largest;
        Score second = 0;
        Score ofImmobile = 0;
        own.dearestVictim = -1;
        for (Attack &attack : own.attacks) {
            const Unit &victim = m_map.m_units[attack.to];
            const Score worth =
                victim.analysis->isRoyal ? decisiveScore / 2 : std::abs(victim.analysis->worth);
            own.dearestVictim = std::max(own.dearestVictim, worth);
            attack.gain = m_map.gainOf(m_map.at(attack.from), attack.to);
            const bool isGuarded = m_map.m_sides[1 - side].struck[attack.to];
            const bool isDearer =
                worth > m_map.m_units[attack.from].analysis->worth + pawnScore / 2;
            note(m_features.threats.at(victim.kind, (isGuarded ? 1 : 0) + (isDearer ? 2 : 0)));
            if (!victim.analysis->isMobile)
                ofImmobile = std::max(ofImmobile, attack.gain);
            if (attack.to != largest.to)
                second = std::max(second, std::min(attack.gain, largest.gain));
            if (attack.gain > largest.gain)
                largest = attack;
        }
        const auto noteStake = [&](Features::Stake stake, Score gain) {
            if (gain > 0)
                note(m_features.stakes.at(side, stake),
                     std::min(gain / Features::stakeUnit, Occurrence::mostAmount));
        };
        noteStake(Features::Largest, largest.gain);
        noteStake(Features::Second, second);
        noteStake(Features::OfImmobile, ofImmobile);
    }

    /// Of this side's prey, by the other side.
    void surveyHunt(Side side)
    {
        const Army &own = m_map.m_sides[side];
        const Army &enemy = m_map.m_sides[1 - side];
        if (own.prey.empty())
            return;
        for (const Cell hunter : enemy.hunters) {
            const Unit &unit = m_map.m_units[hunter];
            note(m_features.approaches.at(unit.kind, nearest(unit.distances, m_map.quarry(side))));
        }
        const bool isRunDown =
            own.cells.size() <= mostStragglers && enemy.cells.size() > own.cells.size();
        for (const Cell cell : own.prey) {
            const Unit &unit = m_map.m_units[cell];
            if (!unit.analysis->isRoyal)
                note(m_features.exposures.at(
                    unit.kind, m_map.distanceFromHunters(1 - side, unit.piece.type, cell)));
            else if (isRunDown && enemy.royal != noCell)
                note(m_features.stragglers.at(side, m_analysis.distancesFrom(cell)[enemy.royal]));
            if (unit.analysis->isMobile && (isRunDown || unit.analysis->isRoyal))
                note(m_features.flights.at(side, safeSteps(unit, enemy)));
        }
        for (const Cell cell : own.assets)
            note(m_features.frontiers.at(m_map.m_units[cell].kind,
                                         m_map.distanceFromArmy(1 - side, cell)));
    }

    /// Finds the best of the safe moves by which the other side could attack one of this side's
    /// assets. A piece is taken to attack the cells from which it would be attacked by its like.
    void surveyRaids(Side side)
    {
        const Army &own = m_map.m_sides[side];
        const Army &enemy = m_map.m_sides[1 - side];
        if (own.assets.size() > mostAssetsGuarded)
            return;
        const std::span<Word> landings = m_map.m_landings.words();
        Score best = 0;
        PieceKind raider = 0;
        for (const Cell hunter : enemy.hunters) {
            const Unit &unit = m_map.m_units[hunter];
            std::fill_n(landings.data(), words(), 0);
            follow(*unit.rays, [&](std::size_t word, Word steps, Word strikes) {
                const Word cells =
                    (steps & ~m_map.m_pieces.words()[word]) | (strikes & own.pieces.words()[word]);
                landings[word] |= cells & ~own.struck.words()[word];
            });
            for (const Cell asset : own.assets) {
                const Score gain = m_map.gainOf(unit.piece, asset);
                if (gain <= best ||
                    !m_analysis.mobility[unit.piece.type].canTake(m_map.at(asset).type))
                    continue;
                Word common = 0;
                follow(m_map.m_rays->of(unit.piece, asset),
                       [&](std::size_t word, Word, Word strikes) {
                           common |= strikes & landings[word];
                       });
                if (common != 0) {
                    best = gain;
                    raider = unit.kind;
                }
            }
        }
        if (best > 0)
            note(m_features.raids.at(raider),
                 std::min(best / Features::stakeUnit, Occurrence::mostAmount));
    }

    int safeSteps(const Unit &unit, const Army &enemy) const
    {
        int count = 0;
        follow(*unit.rays, [&](std::size_t word, Word steps, Word) {
            count +=
                std::popcount(steps & ~m_map.m_pieces.words()[word] & ~enemy.struck.words()[word]);
        });
        return count;
    }

    AttackMap &m_map;
    const RulesAnalysis &m_analysis;
    const Features &m_features;
    std::size_t m_words;
    Occurrence *m_next;
};

AttackMap::AttackMap(const RulesAnalysis &analysis, const Features &features)
    : m_analysis(analysis), m_features(features), m_rays(analysis.borrowRays()),
      m_sideOf(analysis.rules->players.size(), 2), m_units(analysis.rules->board.cells.size()),
      m_pieces(m_units.size()), m_obstacles(m_pieces), m_landings(m_pieces),
      m_found(occurrencesPerCell * m_units.size() + 2 * mostAttacks + 32)
{
    for (const Side side : {0, 1}) {
        m_sideOf[analysis.contestants[side]] = side;
        m_sides[side] = {m_pieces, m_pieces, m_pieces, m_pieces};
    }
}

void AttackMap::put(Cell cell, Layer layer, const Piece &before, const Piece &after)
{
    if (!m_analysis.rules->board.cells[cell].isReal())
        return;
    Unit &unit = m_units[cell];
    const auto obstructs = [&](const Piece &piece) {
        return piece.exists() && m_analysis.mobility[piece.type].obstructs;
    };
    unit.obstacles += obstructs(after) - obstructs(before);
    toggle(m_obstacles, cell, unit.obstacles > 0);
    if (layer > 0)
        return;

    enlist(cell, false);
    unit.piece = after;
    toggle(m_pieces, cell, after.exists());
    if (!after.exists())
        return;
    unit.kind = m_analysis.kindOf(after);
    unit.analysis = &m_analysis.kinds[unit.kind];
    unit.rays = unit.analysis->isContestants ? &m_rays->of(after, cell) : nullptr;
    unit.distances = unit.rays && unit.analysis->isHunter ? distancesFor(after, cell) : nullptr;
    enlist(cell, true);
}

/// Adds the piece on the cell to its army's lists, or takes it off them.
void AttackMap::enlist(Cell cell, bool isIn)
{
    const Unit &unit = m_units[cell];
    if (!unit.piece.exists() || !unit.analysis->isContestants ||
        m_analysis.rules->pieces[unit.piece.type].isDummy)
        return;
    Army &army = m_sides[m_sideOf[unit.piece.owner]];
    const KindAnalysis &kind = *unit.analysis;
    toggle(army.pieces, cell, isIn);
    toggle(army.cells, cell, isIn);
    if (kind.isPawn())
        toggle(army.pawns, cell, isIn);
    if (kind.isHunter)
        toggle(army.hunters, cell, isIn);
    if (kind.isRoyal || m_analysis.isWonByHunting)
        toggle(army.prey, cell, isIn);
    if (kind.isRoyal)
        army.royal = army.prey.empty() ? noCell : army.prey.front();
    if (kind.isAsset)
        toggle(army.assets, cell, isIn);
    if (!unit.rays->hops.empty())
        toggle(army.hoppers, cell, isIn);
    army.officers += kind.isHunter && !kind.isRoyal ? (isIn ? 1 : -1) : 0;
}

std::span<const Occurrence> AttackMap::survey()
{
    std::span<const Occurrence> found;
    if (m_units.size() <= flagsInWord)
        withBestInstructions([&] { found = Survey<true>(*this).run(); });
    else
        withBestInstructions([&] { found = Survey<false>(*this).run(); });
    return found;
}

Score AttackMap::gainOf(const Piece &attacker, Cell target) const
{
    const Unit &victim = m_units[target];
    if (!m_sides[m_sideOf[victim.piece.owner]].struck[target])
        return victim.analysis->worth;
    const KindAnalysis &kind = m_analysis.of(attacker);
    return kind.isRoyal ? 0 : victim.analysis->worth - std::max(kind.worth, 0);
}

Score AttackMap::forceOf(Side side) const
{
    Score force = 0;
    for (const Cell cell : m_sides[side].cells)
        force += std::abs(m_units[cell].analysis->worth);
    return force;
}

Score AttackMap::resistanceOf(Side side) const
{
    constexpr int farthest = 20;
    float resistance = 0;
    for (const Cell cell : m_sides[side].prey) {
        const int distance = std::min(distanceFromHunters(1 - side, at(cell).type, cell), farthest);
        resistance += 60 + 50 * std::sqrt(static_cast<float>(distance));
    }
    return static_cast<Score>(resistance);
}

int AttackMap::distanceFromHunters(Side side, TypeId victim, Cell cell) const
{
    std::uint8_t least = unreachable;
    for (const Cell hunter : m_sides[side].hunters) {
        const Unit &unit = m_units[hunter];
        if (unit.distances[cell] < least && m_analysis.mobility[unit.piece.type].canTake(victim))
            least = unit.distances[cell];
    }
    return least;
}

int AttackMap::nearest(const std::uint8_t *distances, std::span<const Cell> cells)
{
    std::uint8_t least = unreachable;
    for (const Cell cell : cells)
        least = std::min(least, distances[cell]);
    return least;
}

} // namespace karakuri::zrf
