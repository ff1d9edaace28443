#include "tests/support/files.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace {

const QString release = "tests/released/0.1.0/";
const QString richSkirmish =
    " --variant Skirmish --set start-energy=300 --set scout-cost=12 --set mine-cost=3";

QString textOf(const QString &path)
{
    return QString::fromStdString(karakuri::test::readFile(path.toStdString()));
}

/// Runs among the release's files, and gives the standard output. Any failure throws.
QString cli(const QString &command, const QByteArray &input = {})
{
    QProcess process;
    process.setWorkingDirectory(release + "files");
    process.start(QCoreApplication::applicationDirPath() + "/../../karakuri-cli",
                  QProcess::splitCommand(command));
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() != 0) {
        qWarning("%s: %s", qPrintable(command), process.readAllStandardError().constData());
        throw std::runtime_error("the command failed");
    }
    return process.readAllStandardOutput();
}

QStringList linesOf(const QString &text)
{
    return text.split(QRegularExpression("[\r\n]+"), Qt::SkipEmptyParts);
}

QJsonObject objectOf(const QString &line)
{
    return QJsonDocument::fromJson(line.toUtf8()).object();
}

/// The order of a list of moves or cells was never promised.
QVariant unordered(const QJsonValue &value)
{
    if (!value.isArray())
        return value.toVariant();
    QStringList items = value.toVariant().toStringList();
    items.sort();
    return items;
}

/// Each cell under its row's number and its column's title.
QMap<QString, QString> cellsOf(const QString &csv)
{
    const QRegularExpression commaOutsideQuotes(",(?=([^\"]*\"[^\"]*\")*[^\"]*$)");
    const QStringList rows = linesOf(csv);
    const QStringList titles = rows.value(0).split(commaOutsideQuotes);
    QMap<QString, QString> cells;
    for (qsizetype row = 1; row < rows.size(); ++row) {
        const QStringList values = rows[row].split(commaOutsideQuotes);
        for (qsizetype column = 0; column < titles.size(); ++column)
            cells[QString::number(row) + ' ' + titles[column]] = values.value(column);
    }
    return cells;
}

} // namespace

