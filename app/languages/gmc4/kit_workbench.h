#pragma once

#include "app/documents/workbench.h"

namespace karakuri::gmc4 {

class KeyInGuide;
class KitBoard;

/// The board, the debugger's views of the kit, the key-in guide and the Kit menu.
class KitWorkbench : public Workbench {
    Q_OBJECT

public:
    KitWorkbench(Document &document, Session &session);

    QWidget *board() const override;
    QList<Panel> panels() const override { return m_panels; }
    QList<QAction *> menuActions() const override { return m_actions; }

private:
    QAction *createPauseAtEndAction();
    void startMode(const QString &digit);
    void disassembleMemory();
    void askInstructionTime();

    Document &m_document;
    Session &m_session;
    KitBoard *m_board;
    KeyInGuide *m_guide;
    QList<Panel> m_panels;
    QList<QAction *> m_actions;
};

} // namespace karakuri::gmc4
