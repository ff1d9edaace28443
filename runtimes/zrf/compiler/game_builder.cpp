#include "runtimes/zrf/compiler/game_builder.h"

#include "runtimes/zrf/compiler/board_builder.h"
#include "runtimes/zrf/compiler/extension_clauses.h"
#include "runtimes/zrf/compiler/goal_compiler.h"
#include "runtimes/zrf/compiler/options.h"
#include "runtimes/zrf/compiler/piece_builder.h"
#include "runtimes/zrf/compiler/reach.h"
#include "runtimes/zrf/compiler/translation_reader.h"
#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/model/limits.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

/// Reads a game's clauses kind by kind, in the order in which they depend on each other.
class GameBuilder {
public:
    GameBuilder(CompilationUnit &unit, const Form &game, std::vector<Clause> clauses)
        : m_unit(unit), m_rules(unit.rules), m_game(game), m_clauses(std::move(clauses)),
          m_isRead(m_clauses.size()), m_board(unit), m_pieces(unit)
    {}

    void declareNames(const Settings &settings)
    {
        m_rules.layers = {""};
        m_unit.code.sites = {m_game.range()};
        eachExtension({"parameter"}, [&](Clause &c) { readParameter(m_unit, c, settings); });
        checkParameterSettings(m_unit, settings);
        eachExtension({"layers"}, [&](Clause &c) { readLayers(m_unit, c); });
        required("players", [&](Clause &c) { readPlayers(c); });
        eachExtension({"counter", "player-counter"}, [&](Clause &c) { readCounter(m_unit, c); });
        eachExtension({"currency"}, [&](Clause &c) { readCurrency(m_unit, c); });
        eachExtension({"region"}, [&](Clause &c) { declareRegion(m_unit, c); });
        required("board", [&](Clause &c) { m_board.read(c); });
        findAxes();
        each({"piece", "offer"}, [&](Clause &c) { declarePieceOrOffer(c); });
        required("turn-order", [&](Clause &c) { readTurnOrder(c); });
        each({"move-priorities"}, [&](Clause &c) { readPriorities(c); });
    }

    void compileCode()
    {
        m_rules.goalCells.assign(m_rules.players.size(), CellSet(m_rules.board.cells.size()));
        m_unit.code.royalty.resize(m_rules.players.size());
        m_pieces.compileCode();
        m_rules.moveTypes = m_unit.code.names.moveTypes.all();
        eachExtension({"region"}, [&](Clause &c) { readRegion(m_unit, c); });
        eachExtension({"turn-start", "turn-end"}, [&](Clause &c) { readTurnScript(m_unit, c); });
        eachExtension({"readout"}, [&](Clause &c) { readReadout(m_unit, c); });
        eachExtension({"badge"}, [&](Clause &c) { readBadge(m_unit, c); });
        if (!hasErrors(m_unit.expander.diagnostics()))
            m_board.finishZones();
        each({"win-condition", "loss-condition", "draw-condition", "count-condition"},
             [&](Clause &c) { compileGoalClause(m_unit, c); });
    }

    void readSetupAndDetails()
    {
        m_rules.setup = blankPosition(m_rules);
        each({"board-setup"}, [&](Clause &c) { readSetup(c); });
        for (std::size_t index = 0; index < m_clauses.size(); ++index) {
            if (!m_isRead[index])
                m_unit.attempt([&] { readDetail(m_clauses[index]); });
        }
        if (!hasErrors(m_unit.expander.diagnostics()))
            checkFairness(m_unit, m_board.sidedClauses());
    }

private:
    template <typename Reader>
    void each(Keywords keywords, const Reader &read)
    {
        for (std::size_t index = 0; index < m_clauses.size(); ++index) {
            if (!m_clauses[index].isAbout(keywords))
                continue;
            m_isRead[index] = true;
            Clause clause = m_clauses[index];
            m_unit.attempt([&] { read(clause); });
        }
    }

    template <typename Reader>
    void eachExtension(Keywords keywords, const Reader &read)
    {
        if (m_rules.isExtended)
            each(keywords, read);
    }

    /// Reads the last such clause. Nothing else makes sense without it.
    template <typename Reader>
    void required(std::string_view keyword, const Reader &read)
    {
        std::optional<Clause> last;
        each({keyword}, [&](Clause &clause) { last = clause; });
        if (!last || last->atEnd())
            throw FatalError{errorAt(m_game, Message::tr("This game has no (%1 …)").arg(keyword))};
        try {
            read(*last);
        } catch (CompileError &error) {
            throw FatalError{std::move(error.diagnostic)};
        }
    }

    void readPlayers(Clause &clause)
    {
        while (!clause.atEnd()) {
            const Form &name = clause.takeName();
            if (m_unit.declare(space::players, name) == m_rules.players.size())
                m_rules.players.push_back(
                    {std::string(name.text), name.text.starts_with('?'), true});
        }
    }

    void declarePieceOrOffer(Clause &clause)
    {
        if (clause.keyword() == "piece")
            m_pieces.declarePiece(clause);
        else if (m_rules.isExtended)
            m_pieces.declareOffer(clause);
        else
            m_unit.skipUnknown(clause);
    }

    void findAxes()
    {
        for (const std::string &name : m_unit.code.names.dimensions.all()) {
            std::vector<int> &axes = m_unit.code.axes.emplace_back();
            for (const Grid &grid : m_rules.board.grids) {
                const auto found = std::ranges::find(grid.dimensions, name, &Dimension::name);
                axes.push_back(found == grid.dimensions.end()
                                   ? -1
                                   : static_cast<int>(found - grid.dimensions.begin()));
            }
        }
    }

