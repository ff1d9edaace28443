#pragma once

#include "app/languages/zrf/controller/game_controller.h"
#include "boards/zrf/board_view.h"
#include "boards/zrf/game_table.h"
#include "tests/support/ide.h"

class QAbstractButton;

namespace karakuri::test {

/// The window with a ZRF game in it, played as a person would. Cells go by their names.
class Table : public Ide {
public:
    /// Opens one of the examples, such as "chess", and starts it.
    void start(const QString &example);
    void startText(const QByteArray &rules);
    /// Starts the open game from a position, given without its first line.
    void startFrom(const std::string &position) const;

    zrf::GameTable &gameTable() const;
    zrf::GameController &controller() const;
    zrf::BoardView &view() const;
    const zrf::Game &game() const { return *controller().game(); }

    template <typename Widget>
    Widget &part(const QString &name = {}) const
    {
        // One that is waiting to be deleted comes before its successor.
        const QList<Widget *> found = window().findChildren<Widget *>(name);
        if (found.isEmpty())
            throw std::runtime_error("there is no " + name.toStdString());
        return *found.back();
    }

    QPoint pointOf(const QString &cell) const;
    /// Cells are separated by spaces. Waits until the rules have answered each click.
    void click(const QString &cells) const;
    void drag(const QString &from, const QString &to) const;
    void rightClick(const QString &cell) const;
    void push(const QString &button) const;
    /// A tile of the shop, a pool or the editor's palette.
    QAbstractButton &tile(const QString &tray, const QString &name) const;
    void take(const QString &tray, const QString &name) const;
    /// Picks an entry of a combo box with the keys.
    void select(const QString &box, const QString &entry) const;
    void trigger(const QString &action) const;
    /// Fills in the file dialog that is open.
    void chooseFile(const QString &path) const;
    /// Presses a button of the message box that is open, and gives back its text.
    QString answer(int standardButton) const;
    void settle() const;
    /// Replaces the first such text in the editor, and waits until that has compiled.
    void edit(const std::string &from, const std::string &to) const;
    /// Each line as the last words of its moves, with a star at the present: "e4 e5, e4 * c5".
    QString standing() const;

    /// What is drawn there, from the top, such as "White Tank, Black Trap".
    QString shownOn(const QString &cell) const;
    /// The names in order, with spaces between.
    QString namesOf(const std::vector<zrf::Cell> &cells) const;
    QString targets(zrf::Target::Kind kind) const;
    QString notice() const;
    QString tooltipOf(const QString &cell) const;
    /// One column of the log, without the row for the start.
    QStringList log(int column = 1) const;

private:
    zrf::Cell cellNamed(const QString &name) const;
    void regainFocus() const;
};

} // namespace karakuri::test
