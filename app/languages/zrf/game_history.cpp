#include "app/languages/zrf/game_history.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "boards/zrf/game_table.h"
#include "boards/zrf/narration.h"

#include <QFontMetrics>
#include <QGuiApplication>
#include <QPalette>

namespace karakuri::zrf {

GameHistory::GameHistory(Session &session, GameTable &table, QObject *parent)
    : QAbstractTableModel(parent), m_session(session), m_table(table)
{
    connect(&table, &GameTable::changed, this, &GameHistory::follow);
    connect(&session, &Session::renewed, this, &GameHistory::beginLine);
    connect(&session, &Session::stateChanged, this, [this](Session::State state) {
        if (state != Session::State::Ready)
            m_isReplaying = false;
    });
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
    beginResetModel();
    m_lines.select(index);
    endResetModel();
    replay(m_lines.current()->game.plyCount());
}

void GameHistory::open(Line line)
{
    beginResetModel();
    m_lines.add(std::move(line));
    endResetModel();
    replay(m_lines.current()->game.plyCount());
}

int GameHistory::rowCount(const QModelIndex &parent) const
{
    if (parent.isValid() || !m_lines.current() || m_table.seating().isCovered())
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

void GameHistory::beginLine()
{
    const Document &document = m_session.document();
    if (document.isCompiled() && document.compilation() == m_session.compilation())
        m_settings = document.settings();
    const auto *machine = dynamic_cast<const GameMachine *>(m_session.machine());
    if (m_isReplaying || !machine)
        return;
    beginResetModel();
    m_lines.add({machine->game(), m_settings});
    m_presentRow = 0;
    endResetModel();
    emit changed();
}

void GameHistory::follow()
{
    beginResetModel();
    m_lines.follow({*m_table.game(), m_settings});
    m_presentRow = static_cast<int>(m_table.game()->plyCount());
    endResetModel();
    emit changed();
}

void GameHistory::replay(Step steps)
{
    Recording recording = m_lines.current()->recording();
    recording.steps = steps;
    m_isReplaying = true;
    m_session.play(recording);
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
