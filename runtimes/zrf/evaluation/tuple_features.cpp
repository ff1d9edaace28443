#include "runtimes/zrf/evaluation/feature_builder.h"

#include "runtimes/zrf/model/placement.h"

/// The features of groups of cells: neighbours, and the formations that goals ask for.
namespace karakuri::zrf {

namespace {

constexpr std::size_t mostStates = 32;
constexpr std::size_t mostPatterns = 60'000;
constexpr std::size_t mostCellsForShapes = 1'024;
constexpr std::size_t longestFormation = 24;

using Offsets = std::vector<std::pair<int, int>>;

class TupleFeatures {
public:
    explicit TupleFeatures(FeatureBuilder &builder)
        : m_builder(builder), m_analysis(builder.analysis), m_tuples(builder.features.tuples),
          m_isUsed(builder.rules.board.cells.size())
    {
        m_tuples.members.resize(m_isUsed.size());
    }

    void add()
    {
        for (const Player player : m_analysis.contestants) {
            for (const Formation &formation : m_analysis.aims[player].formations)
                addFormation(player, formation);
        }
        if (m_analysis.contestants.size() != 2 || m_isUsed.size() > mostCellsForShapes)
            return;
        chooseStates();
        // The fewer things a cell can hold, the more cells can be learnt together.
        const int length = m_states.size() <= 3 ? 4 : (m_states.size() <= 5 ? 3 : 2);
        const double patterns =
            5 * static_cast<double>(m_isUsed.size()) * std::pow(m_states.size(), length);
        m_areLocal = m_states.size() <= 7 && patterns <= mostPatterns;
        for (const auto &[x, y] : Offsets{{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
            Offsets line;
            for (int index = 0; index < length; ++index)
                line.emplace_back(index * x, index * y);
            addShape(line);
        }
        // On a draughts board, only the diamond has four cells that are used.
        if (length > 2 && !addShape({{0, 0}, {1, 0}, {0, 1}, {1, 1}}))
            addShape({{0, 0}, {1, 1}, {1, -1}, {2, 0}});
    }

private:
    /// The kinds of the types that the playouts met most. Others look like empty cells.
    void chooseStates()
    {
        const Rules &rules = m_builder.rules;
        std::vector<std::size_t> sightings(m_analysis.kinds.size());
        for (const Playouts::Example &example : m_analysis.playouts.examples) {
            for (const auto &[cell, layer, piece] : placementsIn(rules, example.position)) {
                for (const Symmetry &symmetry : m_analysis.symmetries) {
                    sightings[m_analysis.kindOf({piece.type, symmetry.players[piece.owner]})] +=
                        layer == 0;
                    m_isUsed.insert(symmetry(cell));
                }
            }
            for (const Move &move : example.moves) {
                for (const Symmetry &symmetry : m_analysis.symmetries) {
                    if (move.to != noCell)
                        m_isUsed.insert(symmetry(move.to));
                }
            }
        }
        for (const KindAnalysis &kind : m_analysis.kinds) {
            if (sightings[m_analysis.kindOf(kind.piece)] > 0)
                m_states.push_back(kind.piece);
        }
        std::stable_sort(m_states.begin(), m_states.end(), [&](const Piece &a, const Piece &b) {
            return std::pair(sightings[m_analysis.kindOf(a)], a.type) >
                   std::pair(sightings[m_analysis.kindOf(b)], b.type);
        });
        m_states.insert(m_states.begin(), Piece{});
        m_states.resize(std::min(m_states.size(), mostStates - 1));
    }

    /// False if it fits nowhere.
    bool addShape(const Offsets &offsets)
    {
        std::optional<FeatureId> first;
        for (const Cell start : m_builder.rules.board.cellIds()) {
            std::vector<Cell> cells;
            for (const auto &[x, y] : offsets) {
                const Cell cell = m_analysis.geometry.shifted(start, x, y);
                if (cell != noCell && (m_isUsed[cell] || !m_areLocal))
                    cells.push_back(cell);
            }
            if (cells.size() < offsets.size())
                continue;
            if (!first || m_areLocal)
                first = addPatterns(cells);
            std::size_t stride = 1;
            for (const Cell cell : cells) {
                m_tuples.members[cell].push_back({tupleCount(), digitsForStride(stride)});
                stride *= m_states.size();
            }
            m_tuples.whenEmpty.push_back(*first);
        }
        return first.has_value();
    }

    FeatureId addPatterns(const std::vector<Cell> &cells)
    {
        const auto patterns =
            static_cast<std::size_t>(std::lround(std::pow(m_states.size(), cells.size())));
        const auto describe = [&](std::size_t, std::size_t pattern) {
            if (pattern == 0)
                return;
            for (const Player owner : m_analysis.contestants) {
                m_builder.addKeyedTerm({"shape", m_areLocal ? 12.0F : 6.0F}, owner,
                                       keyOf(cells, pattern, owner, false));
                if (m_areLocal)
                    m_builder.addKeyedTerm({"pattern", 12}, owner,
                                           keyOf(cells, pattern, owner, true));
            }
        };
        return m_builder.addTable(1, patterns, describe).first;
    }

    /// The least of the keys of its images. Unless it is local, it is the same all over the board.
    WeightKey keyOf(const std::vector<Cell> &cells, std::size_t pattern, Player owner,
                    bool isLocal) const
    {
        // Where formations are built a move at a time, it matters which side began.
        const bool maySwap = !isLocal || m_analysis.aims[owner].formations.empty();
        WeightKey least = UINT64_MAX;
        for (const Symmetry &symmetry : m_analysis.symmetries) {
            if (symmetry.swapsSides && !maySwap)
                continue;
            Geometry::Point corner{0, INT32_MAX, INT32_MAX};
            for (const Cell cell : cells) {
                const Geometry::Point &point = m_analysis.geometry.pointOf(symmetry(cell));
                corner = {0, std::min(corner.x, point.x), std::min(corner.y, point.y)};
            }
            WeightKey key = m_builder.keyOf(symmetry.players[owner]);
            std::size_t digits = pattern;
            for (const Cell cell : cells) {
                const Geometry::Point &point = m_analysis.geometry.pointOf(symmetry(cell));
                const WeightKey place = isLocal
                                            ? m_builder.keyOf(symmetry(cell))
                                            : packed(0, 0, point.x - corner.x, point.y - corner.y);
                key += hashCombine(place, keyOf(m_states[digits % m_states.size()], symmetry));
                digits /= m_states.size();
            }
            least = std::min(least, key);
        }
        return least;
    }

    WeightKey keyOf(const Piece &piece, const Symmetry &symmetry) const
    {
        return piece.exists() ? hashCombine(m_builder.keyOf(piece.type),
                                            m_builder.keyOf(symmetry.players[piece.owner]))
                              : 0;
    }

    std::uint32_t digitsForStride(std::size_t stride)
    {
        return digitsFor({stride, 0}, [&](const Piece &piece) {
            const auto state = std::find(m_states.begin(), m_states.end(), piece);
            return state == m_states.end() ? 0 : stride * (state - m_states.begin());
        });
    }

    /// A formation's feature counts the pieces that fit it and those that spoil it.
    void addFormation(Player player, const Formation &formation)
    {
        const std::size_t length = formation.places.size();
        if (length > longestFormation)
            return;
        auto [table, isNew] = m_formations.try_emplace({player, length, formation.sign});
        if (isNew) {
            table->second = m_builder.addTable(
                length + 1, length + 1, [&](std::size_t spoilers, std::size_t pieces) {
                    // Each piece multiplies the promise, up to the one that would complete it.
                    const auto missing = static_cast<double>(length - pieces);
                    const double promise =
                        pieces > 0 && spoilers == 0 ? 160 / std::pow(3.5, missing) : 0;
                    m_builder.addTerm({"formation", 0.6F, 1}, player,
                                      {length, pieces, formation.sign > 0},
                                      formation.sign * promise);
                });
        }
        for (const Formation::Place &place : formation.places) {
            const PieceKind wanted = m_analysis.kindOf({place.type, player});
            const std::uint32_t digits = digitsFor({length, wanted + 1}, [&](const Piece &piece) {
                return m_analysis.kindOf(piece) == wanted ? 1 : length + 1;
            });
            m_tuples.members[place.cell].push_back({tupleCount(), digits});
        }
        m_tuples.whenEmpty.push_back(table->second.first);
    }

    template <typename DigitOf>
    std::uint32_t digitsFor(std::pair<std::size_t, std::size_t> name, const DigitOf &digitOf)
    {
        const auto [first, isNew] = m_firstDigits.try_emplace(name, m_tuples.digits.size());
        if (isNew) {
            m_tuples.digits.push_back(0);
            for (const KindAnalysis &kind : m_analysis.kinds)
                m_tuples.digits.push_back(static_cast<std::uint16_t>(digitOf(kind.piece)));
        }
        return static_cast<std::uint32_t>(first->second);
    }

    std::uint32_t tupleCount() const
    {
        return static_cast<std::uint32_t>(m_tuples.whenEmpty.size());
    }

    FeatureBuilder &m_builder;
    const RulesAnalysis &m_analysis;
    Tuples &m_tuples;
    CellSet m_isUsed;
    std::vector<Piece> m_states;
    bool m_areLocal = false; ///< each tuple has features of its own, and not only its shape's
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> m_firstDigits;
    std::map<std::tuple<Player, std::size_t, int>, FeatureTable> m_formations;
};

} // namespace

void addTupleFeatures(FeatureBuilder &builder)
{
    TupleFeatures(builder).add();
}

} // namespace karakuri::zrf
