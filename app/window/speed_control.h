#pragma once

#include <QWidget>

namespace karakuri {

class Workspace;

/// Sets the current session's speed, from slow motion through the real machine's pace to flat out.
class SpeedControl : public QWidget {
    Q_OBJECT

public:
    explicit SpeedControl(Workspace &workspace);

private:
    static QString describe(double speed);
};

} // namespace karakuri
