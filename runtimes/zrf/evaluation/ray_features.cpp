#include "runtimes/zrf/evaluation/feature_builder.h"

/// The features that AttackMap finds.
namespace karakuri::zrf {

namespace {

constexpr std::size_t distanceColumns = 16;

/// Of a piece that is so many steps from a hunter: 1 beside it, and halving with every few steps.
double peril(std::size_t distance)
{
    return std::pow(0.75, static_cast<double>(distance) - 1);
}

class RayFeatures {
public:
    explicit RayFeatures(FeatureBuilder &builder)
        : m_builder(builder), m_analysis(builder.analysis), m_features(builder.features)
    {}

    void add()
    {
        addActivity();
        addThreats();
        addRoyalty();
        addPawns();
        addHunt();
    }

private:
    /// `describe(kind, key of its type, column)`. With `copies`, each kind has so many rows, which
    /// are taken as one long row.
    template <typename Describe>
    FeatureTable byKind(std::size_t columns, const Describe &describe, std::size_t copies = 1)
    {
        return m_builder.addTable(
            m_analysis.kinds.size() * copies, columns, [&](std::size_t row, std::size_t column) {
                if (const KindAnalysis &kind = m_analysis.kinds[row / copies]; kind.isContestants)
                    describe(kind, m_builder.keyOf(kind.piece.type),
                             row % copies * columns + column);
            });
    }

    /// `describe(player, column)`, likewise.
    template <typename Describe>
    FeatureTable bySide(std::size_t columns, const Describe &describe, std::size_t copies = 1)
    {
        return m_builder.addTable(2 * copies, columns, [&](std::size_t row, std::size_t column) {
            describe(m_analysis.contestants[row / copies], row % copies * columns + column);
        });
    }

    void addActivity()
    {
        m_features.mobility =
            byKind(24, [&](const KindAnalysis &kind, WeightKey type, std::size_t cells) {
                const Player owner = kind.piece.owner;
                const float prior =
                    kind.isPawn() ? 0 : std::min(static_cast<float>(kind.worth) / 12, 22.0F);
                const double usual = m_analysis.mobility[kind.piece.type].steps;
                m_builder.addTerm({"mobility", 12, prior}, owner, {type},
                                  std::sqrt(static_cast<double>(cells) + 1) - std::sqrt(usual + 1));
                m_builder.addTerm({"cells", 6}, owner, {type, cells});
            });
        m_features.control = bySide(1, [&](Player player, std::size_t) {
            m_builder.addTerm({"control", 1.5F}, player);
        });
    }

    /// The side to move will try its captures anyway, so a threat counts for more out of turn.
    void addThreats()
    {
        m_features.threats =
            byKind(4, [&](const KindAnalysis &kind, WeightKey type, std::size_t column) {
                m_builder.addTerm({"threatened", 15}, kind.piece.owner, {type, column});
            });
        m_features.raids = byKind(1, [&](const KindAnalysis &kind, WeightKey type, std::size_t) {
            const double unit = Features::stakeUnit * m_analysis.threatAccuracy;
            m_builder.addTerm({"raid", 0.08F, 0.16F, 0, 0.07F}, kind.piece.owner, {}, unit);
            m_builder.addTerm({"raid by", 0.06F}, kind.piece.owner, {type}, unit);
        });
        m_features.stakes = bySide(Features::StakeCount, [&](Player player, std::size_t stake) {
            constexpr std::array topics{Topic("largest threat", 0.08F, 0.06F, 0, -0.02F),
                                        Topic("second threat", 0.15F, 0.2F, 0, -0.15F),
                                        Topic("threat to the immobile", 0.15F, 0.25F, 0, -0.15F)};
            m_builder.addTerm(topics[stake], player, {},
                              Features::stakeUnit * m_analysis.threatAccuracy);
        });
    }

    void addRoyalty()
    {
        m_features.sieges = byKind(1, [&](const KindAnalysis &kind, WeightKey type, std::size_t) {
            m_builder.addTerm({"siege", 5, 3, 2}, kind.piece.owner, {type});
        });
        m_features.assaults = bySide(16, [&](Player player, std::size_t cells) {
            m_builder.addTerm({"assault", 0.6F, 0.6F, 0.5F}, player, {},
                              static_cast<double>(cells * cells));
            m_builder.addTerm({"assault by", 10}, player, {cells});
        });
        m_features.shelters = bySide(4, [&](Player player, std::size_t pawns) {
            m_builder.addTerm({"shelter", 8, 6, 6}, player, {}, static_cast<double>(pawns));
            m_builder.addTerm({"shelter by", 8}, player, {pawns});
        });
    }

