#pragma once

#include "runtimes/zrf/evaluation/cell_graph.h"
#include "runtimes/zrf/evaluation/mobility.h"
#include "runtimes/zrf/evaluation/test_board.h"

namespace karakuri::zrf {

/// Where a piece on a cell can go and take, as leaps, slides and hops. It is only a likeness of the
/// rules, but it can be read in a few instructions, and for either side.
struct Rays {
    /// A part of a slide whose cells lie in one word of a cell set, in order. All the leaps into
    /// one word are a run too, which nothing blocks.
    struct Run {
        Word blockable = 0; ///< a piece on one of these cells ends the slide
        Word steps = 0;
        Word strikes = 0;
        std::uint16_t word = 0;
        std::uint16_t rest = 0; ///< how many more runs the slide has
        bool descends = false;
    };

    std::vector<Run> runs;
    std::vector<std::vector<Cell>> hops; ///< lines on which it takes the second piece, as a cannon
    std::vector<TypeId> promotions;

    /// Calls `visit(word, steps, strikes)` with the cells up to each first obstacle, and its own.
    template <typename Visit>
    void follow(const Word *obstacles, const Visit &visit) const
    {
        const Run *end = runs.data() + runs.size();
        for (const Run *run = runs.data(); run < end; ++run) {
            const Word met = obstacles[run->word] & run->blockable;
            const Word below = met ^ (met - 1);
            const Word above = ~Word{0} << (flagsInWord - 1 - std::countl_zero(met | 1));
            const Word open = run->descends ? above : below;
            visit(run->word, run->steps & open, run->strikes & open);
            if (run->rest > 0 && met != 0) [[unlikely]]
                run += run->rest;
        }
    }

    /// Calls `visit(word, 0, strikes)` with each cell beyond a screen, up to the next piece.
    template <typename Visit>
    void hop(const Word *pieces, const Visit &visit) const
    {
        for (const std::vector<Cell> &line : hops) {
            int met = 0;
            for (auto cell = line.begin(); cell != line.end() && met < 2; ++cell) {
                if (met == 1)
                    visit(*cell / flagsInWord, Word{0}, bitOf(*cell));
                met += (pieces[*cell / flagsInWord] & bitOf(*cell)) != 0;
            }
        }
    }
};

/// Finds each piece's rays by experiment when they are first wanted, since most never are.
/// It belongs to one thread at a time.
class RayCache {
public:
    RayCache(const Rules &rules, const std::vector<Mobility> &mobility);

    /// What these give lasts as long as the cache.
    const Rays &of(const Piece &piece, Cell cell)
    {
        std::unique_ptr<const Rays> &rays = varietyOf(piece).rays[cell];
        if (!rays) [[unlikely]]
            rays = findRays(piece, cell);
        return *rays;
    }
    /// By cell: the moves that the piece needs to get there on an empty board.
    const std::uint8_t *journeys(const Piece &piece, Cell cell)
    {
        Variety &variety = varietyOf(piece);
        if (variety.journeys.empty() || variety.journeys[cell].empty()) [[unlikely]]
            findJourneys(variety, piece, cell);
        return variety.journeys[cell].data();
    }

private:
    /// One owner's type, with one set of attributes. The lists are by cell.
    struct Variety {
        AttributeSet attributes = 0;
        std::vector<std::unique_ptr<const Rays>> rays;
        CellGraph steps;
        std::vector<Distances> journeys;
    };

    Variety &varietyOf(const Piece &piece)
    {
        std::vector<Variety> &varieties = m_varieties[piece.owner * m_typeCount + piece.type];
        for (Variety &variety : varieties) {
            if (variety.attributes == piece.attributes)
                return variety;
        }
        return addVariety(varieties, piece.attributes);
    }
    Variety &addVariety(std::vector<Variety> &varieties, AttributeSet attributes) const;
    std::unique_ptr<const Rays> findRays(const Piece &piece, Cell cell);
    void findJourneys(Variety &variety, const Piece &piece, Cell cell);

    const Rules &m_rules;
    std::size_t m_typeCount;
    std::vector<TypeId> m_victims; ///< by type: one that it can take
    TestBoard m_board;
    std::vector<std::vector<Variety>> m_varieties; ///< by owner, then type
};

} // namespace karakuri::zrf
