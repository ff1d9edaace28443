#pragma once

#include <QMainWindow>

namespace karakuri {

class Page;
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

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addMenus();
    void addTools();
    void showPage(const Page *page);
    void showTitle();
    void extendContextMenu(const Page &page, QMenu *menu) const;

    Workspace *m_workspace;
    QMenu *m_languageMenu = nullptr;
};

} // namespace karakuri