    void addPawns()
    {
        constexpr std::size_t steps = 8;
        const auto addRunner = [&](const KindAnalysis &kind, WeightKey type, std::size_t column) {
            const Advance &advance = kind.advance;
            const double prize = advance.toWin.empty() ? advance.promotionGain : 40 * pawnScore;
            const bool isBlocked = column >= steps;
            m_builder.addTerm({"runner", 0.06F, isBlocked ? 0.05F : 0.1F, -0.03F}, kind.piece.owner,
                              {type, isBlocked},
                              prize * std::pow(0.6, static_cast<double>(column % steps)));
            m_builder.addTerm({"runner at", 20}, kind.piece.owner, {type, column});
        };
        m_features.runners = byKind(steps, addRunner, 2);
        m_features.pawns = byKind(Features::PawnFaultCount, [&](const KindAnalysis &kind,
                                                                WeightKey type, std::size_t fault) {
            const bool isRoyalGame = m_analysis.aims[kind.piece.owner].hasRoyalty;
            m_builder.addTerm({"pawn fault", 10, isRoyalGame ? -10.0F : 0}, kind.piece.owner,
                              {type, fault});
        });
        const auto addEscort = [&](Player player, std::size_t column) {
            const bool isEnemys = column >= steps;
            const auto distance = static_cast<double>(column % steps) - 3;
            m_builder.addTerm({"escort", 2, 1.5F, -1.5F}, player, {isEnemys},
                              isEnemys ? distance : -distance / 2);
        };
        m_features.escorts = bySide(steps, addEscort, 2);
    }

    void addHunt()
    {
        m_features.approaches = byKind(distanceColumns, [&](const KindAnalysis &kind,
                                                            WeightKey type, std::size_t distance) {
            const Topic topic = kind.isRoyal
                                    ? Topic("approach", 4)
                                    : Topic("approach", 3, m_analysis.isWonByHunting ? 4 : 1.5F);
            m_builder.addTerm(topic, kind.piece.owner, {type},
                              5 - std::min(static_cast<double>(distance), 10.0));
            m_builder.addTerm({"approach by", 5}, kind.piece.owner, {type, distance});
        });
        m_features.exposures = byKind(
            distanceColumns, [&](const KindAnalysis &kind, WeightKey type, std::size_t distance) {
                const Topic topic = kind.isMobile ? Topic("exposure", 0.08F, -0.08F)
                                                  : Topic("exposure", 0.2F, -0.45F);
                m_builder.addTerm(topic, kind.piece.owner, {type}, kind.worth * peril(distance));
                m_builder.addTerm({"exposure by", 5}, kind.piece.owner, {type, distance});
            });
        m_features.frontiers = byKind(
            distanceColumns, [&](const KindAnalysis &kind, WeightKey type, std::size_t distance) {
                m_builder.addTerm({"frontier", 0.15F, -0.2F}, kind.piece.owner, {type},
                                  kind.worth * std::sqrt(peril(distance)));
            });
        m_features.flights = bySide(9, [&](Player player, std::size_t cells) {
            const Topic topic =
                m_analysis.isWonByHunting ? Topic("flight", 10, 25) : Topic("flight", 10, 4, -4);
            m_builder.addTerm(topic, player, {}, std::sqrt(static_cast<double>(cells)) - 2);
            m_builder.addTerm({"flight to", 6}, player, {cells});
        });
        m_features.stragglers = bySide(distanceColumns, [&](Player player, std::size_t distance) {
            m_builder.addTerm({"straggler", 3, 14}, player, {}, static_cast<double>(distance) - 4);
        });
    }

    FeatureBuilder &m_builder;
    const RulesAnalysis &m_analysis;
    Features &m_features;
};

} // namespace

void addRayFeatures(FeatureBuilder &builder)
{
    RayFeatures(builder).add();
}

} // namespace karakuri::zrf
