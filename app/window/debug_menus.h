#pragma once

#include "app/common/background_job.h"
#include "app/window/page_menu.h"

namespace karakuri {

/// Starting, stopping, and replaying runs.
class RunMenu : public PageMenu {
    Q_OBJECT

public:
    RunMenu(Workspace &workspace, QWidget *parent);

private:
    void saveRecording(Page &page);
    void verifyRecording(Page &page);

    BackgroundJob m_saving;
};

/// Stepping and breakpoints.
class DebugMenu : public PageMenu {
    Q_OBJECT

public:
    DebugMenu(Workspace &workspace, QWidget *parent);

private:
    void addSteps();
    void addBreakpointCommands();
};

} // namespace karakuri
