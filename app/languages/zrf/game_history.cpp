#include "app/languages/zrf/game_history.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "boards/zrf/game_table.h"
#include "boards/zrf/narration.h"
#include "runtimes/zrf/zrf_language.h"

#include <QFontMetrics>
#include <QGuiApplication>
#include <QPalette>
#include <QScopedValueRollback>

namespace karakuri::zrf {

GameHistory::GameHistory(Session &session, GameTable &table, QObject *parent)
    : QAbstractTableModel(parent), m_session(session), m_table(table)
{
    connect(&table, &GameTable::changed, this, &GameHistory::follow);
    connect(&session, &Session::renewed, this, &GameHistory::beginLine);
    // Queued, so that everyone has heard of a pause before it ends.
    connect(&session, &Session::stateChanged, this, &GameHistory::arrive, Qt::QueuedConnection);
}

QStringList GameHistory::lineTitles() const
{
    QStringList titles;
    for (const Line &line : m_lines.all()) {
        const std::size_t plies = line.game.plyCount();
        const std::size_t fork = sharedPlies(line.game, m_lines.current()->game);
        if (&line == m_lines.current()) {
            titles << tr("This line");
        } else if (line.settings != m_lines.current()->settings || fork == plies) {
            titles << tr("%1, to move %2")
                          .arg(toQString(line.game.rules().title),
                               QString::number(plies > 0 ? line.game.ply(plies - 1).number : 0));
        } else {
            const Ply &ply = line.game.ply(fork);
            titles << tr("Line with %1. %2")
                          .arg(QString::number(ply.number), Narration::notation(ply, viewer()));
        }
        if (!haveSameText(line.compilation->sources, m_lines.current()->compilation->sources))
            titles.back() = tr("%1 (other rules)").arg(titles.back());
    }
    return titles;
}

void GameHistory::goToRow(int row)
{
    if (row < 0 || row >= rowCount() || row == m_presentRow)
        return;
    const auto step = static_cast<Step>(row);
    // Playing the same move again has the debugger forget what the line still holds.
    if (step <= m_session.debugger()->execution().latestStep())
        m_session.seek(step);
    else
        replay(step);
}

void GameHistory::goToLine(std::size_t index)
{
    if (index == m_lines.currentIndex())
        return;
    m_lines.select(index);
    replay(m_lines.current()->game.plyCount());
}

void GameHistory::open(Line line)
{
    line.revision = m_session.document().edits().revision();
    m_lines.add(std::move(line));
    replay(m_lines.current()->game.plyCount());
}

void GameHistory::addEarlier(std::vector<Line> lines)
{
    m_lines.addEarlier(std::move(lines));
    publish(m_presentRow);
}

Standing GameHistory::standing() const
{
    const std::size_t place = m_destination.value_or(m_presentRow);
    const auto *machine = dynamic_cast<const GameMachine *>(m_session.machine());
    const bool isHeld = m_session.state() == Session::State::Paused && machine->isReadyForMove() &&
                        place == m_lines.current()->game.plyCount();
    return {m_lines, place, m_endsHeld.value_or(isHeld)};
}

void GameHistory::restore(Standing standing)
{
    m_lines = std::move(standing.lines);
    const std::size_t end = m_lines.current()->game.plyCount();
    Q_ASSERT(standing.place <= end);
    replay(standing.place);
    if (standing.place == end)
        m_endsHeld = standing.isHeld;
}

int GameHistory::rowCount(const QModelIndex &parent) const
{
    if (parent.isValid() || !m_lines.current() || !m_table.game() || m_table.seating().isCovered())
        return 0;
    return static_cast<int>(m_lines.current()->game.plyCount()) + 1;
}

int GameHistory::columnCount(const QModelIndex &) const
{
    return ColumnCount;
}

QVariant GameHistory::data(const QModelIndex &index, int role) const
{
    if (role == Qt::ForegroundRole &&
        (index.row() > m_presentRow || index.column() == NumberColumn))
        return QGuiApplication::palette().placeholderText();
    if (role == Qt::SizeHintRole)
        return QSize(0, QFontMetrics(QGuiApplication::font()).height() + 6);
    if (index.row() == 0 || index.row() >= rowCount())
        return role == Qt::DisplayRole && index.column() == MoveColumn ? tr("Start") : QVariant();

    const auto ply = static_cast<std::size_t>(index.row() - 1);
    const Game &game = m_lines.current()->game;
    switch (role) {
    case Qt::DisplayRole: return textOf(ply, index.column());
    case Qt::ToolTipRole:
        return Narration::help(textOf(ply, MoveColumn).toStdString(),
                               textOf(ply, StoryColumn).toStdString());
    case Qt::DecorationRole:
        return index.column() == MoveColumn ? m_table.art()->swatchOf(game.ply(ply).chooser)
                                            : QVariant();
    default: return {};
    }
}

QVariant GameHistory::headerData(int section, Qt::Orientation, int role) const
{
    if (role != Qt::DisplayRole || section == NumberColumn)
        return {};
    return section == MoveColumn ? tr("Move") : tr("What Happened");
}

Line GameHistory::lineOf(const Game &game) const
{
    Q_ASSERT(game.sharedRules() == rulesOf(*m_session.compilation()));
    return {game, m_settings, m_session.compilation(), m_session.revision()};
}

void GameHistory::beginLine()
{
    const Document &document = m_session.document();
    const auto *machine = dynamic_cast<const GameMachine *>(m_session.machine());
    if (m_isStartingReplay || !machine)
        return;
    if (document.isCompiled() && document.compilation() == m_session.compilation())
        m_settings = document.settings();
    m_destination.reset();
    m_endsHeld.reset();
    m_lines.add(lineOf(machine->game()));
    publish(0);
}

void GameHistory::follow()
{
    m_lines.follow(lineOf(*m_table.game()));
    publish(static_cast<int>(m_table.game()->plyCount()));
}

/// A reset has each view go through all the rows, so it is kept for when they have changed.
void GameHistory::publish(int presentRow)
{
    const auto [first, last] = std::minmax({std::exchange(m_presentRow, presentRow), presentRow});
    Content content{.rows = rowCount(), .viewer = viewer()};
    if (content.rows > 1) {
        const Game &game = m_lines.current()->game;
        content.lastPly = &game.ply(game.plyCount() - 1);
        content.rules = &game.rules();
    }
    if (std::exchange(m_published, content) != content) {
        beginResetModel();
        endResetModel();
    } else if (first < last && last < content.rows) {
        emit dataChanged(index(first + 1, 0), index(last, ColumnCount - 1), {Qt::ForegroundRole});
    }
    emit changed();
}

/// A replay stops short of the dice, and knows nothing of Pause.
void GameHistory::arrive()
{
    using enum Session::State;
    const Session::State state = m_session.state();
    if (state == Ready || state == Running)
        return;
    const std::optional<bool> endsHeld = std::exchange(m_endsHeld, std::nullopt);
    // The user may have gone elsewhere on the way.
    if (std::exchange(m_destination, std::nullopt) != m_session.debugger()->steps())
        return;
    if (endsHeld == true)
        m_session.pause();
    else if (endsHeld == false && state == Paused)
        m_session.run();
}

void GameHistory::replay(Step steps)
{
    const Line line = *m_lines.current();
    const Document &document = m_session.document();
    const bool isOfPresentText = line.compilation->sources.front().text() == document.text();
    m_settings = line.settings;
    m_destination = steps;
    m_endsHeld.reset();
    const QScopedValueRollback starting(m_isStartingReplay, true);
    m_session.play(line.recording(), steps, line.compilation,
                   isOfPresentText ? document.edits().revision() : line.revision);
}

Player GameHistory::viewer() const
{
    return m_table.seating().viewer();
}

QString GameHistory::textOf(std::size_t ply, int column) const
{
    const Game &game = m_lines.current()->game;
    const Ply &played = game.ply(ply);
    if (column == MoveColumn)
        return Narration::notation(played, viewer());
    if (column == StoryColumn)
        return Narration::story(game, ply, viewer()).join(' ');
    const bool isFirst = ply == 0 || game.ply(ply - 1).number != played.number;
    return isFirst ? QString::number(played.number) + '.' : QString();
}

} // namespace karakuri::zrf
