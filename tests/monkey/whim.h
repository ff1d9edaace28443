#pragma once

#include "tests/monkey/step.h"

#include <QRandomGenerator>

namespace karakuri {
class MainWindow;
}

namespace karakuri::monkey {

/// Chooses each next step at random, from what is on the screen.
class Whim {
public:
    explicit Whim(quint32 seed);

    Step next(MainWindow &window);

private:
    struct Habit {
        Step (Whim::*choose)();
        int weight;
    };

    int below(qsizetype limit) { return m_random.bounded(std::max(1, static_cast<int>(limit))); }
    bool oneIn(int times) { return below(times) == 0; }
    template <typename Thing>
    Thing anyOf(const QList<Thing> &things)
    {
        return things.value(below(things.size()));
    }
    QString anyWord(const QString &words) { return anyOf(words.split(' ')); }

    Step follow(const QList<Habit> &habits);
    void changeMood();
    QJsonArray anyPlace();
    QJsonArray placeIn(QWidget &control);
    QString anyCharacterKey();

    Step navigate();
    Step erase();
    Step shortcut();
    Step strayKey();
    Step holdKey();
    Step type();
    Step compose();
    Step click();
    Step clickButton();
    Step clickBoard();
    Step clickEditor();
    Step drag();
    Step scroll();
    Step hover();
    Step command();
    Step languageCommand();
    Step translate();
    Step run();
    Step open();
    Step changeFile();
    Step manageWindows();
    Step undo();
    Step wait();
    Step answerFileDialog();
    Step answerMenu(QWidget &menu);

    QRandomGenerator m_random;
    MainWindow *m_window = nullptr;
    QList<Habit> m_mood;
    QString m_heldKey;
};

} // namespace karakuri::monkey
