#pragma once

#include "app/window/page_menu.h"

namespace karakuri {

class EditMenu : public PageMenu {
    Q_OBJECT

public:
    EditMenu(Workspace &workspace, QWidget *parent);

private:
    void addClipboardCommands();
    void addArticleCommands();
    void addSearchCommands();
    void goToDefinition(Page &page);
    void goToSymbol(Page &page);
    void goToLine(Page &page);
};

} // namespace karakuri
