#pragma once

#include "runtimes/core/run/inputs.h"
#include "runtimes/core/run/outputs.h"

#include <QWidget>

namespace karakuri {

class Machine;

/// What a board shows. The pointers last until the next Board::present().
struct Scene {
    const Machine *machine = nullptr; ///< null until the source has compiled once
    const Outputs *outputs = nullptr;
    /// The outputs from this number on have just happened, and are to be heard and animated.
    /// After a jump through the history there are none.
    std::uint64_t firstFreshOutput = 0;
    Step step = 0;
    Duration time{};
    double speed = 1; ///< against the real machine; infinite when flat out
    bool isRunning = false;
    bool isMuted = false;
    std::optional<InputKind> awaited;
};

/// What a program plays on. It draws scenes and reports what the user does, and changes nothing.
/// The window frames it, and shows when it has the keyboard.
class Board : public QWidget {
    Q_OBJECT

public:
    explicit Board(QWidget *parent = nullptr);

    /// Called after every change, up to sixty times a second.
    virtual void present(const Scene &scene) = 0;

signals:
    /// The key that the program should see from now on; empty for none.
    void keyHeld(const QString &key);
    void inputGiven(karakuri::InputKind kind, const QString &text);
    void commandGiven(const QString &text);
    /// Asks to go to what last set this, under a name that Machine::lastWrite() knows.
    void causeAsked(const QString &subject);
    void momentAsked(karakuri::Step step);

protected:
    bool isDark() const;
};

} // namespace karakuri
