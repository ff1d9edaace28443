#include "app/common/program_permit.h"
#include "app/documents/session.h"
#include "app/languages/zrf/controller/game_autosave.h"
#include "tests/app/languages/zrf/table.h"
#include "tests/support/files.h"
#include "tests/support/skips.h"
#include "tests/support/suites.h"

#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>

using namespace karakuri;
using namespace karakuri::test;

namespace {

constexpr int patienceForProgram = 60'000;
const QString faultyPlayer = "sh tests/app/cli/opponent/faulty_player.sh ";

void seatProgram(const Table &table, const QString &side, const QString &command, int protocol = 0)
{
    table.select("seat-" + side, "Program…");
    table.part<QComboBox>("programProtocol").setCurrentIndex(protocol);
    table.part<QLineEdit>("programCommand").setText(command);
    QTest::keyClick(&table.part<QLineEdit>("programCommand"), Qt::Key_Return);
}

QString seatShown(const Table &table, const QString &side)
{
    return table.part<QComboBox>("seat-" + side).currentText();
}

QString awaitWarning(const Table &table)
{
    const auto isShown = [&] { return table.window().findChild<QMessageBox *>() != nullptr; };
    return QTest::qWaitFor(isShown, patienceForProgram) ? table.answer(QMessageBox::Ok) : QString();
}

/// A program that never answers, and tells its process's number.
class Sleeper {
public:
    QString command() const { return "sh -c \"echo $$ >" + path() + "; exec sleep 100\""; }

    bool hasStarted() const { return QFileInfo(path()).size() > 0; }
    bool isRunning() const
    {
        return QFile::exists("/proc/" +
                             QString::fromStdString(readFile(path().toStdString())).trimmed());
    }

private:
    QString path() const { return m_folder.filePath("number"); }

    QTemporaryDir m_folder;
};

} // namespace

class OutsidePlayersTest : public QObject {
    Q_OBJECT

private slots:
    /// This is what keeps the monkey from running whatever it types. It must come first.
    void nothingStartsWithoutThePermit()
    {
        Table table;
        table.start("tic-tac-toe");
        const Sleeper sleeper;
        seatProgram(table, "Cross", sleeper.command());
        QVERIFY(awaitWarning(table).contains("No program may be started"));
        QVERIFY(!sleeper.hasStarted());
        permitPrograms();
    }

    void aProgramPlaysAndIsTakenBackButNeverStored()
    {
        Table table;
        table.start("tic-tac-toe");
        seatProgram(
            table, "Nought",
            zrf::quotedWord(QCoreApplication::applicationDirPath() + "/../../karakuri-cli") +
                " engine resources/examples/zrf/tic-tac-toe.zrf");
        QCOMPARE(seatShown(table, "Nought"), "Program…");
        // The centre is the only answer to a corner that does not lose.
        for (const char *corner : {"a1", "c3"}) {
            QVERIFY(table.controller().enter(corner));
            QTRY_COMPARE_WITH_TIMEOUT(table.game().plyCount(), 2U, patienceForProgram);
            QCOMPARE(table.shownOn("b2"), "Nought Mark");
            table.trigger("takeBackMove");
            QTRY_COMPARE(table.game().plyCount(), 0U);
            QTRY_VERIFY(!table.controller().table().moves.empty());
        }
        const QByteArray stored =
            QJsonDocument(zrf::GameAutosave(table.controller()).save()).toJson();
        QVERIFY(stored.contains("c3") && !stored.contains("karakuri-cli"));
    }

    void aForfeitEndsTheGameAndSaysWhy()
    {
        SKIP_WITHOUT_PROGRAM("sh");
        Table table;
        table.start("tic-tac-toe");
        seatProgram(table, "Cross", faultyPlayer + "cheats");
        QCOMPARE(awaitWarning(table), "The program that plays Cross forfeits the game. It chose "
                                      "“z9”, which is not a legal move.");
        QTRY_VERIFY(table.game().outcome());
        QCOMPARE(table.game().outcome()->winner, 1);
    }

    void aProgramThatCannotStartGivesItsSeatBack()
    {
        Table table;
        table.start("tic-tac-toe");
        seatProgram(table, "Cross", "./nobody");
        QVERIFY(awaitWarning(table).contains("./nobody could not be started"));
        QCOMPARE(seatShown(table, "Cross"), "Person");
        QCOMPARE(table.controller().table().moves.size(), 9U);
    }

    void theDialogRefusesWhatCannotWork()
    {
        Table table;
        table.start("fog-chess");
        seatProgram(table, "Black", "stockfish", 1);
        QCOMPARE(table.part<QLabel>("programProblem").text(), "UCI cannot keep pieces hidden.");
        table.part<QDialog>("programDialog").reject();
        QCOMPARE(seatShown(table, "Black"), "Person");
    }

    void aThinkingProgramIsEnded_data()
    {
        QTest::addColumn<QString>("how");
        for (const char *how : {"stop", "unseat", "close"})
            QTest::newRow(how) << how;
    }

    void aThinkingProgramIsEnded()
    {
        SKIP_WITHOUT_PROGRAM("sh");
        QFETCH(QString, how);
        std::optional<Table> table(std::in_place);
        table->start("tic-tac-toe");
        const Sleeper sleeper;
        seatProgram(*table, "Cross", sleeper.command());
        QTRY_VERIFY_WITH_TIMEOUT(sleeper.hasStarted(), patienceForProgram);
        QVERIFY(sleeper.isRunning());
        if (how == "stop")
            table->session().stop();
        else if (how == "unseat")
            table->controller().seating().setSeat(0, zrf::Seat::Person);
        else
            table.reset();
        QTRY_VERIFY(!sleeper.isRunning());
    }
};

KARAKURI_SUITE(OutsidePlayersTest)
#include "tst_outside_players.moc"
