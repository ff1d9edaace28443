#include "tests/app/languages/zrf/table.h"

#include "app/documents/workbench.h"
#include "app/window/page.h"
#include "app/window/workspace.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTest>
#include <QToolTip>
#include <QTreeView>

namespace karakuri::test {

using namespace zrf;

namespace {

void waitFor(const std::function<bool()> &condition, const char *what)
{
    if (!QTest::qWaitFor(condition, 30'000))
        throw std::runtime_error(std::string("gave up waiting for ") + what);
}

template <typename Dialog>
Dialog &openDialog()
{
    waitFor([] { return qobject_cast<Dialog *>(QApplication::activeModalWidget()); }, "a dialog");
    return *qobject_cast<Dialog *>(QApplication::activeModalWidget());
}

} // namespace

void Table::start(const QString &example)
{
    open(":/examples/zrf/" + example + ".zrf");
    press(Qt::Key_F5);
    settle();
}

void Table::startText(const QByteArray &rules)
{
    openText("rules.zrf", rules);
    press(Qt::Key_F5);
    settle();
}

void Table::startFrom(const std::string &position) const
{
    document().setSetting(setting::position, "karakuri-position 1\n" + position);
    waitUntilCompiled();
    press(Qt::Key_F5);
    settle();
}

GameTable &Table::gameTable() const
{
    return dynamic_cast<GameTable &>(board());
}

GameController &Table::controller() const
{
    return *page().workbench().findChild<GameController *>();
}

/// That of the position editor, while it is open.
BoardView &Table::view() const
{
    QWidget *dialog = QApplication::activeModalWidget();
    BoardView *inDialog = dialog ? dialog->findChild<BoardView *>() : nullptr;
    return inDialog ? *inDialog : *board().findChild<BoardView *>();
}

QPoint Table::pointOf(const QString &cell) const
{
    return view().cells().centreOf(cellNamed(cell)).toPoint();
}

void Table::click(const QString &cells) const
{
    for (const QString &cell : cells.split(' ')) {
        QTest::mouseClick(&view(), Qt::LeftButton, {}, pointOf(cell));
        settle();
    }
}

void Table::drag(const QString &from, const QString &to) const
{
    QTest::mousePress(&view(), Qt::LeftButton, {}, pointOf(from));
    QTest::mouseMove(&view(), pointOf(to));
    QTest::mouseRelease(&view(), Qt::LeftButton, {}, pointOf(to));
    settle();
}

void Table::rightClick(const QString &cell) const
{
    QContextMenuEvent event(QContextMenuEvent::Mouse, pointOf(cell),
                            view().mapToGlobal(pointOf(cell)));
    QApplication::sendEvent(&view(), &event);
}

void Table::push(const QString &button) const
{
    auto &found = part<QAbstractButton>(button);
    if (!found.isVisible() || !found.isEnabled())
        throw std::runtime_error(button.toStdString() + " cannot be pushed");
    QTest::mouseClick(&found, Qt::LeftButton);
    settle();
}

QAbstractButton &Table::tile(const QString &tray, const QString &name) const
{
    for (QAbstractButton *tile : part<QWidget>(tray).findChildren<QAbstractButton *>()) {
        if (tile->text() == name && !tile->isHidden())
            return *tile;
    }
    throw std::runtime_error("there is no tile for " + name.toStdString());
}

void Table::take(const QString &tray, const QString &name) const
{
    QTest::mouseClick(&tile(tray, name), Qt::LeftButton);
}

void Table::select(const QString &box, const QString &entry) const
{
    auto &combo = part<QComboBox>(box);
    const int row = combo.findText(entry);
    if (row < 0)
        throw std::runtime_error("there is no entry " + entry.toStdString());
    combo.showPopup();
    combo.view()->setCurrentIndex(combo.model()->index(row, 0));
    QTest::keyClick(combo.view(), Qt::Key_Return);
    settle();
}

void Table::trigger(const QString &action) const
{
    const QList<QAction *> actions = page().workbench().menuActions();
    const auto found = std::find_if(actions.begin(), actions.end(), [&](const QAction *it) {
        return it && it->objectName() == action && it->isEnabled();
    });
    if (found == actions.end())
        throw std::runtime_error(action.toStdString() + " is not on offer");
    (*found)->trigger();
    settle();
}

void Table::chooseFile(const QString &path) const
{
    auto *name = openDialog<QFileDialog>().findChild<QLineEdit *>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    regainFocus();
}

QString Table::answer(int standardButton) const
{
    QMessageBox &box = openDialog<QMessageBox>();
    QString text = box.text();
    QTest::mouseClick(box.button(static_cast<QMessageBox::StandardButton>(standardButton)),
                      Qt::LeftButton);
    regainFocus();
    return text;
}

void Table::settle() const
{
    waitUntilCompiled();
    waitFor([this] { return session().state() != Session::State::Running; }, "the rules");
    QApplication::processEvents();
}

void Table::edit(const std::string &from, const std::string &to) const
{
    const std::size_t at = document().text().find(from);
    if (at == std::string::npos)
        throw std::runtime_error("the source does not hold " + from);
    document().applyEdits({{{Offset(at), Offset(at + from.size())}, to}});
    waitUntilCompiled();
}

QString Table::standing() const
{
    const GameLines &all = controller().lines();
    QStringList lines;
    for (const LineOfPlay &line : all.all()) {
        const bool isCurrent = &line == all.current();
        QStringList words;
        for (const std::string &move : line.notations())
            words << QString::fromStdString(move).section(" @ ", 0, 0).section(' ', -1);
        if (isCurrent)
            words.insert(qsizetype(all.place()), "*");
        lines << words.join(' ');
    }
    return lines.join(", ");
}

QString Table::shownOn(const QString &cell) const
{
    QStringList pieces;
    for (Layer layer = 0; layer < game().rules().layers.size(); ++layer) {
        const Piece &piece = view().scene().view.position.at(cellNamed(cell), layer);
        if (piece.exists())
            pieces << QString::fromStdString(game().rules().nameOf(piece));
    }
    return pieces.join(", ");
}

QString Table::namesOf(const std::vector<Cell> &cells) const
{
    QStringList names;
    for (const Cell cell : cells)
        names << QString::fromStdString(game().rules().nameOf(cell));
    names.sort();
    return names.join(' ');
}

QString Table::targets(Target::Kind kind) const
{
    std::vector<Cell> cells;
    for (const Target &target : view().scene().targets) {
        if (target.kind == kind)
            cells.push_back(target.cell);
    }
    return namesOf(cells);
}

QString Table::notice() const
{
    const Caption &caption = board().findChild<CaptionBar *>()->caption();
    return (caption.headline + ' ' + caption.detail).trimmed();
}

QString Table::tooltipOf(const QString &cell) const
{
    QHelpEvent event(QEvent::ToolTip, pointOf(cell), view().mapToGlobal(pointOf(cell)));
    QApplication::sendEvent(&view(), &event);
    QString text = QToolTip::text();
    QToolTip::hideText();
    return text;
}

QStringList Table::log(int column) const
{
    const QAbstractItemModel &model = *part<QTreeView>("log").model();
    QStringList texts;
    for (int row = 1; row < model.rowCount(); ++row)
        texts << model.index(row, column).data().toString();
    return texts;
}

Cell Table::cellNamed(const QString &name) const
{
    return game().rules().findCell(name.toStdString()).value();
}

void Table::regainFocus() const
{
    if (!QApplication::activeModalWidget()) {
        window().activateWindow();
        waitFor(
            [this] {
                return QApplication::activeWindow() == &window() ||
                       QApplication::activeModalWidget();
            },
            "the window");
    }
    if (window().workspace().current())
        settle();
}

} // namespace karakuri::test
