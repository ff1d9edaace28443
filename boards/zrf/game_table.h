#pragma once

#include "boards/zrf/arrow.h"
#include "boards/zrf/art.h"
#include "boards/zrf/coach.h"
#include "boards/zrf/heat_map.h"
#include "boards/zrf/lookout.h"
#include "runtimes/zrf/model/event.h"

#include <QPointer>

class QGridLayout;
class QMenu;
class QStackedLayout;

namespace karakuri::zrf {

class BoardView;
class HandOverScreen;
class SideBar;
class ViewOptions;

/// Where a ZRF game is played: the board, the players beside it, and a caption under it. It shows
/// what it is given and reports what the user tries. It is no Board, since those see the machine.
class GameTable : public QWidget {
    Q_OBJECT

public:
    GameTable(AssetFinder findAsset, Translator translate);

    void present(const TableState &state);
    /// Shows how the present state came about.
    void animate(std::vector<Event> events);
    void showRefusal(const Diagnostic &reason, Cell cell);
    /// Selects the move's piece and points at its cell, as a hint.
    void pointOut(const Move &move);
    /// Tints the board until it is given other rules, or no heat.
    void showHeat(Heat heat);
    /// They stay until others are given.
    void showArrows(std::vector<Arrow> arrows);

    /// Reads the images again.
    void reloadArt();

    /// Null until there has been a state.
    const std::shared_ptr<Art> &art() const { return m_art; }
    SideBar &sideBar() const { return *m_sideBar; }
    ViewOptions &viewOptions() const { return *m_options; }
    /// Under the board, across the whole table.
    void addBanner(QWidget *banner);

signals:
    /// The user has begun to move. If that starts the game at once, the click is not lost.
    void touched();
    void moveChosen(const karakuri::zrf::Move &move);
    /// It matches none of the state's moves.
    void attempted(const karakuri::zrf::Attempt &attempt);

    void coverAsked();
    void uncoverAsked();
    void seatChosen(karakuri::zrf::Player player, karakuri::zrf::Seat seat);
    void newGameAsked();
    void variantAsked(const QString &title);
    void ruleAsked(karakuri::SourceRange rule);
    void causeAsked(const QString &cell);
    void artChanged();

protected:
    void changeEvent(QEvent *event) override;

private:
    void connectParts();
    void adoptRules();
    void showCover();
    void showState();
    void showSelection();

    void click(Cell cell);
    void selectFromTray(const Attempt &selection);
    void act(const MovePicker::Pick &pick, bool wasDragged = false);
    void offerChoice(const std::vector<std::size_t> &moves);
    void offerMenu(Cell cell, const QPoint &globalPosition);
    void followCaption();

    AssetFinder m_findAsset;
    Translator m_translate;
    std::shared_ptr<Art> m_art;
    TableState m_state;
    MovePicker m_picker{m_state};
    Lookout m_lookout{m_state};
    Coach m_coach{m_state, m_lookout, m_translate};
    std::optional<Diagnostic> m_refusal;
    Heat m_heat;
    std::vector<Arrow> m_arrows;
    Cell m_refusedCell = noCell;
    bool m_wasDragged = false;

    QStackedLayout *m_pages;
    QGridLayout *m_grid;
    HandOverScreen *m_cover;
    BoardView *m_board;
    CaptionBar *m_caption;
    SideBar *m_sideBar;
    ViewOptions *m_options;
    QPointer<QMenu> m_choices;
};

} // namespace karakuri::zrf
