#pragma once

#include <QTreeView>

namespace karakuri::zrf {

class GameController;
class MoveListModel;

/// The moves so far and what each did. Choosing a row takes the game there.
class MoveListView : public QTreeView {
    Q_OBJECT

public:
    explicit MoveListView(MoveListModel &model);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitNumbers();
    void markPresent();

    MoveListModel &m_model;
};

/// A narrow log, with buttons to step through it, the other lines of play, and a field to type a
/// move in.
class MovesPanel : public QWidget {
    Q_OBJECT

public:
    MovesPanel(MoveListModel &model, GameController &controller);

private:
    QWidget *createStepButton(const QString &name, const QString &sign, const QString &tooltip,
                              const std::function<int()> &row);

    MoveListModel &m_model;
};

} // namespace karakuri::zrf