/// Later releases may add members and columns, so only those of the release are compared.
class ReleasedCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void recordingsPlayToTheirEnd_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("name");
        QTest::newRow("GMC-4") << "echo.asm"
                               << "echo.recording";
        QTest::newRow("PB-100") << "directives.bas"
                                << "directives.recording";
        QTest::newRow("with a command and an edit") << "directives.bas"
                                                    << "edited.recording";
        QTest::newRow("LISP") << "greet.mx"
                              << "greet.recording";
        QTest::newRow("ZRF") << "energy-chess.zrf"
                             << "skirmish.recording";
    }

    void recordingsPlayToTheirEnd()
    {
        QFETCH(QString, source);
        QFETCH(QString, name);
        cli("verify " + source + ' ' + name);

        // Accepting writes the run out afresh, so whatever was not read would be missing.
        const QStringList entries = linesOf(textOf(release + "files/" + name)).mid(1);
        QString spoilt = textOf(release + "files/" + name);
        const QString copy = write(name, spoilt.replace("\ntext \"", "\ntext \"?"));
        cli(QString("verify %1 \"%2\" --accept").arg(source, copy));
        QCOMPARE(linesOf(textOf(copy)).mid(1), entries);
    }

    void gamesAndPositionsGiveTheSameMoves_data()
    {
        QTest::addColumn<QString>("operands");
        QTest::addColumn<QString>("answer");
        for (const QString ending : {"moves", "zsg"}) {
            QTest::addRow("extended .%s", qPrintable(ending))
                << "energy-chess.zrf skirmish." + ending << "skirmish-game";
            QTest::addRow("plain .%s", qPrintable(ending))
                << "chess.zrf rook." + ending << "rook-game";
        }
        const QString noMoves = '"' + write("none.moves", "; no moves\n") + '"';
        const auto addPosition = [&](const char *what, const QString &rules, const QString &name) {
            QTest::newRow(what) << rules + ' ' + noMoves + " --position " + name + ".position"
                                << name + "-position";
        };
        addPosition("last move and attributes", "chess.zrf", "chess");
        addPosition("chain", "draughts.zrf", "draughts");
        addPosition("pools", "tic-tac-toe.zrf", "tic-tac-toe");
        addPosition("layers and counters", "energy-chess.zrf" + richSkirmish, "skirmish");
    }

    void gamesAndPositionsGiveTheSameMoves()
    {
        QFETCH(QString, operands);
        QFETCH(QString, answer);
        const QString saved = m_scratch.filePath("saved.position");
        const QStringList then = linesOf(textOf(release + "answers/" + answer + ".jsonl"));
        const QStringList now =
            linesOf(cli(QString("replay %1 --json --save-position \"%2\"").arg(operands, saved)));
        QCOMPARE(now.size(), then.size());
        for (qsizetype ply = 0; ply < then.size(); ++ply) {
            const QJsonObject expected = objectOf(then[ply]);
            const QJsonObject actual = objectOf(now[ply]);
            for (const QString &key : expected.keys())
                QCOMPARE(unordered(actual[key]), unordered(expected[key]));
        }
        if (answer.endsWith("-position")) {
            const QString original = release + "files/" + answer.replace("-position", ".position");
            QCOMPARE(linesOf(textOf(saved)).mid(1), linesOf(textOf(original)).mid(1));
        }
    }

    void matchLinesJoin()
    {
        const QString csv = m_scratch.filePath("joined.csv");
        const QString report = cli("join skirmish.jsonl skirmish.jsonl -o \"" + csv + '"');
        const QMap<QString, QString> then = cellsOf(textOf(release + "answers/skirmish-match.csv"));
        const QMap<QString, QString> now = cellsOf(textOf(csv));
        QCOMPARE(linesOf(textOf(csv)).size(), 1 + 4);
        QCOMPARE(then.size(), 4 * 69);
        for (const QString &cell : then.keys()) {
            if (!cell.endsWith(" version"))
                QCOMPARE(cell + ": " + now[cell], cell + ": " + then[cell]);
        }
        // The energy in round 13, and the idle lines, which the table of games leaves out.
        QVERIFY(report.contains("118.3 / 34.3"));
        QVERIFY(report.contains("224, 226, 334"));
    }

    void onlyGamesThatTheComputerHadNoPartInPoolWithTheReleases()
    {
        const QJsonValue then =
            objectOf(linesOf(textOf(release + "files/skirmish.jsonl")).first())["fingerprint"];
        const QString match = "match energy-chess.zrf --variant Skirmish --set start-energy=60 "
                              "--max-plies 60 --games 1 --json --players ";
        QCOMPARE(objectOf(cli(match + "random"))["fingerprint"], then);
        QVERIFY(objectOf(cli(match + "greedy,random"))["fingerprint"] != then);
    }

    void theExtensionPlaysAsItDid()
    {
        QCOMPARE(cli("perft energy-chess.zrf --depth 3 --variant Skirmish"), "1332\n");
        QCOMPARE(
            cli("perft energy-chess.zrf --depth 2 --position skirmish.position" + richSkirmish),
            "80513\n");
        for (const QString &line : linesOf(textOf(release + "files/skirmish.jsonl"))) {
            const QJsonObject game = objectOf(line);
            const QString moves =
                write("game.moves", game["moves"].toVariant().toStringList().join('\n'));
            const QStringList plies = linesOf(
                cli("replay energy-chess.zrf --json --variant Skirmish --set start-energy=60 \"" +
                    moves + '"'));
            QCOMPARE(plies.size(), game["plies"].toInt() + 1);
            QCOMPARE(objectOf(plies.last())["result"], game["result"]);
        }
    }

    void directivesSetThePocketComputerUp()
    {
        const QJsonObject check = objectOf(cli("check directives.bas --json"));
        QCOMPARE(check["diagnostics"].toArray(), QJsonArray());
        QCOMPARE(check["dialect"], "version2");
        QCOMPARE(check["limit"], 1568);
        QCOMPARE(check["size"], 98); // 66 of program, and 8 for each of the 4 further variables

        // P1 takes the preset 7, and P0 adds a bet of 3 times a roll of 3.
        QCOMPARE(cli("run directives.bas --keys 5 --random 0.5", "3\n").trimmed(), "STAGE 16♥");
        const QString listing = cli("export directives.bas --format text");
        QCOMPARE(listing.count("the score"), 2);
        QCOMPARE(listing.count("Asks for a bet, and rolls for it"), 2);
        QCOMPARE(cli("run casutil.bas").trimmed(), "A＼B");
    }

    void dumpsAndTapesLoad()
    {
        for (const QString ending : {"asm", "dump", "fxp", "hex", "ihex", "txt"})
            QCOMPARE(cli("export --format hex echo-exported." + ending).trimmed(), "0F001E9F00");
        const QRegularExpression numbered("^\\d");
        const QStringList lines =
            linesOf(textOf(release + "files/directives.bas").replace("\\HT", "♥")).filter(numbered);
        const QString tape = cli("export directives.wav --format unicode");
        QCOMPARE(linesOf(tape).filter(numbered), lines);
        QVERIFY(tape.contains("P1"));
    }

private:
    QString write(const QString &name, const QString &text) const
    {
        QFile file(m_scratch.filePath(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0)
            throw std::runtime_error("cannot write a scratch file");
        return file.fileName();
    }

    QTemporaryDir m_scratch;
};

KARAKURI_SUITE(ReleasedCommandsTest)
#include "tst_commands.moc"
