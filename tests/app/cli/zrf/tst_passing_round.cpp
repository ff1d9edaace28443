#include "tests/support/skips.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace {

/// The rules hold nothing but a title. With their include, the first player has two moves.
const QString shellRules = R"((include "..\include\BODY.inc")
(game (title "Walk") (move-sound "audio\Step.wav") (body))
(variant (title "Other") (capture-sound "Audio\\take.wav") (win-sound "missing.wav")))";
const QString includedBody = R"((define body (players A B) (turn-order A B)
  (board (image "images\walk\BOARD.bmp") (positions (a1 0 0 9 9) (b1 9 0 18 9)))
  (piece (name M) (drops (add))) (board-setup (A (M off 2)) (B (M off 2)))
  (draw-condition (A B) stalemated)))";

} // namespace

/// Zips and PGN on the command line. Python makes and reads the zips, as another program would.
class PassingRoundTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_folder.emplace(); }

    void opensZipsAsPeopleMakeThem_data()
    {
        QTest::addColumn<QStringList>("names");
        QTest::newRow("plain") << QStringList{"Rules/w.zrf", "Include/body.inc",
                                              "Images/Walk/board.bmp"};
        QTest::newRow("top folder") << QStringList{"散歩/RULES/W.ZRF", "散歩/include/Body.INC",
                                                   "散歩/IMAGES/walk/Board.BMP"};
        QTest::newRow("backslashes")
            << QStringList{"Rules\\w.zrf", "Include\\body.inc", "Images\\Walk\\board.bmp"};
        QTest::newRow("flat") << QStringList{"w.zrf", "body.inc", "board.bmp"};
        QTest::newRow("leading outside") << QStringList{"../../w.zrf", "/body.inc", "../board.bmp"};
    }

    void opensZipsAsPeopleMakeThem()
    {
        SKIP_WITHOUT_PROGRAM("python3");
        QFETCH(QStringList, names);
        makeZip("g.zip", {names[0], shellRules, names[1], includedBody, names[2], "BM",
                          "__MACOSX/._w.zrf", "?"});
        QCOMPARE(cli({"perft", "g.zip", "--depth", "1"}), "2\n");
        cli({"check", "g.zip"});
        QCOMPARE(m_errors, "");
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 QStringList{"g.zip"});
    }

    void choosesAmongSeveralRules()
    {
        SKIP_WITHOUT_PROGRAM("python3");
        const QString other = includedBody + "(game (title \"Solo\") (body))";
        makeZip("g.zip", {"Rules/a.zrf", shellRules, "Rules/b.zrf", other, "body.inc", includedBody,
                          "Rules/macros.zrf", "(define x)"});
        cli({"perft", "g.zip", "--depth", "1"}, 2);
        QVERIFY2(m_errors.endsWith("\ng.zip/Rules/a.zrf\ng.zip/Rules/b.zrf\n"),
                 qPrintable(m_errors));
        QCOMPARE(cli({"perft", "g.zip/Rules/b.zrf", "--depth", "1"}), "2\n");
        QCOMPARE(cli({"perft", "g.zip", "--variant", "Solo", "--depth", "1"}), "2\n");
    }

    /// In Shift_JIS, the second byte of 表 is a backslash.
    void readsNamesFromJapaneseWindows()
    {
        SKIP_WITHOUT_PROGRAM("python3");
        makeZip("g.zip", {"XXXXXX.zrf", includedBody + "(game (title \"T\") (body))"});
        write("g.zip", read("g.zip").replace("XXXXXX", "\x8F\xAB\x8A\xFB\x95\x5C"));
        QVERIFY(cli({"check", "g.zip"}).startsWith("g.zip/将棋表.zrf: ZRF"));
    }

    void packsAKitGameForZillions()
    {
        write("a.zrf", R"((include "karakuri/chess") (game (title "Plain") (chess-with Amazon)
            (piece (name Amazon) (moves (all-round slide) (knightwise leap))))
            (variant (title "A&B") (piece (name Amazon) (moves (all-round slide)))))");
        cli({"export", "a.zrf", "--variant", "A&B", "--format", "zillions", "-o", "z.zip"});
        QCOMPARE(cli({"check", "z.zip"}), "z.zip/Rules/a.zrf: ZRF, plain, as Zillions loads it\n");
        QCOMPARE(m_errors, "");
        // With a queen's moves it is chess.
        QCOMPARE(cli({"perft", "z.zip", "--variant", "A&B", "--depth", "3"}), "8902\n");

        write("x.zrf", "(extensions 1)" + includedBody.toUtf8() + "(game (body))");
        cli({"export", "x.zrf", "--format", "zillions", "-o", "x.zip"}, 1);
        QVERIFY2(m_errors.contains("These rules use the extension"), qPrintable(m_errors));
    }

    void refusesBadZips()
    {
        SKIP_WITHOUT_PROGRAM("python3");
        makeZip("none.zip", {"readme.txt", "hello"});
        write("text.zip", "not a zip");
        makeZip("huge.zip", {"w.zrf", shellRules});
        // Only the index says that it is huge, so a reader that unpacked it would say otherwise.
        QByteArray huge = read("huge.zip");
        write("huge.zip", huge.replace(huge.indexOf("PK\x01\x02") + 27, 1, "\x7F"));
        makeZip("cut.zip", {"w.zrf", shellRules});
        write("cut.zip", read("cut.zip").replace("Walk", "Talk"));
        for (const auto &[zip, cause] : {std::pair("none.zip", "holds no rules"),
                                         {"text.zip", "Not a zip"},
                                         {"huge.zip", "limit of 256 MB"},
                                         {"cut.zip", "is damaged"}}) {
            cli({"check", zip}, 2);
            QVERIFY2(m_errors.contains(cause), qPrintable(m_errors));
        }
    }

    void aZipReachesNothingOutside()
    {
        SKIP_WITHOUT_PROGRAM("python3");
        write("body.inc", includedBody.toUtf8());
        makeZip("g.zip", {"w.zrf", "(include \"../body.inc\")(game (title \"T\") (body))"});
        cli({"check", "g.zip"}, 1);
        QVERIFY2(m_errors.startsWith("g.zip/w.zrf:1:1: error: The included file"),
                 qPrintable(m_errors));
        cli({"export", "g.zip", "--format", "text", "--despite-errors", "-o", "g.zip"}, 2);
    }

    void exportsAllThatTheRulesUse()
    {
        SKIP_WITHOUT_PROGRAM("python3");
        write("Rules/w.zrf", shellRules.toUtf8());
        write("Include/body.inc", includedBody.toUtf8());
        for (const char *name :
             {"Images/Walk/board.bmp", "Images/unused.bmp", "Audio/step.wav", "Audio/take.wav"})
            write(name, name);
        cli({"export", "Rules/w.zrf", "--format", "zip", "-o", "out.zip"});
        QVERIFY2(m_errors.contains("missing.wav is not in the zip"), qPrintable(m_errors));
        const QString names = "Audio/Step.wav Audio/take.wav Images/walk/BOARD.bmp "
                              "Include/BODY.inc Left out.txt Rules/w.zrf\n";
        QCOMPARE(namesIn("out.zip"), names);
        cli({"export", "out.zip", "--format", "zip", "-o", "again.zip"});
        QCOMPARE(namesIn("again.zip"), names);
        QCOMPARE(cli({"perft", "again.zip", "--depth", "1"}), "2\n");
    }

    void exportsNothingPrivateUnasked()
    {
        SKIP_WITHOUT_PROGRAM("python3");
        write("mine/w.zrf",
              "(include \"../private.inc\")(game (title \"T\") (move-sound \"diary.txt\") (body))");
        write("mine/diary.txt", "secret");
        write("private.inc", includedBody.toUtf8());
        cli({"export", "mine/w.zrf", "--format", "zip", "-o", "out.zip"});
        QCOMPARE(namesIn("out.zip"), "Left out.txt Rules/w.zrf\n");
        cli({"export", "mine/w.zrf", "--format", "zip", "-o", "out.zip", "--outside-includes"});
        QCOMPARE(namesIn("out.zip"), "Left out.txt Rules/w.zrf private.inc\n");
    }

    void reviewsAGameFromPgn()
    {
        const QString rules = QDir::current().filePath("resources/examples/zrf/chess.zrf");
        write("fool.pgn", "[White \"A\"]\n1. e4 *\n[White \"B\"]\n1. f3 e5 2. g4 Qh4# 0-1\n");
        const QStringList lines = cli({"review", rules, "fool.pgn", "--game", "2", "--json",
                                       "--nodes", "2000", "--save-game", "marked.pgn"})
                                      .split('\n');
        QCOMPARE(lines.size(), 5);
        const QJsonObject blunder = QJsonDocument::fromJson(lines[2].toUtf8()).object();
        QCOMPARE(blunder["ply"], 3);
        QCOMPARE(blunder["move"], "Pawn g2 - g4");
        QCOMPARE(blunder["chance"], 0);
        QCOMPARE(blunder["mark"], "blunder");
        const QJsonObject mate = QJsonDocument::fromJson(lines[3].toUtf8()).object();
        QCOMPARE(mate["best"], mate["move"]);
        QCOMPARE(mate["chance"], 1);
        QVERIFY(mate["mark"].isNull());
        QVERIFY(read("marked.pgn").simplified().contains("2. g4 $4 {Blunder."));

        QCOMPARE(cli({"perft", rules, "--depth", "1", "--after", "fool.pgn"}), "20\n");
        QVERIFY(m_errors.contains("holds 2 games"));
    }

