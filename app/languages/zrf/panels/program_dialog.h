#pragma once

#include "app/languages/zrf/controller/program_player.h"

#include <QDialog>

class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;

namespace karakuri::zrf {

/// Asks which outside program is to play a side. It keeps what was typed for the next time.
class ProgramDialog : public QDialog {
    Q_OBJECT

public:
    explicit ProgramDialog(QWidget *parent);

    void askFor(std::shared_ptr<const Rules> rules, Player player);
    /// Stays open, and says why, if the command cannot be right.
    void accept() override;

signals:
    void chosen(karakuri::zrf::Player player, const karakuri::zrf::ProgramSeat &seat);

private:
    void browse();

    std::shared_ptr<const Rules> m_rules;
    Player m_player = 0;
    QLineEdit *m_command;
    QComboBox *m_protocol;
    QDoubleSpinBox *m_seconds;
    QLabel *m_problem;
};

} // namespace karakuri::zrf
