#include "boards/pb/pb_board.h"
#include "tests/support/suites.h"

#include <QSignalSpy>
#include <QTest>

using namespace karakuri;
using namespace karakuri::pb;
using namespace std::chrono_literals;

namespace {

void click(PbBoard &board, const QStringList &keys, Qt::MouseButton button = Qt::LeftButton)
{
    for (const QString &key : keys)
        QTest::mouseClick(&board, button, {}, board.centreOfKey(key));
}

QStringList textsOf(const QSignalSpy &spy)
{
    QStringList texts;
    for (const QList<QVariant> &arguments : spy)
        texts << arguments.last().toString();
    return texts;
}

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void holdsAKeyFromItsPressToItsRelease()
    {
        PbBoard board;
        board.present({.isRunning = true});
        QSignalSpy held(&board, &Board::keyHeld);
        QTest::keyPress(&board, 'q');
        QKeyEvent repeat(QEvent::KeyRelease, Qt::Key_Q, {}, "q", true);
        QApplication::sendEvent(&board, &repeat);
        QCOMPARE(textsOf(held), QStringList{"Q"});
        QTest::keyRelease(&board, 'q');
        QTest::keyClick(&board, Qt::Key_Left);
        click(board, {"7", key::execute});
        click(board, {"6"}, Qt::RightButton);
        QCOMPARE(textsOf(held), QStringList({"Q", "", "4", "", "7", "", "6"}));
        QCOMPARE(board.displayText().trimmed(), "");
    }

    void typesWithShiftAndTheExtendedMode()
    {
        PbBoard board;
        QSignalSpy commands(&board, &Board::commandGiven);
        click(board, {"A", "$", "=", key::shift, "W", key::mode, ".", "B", key::shift, "J",
                      key::mode, ".", key::shift, "W", "X", key::erase});
        QCOMPARE(board.displayText(), "A$=\"b♥\"_    ");
        click(board, {key::execute, "2", "ᴇ", "-", "3", key::left, "1", key::execute, key::shift,
                      "4", key::mode, "5"});
        QCOMPARE(textsOf(commands), QStringList({"A$=\"b♥\"", "2ᴇ⁻13", "P4", "MODE 5"}));
    }

    void turnsSideways()
    {
        PbBoard board;
        board.resize(board.sizeHint());
        QCOMPARE(board.centreOfCell(0).y(), board.centreOfCell(11).y());
        click(board, {key::turn});
        QCOMPARE(board.centreOfCell(0).x(), board.centreOfCell(11).x());
        QVERIFY(board.centreOfCell(0).y() < board.centreOfCell(11).y());
    }

    void blendsPicturesThatAlternateAndThenSettles()
    {
        constexpr Code block = 0x79;
        LcdGhosting ghosting;
        for (int frame = 0; frame < 10; ++frame) {
            ghosting.addTransient({block}, 10ms);
            ghosting.advance(40ms);
        }
        QVERIFY(ghosting.darkness(0, 2, 3) > 0.2F && ghosting.darkness(0, 2, 3) < 0.8F);
        QVERIFY(!ghosting.isSettled());
        ghosting.advance(400ms);
        QCOMPARE(ghosting.darkness(0, 2, 3), 0.F);
        QVERIFY(ghosting.isSettled());
    }
};

KARAKURI_SUITE(BoardTest)
#include "tst_board.moc"
