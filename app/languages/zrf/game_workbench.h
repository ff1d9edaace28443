#pragma once

#include "app/documents/workbench.h"

#include <memory>

class QComboBox;
class QMenu;

namespace karakuri {
class Document;
class Session;
} // namespace karakuri

namespace karakuri::zrf {

class Art;
class GameAssets;
class GameCommands;
class GameHistory;
class GameKeeper;
class GameLog;
class GameTable;
class LiveRules;
class OpponentPanel;
class Rulebook;
class RuleTools;

/// Puts the parts of a ZRF document's window together.
class GameWorkbench : public Workbench {
    Q_OBJECT

public:
    GameWorkbench(Document &document, Session &session);
    ~GameWorkbench() override;

    QWidget *board() const override;
    bool hasTallBoard() const override { return true; }
    QList<Panel> panels() const override;
    QList<QAction *> menuActions() const override;
    QList<QAction *> editorActions() const override;
    void openRecord(const QString &path) override;
    bool hasOwnReplay() const override { return true; }
    void replayWithEdits() override;
    QJsonObject keptPlay() const override;
    bool restorePlay(const QJsonObject &play, bool goesOn) override;

private:
    QWidget *createHeader();
    void addPlaytesting(Session &session);
    void listVariants();
    void followRules();

    Document &m_document;
    GameTable *m_table;
    GameHistory *m_history;
    GameKeeper *m_keeper;
    GameCommands *m_commands;
    GameAssets *m_assets;
    RuleTools *m_ruleTools;
    GameLog *m_log;
    Rulebook *m_rulebook;
    QAction *m_showRules;
    OpponentPanel *m_opponent = nullptr;
    LiveRules *m_liveRules = nullptr;
    QAction *m_openLab = nullptr;
    QComboBox *m_variants;
    std::unique_ptr<QMenu> m_variantMenu;
    std::weak_ptr<const Art> m_described;
};

} // namespace karakuri::zrf