private:
    QString run(const QString &program, const QStringList &arguments, int status)
    {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.start(program, arguments);
        process.waitForFinished();
        m_errors = process.readAllStandardError();
        if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != status)
            throw std::runtime_error((arguments.join(' ') + ": " + m_errors).toStdString());
        return process.readAllStandardOutput();
    }

    QString cli(const QStringList &arguments, int status = 0)
    {
        return run(QCoreApplication::applicationDirPath() + "/../../karakuri-cli", arguments,
                   status);
    }

    void makeZip(const QString &name, const QStringList &namesAndTexts)
    {
        const QString script =
            "import sys, zipfile\n"
            "with zipfile.ZipFile(sys.argv[1], 'w') as z:\n"
            "  for n, t in zip(sys.argv[2::2], sys.argv[3::2]): z.writestr(n, t)";
        run("python3", QStringList{"-c", script, name} + namesAndTexts, 0);
    }

    QString namesIn(const QString &zip)
    {
        const QString script = "import sys, zipfile\nz = zipfile.ZipFile(sys.argv[1])\n"
                               "assert z.testzip() is None\nprint(*sorted(z.namelist()))";
        return run("python3", {"-c", script, zip}, 0);
    }

    void write(const QString &name, const QByteArray &bytes) const
    {
        QFile file(m_folder->filePath(name));
        QVERIFY(QDir().mkpath(QFileInfo(file).path()) && file.open(QIODevice::WriteOnly));
        file.write(bytes);
    }

    QByteArray read(const QString &name) const
    {
        QFile file(m_folder->filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    std::optional<QTemporaryDir> m_folder;
    QString m_errors;
};

KARAKURI_SUITE(PassingRoundTest)
#include "tst_passing_round.moc"
