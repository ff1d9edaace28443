#pragma once

#include "boards/common/board.h"
#include "boards/zrf/art.h"
#include "boards/zrf/commentary.h"

#include <QPointer>

class QMenu;
class QStackedLayout;

namespace karakuri::zrf {

class BoardView;
class Cover;
class SideBar;
class ViewOptions;

/// Where a ZRF game is played: the board, the players beside it, and a notice under it.
class GameTable : public karakuri::Board {
    Q_OBJECT

public:
    GameTable(AssetFinder findAsset, Translator translate, QWidget *parent = nullptr);

    void present(const Scene &scene) override;

    /// Both are null until there has been a scene with a machine.
    const Game *game() const { return m_game ? &*m_game : nullptr; }
    const std::shared_ptr<Art> &art() const { return m_art; }

    Seating &seating() const { return *m_seating; }
    SideBar &sideBar() const { return *m_sideBar; }
    ViewOptions &viewOptions() const { return *m_options; }

    /// Plays a move given in notation, or says why it cannot be played.
    bool enter(const QString &notation);
    /// Takes up the move's piece and points at its cell, as a hint.
    void pointOut(const Move &move);
    /// Under the board, across the whole table.
    void addBanner(QWidget *banner);

signals:
    /// The game, or what may be shown of it.
    void changed();
    /// The player has begun before the run has. If it starts at once, the click is not lost.
    void startAsked();
    void newGameAsked();
    void refused(karakuri::SourceRange rule);
    void ruleAsked(karakuri::SourceRange rule);

private:
    /// What decides whether a scene is news.
    struct Stage {
        bool isReady = false;
        bool isLive = false;
        bool isStarted = false;

        bool operator==(const Stage &) const = default;
    };

    void connectParts();
    void adopt(const std::shared_ptr<const Rules> &rules);
    void refresh();
    void refreshHand();
    void replayFrom(std::size_t ply);
    Notice notice() const;
    bool canTakeBack() const;

    void ensureStarted();
    void takeUp(const Attempt &hand);
    void act(const MovePicker::Pick &pick, bool wasDragged = false);
    void offerChoice(const std::vector<std::size_t> &moves);
    void refuse(Diagnostic reason, Cell cell);
    void offerMenu(Cell cell, const QPoint &globalPosition);
    void followNotice();

    AssetFinder m_findAsset;
    Translator m_translate;
    std::shared_ptr<Art> m_art;
    std::optional<Game> m_game;
    std::optional<RuleTrace> m_trace;
    Stage m_stage;
    View m_view;
    MovePicker m_picker;
    std::optional<Diagnostic> m_refusal;
    Cell m_refusedCell = noCell;
    bool m_wasDragged = false;

    Seating *m_seating;
    QStackedLayout *m_pages;
    Cover *m_cover;
    BoardView *m_board;
    NoticeBar *m_noticeBar;
    SideBar *m_sideBar;
    ViewOptions *m_options;
    QPointer<QMenu> m_choices;
};

} // namespace karakuri::zrf
