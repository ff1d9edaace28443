#include "runtimes/zrf/debugger/inspector.h"

#include "runtimes/core/language/text.h"
#include "runtimes/zrf/compiler/expression_compiler.h"
#include "runtimes/zrf/engine/fault.h"
#include "runtimes/zrf/game/fast_engine.h"
#include "runtimes/zrf/game/notation.h"
#include "runtimes/zrf/model/placement.h"
#include "runtimes/zrf/model/traits.h"

namespace karakuri::zrf {

namespace {

constexpr Allowance allowanceForExpression{2'000'000};
constexpr std::string_view unset = "-";

std::string truthOf(bool value)
{
    return value ? "true" : "false";
}

Position seenByAll(const Game &game)
{
    Position position = game.position();
    const Rules &rules = game.rules();
    for (Player player = 0; rules.hidesPieces && player < rules.players.size(); ++player) {
        const Position seen = game.view(player).position;
        for (const Placement &placed : placementsIn(rules, position))
            position.put(placed.cell, placed.layer, seen.at(placed.cell, placed.layer));
        position.setTurnState({.turn = position.turnState().turn});
    }
    return position;
}

} // namespace

Inspector::Inspector(const Game &game, const Activation *run, bool keepsSecrets)
    : m_game(game), m_rules(game.rules()), m_run(run), m_position(run            ? run->position
                                                                  : keepsSecrets ? seenByAll(game)
                                                                                 : game.position())
{}

std::vector<Variable> Inspector::variables() const
{
    std::vector<Variable> list;
    if (m_run) {
        addRegisters(list);
        addPending(list);
    }
    list.push_back({"player", m_rules.players[m_rules.turnOf(m_position).chooser].name});
    list.push_back({"ply", std::to_string(m_game.plyCount())});
    if (const std::optional<Outcome> &outcome = m_game.outcome())
        list.push_back({"result", resultWord(m_rules, *outcome), describe(m_rules, *outcome)});
    addCounters(list);
    return list;
}

Result<Evaluation> Inspector::evaluate(std::string_view expression) const
{
    expression = trimmed(expression);
    if (const std::optional<std::string> text = valueOfName(expression))
        return Evaluation{*text, *text != "false" && *text != "0" && *text != unset};
    if (std::optional<Result<Evaluation>> comparison = compare(expression))
        return *comparison;
    return run(expression);
}

void Inspector::addRegisters(std::vector<Variable> &list) const
{
    const Registers &registers = m_run->registers;
    const Names &names = m_rules.code->names;
    const Cursors &cursors = registers.cursors;
    const auto addCell = [&](const char *name, Cell cell) {
        if (cell == noCell)
            return list.push_back({name, std::string(unset)});
        const std::string occupants = occupantsOf(cell);
        list.push_back({name, m_rules.nameOf(cell),
                        occupants == unset ? Message::tr("empty") : Message::verbatim(occupants)});
    };
    if (const TypeId type = registers.block->type; type != noType)
        list.push_back({"piece", m_rules.pieces[type].name,
                        Message::verbatim(m_rules.players[registers.mover].name)});
    addCell("position", registers.start);
    addCell("cursor", cursors.cursor);
    addCell("mark", cursors.mark);
    addCell("from", cursors.from);
    addCell("to", cursors.to);

    for (std::size_t flag = 0; flag < names.flags.size(); ++flag)
        list.push_back({names.flags[flag], truthOf(registers.flags[flag]), Message::tr("a flag")});
    for (std::size_t flag = 0; flag < names.positionFlags.size(); ++flag) {
        std::vector<std::string> cells;
        for (std::size_t cell = 0; cell < registers.positionFlags.size(); ++cell) {
            if ((registers.positionFlags[cell] >> flag & 1) != 0)
                cells.push_back(names.cells[cell]);
        }
        list.push_back({names.positionFlags[flag],
                        cells.empty() ? std::string(unset) : joined(cells, " "),
                        Message::tr("where this position flag is set")});
    }
    for (std::size_t index = 0; index < names.attributes.size(); ++index) {
        list.push_back({names.attributes[index], truthOf(m_position.at(cursors.cursor).has(index)),
                        Message::tr("an attribute of the piece under the cursor")});
    }
    for (std::size_t index = 0; index < names.variables.size(); ++index)
        list.push_back({names.variables[index], std::to_string(registers.variables[index])});
}

void Inspector::addPending(std::vector<Variable> &list) const
{
    const Registers &registers = m_run->registers;
    Move soFar = registers.pending;
    if (!registers.isActing) {
        soFar.kind = MoveKind::Change;
        soFar.player = registers.mover;
        soFar.type = registers.block->type;
        soFar.to = registers.start;
    }
    const bool isBlank = soFar.segments.empty() && soFar.effects.empty();
    list.push_back({"pending", isBlank ? std::string(unset) : writeMove(m_rules, m_position, soFar),
                    Message::tr("what the move holds so far")});
}

void Inspector::addCounters(std::vector<Variable> &list) const
{
    for (const Counter &counter : m_rules.counters) {
        for (Player player = 0; player < (counter.isPerPlayer ? m_rules.players.size() : 1);
             ++player) {
            const std::string name = counter.isPerPlayer
                                         ? counter.name + ' ' + m_rules.players[player].name
                                         : counter.name;
            list.push_back({name, std::to_string(m_position.counter(counter.slotOf(player)))});
        }
    }
}

std::string Inspector::occupantsOf(Cell cell) const
{
    std::vector<std::string> names;
    for (Layer layer = 0; layer < m_rules.layers.size(); ++layer) {
        if (const Piece &piece = m_position.at(cell, layer); piece.exists())
            names.push_back(m_rules.nameOf(piece));
    }
    return names.empty() ? std::string(unset) : joined(names, ", ");
}

std::optional<std::string> Inspector::valueOfName(std::string_view name) const
{
    for (Variable &variable : variables()) {
        if (variable.name == name)
            return std::move(variable.value);
    }
    const std::optional<Cell> cell = m_rules.findCell(name);
    return cell ? std::optional(occupantsOf(*cell)) : std::nullopt;
}

/// Nothing if the expression is of another form.
std::optional<Result<Evaluation>> Inspector::compare(std::string_view expression) const
{
    constexpr std::string_view conjunction = " and ";
    const std::size_t sign = expression.find('=');
    if (expression.starts_with('(') || sign == std::string_view::npos || sign == 0)
        return std::nullopt;
    const std::size_t end = std::min(expression.find(conjunction, sign), expression.size());
    const bool wantsEqual = expression[sign - 1] != '!';
    const std::string_view wanted = trimmed(expression.substr(sign + 1, end - sign - 1));

    Result<Evaluation> value = evaluate(expression.substr(0, wantsEqual ? sign : sign - 1));
    if (!value)
        return value;
    const bool holds = (value->text == wanted) == wantsEqual;
    if (holds && end < expression.size())
        return evaluate(expression.substr(end + conjunction.size()));
    return Result<Evaluation>(Evaluation{truthOf(holds), holds});
}

Result<Evaluation> Inspector::run(std::string_view expression) const
{
    std::vector<Diagnostic> faults;
    const Syntax forms = parse(expression, 0, faults);
    if (!faults.empty())
        return faults.front().message;
    try {
        Expander expander(m_rules.sources);
        const std::vector<Form> expanded =
            forms.items.size() == 1 ? expander.expand(forms.items.front()) : std::vector<Form>();
        if (expanded.size() != 1)
            return Message::tr("Give one ZRF condition, or a comparison such as piece = Knight");
        ExpressionCompiler compiler(expander, m_rules, m_rules.code->names);
        compiler.allowExtensions();
        const Expression compiled = compiler.compile(expanded.front(), 0);

        FastEngine engine(m_rules, m_position, allowanceForExpression);
        Interpreter &interpreter = engine.interpreter();
        const Number value =
            m_run ? interpreter.value(compiled, m_run->registers, m_run->registers.cursors.cursor)
                  : interpreter.valueFor(engine.turn().mover, compiled);
        return Evaluation{traitsOf(compiled).isCondition ? truthOf(value != 0)
                                                         : std::to_string(value),
                          value != 0};
    } catch (const CompileError &error) {
        return error.diagnostic.message;
    } catch (const FatalError &error) {
        return error.diagnostic.value_or(Diagnostic()).message;
    } catch (const Fault &fault) {
        return fault.diagnostic.message;
    }
}

} // namespace karakuri::zrf
