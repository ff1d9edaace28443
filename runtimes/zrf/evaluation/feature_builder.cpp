#include "runtimes/zrf/evaluation/feature_builder.h"

namespace karakuri::zrf {

FeatureBuilder::FeatureBuilder(const RulesAnalysis &analysis, Features &features)
    : analysis(analysis), rules(*analysis.rules), features(features),
      m_cellClasses(rules.players.size())
{
    for (const PlayerInfo &player : rules.players)
        m_players.push_back(keyOfName(player.name));
    for (const PieceInfo &piece : rules.pieces)
        m_types.push_back(keyOfName(piece.name));
    for (const CellInfo &cell : rules.board.cells)
        m_cells.push_back(keyOfName(cell.name));
    for (const Symmetry &symmetry : analysis.symmetries)
        m_areSidesAlike |= symmetry.swapsSides;

    for (const Player owner : analysis.contestants) {
        std::vector<WeightKey> &classes = m_cellClasses[owner];
        classes.assign(m_cells.size(), UINT64_MAX);
        for (const Symmetry &symmetry : analysis.symmetries) {
            if (m_areSidesAlike && symmetry.players[owner] != analysis.contestants.front())
                continue;
            for (const Cell cell : rules.board.cellIds())
                classes[cell] = std::min(classes[cell], m_cells[symmetry(cell)]);
        }
    }
}

void FeatureBuilder::addTerm(const Topic &topic, Player owner,
                             std::initializer_list<WeightKey> details, double coefficient)
{
    WeightKey key = m_players[m_areSidesAlike ? analysis.contestants.front() : owner];
    for (const WeightKey detail : details)
        key = hashCombine(key, detail);
    addKeyedTerm(topic, owner, key, coefficient);
}

void FeatureBuilder::addKeyedTerm(const Topic &topic, Player owner, WeightKey key,
                                  double coefficient)
{
    if (coefficient == 0)
        return;
    key = hashCombine(topic.key, key);
    const auto [weight, isNew] =
        m_weights.try_emplace(key, static_cast<std::uint32_t>(features.priors.size()));
    if (isNew)
        features.priors.push_back({key, topic.prior, topic.spread});
    features.terms.push_back({weight->second, static_cast<float>(coefficient), owner});
}

} // namespace karakuri::zrf
