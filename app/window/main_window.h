#pragma once

#include <QMainWindow>

namespace karakuri {

class Manual;
class Page;
class Shortcuts;
class Workspace;

/// Only connects the parts: the workspace, the menus, the tool bar and the status line.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace &workspace() const { return *m_workspace; }
    /// By objectName(), such as "run" or "stepBack".
    QAction *action(const QString &name) const;
    /// Brings the window in front of others, and opens the files.
    void comeForwardWith(const QStringList &paths);

protected:
    void closeEvent(QCloseEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addMenus();
    void addTools();
    void fitTools();
    void showPage(const Page *page);
    void showTitle();
    void showManual();
    void explainWord();
    void extendContextMenu(const Page &page, QMenu *menu) const;

    Workspace *m_workspace;
    Manual *m_manual = nullptr;
    QMenu *m_languageMenu = nullptr;
    Shortcuts *m_shortcuts = nullptr;
    QToolBar *m_tools = nullptr;
    int m_widthWithWords = 0;
};

} // namespace karakuri
