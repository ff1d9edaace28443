#pragma once

#include "boards/common/scene.h"
#include "runtimes/core/language/message.h"

#include <QWidget>

namespace karakuri {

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
    static QString translated(const Message &message);
};

} // namespace karakuri
