#include "app/languages/zrf/controller/game_autosave.h"
#include "app/languages/zrf/controller/game_controller.h"
#include "runtimes/zrf/lines/edit_preview.h"
#include "tests/runtimes/zrf/games.h"
#include "tests/support/runner.h"
#include "tests/support/suites.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace karakuri;
using namespace karakuri::zrf;

namespace {

/// A controller whose runner is a bare debugger, and answers each command before it returns.
class HeadlessGame : public GameRunner {
public:
    explicit HeadlessGame(const std::string &rules, const Settings &settings = {})
    {
        renew(std::make_shared<Compilation>(test::compile(language(), rules, settings)), settings);
        report(RunState::Ready);
    }

    void start() override { advance(); }

    void give(const std::string &notation) override
    {
        m_debugger->execution().branch();
        m_feed.queue(InputKind::Move, notation);
        m_debugger->resume(Motion::Continue);
        advance();
    }

    void seek(std::size_t place) override
    {
        m_debugger->travelTo(place);
        advance();
    }

    void replay(const LineOfPlay &line, std::size_t place, Arrival) override
    {
        renew(line.compilation, line.settings);
        report(RunState::Running);
        m_debugger->execution().load(line.recording());
        m_debugger->execution().extendPastTo(line.game.plyCount());
        seek(place);
    }

    void breakEverywhere()
    {
        Breakpoint breakpoint;
        for (std::size_t site = 0; site < m_compilation->program->sites().size(); ++site)
            breakpoint.sites.push_back(static_cast<Site>(site));
        m_debugger->setBreakpoints({breakpoint});
    }

    /// Takes moves with ", " between them.
    void play(const QString &moves)
    {
        for (const QString &move : moves.split(", ")) {
            if (!controller.enter(move.toStdString()))
                throw std::runtime_error("refused: " + move.toStdString());
        }
    }

    /// Each line as the last words of its moves, with a star at the place: "e4 e5, e4 * c5".
    QString lines() const
    {
        QStringList all;
        for (const LineOfPlay &line : controller.lines().all()) {
            QStringList words;
            for (const std::string &move : line.notations())
                words << QString::fromStdString(move).section(' ', -1);
            if (&line == controller.lines().current())
                words.insert(static_cast<qsizetype>(controller.lines().place()), "*");
            all << words.join(' ');
        }
        return all.join(", ");
    }

    const TableState &table() const { return controller.table(); }
    QString piecesShown() const
    {
        return QString::fromStdString(
            test::linesOf(*table().rules, table().view.position, "piece "));
    }

    GameController controller{*this};

private:
    void renew(std::shared_ptr<const Compilation> compilation, const Settings &settings)
    {
        m_compilation = std::move(compilation);
        m_settings = settings;
        m_debugger.emplace(m_compilation->program, m_feed);
    }

    void advance()
    {
        while (m_debugger->advance().reason == Stop::Reason::Budget) {
        }
        const std::optional<Halt> halt = m_debugger->execution().lastHalt();
        report(halt == Halt::Waiting    ? RunState::Waiting
               : halt == Halt::Finished ? RunState::Finished
                                        : RunState::Paused);
    }

    void report(RunState state)
    {
        controller.follow({state, m_debugger->execution(), m_settings, m_compilation});
    }

