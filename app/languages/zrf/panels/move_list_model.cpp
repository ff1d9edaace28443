#include "app/languages/zrf/panels/move_list_model.h"

#include "app/common/messages.h"
#include "boards/zrf/game_table.h"
#include "boards/zrf/narration.h"
#include "runtimes/zrf/game/recap.h"

#include <QFontMetrics>
#include <QGuiApplication>
#include <QPalette>
#include <QRegularExpression>

namespace karakuri::zrf {

MoveListModel::MoveListModel(GameController &controller, const GameTable &table, QObject *parent)
    : QAbstractTableModel(parent), m_controller(controller), m_lines(controller.lines()),
      m_table(table)
{
    connect(&controller, &GameController::changed, this, &MoveListModel::refresh);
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
            titles << tr("%1, to move %2")
                          .arg(toQString(line.game.rules().title),
                               QString::number(plies > 0 ? line.game.ply(plies - 1).number : 0));
        } else {
            const Ply &ply = line.game.ply(fork);
            titles << tr("Line with %1. %2").arg(QString::number(ply.number), notationOf(ply));
        }
        if (!haveSameText(line.sources(), current.sources()))
            titles.back() = tr("%1 (other rules)").arg(titles.back());
    }
    return titles;
}

void MoveListModel::goToRow(int row)
{
    if (canGoToRow(row))
        m_controller.goTo(static_cast<std::size_t>(row));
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
        return Narration::help(textOf(ply, MoveColumn).toStdString(),
                               textOf(ply, StoryColumn).toStdString());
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
    Content content{.rows = rowCount(), .viewer = viewer()};
    if (content.rows > 1) {
        const Game &game = m_lines.current()->game;
        content.lastPly = &game.ply(game.plyCount() - 1);
        content.rules = &game.rules();
    }
    if (std::exchange(m_content, content) != content) {
        beginResetModel();
        endResetModel();
    } else if (first < last && last < content.rows) {
        emit dataChanged(index(first + 1, 0), index(last, ColumnCount - 1), {Qt::ForegroundRole});
    }
    emit changed();
}

/// Without the numbers that only a saved game needs.
QString MoveListModel::notationOf(const Ply &ply) const
{
    static const QRegularExpression internals(R"(^partial \d+ | @ \S+ \d+ [01]\b)");
    return toQString(ply.observedBy(viewer()).notation).remove(internals);
}

QString MoveListModel::textOf(std::size_t ply, int column) const
{
    const Game &game = m_lines.current()->game;
    const Ply &played = game.ply(ply);
    if (column == MoveColumn)
        return notationOf(played);
    if (column == NumberColumn) {
        const bool isFirst = ply == 0 || game.ply(ply - 1).number != played.number;
        return isFirst ? QString::number(played.number) + '.' : QString();
    }
    QStringList story = Narration::sentences(announcementsOf(played, viewer()));
    if (played.observedBy(viewer()).isConcealed) {
        story << tr("%1 does something out of sight.")
                     .arg(Narration::nameOf(game.rules(), played.chooser));
    }
    for (const Event &event : noticeableEvents(game, ply, viewer())) {
        if (event.kind != Event::Kind::Announced)
            story << Narration::sentenceFor(game.rules(), event);
    }
    return story.join(' ');
}

} // namespace karakuri::zrf
