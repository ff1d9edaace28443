#include "tests/support/ide.h"

#include "app/documents/workbench.h"
#include "app/files/user_folders.h"
#include "app/window/page.h"
#include "app/window/workspace.h"
#include "editors/code_editor.h"
#include "editors/decorations.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QStatusBar>
#include <QTabWidget>
#include <QTest>
#include <QTreeWidget>

namespace karakuri::test {

namespace {

template <typename Thing>
Thing &required(Thing *thing, const QString &what)
{
    if (!thing)
        throw std::runtime_error("there is no " + what.toStdString());
    return *thing;
}

void activate(QWidget &window)
{
    // qWaitForWindowActive() would take a dialog for active as long as its parent is.
    window.activateWindow();
    if (!QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; }))
        throw std::runtime_error("a window did not become active");
}

} // namespace

Ide::Ide()
{
    qputenv("KARAKURI_HOME", scratchPath({}).toLocal8Bit());
    QApplication::setOrganizationName("karakuri");
    QApplication::setApplicationName("karakuri");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    placeSettings();
    QSettings().setValue("view/mute", true);
    QSettings().setValue("view/dark", qEnvironmentVariableIsSet("KARAKURI_DARK"));
    start();
}

Ide::~Ide() = default;

Page &Ide::page() const
{
    return required(m_window->workspace().current(), "open page");
}

Document &Ide::document() const
{
    return page().document();
}

Session &Ide::session() const
{
    return page().session();
}

QWidget &Ide::board() const
{
    return *page().workbench().board();
}

void Ide::open(const QString &path)
{
    required(m_window->workspace().open(path), path);
    page().setPlayMode(false);
    waitUntilCompiled();
}

void Ide::openText(const QString &name, const QByteArray &text)
{
    QFile file(scratchPath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size() || !file.flush())
        throw std::runtime_error("cannot write a scratch file");
    open(file.fileName());
}

void Ide::waitUntilCompiled() const
{
    if (!QTest::qWaitFor([this] { return document().isCompiled(); }, 60'000))
        throw std::runtime_error("the document never compiled");
}

void Ide::restart()
{
    m_window->close();
    m_window.reset();
    start();
}

void Ide::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : m_window.get(), key,
                    modifiers);
}

void Ide::type(const QString &text) const
{
    for (const QChar character : text) {
        QWidget *target = &required(QApplication::focusWidget(), "focused widget");
        if (character == '\n')
            press(Qt::Key_Return);
        else if (character.unicode() < 0x80)
            QTest::keyClick(target, character.toLatin1());
        else
            QTest::sendKeyEvent(QTest::Click, target, Qt::Key_unknown, character, {});
    }
}

void Ide::clickMargin(int line) const
{
    CodeEditor &editor = document().editor();
    const Offset start = editor.rangeOfLine(line).begin;
    editor.select({start, start});
    QTest::mouseClick(editor.viewport(), Qt::LeftButton, {}, {5, editor.pointOf(start).y()});
}

void Ide::breakIf(int line, const QString &condition) const
{
    clickMargin(line);
    press(Qt::Key_F9, Qt::ControlModifier);
    activate(required(QApplication::activeModalWidget(), "condition dialog"));
    type(condition + '\n');
    activate(*m_window);
}

void Ide::choose(const QString &text)
{
    QMenu &menu = required(qobject_cast<QMenu *>(QApplication::activePopupWidget()), "open menu");
    for (QAction *action : menu.actions()) {
        if (action->iconText() != text)
            continue;
        // Qt 6.8's menus ignore a click that the mouse has not travelled to.
        menu.setActiveAction(action);
        return QTest::keyClick(&menu, Qt::Key_Return);
    }
    throw std::runtime_error("the menu has no entry " + text.toStdString());
}

bool Ide::reaches(Session::State state, int milliseconds) const
{
    return QTest::qWaitFor([&] { return session().state() == state; }, milliseconds);
}

int Ide::lineWith(const QString &text) const
{
    const std::size_t offset = document().text().find(text.toStdString());
    if (offset == std::string::npos)
        throw std::runtime_error("the source does not hold " + text.toStdString());
    return document().editor().lineOf(static_cast<Offset>(offset));
}

QString Ide::highlightedText() const
{
    const SourceRange range = document().editor().decorations().execution().value_or(SourceRange());
    return QString::fromStdString(document().text().substr(range.begin, range.end - range.begin));
}

int Ide::highlightedLine() const
{
    const std::optional<SourceRange> range = document().editor().decorations().execution();
    return range ? document().editor().lineOf(range->begin) : 0;
}

QString Ide::status(const QString &name) const
{
    return required(m_window->statusBar()->findChild<QLabel *>(name), name).text();
}

QTreeWidget &Ide::table(const QString &name) const
{
    // Most panels are made when they are first shown.
    if (auto *place = page().findChild<QWidget *>(name + "Panel")) {
        page().showPanel(place);
        return required(place->findChild<QTreeWidget *>(name), name);
    }
    QTreeWidget &table = required(page().findChild<QTreeWidget *>(name), name);
    page().showPanel(table.parentWidget());
    return table;
}

QStringList Ide::column(const QString &table, int column) const
{
    const QTreeWidget &tree = this->table(table);
    QStringList texts;
    for (int row = 0; row < tree.topLevelItemCount(); ++row)
        texts << tree.topLevelItem(row)->text(column);
    return texts;
}

QString Ide::variable(const QString &name) const
{
    return column("variables", 1).value(column("variables", 0).indexOf(name));
}

void Ide::screenshot(const QString &name) const
{
    const QString folder = qEnvironmentVariable("KARAKURI_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    QTest::qWait(300);
    m_window->grab().save(folder + '/' + name + ".png");
}

void Ide::start()
{
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1280, 800);
    m_window->show();
    activate(*m_window);
    m_window->workspace().restore();
}

} // namespace karakuri::test
