#include "app/languages/zrf/panels/move_list_model.h"

#include "app/common/messages.h"
#include "app/common/stored_values.h"
#include "app/common/wording.h"
#include "app/languages/zrf/panels/mark_colour.h"
#include "app/widgets/actions.h"
#include "boards/zrf/game_table.h"
#include "boards/zrf/narration.h"
#include "runtimes/zrf/game/algebraic.h"
#include "runtimes/zrf/game/recap.h"

#include <QFontMetrics>
#include <QGuiApplication>
#include <QPalette>

namespace karakuri::zrf {

MoveListModel::MoveListModel(GameController &controller, const GameTable &table, QObject *parent)
    : QAbstractTableModel(parent), m_controller(controller), m_lines(controller.lines()),
      m_table(table)
{
    m_algebraic = createAction(this, "algebraic", tr("Algebraic Notation"), [this] {
        stored::zrfAlgebraic.write(m_algebraic->isChecked());
        m_controller.wantAlgebraic(m_algebraic->isChecked());
    });
    m_algebraic->setCheckable(true);
    m_algebraic->setChecked(stored::zrfAlgebraic.read());
    controller.wantAlgebraic(m_algebraic->isChecked());
    connect(&controller, &GameController::changed, this, &MoveListModel::refresh);
    whenLanguageChanges(this, [this] { m_notations.clear(); });
}

QStringList MoveListModel::lineTitles() const
{
    QStringList titles;
    for (const LineOfPlay &line : m_lines.all()) {
        const LineOfPlay &current = *m_lines.current();
        const std::size_t plies = line.game.plyCount();
        const std::size_t fork = sharedPlies(line.game, current.game);
        if (&line == &current) {
            titles << tr("This line");
        } else if (line.settings != current.settings || fork == plies) {
            titles << filled(tr("%1, to move %2"),
                             toQString(line.game.rules().shown(line.game.rules().title)),
                             QString::number(plies > 0 ? line.game.ply(plies - 1).number : 0));
        } else {
            titles << filled(tr("Line with %1. %2"), QString::number(line.game.ply(fork).number),
                             notationOf(line.game, fork));
        }
        if (!haveSameText(line.sources(), current.sources()))
            titles.back() = filled(tr("%1 (other rules)"), titles.back());
    }
    return titles;
}

void MoveListModel::goToRow(int row)
{
    if (canGoToRow(row))
        m_controller.goTo(static_cast<std::size_t>(row));
}

void MoveListModel::setMarks(std::map<std::size_t, Mark> marks)
{
    if (marks == m_marks)
        return;
    m_marks = std::move(marks);
    repaintMoves();
}

int MoveListModel::rowCount(const QModelIndex &parent) const
{
    if (parent.isValid() || !m_controller.game() || m_controller.seating().isCovered())
        return 0;
    return static_cast<int>(m_lines.current()->game.plyCount()) + 1;
}

QVariant MoveListModel::data(const QModelIndex &index, int role) const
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
        return Narration::help(textOf(ply, MoveColumn),
                               (textOf(ply, StoryColumn) + '\n' + commentOn(ply + 1)).trimmed());
    case Qt::ForegroundRole:
        return m_marks.contains(ply) && index.column() == MoveColumn
                   ? QBrush(colourOf(m_marks.at(ply)))
                   : QVariant();
    case Qt::DecorationRole:
        return index.column() == MoveColumn ? m_table.art()->swatchOf(game.ply(ply).chooser)
                                            : QVariant();
    default: return {};
    }
}

QVariant MoveListModel::headerData(int section, Qt::Orientation, int role) const
{
    if (role != Qt::DisplayRole || section == NumberColumn)
        return {};
    return section == MoveColumn ? tr("Move") : tr("What Happened");
}

/// A reset has each view go through all the rows, so it is kept for when they have changed.
void MoveListModel::refresh()
{
    const auto row = static_cast<int>(m_lines.place());
    const auto [first, last] = std::minmax({std::exchange(m_presentRow, row), row});
    Content content{
        .rows = rowCount(), .viewer = viewer(), .isAlgebraic = m_controller.isAlgebraic()};
    if (content.rows > 1) {
        const Game &game = m_lines.current()->game;
        content.lastPly = &game.ply(game.plyCount() - 1);
        content.rules = &game.rules();
    }
    if (std::exchange(m_content, content) != content) {
        beginResetModel();
        m_notations.clear();
        endResetModel();
    } else if (first < last && last < content.rows) {
        emit dataChanged(index(first + 1, 0), index(last, ColumnCount - 1), {Qt::ForegroundRole});
    }
    if (m_lines.current() && std::exchange(m_notes, m_lines.current()->notes) != m_notes)
        repaintMoves();
    m_algebraic->setEnabled(m_controller.isChessLike());
    emit changed();
}

void MoveListModel::repaintMoves()
{
    if (const int rows = std::min(m_content.rows, rowCount()); rows > 1)
        emit dataChanged(index(1, MoveColumn), index(rows - 1, StoryColumn));
}

QString MoveListModel::notationOf(const Game &game, std::size_t ply) const
{
    QString name = toQString(nameOfPly(game, ply, viewer(), m_controller.isAlgebraic()));
    // The rules' own notation may write a capture like any other move.
    const Move &move = game.ply(ply).move;
    const Observation &seen = game.ply(ply).observedBy(viewer());
    if (move.ownNotation.empty() || seen.isConcealed)
        return name;
    const auto taken = std::ranges::find_if(seen.events, [&](const Event &event) {
        return event.kind == Event::Kind::Removed && event.cell == move.to &&
               event.piece.owner != move.player;
    });
    if (taken != seen.events.end())
        name += " ×" + toQString(game.rules().shownType(taken->piece.type));
    return name;
}

QString MoveListModel::commentOn(std::size_t place) const
{
    const std::map<PlaceKey, std::string> &comments = m_lines.current()->notes->comments;
    if (comments.empty() || !m_controller.showsComments())
        return {};
    const auto found = comments.find(m_controller.placeKeys()[place]);
    return found == comments.end() ? QString() : toQString(found->second);
}

QString MoveListModel::textOf(std::size_t ply, int column) const
{
    const Game &game = m_lines.current()->game;
    const Ply &played = game.ply(ply);
    if (column == MoveColumn) {
        if (!m_notations.contains(ply))
            m_notations[ply] = notationOf(game, ply);
        const Mark mark = m_marks.contains(ply) ? m_marks.at(ply) : Mark::None;
        return m_notations[ply] + toQString(signFor(mark)) +
               (commentOn(ply + 1).isEmpty() ? "" : " ✎");
    }
    if (column == NumberColumn) {
        const bool isFirst = ply == 0 || game.ply(ply - 1).number != played.number;
        return isFirst ? QString::number(played.number) + '.' : QString();
    }
    QStringList story = Narration::sentences(announcementsOf(played, viewer()));
    if (played.observedBy(viewer()).isConcealed) {
        story << filled(tr("%1 does something out of sight."),
                        Narration::nameOf(game.rules(), played.chooser));
    }
    for (const Event &event : noticeableEvents(game, ply, viewer())) {
        if (event.kind != Event::Kind::Announced)
            story << Narration::sentenceFor(game.rules(), event);
    }
    return withoutGaps(story.join(' '));
}

} // namespace karakuri::zrf
