#include "tests/monkey/whim.h"

#include "app/common/locale.h"
#include "app/documents/document.h"
#include "app/documents/workbench.h"
#include "app/languages/languages.h"
#include "app/navigation/palette.h"
#include "app/navigation/rename_dialog.h"
#include "app/window/main_window.h"
#include "app/window/page.h"
#include "app/window/workspace.h"
#include "boards/common/board.h"
#include "editors/code_editor.h"
#include "tests/monkey/folder.h"
#include "tests/monkey/screen.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QFileDialog>
#include <QMenu>

namespace karakuri::monkey {

namespace {

constexpr int stepsInMood = 80;
constexpr qsizetype mostTabs = 4;

/// Not a mere holder of other widgets.
bool isWorthPointingAt(const QWidget *widget)
{
    return widget->focusPolicy() != Qt::NoFocus || widget->hasMouseTracking() ||
           !widget->findChild<QWidget *>({}, Qt::FindDirectChildrenOnly);
}

QStringList filesEndingIn(const QStringList &patterns)
{
    QStringList files = folder::files();
    files.removeIf([&](const QString &name) { return !QDir::match(patterns, name); });
    return files;
}

} // namespace

Whim::Whim(quint32 seed) : m_random(seed)
{
    changeMood();
}

Step Whim::next(MainWindow &window)
{
    if (!std::exchange(m_window, &window))
        return {"resize", {700 + below(600), 450 + below(350)}};
    if (oneIn(stepsInMood))
        changeMood();
    if (!m_heldKey.isEmpty() && oneIn(3))
        return {"release", {std::exchange(m_heldKey, {})}};

    if (isBlocked() && oneIn(60))
        return open();
    QWidget *front = frontWindow();
    if (leadsOutside(front))
        return oneIn(10) ? changeFile() : answerFileDialog();
    if (front->windowType() == Qt::Popup)
        return answerMenu(*front);
    // Chance alone would seldom spell a new name or find a command.
    if ((qobject_cast<Palette *>(front) || qobject_cast<RenameDialog *>(front)) && oneIn(2))
        return {"type", {anyWord("a e q s to in 5 >r >t @ /") + '\n'}};
    if (front != &window) {
        return follow({{&Whim::clickButton, 8},
                       {&Whim::click, 8},
                       {&Whim::navigate, 2},
                       {&Whim::type, 3},
                       {&Whim::erase, 1},
                       {&Whim::strayKey, 2},
                       {&Whim::scroll, 2},
                       {&Whim::drag, 1},
                       {&Whim::wait, 2},
                       {&Whim::changeFile, 1},
                       {&Whim::manageWindows, 6}});
    }
    const qsizetype tabs = window.workspace().pages().size();
    if (tabs == 0 && !oneIn(3))
        return open();
    if (tabs > mostTabs && oneIn(5))
        return {"key", {QKeySequence(Qt::CTRL | Qt::Key_W).toString()}};
    return follow(m_mood);
}

Step Whim::follow(const QList<Habit> &habits)
{
    int total = 0;
    for (const Habit &habit : habits)
        total += habit.weight;
    int lot = below(total);
    const auto chosen = std::ranges::find_if(habits, [&](const Habit &habit) {
        lot -= habit.weight;
        return lot < 0;
    });
    return (this->*chosen->choose)();
}

// An even mix would break every program before it got far. So each mood drops some habits and
// indulges others.
void Whim::changeMood()
{
    m_mood = {{&Whim::navigate, 12},       {&Whim::erase, 5},       {&Whim::shortcut, 10},
              {&Whim::strayKey, 12},       {&Whim::holdKey, 2},     {&Whim::type, 6},
              {&Whim::compose, 1},         {&Whim::click, 14},      {&Whim::clickButton, 5},
              {&Whim::clickBoard, 14},     {&Whim::clickEditor, 6}, {&Whim::drag, 4},
              {&Whim::scroll, 5},          {&Whim::hover, 3},       {&Whim::command, 8},
              {&Whim::languageCommand, 4}, {&Whim::run, 4},         {&Whim::changeFile, 1},
              {&Whim::manageWindows, 1},   {&Whim::undo, 5},        {&Whim::translate, 1}};
    for (Habit &habit : m_mood)
        habit.weight *= anyOf<int>({0, 1, 1, 3});
    m_mood.append({{&Whim::wait, 8}, {&Whim::open, 2}});
}

QJsonArray Whim::anyPlace()
{
    QWidgetList controls = controlsOf(*frontWindow());
    controls.removeIf(std::not_fn(isWorthPointingAt));
    return placeIn(controls.isEmpty() ? *frontWindow() : *anyOf(controls));
}

QJsonArray Whim::placeIn(QWidget &control)
{
    // A list's rows are at its top, and an editor's margin at its left.
    const int width = oneIn(4) ? std::min(control.width(), 60) : control.width();
    const int height = oneIn(3) ? std::min(control.height(), 80) : control.height();
    return {nameOf(control), below(width), below(height)};
}

QString Whim::anyCharacterKey()
{
    if (oneIn(2))
        return anyWord("0 1 2 3 4 5 6 7 8 9 A B C D E F Return Space");
    return QKeySequence(Qt::Key_Exclam + below(Qt::Key_Underscore - Qt::Key_Exclam)).toString();
}

Step Whim::navigate()
{
    const QString key = anyWord("Up Down Left Right Up Down Home End PgUp PgDown");
    return {"key",
            {anyWord("  Shift+ Shift+ Ctrl+ Ctrl+Shift+") + key, oneIn(3) ? 2 + below(5) : 1}};
}

Step Whim::erase()
{
    return {"key",
            {anyWord("Backspace Backspace Del Del Ctrl+Backspace Ctrl+X Ctrl+V Ctrl+C Tab")}};
}

Step Whim::shortcut()
{
    QStringList keys;
    for (const QAction *action : commandsOf(*m_window)) {
        if (!action->shortcut().isEmpty())
            keys << action->shortcut().toString();
    }
    return {"key", {anyOf(keys)}};
}

Step Whim::strayKey()
{
    if (oneIn(4))
        return {"key", {anyWord("Esc Return Tab Shift+Backtab Ctrl+Tab Ins Menu F2")}};
    return {"key", {anyWord("       Shift+ Ctrl+ Alt+") + anyCharacterKey()}};
}

Step Whim::holdKey()
{
    m_heldKey = anyCharacterKey();
    return {"hold", {m_heldKey, below(4)}};
}

Step Whim::type()
{
    const Page *page = m_window->workspace().current();
    if (!page || oneIn(2)) {
        return {"type",
                {anyWord("0 1 2 7 25 -1 99999999999 1e9 ( ) [ ] \" ; : , = \n 1\n A\n "
                         "あ 表 ♥ 〜 % <b> & \\")}};
    }
    // A program's own words are the likeliest to mean something.
    const QString text = QString::fromStdString(page->document().text());
    QString piece = text.mid(below(text.size()), 1 + below(8));
    return {"type", {piece.removeIf([](QChar character) { return character.isSurrogate(); })}};
}

Step Whim::compose()
{
    return oneIn(2) ? Step{"compose", {anyWord("k か かん"), ""}}
                    : Step{"compose", {"", anyWord(" 漢 かな")}};
}

Step Whim::click()
{
    return {"click", anyPlace() << anyWord("left left left left left double double right middle")
                                << anyWord("       Ctrl Shift")};
}

Step Whim::clickButton()
{
    QWidgetList buttons = controlsOf(*frontWindow());
    buttons.removeIf([](QWidget *control) { return !qobject_cast<QAbstractButton *>(control); });
    if (buttons.isEmpty())
        return click();
    QWidget &button = *anyOf(buttons);
    return {"click", {nameOf(button), std::min(8, button.width() / 2), button.height() / 2}};
}

Step Whim::clickBoard()
{
    const Page *page = m_window->workspace().current();
    if (!page || !page->workbench().board()->isVisible())
        return click();
    QWidget &board = *page->workbench().board();
    const QJsonArray place{nameOf(board), below(board.width()), below(board.height())};
    if (oneIn(4))
        return {"drag", place + (below(200) - 100) + (below(200) - 100)};
    return {"click", place};
}

Step Whim::clickEditor()
{
    const Page *page = m_window->workspace().current();
    if (!page || !page->document().editor().isVisible())
        return click();
    const QJsonArray place = placeIn(*page->document().editor().viewport());
    if (oneIn(3))
        return {"scroll", place + (below(61) - 30)};
    return {"click", place + anyWord("left left left double right")};
}

Step Whim::drag()
{
    return {"drag", anyPlace() << below(600) - 300 << below(600) - 300};
}

Step Whim::scroll()
{
    return {"scroll", anyPlace() << below(21) - 10 << anyWord("      Ctrl Shift")};
}

Step Whim::hover()
{
    return {"hover", anyPlace()};
}

Step Whim::command()
{
    // Menu by menu, so that one long list does not crowd out the others.
    QStringList paths = commandsOf(*m_window).keys();
    for (int depth = 0; paths.size() > 1 && depth < 3; ++depth) {
        QStringList entries;
        for (const QString &path : paths)
            entries << path.section('/', 0, depth);
        entries.removeDuplicates();
        const QString entry = anyOf(entries);
        paths.removeIf([&](const QString &path) { return path.section('/', 0, depth) != entry; });
    }
    return {"menu", {anyOf(paths)}};
}

/// This one command touches every widget, so it is given more often than the others.
Step Whim::translate()
{
    QAction *action = m_window->action("language-" + anyOf(interfaceLanguages()));
    return {"menu", {commandsOf(*m_window).key(action)}};
}

Step Whim::languageCommand()
{
    const Page *page = m_window->workspace().current();
    QAction *action = page ? anyOf(page->workbench().menuActions()) : nullptr;
    if (const QMenu *submenu = action ? QMenu::menuInAction(action) : nullptr)
        action = anyOf(submenu->actions());
    const QString path = commandsOf(*m_window).key(action);
    return path.isEmpty() ? command() : Step{"menu", {path}};
}

Step Whim::run()
{
    // The Preferences may have taken its key.
    const QKeySequence key = m_window->action("run")->shortcut();
    return key.isEmpty() ? command() : Step{"key", {key.toString()}};
}

Step Whim::open()
{
    QStringList patterns;
    for (const Language *language : allLanguages()) {
        for (const std::string &ending : language->info().endings)
            patterns << "*." + QString::fromStdString(ending);
    }
    const QString name = anyOf(oneIn(8) ? folder::files() : filesEndingIn(patterns));
    return oneIn(5) ? Step{"drop", anyPlace() << name} : Step{"open", {name}};
}

Step Whim::changeFile()
{
    const Page *page = anyOf(m_window->workspace().pages());
    const QString name = page && page->document().hasFile() && !oneIn(5)
                             ? QFileInfo(page->document().path()).fileName()
                             : anyOf(folder::files());
    return {"disk", {name, anyOf(folder::changes()), below(101)}};
}

Step Whim::manageWindows()
{
    if (oneIn(5))
        return {"resize", {300 + below(1100), 200 + below(700)}};
    if (!isBlocked() && (frontWindow() == m_window ? !oneIn(20) : oneIn(2)))
        return {"raise", {nameOf(*anyOf(openWindows()))}};
    return {"close"};
}

Step Whim::undo()
{
    if (oneIn(8))
        return {"undo-all"};
    const QKeySequence key(oneIn(4) ? QKeySequence::Redo : QKeySequence::Undo);
    return {"key", {key.toString(), 1 + below(4)}};
}

Step Whim::wait()
{
    // Now and then for longer than a pause in typing, or than the time between backups.
    return {"wait", {oneIn(60) ? 2500 : oneIn(4) ? 300 : below(40)}};
}

Step Whim::answerFileDialog()
{
    const auto *dialog = qobject_cast<QFileDialog *>(frontWindow());
    if (!dialog || oneIn(4))
        return {"close"};
    if (oneIn(5))
        return {"choose", {anyOf(folder::files())}};
    const QStringList patterns =
        dialog->selectedNameFilter().section('(', -1).remove(')').split(' ');
    if (dialog->acceptMode() == QFileDialog::AcceptOpen)
        return {"choose", {anyOf(filesEndingIn(patterns))}};
    return {"choose", {anyWord("new 新規 a&b") + patterns.value(0).mid(1)}};
}

Step Whim::answerMenu(QWidget &menu)
{
    if (oneIn(8))
        return {"close"};
    if (oneIn(8))
        return oneIn(2) ? wait() : changeFile();
    if (oneIn(4))
        return {"key", {anyWord("Down Up Right Left Return Esc")}};
    return {"click", {nameOf(menu), menu.width() / 2, below(menu.height())}};
}

} // namespace karakuri::monkey
