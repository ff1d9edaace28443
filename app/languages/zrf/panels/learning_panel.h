#pragma once

#include "app/common/background_job.h"
#include "runtimes/zrf/evaluation/appraisal.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;

namespace karakuri {
class DataTable;
}

namespace karakuri::zrf {

class GameTable;
class Trainer;

/// Has the computer learn the game, and shows what it makes of each piece. While a piece is
/// selected and the panel is in sight, the board shows where that piece likes to stand.
class LearningPanel : public QWidget {
    Q_OBJECT

public:
    LearningPanel(Trainer &trainer, GameTable &table);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void build();
    QWidget *createControls();
    void learnOrCancel();
    void followEvaluation();
    void appraiseSide();
    void listWorths();
    void makeRoomForNames();
    void showMap();
    void present();
    QString describeWeights() const;
    /// Null unless a piece is selected.
    const Appraisal::Row *selectedRow() const;

    Trainer &m_trainer;
    GameTable &m_table;
    std::shared_ptr<const Evaluation> m_evaluation;
    std::optional<Appraisal> m_appraisal; ///< under the evaluation's rules
    BackgroundJob m_appraising;

    // These are built when the panel is first shown.
    QComboBox *m_length = nullptr;
    QPushButton *m_learn = nullptr;
    QPushButton *m_forget = nullptr;
    QProgressBar *m_progress = nullptr;
    QLabel *m_status = nullptr;
    QComboBox *m_side = nullptr;
    QPushButton *m_hideMap = nullptr;
    DataTable *m_worths = nullptr;
};

} // namespace karakuri::zrf
