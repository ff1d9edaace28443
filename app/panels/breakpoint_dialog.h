#pragma once

#include <QDialog>

namespace karakuri {

class BreakpointList;
struct SourceBreakpoint;

/// Sets a breakpoint's condition and hit count.
class BreakpointDialog : public QDialog {
    Q_OBJECT

public:
    BreakpointDialog(BreakpointList &list, const SourceBreakpoint &breakpoint, QWidget *parent);
};

} // namespace karakuri
