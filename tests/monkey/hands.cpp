#include "tests/monkey/hands.h"

#include "app/window/main_window.h"
#include "app/window/page.h"
#include "app/window/workspace.h"
#include "tests/monkey/finding.h"
#include "tests/monkey/folder.h"
#include "tests/monkey/input.h"
#include "tests/monkey/screen.h"
#include "tests/monkey/text_watch.h"

#include <QAction>
#include <QFileDialog>
#include <QLineEdit>
#include <QWindow>

#include <map>

namespace karakuri::monkey {

namespace {

using Motions = std::vector<Motion>;

QKeyCombination keyNamed(const QString &name)
{
    return QKeySequence(name, QKeySequence::PortableText)[0];
}

Qt::KeyboardModifiers modifiersNamed(const QString &name)
{
    return name.isEmpty() ? Qt::NoModifier : keyNamed(name + "+A").keyboardModifiers();
}

void addStroke(Motions &motions, QKeyCombination key, const QString &text)
{
    motions.push_back([=] { input::pressKey(key, text); });
    motions.push_back([=] { input::releaseKey(key, text); });
}

/// key NAME, TIMES
Motions strikeKey(const Step &step)
{
    const QKeyCombination key = keyNamed(step.text(0));
    Motions motions;
    for (int time = 0; time < std::max(1, step.number(1)); ++time)
        addStroke(motions, key, input::textOf(key));
    return motions;
}

/// hold NAME, REPEATS. The key stays down.
Motions holdKey(const Step &step)
{
    const QKeyCombination key = keyNamed(step.text(0));
    Motions motions{[=] { input::pressKey(key, input::textOf(key)); }};
    motions.insert(motions.end(), static_cast<std::size_t>(step.number(1)), [=] {
        input::releaseKey(key, input::textOf(key), true);
        input::pressKey(key, input::textOf(key), true);
    });
    return motions;
}

/// release NAME
Motions letGoOfKey(const Step &step)
{
    return {[key = keyNamed(step.text(0))] { input::releaseKey(key, input::textOf(key)); }};
}

/// type TEXT
Motions typeText(const Step &step)
{
    Motions motions;
    for (const QChar character : step.text(0)) {
        if (character == '\n')
            addStroke(motions, Qt::Key_Return, "\r");
        else
            addStroke(motions, Qt::Key(character.toUpper().unicode()), character);
    }
    return motions;
}

/// compose UNFINISHED, COMMITTED
Motions composeText(const Step &step)
{
    return {[=] { input::compose(step.text(0), step.text(1)); }};
}

/// click WIDGET, X, Y, BUTTON, MODIFIERS
Motions click(const Step &step, QPoint point)
{
    static const QMap<QString, Qt::MouseButton> buttons{{"middle", Qt::MiddleButton},
                                                        {"right", Qt::RightButton}};
    const Qt::MouseButton button = buttons.value(step.text(3), Qt::LeftButton);
    const Qt::KeyboardModifiers modifiers = modifiersNamed(step.text(4));
    const Motion release = [=] { input::releaseMouse(point, button, modifiers); };
    Motions motions{[=] { input::moveMouse(point); },
                    [=] { input::pressMouse(point, button, modifiers); }, release};
    if (step.text(3) == "double") {
        motions.push_back([=] { input::pressMouse(point, button, modifiers, true); });
        motions.push_back(release);
    }
    return motions;
}

/// drag WIDGET, X, Y, ACROSS, DOWN
Motions drag(const Step &step, QPoint point)
{
    const QPoint end = point + step.point(3);
    return {[=] { input::moveMouse(point); }, [=] { input::pressMouse(point, Qt::LeftButton); },
            [=] { input::moveMouse((point + end) / 2); }, [=] { input::moveMouse(end); },
            [=] { input::releaseMouse(end, Qt::LeftButton); }};
}

/// hover WIDGET, X, Y
Motions hover(const Step & /*step*/, QPoint point)
{
    return {[=] { input::moveMouse(point); }};
}

/// scroll WIDGET, X, Y, NOTCHES, MODIFIERS
Motions scroll(const Step &step, QPoint point)
{
    return {[=] { input::turnWheel(point, step.number(3), modifiersNamed(step.text(4))); }};
}

/// drop WIDGET, X, Y, FILE
Motions drop(const Step &step, QPoint point)
{
    return {[=] { input::dropFile(point, folder::pathOf(step.text(3))); }};
}

/// resize WIDTH, HEIGHT
Motions resizeWindow(const Step &step)
{
    return {[=] {
        if (QWidget *window = frontWindow(); window && window->windowType() != Qt::Popup)
            window->resize(step.number(0), step.number(1));
    }};
}

/// raise WINDOW
Motions raiseWindow(const Step &step)
{
    for (QWidget *window : openWindows()) {
        if (!isBlocked() && nameOf(*window) == step.text(0))
            window->activateWindow();
    }
    return {};
}

/// close. As the button in the front window's title bar does.
Motions closeWindow(const Step & /*step*/)
{
    return {[] {
        if (QWidget *window = frontWindow())
            window->close();
    }};
}

/// choose FILE. Answers a file dialog.
Motions chooseFile(const Step &step)
{
    return {[path = folder::pathOf(step.text(0))] {
        auto *dialog = qobject_cast<QFileDialog *>(frontWindow());
        if (!dialog || path.isEmpty())
            return;
        dialog->findChild<QLineEdit *>("fileNameEdit")
            ->setText(dialog->fileMode() == QFileDialog::Directory ? QDir::currentPath() : path);
        static_cast<QDialog *>(dialog)->accept();
    }};
}

/// disk FILE, CHANGE, PERCENT
Motions changeFile(const Step &step)
{
    // At once, so that no tab can follow the file between the last check and this change.
    folder::change(step.text(0), step.text(1), step.number(2));
    return {};
}

/// wait MILLISECONDS. The round does the waiting.
Motions wait(const Step & /*step*/)
{
    return {};
}

/// menu PATH
void giveCommand(const Step &step, MainWindow &window, TextWatch &watch)
{
    if (QAction *command = commandsOf(window).value(step.text(0)); command && !isBlocked()) {
        watch.allowEdit();
        command->trigger();
    }
}

/// open FILE. As from a file manager, which no dialog holds back.
void openFile(const Step &step, MainWindow &window, TextWatch & /*watch*/)
{
    window.comeForwardWith({folder::pathOf(step.text(0))});
}

/// undo-all
void undoAll(const Step & /*step*/, MainWindow &window, TextWatch &watch)
{
    if (isBlocked())
        return;
    for (const Page *page : window.workspace().pages())
        watch.checkUndo(page->document());
}

const std::map<QString, Motions (*)(const Step &)> plainVerbs{{"key", strikeKey},
                                                              {"hold", holdKey},
                                                              {"release", letGoOfKey},
                                                              {"type", typeText},
                                                              {"compose", composeText},
                                                              {"resize", resizeWindow},
                                                              {"raise", raiseWindow},
                                                              {"close", closeWindow},
                                                              {"choose", chooseFile},
                                                              {"disk", changeFile},
                                                              {"wait", wait}};
const std::map<QString, Motions (*)(const Step &, QPoint)> pointerVerbs{
    {"click", click}, {"drag", drag}, {"hover", hover}, {"scroll", scroll}, {"drop", drop}};
const std::map<QString, void (*)(const Step &, MainWindow &, TextWatch &)> mainWindowVerbs{
    {"menu", giveCommand}, {"open", openFile}, {"undo-all", undoAll}};

} // namespace

std::vector<Motion> motionsOf(const Step &step, MainWindow &window, TextWatch &watch)
{
    if (plainVerbs.contains(step.verb))
        return plainVerbs.at(step.verb)(step);
    if (pointerVerbs.contains(step.verb)) {
        const QWidget *control = controlNamed(step.text(0));
        return control ? pointerVerbs.at(step.verb)(step, control->mapToGlobal(step.point(1)))
                       : Motions();
    }
    if (!mainWindowVerbs.contains(step.verb))
        report("the script has a step that the monkey does not know", step.toLine());
    return {[step, &window, &watch] { mainWindowVerbs.at(step.verb)(step, window, watch); }};
}

} // namespace karakuri::monkey
