#pragma once

#include "app/common/background_job.h"
#include "runtimes/zrf/model/rules.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QScrollArea;

namespace karakuri {
class Document;
}

namespace karakuri::zrf {

class GameController;

/// The parameters of the rules, each with its description. A change is written into the text, as
/// one edit, so that it can be undone, saved and tested like any other.
class ParametersPanel : public QWidget {
    Q_OBJECT

public:
    ParametersPanel(Document &document, const GameController &controller);

signals:
    /// The text has new values, which the game in play is to take up.
    void changedFromStart();
    void changedFromThisTurn();

protected:
    void showEvent(QShowEvent *event) override;

private:
    using Announcement = void (ParametersPanel::*)();

    QPushButton *addButton(const char *name, const QString &text, const QString &tip);
    void followRules();
    void list();
    QWidget *createField(const Parameter &parameter, QLabel *label);
    void enableButtons();
    void apply(Announcement announce);
    void say(const QString &text);

    Document &m_document;
    const GameController &m_controller;
    std::vector<Parameter> m_parameters;
    QStringList m_helps;                     ///< of each, as it is shown
    std::map<std::string, Number> m_changes; ///< that have not been applied
    BackgroundJob m_editing;

    QScrollArea *m_list;
    QLabel *m_status;
    QPushButton *m_fromStart;
    QPushButton *m_fromThisTurn;
    QPushButton *m_revert;
};

} // namespace karakuri::zrf
