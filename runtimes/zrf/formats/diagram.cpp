#include "runtimes/zrf/formats/diagram.h"

#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/engine/interpreter.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

constexpr Allowance allowanceForPiece{20'000'000};
constexpr std::size_t startsTried = 12;
constexpr int pictureSize = 260;

/// Those of the first grid if there is one, since others tend to hold scores and hidden state.
std::vector<Cell> cellsToDraw(const Board &board)
{
    std::vector<Cell> cells;
    for (const Cell cell : board.cellIds()) {
        if (board.cells[cell].isReal() && (board.grids.empty() || board.cells[cell].grid == 0))
            cells.push_back(cell);
    }
    return cells;
}

Rectangle boundsOf(const Board &board, const std::vector<Cell> &cells)
{
    Rectangle bounds = board.cells[cells.front()].rectangle;
    for (const Cell cell : cells) {
        const Rectangle &one = board.cells[cell].rectangle;
        bounds = {std::min(bounds.left, one.left), std::min(bounds.top, one.top),
                  std::max(bounds.right, one.right), std::max(bounds.bottom, one.bottom)};
    }
    return bounds;
}

std::vector<Cell> byDistanceFromMiddle(const Board &board, std::vector<Cell> cells)
{
    const Rectangle bounds = boundsOf(board, cells);
    const auto distance = [&](Cell cell) {
        const Rectangle &one = board.cells[cell].rectangle;
        return std::abs(one.left + one.right - bounds.left - bounds.right) +
               std::abs(one.top + one.bottom - bounds.top - bounds.bottom);
    };
    std::ranges::stable_sort(cells, {}, distance);
    return cells;
}

class Trial {
public:
    Trial(const Rules &rules, TypeId type)
        : m_rules(rules), m_type(type), m_layer(rules.pieces[type].layer),
          m_owner(rules.opponentOf(static_cast<Player>(rules.players.size() - 1))),
          m_position(rules, Position(rules)),
          m_interpreter(rules, *rules.code, m_position, allowanceForPiece)
    {}

    Movement from(Cell start, const std::vector<Cell> &cells)
    {
        const CellSet none(m_rules.board.cells.size());
        Movement movement{start, none, none};
        const TrackedPosition::Checkpoint empty = m_position.checkpoint();
        m_position.put(start, m_layer, m_rules.newPiece(m_type, m_owner));
        for (const Move &move : movesFrom(start)) {
            if (move.kind == MoveKind::Travel)
                movement.moves.insert(move.to);
        }
        for (const Cell cell : cells) {
            if (cell != start && takes(start, cell))
                movement.captures.insert(cell);
        }
        m_position.rewind(empty);
        return movement;
    }

private:
    MoveSpan movesFrom(Cell start)
    {
        m_moves.clear();
        Sink sink{.moves = &m_moves};
        for (const BlockId block : m_rules.code->pieces[m_type].moves)
            m_interpreter.interpret({block, m_owner, start}, sink);
        return m_moves.moves();
    }

    bool takes(Cell start, Cell victim)
    {
        const TrackedPosition::Checkpoint before = m_position.checkpoint();
        m_position.put(victim, m_layer, m_rules.newPiece(m_type, m_rules.opponentOf(m_owner)));
        const MoveSpan moves = movesFrom(start);
        const bool isTaken = std::ranges::any_of(moves, [&](const Move &move) {
            return capturedCells(*m_position, move) == std::vector{victim};
        });
        m_position.rewind(before);
        return isTaken;
    }

    const Rules &m_rules;
    TypeId m_type;
    Layer m_layer;
    Player m_owner;
    TrackedPosition m_position;
    Interpreter m_interpreter;
    MoveList m_moves;
};

std::string attribute(const char *name, int value)
{
    return std::string(" ") + name + "=\"" + std::to_string(value) + '"';
}

std::string circle(const Rectangle &box, int percent, const std::string &style)
{
    const int size = std::min(box.right - box.left, box.bottom - box.top);
    return "<circle" + attribute("cx", (box.left + box.right) / 2) +
           attribute("cy", (box.top + box.bottom) / 2) +
           attribute("r", std::max(size * percent / 100, 1)) +
           attribute("stroke-width", std::max(size / 12, 1)) + ' ' + style + "/>\n";
}

} // namespace

std::optional<Movement> findMovement(const Rules &rules, TypeId type)
{
    const std::vector<Cell> cells = cellsToDraw(rules.board);
    if (cells.empty() || rules.code->pieces[type].moves.empty())
        return std::nullopt;
    std::vector<Cell> starts = byDistanceFromMiddle(rules.board, cells);
    starts.resize(std::min(starts.size(), startsTried));
    try {
        Trial trial(rules, type);
        for (const Cell start : starts) {
            Movement movement = trial.from(start, cells);
            if (std::ranges::any_of(
                    cells, [&](Cell c) { return movement.moves[c] || movement.captures[c]; }))
                return movement;
        }
    } catch (const Fault &) {
        // Code that cannot cope with an empty board gets no diagram.
    }
    return std::nullopt;
}

std::string drawMovement(const Rules &rules, const Movement &movement)
{
    const std::vector<Cell> cells = cellsToDraw(rules.board);
    const Rectangle bounds = boundsOf(rules.board, cells);
    const int width = std::max(bounds.right - bounds.left, 1);
    const int height = std::max(bounds.bottom - bounds.top, 1);
    const int longer = std::max(width, height);
    std::string svg =
        R"(<svg xmlns="http://www.w3.org/2000/svg" version="1.2" baseProfile="tiny")" +
        attribute("width", std::max(pictureSize * width / longer, 1)) +
        attribute("height", std::max(pictureSize * height / longer, 1)) + " viewBox=\"" +
        std::to_string(bounds.left) + ' ' + std::to_string(bounds.top) + ' ' +
        std::to_string(width) + ' ' + std::to_string(height) + "\">\n";
    for (const Cell cell : cells) {
        const Rectangle &box = rules.board.cells[cell].rectangle;
        svg += "<rect" + attribute("x", box.left) + attribute("y", box.top) +
               attribute("width", std::max(box.right - box.left, 1)) +
               attribute("height", std::max(box.bottom - box.top, 1)) +
               attribute("stroke-width", std::max(longer / pictureSize, 1)) +
               " fill=\"#f4eee0\" stroke=\"#b8ad94\"/>\n";
    }
    for (const Cell cell : cells) {
        const Rectangle &box = rules.board.cells[cell].rectangle;
        if (cell == movement.start)
            svg += circle(box, 38, R"(fill="#ffffff" stroke="#222222")");
        if (movement.moves[cell])
            svg += circle(box, 16, R"(fill="#2a7d4f")");
        if (movement.captures[cell])
            svg += circle(box, 36, R"(fill="none" stroke="#c0392b")");
    }
    return svg + "</svg>\n";
}

} // namespace karakuri::zrf
