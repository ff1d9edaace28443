#pragma once

#include "app/window/page_menu.h"

namespace karakuri {

class FileMenu : public PageMenu {
    Q_OBJECT

public:
    FileMenu(Workspace &workspace, QWidget *parent);

private:
    void addExamples();
    void addExportCommands();
    void listRecentFiles(QMenu *menu);
};

} // namespace karakuri