    void readTurnOrder(Clause &clause)
    {
        m_unit.code.sites[turnSite] = clause.form().range();
        while (!clause.atEnd()) {
            if (clause.accept("repeat"))
                m_rules.repeatFrom = static_cast<std::uint16_t>(m_rules.turns.size());
            else
                m_rules.turns.push_back(readTurn(m_unit.expander.open(clause.take()).fromStart()));
            if (m_rules.turns.size() > limit::turns)
                throw CompileError{errorAt(
                    clause.head(), Message::tr("There are more than %1 turns").arg(limit::turns))};
        }
        if (m_rules.repeatFrom == m_rules.turns.size())
            throw CompileError{errorAt(clause.head(), Message::tr("No turn follows repeat"))};
    }

    Turn readTurn(Clause &clause)
    {
        Turn turn;
        turn.chooser = turn.mover = m_unit.lookUp(space::players, clause.take());
        m_rules.players[turn.chooser].isNeutral = false;
        if (clause.rest().size() > 1 ||
            (!clause.atEnd() && m_unit.code.names.players.contains(clause.peek().text)))
            turn.mover = m_unit.lookUp(space::players, clause.take());
        if (!clause.atEnd())
            turn.moveType = m_unit.moveTypeOf(clause.takeName());
        clause.finish();
        return turn;
    }

    void readPriorities(Clause &clause)
    {
        m_unit.code.priorities.clear();
        m_unit.code.prioritiesRange = clause.form().range();
        while (!clause.atEnd())
            m_unit.code.priorities.push_back(m_unit.moveTypeOf(clause.takeName()));
    }

    void readSetup(Clause &clause)
    {
        m_unit.forEachIn(clause, [&](Clause &army) {
            const Player owner = m_unit.lookUp(space::players, army.fromStart().take());
            m_unit.forEachIn(army, [&](Clause &places) {
                place(m_rules.newPiece(m_unit.lookUp(space::pieces, places.fromStart().take()),
                                       owner),
                      places);
            });
        });
    }

    void place(const Piece &piece, Clause &places)
    {
        Position &setup = m_rules.setup;
        while (!places.atEnd()) {
            if (places.accept("off")) {
                const Form &amount = places.take();
                const std::optional<Number> total = calculate(
                    Operator::Add, setup.pool(piece.owner, piece.type), m_unit.constant(amount));
                if (!total || *total < 0)
                    throw CompileError{
                        errorAt(amount, Message::tr("A pool cannot hold this many pieces"))};
                setup.setPool(piece.owner, piece.type, *total);
            } else if (const Cell cell = m_unit.lookUp(space::cells, places.take());
                       !m_rules.board.cells[cell].isKilled) {
                setup.put(cell, m_rules.pieces[piece.type].layer, piece);
            }
        }
    }

    void readDetail(Clause &clause)
    {
        static const std::map<std::string_view, std::string Rules::*> prose = {
            {"description", &Rules::description},
            {"history", &Rules::history},
            {"strategy", &Rules::strategy}};

        const std::string_view keyword = clause.keyword();
        if (optionNameOf(clause)) {
            readOption(m_unit, clause);
        } else if (prose.contains(keyword)) {
            m_rules.*prose.at(keyword) = clause.takeProse();
        } else if (keyword.ends_with("-sound") || keyword == "music") {
            m_rules.sounds[std::string(keyword)] = clause.takeString();
        } else if (keyword == "solution") {
            m_rules.solution = clause.takeString();
        } else if (keyword == "engine") {
            m_rules.engine = clause.takeString();
            m_unit.expander.report(warningAt(
                clause.form(), Message::tr("This game needs the Windows plug-in %1, which is never "
                                           "loaded. Its board can be shown, but not played")
                                   .arg(m_rules.engine)));
        } else {
            m_unit.skipUnknown(clause);
        }
    }

    CompilationUnit &m_unit;
    Rules &m_rules;
    Form m_game;
    std::vector<Clause> m_clauses;
    std::vector<bool> m_isRead;
    BoardBuilder m_board;
    PieceBuilder m_pieces;
};

} // namespace

std::shared_ptr<const Rules> buildGame(Expander &expander, const Catalogue &catalogue,
                                       std::size_t entry, const Settings &settings,
                                       std::vector<NamedFile> &images)
{
    CompilationUnit unit(expander);
    Rules &rules = unit.rules;
    rules.isExtended = catalogue.isExtended();
    rules.menu = catalogue.menu();
    rules.title = rules.menu[entry];

    GameBuilder builder(unit, catalogue.formOf(entry), catalogue.clausesOf(entry));
    try {
        builder.declareNames(settings);
        builder.compileCode();
        builder.readSetupAndDetails();
    } catch (Fault &fault) {
        throw FatalError{std::move(fault.diagnostic)};
    }
    if (hasErrors(expander.diagnostics()))
        return nullptr;

    if (unit.code.testsThreats)
        unit.code.reach = findReach(rules, unit.code);
    images = std::move(unit.images);
    rules.translations = readTranslations(expander);
    rules.sources = expander.sources();
    rules.code = std::make_shared<const Code>(std::move(unit.code));
    return std::make_shared<const Rules>(std::move(rules));
}

} // namespace karakuri::zrf
