#pragma once

#include "app/documents/workbench.h"
#include "app/window/page.h"
#include "boards/pb/pb_board.h"
#include "tests/support/ide.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QTest>

namespace karakuri::pb {

/// The window, with what the tests of this language do to it again and again.
class Pocket : public test::Ide {
public:
    PbBoard &computer() const { return static_cast<PbBoard &>(board()); }
    QString display() const { return computer().displayText(); }

    void click(const QString &key, Qt::MouseButton button = Qt::LeftButton) const
    {
        QTest::mouseClick(&board(), button, {}, computer().centreOfKey(key));
    }

    /// Holds a key of the host until the display has the text, or else fails.
    [[nodiscard]] bool holdUntil(char key, const QString &text) const
    {
        QTest::keyPress(&board(), key);
        const bool isShown = QTest::qWaitFor([&] { return display().contains(text); }, 20'000);
        QTest::keyRelease(&board(), key);
        return isShown;
    }

    /// An entry of the PB-100 menu.
    void trigger(const QString &name) const
    {
        for (QAction *action : page().workbench().menuActions()) {
            if (action && action->objectName() == name)
                return action->trigger();
        }
        throw std::runtime_error("there is no such action");
    }

    template <typename Widget>
    Widget &child(const QString &name = {}) const
    {
        if (auto *widget = window().findChild<Widget *>(name))
            return *widget;
        throw std::runtime_error("there is no such widget");
    }

    void queueRandom(const QString &values) const
    {
        trigger("random");
        child<QLineEdit>("randomValues").setFocus();
        type(values + '\n');
    }

    /// Lets the liquid crystal settle first.
    void photograph(const QString &name) const
    {
        if (qEnvironmentVariableIsSet("KARAKURI_SCREENSHOTS"))
            QTest::qWait(400);
        screenshot(name);
    }
};

} // namespace karakuri::pb