    std::shared_ptr<const Compilation> m_compilation;
    Settings m_settings;
    InputFeed m_feed;
    std::optional<Debugger> m_debugger;
};

constexpr Player white = 0;
constexpr Player black = 1;

/// Black is to move, with a Scout that White cannot see and enough energy for a Mine.
const Settings skirmish{{setting::variant, "Skirmish"},
                        {setting::position,
                         "karakuri-position 1\nturn 2 Black\ncounter energy Black 50\n"
                         "piece White Generator e2\npiece Black Generator e8\n"
                         "piece White Tank c1\npiece Black Scout h9\n"}};

/// Everything of a table's state that play can change, with the events that it was told of.
QStringList whatWhiteIsGivenAfter(const QString &moves)
{
    HeadlessGame game(test::zrfExample("energy-chess"), skirmish);
    game.play(moves);
    QStringList given;
    const auto note = [&](const auto &...values) {
        (QDebug(&given.emplace_back()) << ... << values);
    };
    QObject::connect(&game.controller, &GameController::moved, [&](const std::vector<Event> &all) {
        for (const Event &event : all)
            note(int(event.kind), event.from, event.cell, event.piece.type,
                 event.text.english().c_str());
    });
    game.controller.seating().cover();
    game.controller.uncover();

    const TableState &table = game.table();
    const TurnState &turnState = table.view.position.turnState();
    given << game.piecesShown();
    note(table.view.viewer, table.view.position.hash(), turnState.lastFrom, turnState.lastTo);
    note(table.lastMove, table.view.checks, table.view.readouts, table.view.prices);
    for (const std::vector<CellSet> &region : table.view.regions) {
        for (const Cell cell : IdRange<Cell>(table.rules->board.cells.size()))
            note(region[white][cell], region[black][cell]);
    }
    for (const std::string &text : table.notations)
        note(text.c_str());
    for (const Message &text : table.announcements)
        note(text.english().c_str());
    return given;
}

} // namespace

class ControllerTest : public QObject {
    Q_OBJECT

private slots:
    void theTableIsOfferedMovesOnceTheGameHasStarted()
    {
        HeadlessGame game(test::zrfExample("tic-tac-toe"));
        QVERIFY(game.table().moves.empty());
        game.controller.start();
        QCOMPARE(game.table().moves.size(), 9U);
        game.controller.play(game.table().moves.front());
        QCOMPARE(game.table().moves.size(), 8U);
        QCOMPARE(game.table().chooser(), black);
    }

    void anAttemptThatFailsIsExplained()
    {
        HeadlessGame game(test::zrfExample("chess"));
        game.controller.start();
        const Rules &rules = *game.table().rules;
        QStringList refusals;
        connect(&game.controller, &GameController::refused, [&](const Diagnostic &why, Cell cell) {
            refusals << QString::fromStdString(rules.nameOf(cell) + ' ' +
                                               std::string(rules.sources[0].text(why.range)));
        });
        game.controller.explain({*rules.findCell("e2"), *rules.findCell("d3")});
        QCOMPARE(refusals.size(), 1);
        QVERIFY2(refusals[0].startsWith("d3 ") && refusals[0].contains("enemy?"),
                 qPrintable(refusals[0]));
        QCOMPARE(game.lines(), "*");
    }

    void onlyADifferentMoveStartsAnotherLine()
    {
        HeadlessGame game(test::zrfExample("chess"));
        game.play("e2-e4, e7-e5, g1-f3");
        game.controller.goTo(1);
        game.play("e7-e5");
        QCOMPARE(game.lines(), "e4 e5 * f3");
        game.controller.goTo(3);
        QCOMPARE(game.lines(), "e4 e5 f3 *");
        game.controller.goTo(1);
        game.play("c7-c5");
        QCOMPARE(game.lines(), "e4 e5 f3, e4 c5 *");
        game.controller.goToLine(0);
        QCOMPARE(game.lines(), "e4 e5 f3 *, e4 c5");
    }

