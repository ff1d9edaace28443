#include "app/languages/zrf/controller/game_controller.h"

#include "app/common/messages.h"
#include "runtimes/zrf/debugger/game_machine.h"
#include "runtimes/zrf/game/algebraic.h"
#include "runtimes/zrf/game/recap.h"
#include "runtimes/zrf/game/why_not.h"

#include <algorithm>

namespace karakuri::zrf {

namespace {

/// A move and the dice that follow it are shown happening. More than that is a jump.
constexpr std::size_t maxPliesAnimated = 8;

bool isSameMoment(const Game &a, const Game &b)
{
    return &a.rules() == &b.rules() && a.plyCount() == b.plyCount() &&
           a.position() == b.position() && a.outcome().has_value() == b.outcome().has_value() &&
           a.fault().has_value() == b.fault().has_value();
}

bool isFirstTurn(const Game &game)
{
    for (std::size_t ply = 0; ply < game.plyCount(); ++ply) {
        if (game.ply(ply).chooser == game.turn().chooser)
            return false;
    }
    return !game.customStart();
}

} // namespace

GameController::GameController(GameRunner &runner, QObject *parent)
    : QObject(parent), m_runner(runner)
{
    connect(&m_seating, &Seating::changed, this, &GameController::refresh);
}

void GameController::follow(const GameRunner::Report &report)
{
    const Execution &execution = report.execution;
    const auto &machine = dynamic_cast<const GameMachine &>(execution.machine());
    const Game &game = machine.game();
    const bool isNewGame = report.state == RunState::Ready;
    const bool isRunning = report.state == RunState::Running;
    const RunStatus run{.state = report.state,
                        .isStarted = isRunning || execution.steps() > 0 || machine.isReadyForMove(),
                        .isReadyForMove = machine.isReadyForMove(),
                        .isLive = execution.lastHalt() == Halt::Waiting};
    m_seekLimit = execution.latestStep();
    if (!isRunning)
        m_destination.reset();

    if (isNewGame) {
        m_lines.add({game, report.settings, report.compilation});
        m_computer.forgetGame();
        for (auto &[player, program] : m_programs)
            program.dismiss();
        emit anotherGameBegun();
    }
    const bool isNewMove = !isNewGame && m_lines.follow(game);
    if (isNewGame || isNewMove)
        m_linesLeft.clear();

    const bool hadTrace = std::exchange(m_trace, machine.trace()).has_value();
    const bool hasMoved = !m_game || !isSameMoment(*m_game, game);
    if (!hasMoved && !isNewGame && run == m_run && !hadTrace && !m_trace)
        return;

    const bool hasGoneOn = m_game && &m_game->rules() == &game.rules() &&
                           game.plyCount() - m_game->plyCount() <= maxPliesAnimated;
    const std::size_t firstNewPly = hasGoneOn ? m_game->plyCount() : game.plyCount();
    // A search speaks of the position on the board, and of the move that its own side then makes.
    if (isNewGame || hasMoved) {
        const bool isPlayed = isNewMove && firstNewPly < game.plyCount();
        m_computer.forgetSearchUnlessBy(isPlayed ? game.ply(firstNewPly).chooser : noPlayer,
                                        game.rules());
    }
    if (!m_game || &m_game->rules() != &game.rules())
        m_isChessLike = !whyNotChessLike(game.rules());
    m_game = game;
    m_run = run;
    m_trainer.setRules(game.sharedRules());
    m_seating.follow(game, run.isLive);
    refresh();
    if (hasMoved)
        emit moved(eventsFrom(firstNewPly));
}

void GameController::start()
{
    if (m_game && !m_run.isStarted && !m_trace)
        m_runner.start();
}

bool GameController::enter(const std::string &notation)
{
    start();
    if (!m_person.isAsked())
        return false;
    const Result<Move> move = m_game->findMove(notation);
    if (move)
        play(*move);
    else
        emit refused(explainRefusal(*m_game, notation, move.error()), noCell);
    return bool(move);
}

void GameController::explain(const Attempt &attempt)
{
    // The reason is worked out on the mover's view.
    if (m_person.isAsked())
        emit refused(whyNot(*m_game, attempt), attempt.to);
}

void GameController::takeBack()
{
    const bool hasPeople = !m_seating.people().empty();
    std::size_t ply = m_game->plyCount() - 1;
    while (ply > 0 && hasPeople && !m_seating.isPerson(m_game->ply(ply).chooser))
        --ply;
    goTo(ply);
}

void GameController::conclude(const Move &move)
{
    if (!m_game->legalMoves().empty())
        m_runner.give(m_game->notation(move));
}

std::optional<Player> GameController::declinesDraw() const
{
    for (const Player player : contestantsOf(m_game->rules())) {
        const Seat seat = m_seating.seatOf(player);
        if (seat == Seat::Program ||
            (seat == Seat::Computer && !m_computer.acceptsDraw(questionFor(player))))
            return player;
    }
    return std::nullopt;
}

void GameController::uncover()
{
    m_seating.uncover();
    emit moved(eventsFrom(startOfLastTurn(*m_game)));
}

void GameController::seatProgram(Player player, const ProgramSeat &seat)
{
    m_programs.erase(player);
    m_programs.try_emplace(player, seat, [this, player](const PlayerFailure &failure) {
        noteFailure(player, failure);
    });
    m_seating.setSeat(player, Seat::Program);
}

void GameController::setLevel(std::size_t level)
{
    m_computer.setLevel(level);
    askPlayer();
}

bool GameController::canHint() const
{
    return m_game && !m_game->legalMoves().empty() && m_seating.mayMove();
}

void GameController::findHint()
{
    if (canHint()) {
        m_computer.askForHint(questionFor(m_game->turn().chooser),
                              [this](const Move &move) { emit hinted(move); });
    }
}

void GameController::goTo(std::size_t place)
{
    // Playing a move again has the runner forget the rest, which the line still holds.
    if (place <= m_seekLimit)
        return m_runner.seek(place);
    m_lines.goTo(m_lines.currentIndex(), place);
    replay(Arrival::Stay);
}

void GameController::goToLine(std::size_t index)
{
    if (index == m_lines.currentIndex())
        return;
    m_lines.goTo(index, m_lines.all()[index].game.plyCount());
    replay(Arrival::Stay);
}

void GameController::open(LineOfPlay line, std::vector<LineOfPlay> sideLines)
{
    m_linesLeft.clear();
    for (LineOfPlay &side : sideLines)
        m_lines.add(std::move(side));
    m_lines.add(std::move(line));
    emit anotherGameBegun();
    replay(Arrival::Stay);
}

void GameController::addEarlier(std::vector<LineOfPlay> lines)
{
    m_linesLeft.clear();
    m_lines.addEarlier(std::move(lines));
    emit changed();
}

void GameController::restore(GameLines lines)
{
    m_linesLeft.clear();
    m_lines = std::move(lines);
    replay(m_lines.isAtEnd() ? Arrival::Continue : Arrival::Stay);
}

void GameController::changeRules(GameLines lines)
{
    const bool isPaused =
        m_run.state == RunState::Paused && m_run.isReadyForMove && m_lines.isAtEnd();
    std::erase_if(m_linesLeft, [&](const GameLines &left) {
        return haveSameText(left.current()->sources(), lines.current()->sources());
    });
    m_linesLeft.push_back(std::exchange(m_lines, std::move(lines)));
    const Arrival atEnd = isPaused ? Arrival::Pause : Arrival::Continue;
    replay(m_lines.isAtEnd() ? atEnd : Arrival::Stay);
}

const GameLines *GameController::linesLeftUnder(const Sources &sources) const
{
    const auto found = std::ranges::find_if(m_linesLeft, [&](const auto &left) {
        return haveSameText(left.current()->sources(), sources);
    });
    return found == m_linesLeft.end() ? nullptr : &*found;
}

const std::vector<PlaceKey> &GameController::placeKeys() const
{
    // Copies of a game share their plies, so the last one tells the line.
    const auto lastPlyOf = [](const Game &game) {
        return game.plyCount() > 0 ? &game.ply(game.plyCount() - 1) : nullptr;
    };
    const Game &line = m_lines.current()->game;
    if (!m_keyed || lastPlyOf(*m_keyed) != lastPlyOf(line)) {
        m_keyed = line;
        m_keys = placeKeysOf(line);
    }
    return m_keys;
}

bool GameController::showsComments() const
{
    return m_game && m_seating.viewer() == allSeeing;
}

void GameController::setNotes(GameNotes notes)
{
    const std::shared_ptr<const GameNotes> old = m_lines.current()->notes;
    const auto shared = std::make_shared<const GameNotes>(std::move(notes));
    m_lines.replaceNotes(old.get(), shared);
    for (GameLines &left : m_linesLeft)
        left.replaceNotes(old.get(), shared);
    emit changed();
}

void GameController::wantAlgebraic(bool isWanted)
{
    m_wantsAlgebraic = isWanted;
    emit changed();
}

void GameController::refresh()
{
    if (!m_game)
        return;
    askPlayer();
    m_table = makeTable();
    emit tableChanged(m_table);
    emit changed();
}

void GameController::askPlayer()
{
    m_person.cancel();
    m_computer.cancel();
    std::erase_if(m_programs, [this](const auto &entry) {
        return m_seating.seatOf(entry.first) != Seat::Program;
    });
    for (auto &[player, program] : m_programs)
        program.cancel();
    if (!m_run.isReadyForMove || m_game->legalMoves().empty())
        return;
    const Player chooser = m_game->turn().chooser;
    const auto ask = [&](GamePlayer &player) {
        player.ask(questionIn(*m_game),
                   [this](const Move &move) { m_runner.give(m_game->notation(move)); });
    };
    // In the past, a person may try a move for any seat.
    if (m_seating.mayMove())
        ask(m_person);
    else if (m_run.state == RunState::Waiting && m_seating.seatOf(chooser) == Seat::Computer)
        ask(m_computer);
    else if (m_run.state == RunState::Waiting && m_programs.contains(chooser))
        ask(m_programs.at(chooser));
}

void GameController::noteFailure(Player player, const PlayerFailure &failure)
{
    if (!failure.isForfeit)
        m_seating.setSeat(player, Seat::Person);
    const QString words = failure.isForfeit ? tr("The program that plays %1 forfeits the game. %2")
                                            : tr("The program cannot play %1. %2");
    emit programFailed(
        words.arg(toQString(m_game->rules().shownPlayer(player)), toQString(failure.reason)));
}

GamePlayer::Question GameController::questionFor(Player player) const
{
    return {m_game->sharedRules(), situationOf(*m_game, player)};
}

TableState GameController::makeTable() const
{
    const Game &game = *m_game;
    const Player viewer = m_seating.viewer();
    TableState table{
        .rules = game.sharedRules(),
        .view = viewOf(game.rules(), m_trace ? m_trace->position : game.position(), viewer),
        .trace = m_trace,
        .outcome = game.outcome(),
        .fault = game.fault(),
        .lastMove = lastMoveCells(game, viewer),
        .isStarted = m_run.isStarted,
        .isLive = m_run.isLive,
        .isFirstTurn = isFirstTurn(game),
        .chosenViewer = m_seating.chosenViewer(),
        .offersHandOver = m_seating.offersHandOver()};
    if (table.trace)
        table.trace->position = table.view.position;
    if (m_person.isAsked()) {
        table.moves = game.legalMoves();
        table.notations = game.notations();
        table.canTakeBackPurchase =
            game.plyCount() > 0 && game.ply(game.plyCount() - 1).move.keepsTurn;
    }
    for (std::size_t ply = startOfLastTurn(game); ply < game.plyCount(); ++ply) {
        for (Message &text : announcementsOf(game.ply(ply), viewer))
            table.announcements.push_back(std::move(text));
    }
    for (Player player = 0; player < game.rules().players.size(); ++player)
        table.seats.push_back(m_seating.seatOf(player));
    if (m_seating.isCovered())
        table.coveredFor = m_seating.nextAtScreen();
    return table;
}

std::vector<Event> GameController::eventsFrom(std::size_t ply) const
{
    std::vector<Event> events;
    for (; ply < m_game->plyCount(); ++ply) {
        const std::vector<Event> seen = noticeableEvents(*m_game, ply, m_seating.viewer());
        events.insert(events.end(), seen.begin(), seen.end());
    }
    return events;
}

/// The runner gets a copy, since its reports change the lines.
void GameController::replay(Arrival arrival)
{
    m_destination = m_lines.place();
    m_runner.replay(LineOfPlay(*m_lines.current()), m_lines.place(), arrival);
}

} // namespace karakuri::zrf