    void theComputerRepliesAndIsTakenBackWithTheMove()
    {
        HeadlessGame game(test::zrfExample("tic-tac-toe"));
        game.controller.seating().setSeat(black, Seat::Computer);
        game.play("b2");
        QVERIFY(game.table().moves.empty());
        QVERIFY(!game.controller.enter("a1"));
        QTRY_COMPARE_WITH_TIMEOUT(game.controller.lines().place(), 2U, 60'000);
        game.controller.takeBack();
        QCOMPARE(game.controller.lines().place(), 0U);
    }

    void aComputerThatLosesItsSeatDoesNotReply()
    {
        HeadlessGame game(test::zrfExample("chess"));
        game.controller.setLevel(levels().size() - 1);
        game.controller.seating().setSeat(white, Seat::Computer);
        game.controller.start();
        QTRY_VERIFY(game.controller.computer().isThinking());
        game.controller.seating().setSeat(white, Seat::Person);
        game.controller.computer().hurry();
        QCOMPARE(game.lines(), "*");
        QCOMPARE(game.table().moves.size(), 20U);
    }

    void theTableIsGivenNoHiddenUnit()
    {
        HeadlessGame game(test::zrfExample("energy-chess"), skirmish);
        game.play("Mine@c7, h9-i8");
        QVERIFY(game.piecesShown().contains("Black Mine c7"));
        QVERIFY(game.table().moves.empty());
        QTRY_COMPARE(game.table().coveredFor, std::optional(white));

        game.controller.uncover();
        QCOMPARE(game.piecesShown(), "Black Generator e8, White Generator e2, White Tank c1");
        game.controller.seating().chooseViewer(allSeeing);
        QVERIFY(game.piecesShown().contains("Black Mine c7, Black Scout i8"));
    }

    void whatTheTableIsGivenDoesNotDependOnSecrets()
    {
        const QStringList given = whatWhiteIsGivenAfter("Mine@c7, h9-i8");
        QCOMPARE(given, whatWhiteIsGivenAfter("Mine@g7, h9-g9"));
        QVERIFY(given != whatWhiteIsGivenAfter("Sentinel@d7, h9-i8"));
    }

    void aStopInRuleCodeShowsOnlyTheViewersPosition()
    {
        HeadlessGame game(test::zrfExample("energy-chess"), skirmish);
        game.controller.seating().chooseViewer(white);
        game.breakEverywhere();
        game.controller.start();
        QVERIFY(game.table().trace);
        QVERIFY(!game.piecesShown().contains("Scout"));
        QVERIFY(game.table().trace->position == game.table().view.position);
    }

    void theBoardsCodeKnowsNoGame()
    {
        // Of the guide's headers, that one alone declares a Game.
        const QRegularExpression beyond(
            "#include \"(app/|runtimes/zrf/(?!model/|guide/(?!blunder))|boards/common/board\\.h)");
        int count = 0;
        for (QDirIterator files("boards/zrf", {"*.h", "*.cpp"}); files.hasNext(); ++count) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            QVERIFY2(!QString(file.readAll()).contains(beyond), qPrintable(file.fileName()));
        }
        QVERIFY(count > 0);
    }

    void earlierRulesAreRememberedUntilAMoveIsMade()
    {
        const std::string rules = test::zrfExample("chess");
        HeadlessGame game(rules);
        game.play("e2-e4, e7-e5");
        const Sources before = game.table().rules->sources;
        const auto edited = std::make_shared<Compilation>(test::compile(language(), rules + "\n"));
        game.controller.changeRules(EditPreview(game.controller.lines(), edited, {}).withMoves({}));
        QCOMPARE(game.table().rules, rulesOf(*edited));
        QCOMPARE(game.lines(), "e4 e5 *");
        QVERIFY(game.controller.linesLeftUnder(before));
        game.play("g1-f3");
        QVERIFY(!game.controller.linesLeftUnder(before));
    }

    void theLinesThePlaceAndTheSeatsAreRestored()
    {
        HeadlessGame game(test::zrfExample("chess"));
        game.play("e2-e4, e7-e5");
        game.controller.goTo(1);
        game.play("c7-c5, d2-d4");
        game.controller.goTo(2);
        game.controller.seating().setSeat(black, Seat::Computer);

        HeadlessGame later(test::zrfExample("tic-tac-toe"));
        GameAutosave autosave(later.controller);
        QVERIFY(autosave.restore(GameAutosave(game.controller).save(), true));
        QTRY_COMPARE(later.lines(), "e4 e5, e4 c5 * d4");
        QVERIFY(later.table().seats == std::vector({Seat::Person, Seat::Computer}));
    }
};

KARAKURI_SUITE(ControllerTest)
#include "tst_controller.moc"
