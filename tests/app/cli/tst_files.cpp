#include "tests/support/suites.h"

#include <QDirIterator>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>
#include <optional>

/// How the commands treat the files around them. Each case is a line for a shell in a scratch
/// folder, in which `k` is karakuri-cli.
class CommandFilesTest : public QObject {
    Q_OBJECT

    struct Ended {
        int status = 0; ///< as a shell gives it
        QString output;
        QString errors;
    };

    std::optional<QTemporaryDir> m_folder;

    void write(const QString &name, const QByteArray &text) const
    {
        QFile file(m_folder->filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text) == text.size());
    }

    QByteArray read(const QString &name) const
    {
        QFile file(m_folder->filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QMap<QString, QByteArray> allFiles() const
    {
        QMap<QString, QByteArray> files;
        for (const QString &name : QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden))
            files[name] = read(name);
        return files;
    }

    void start(QProcess &process, const QString &line) const
    {
        process.setWorkingDirectory(m_folder->path());
        // Tests that were started in the background would hand down an ignored SIGINT.
        process.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        process.start("sh", {"-c", R"(k() { "$0" "$@"; }; )" + line,
                             QCoreApplication::applicationDirPath() + "/../../karakuri-cli"});
    }

    static Ended finish(QProcess &process)
    {
        if (!process.waitForFinished(120'000))
            return {-1};
        const int bySignal = process.exitStatus() == QProcess::CrashExit ? 128 : 0;
        return {bySignal + process.exitCode(), process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    Ended shell(const QString &line) const
    {
        QProcess process;
        start(process, line);
        process.closeWriteChannel();
        return finish(process);
    }

    /// Sends the signal as soon as the command has printed something.
    Ended interrupt(const QString &arguments, int number = SIGINT) const
    {
        QProcess process;
        start(process, R"(exec "$0" )" + arguments);
        if (process.waitForReadyRead(120'000))
            kill(static_cast<pid_t>(process.processId()), number);
        return finish(process);
    }

private slots:
    void init()
    {
        m_folder.emplace();
        QFile::copy("resources/examples/zrf/tic-tac-toe.zrf", m_folder->filePath("t.zrf"));
        write("d.bas", "10 A=2\n20 PRINT A\n");
        write("loop.bas", "10 A=A+1\n20 PRINT A\n30 GOTO 10\n");
        write("main.zrf", "(include \"t.zrf\")\n");
        write("g.moves", "Cross Mark a1\n");
        write("p.position", "karakuri-position 1\n");
    }

    /// Qt cannot remove a file whose name is not in UTF-8.
    void cleanup() { shell("rm -f ./*.bas"); }

    void refusesAnOutputBeforeAnyWork_data()
    {
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char *setUp, const char *line, const char *reason) {
            QTest::newRow(line) << setUp << line << reason;
        };
        const char *source = "would replace the source";
        row("", "k run d.bas --record ./d.bas", source);
        row("ln d.bas hard", "k run d.bas --record hard", source);
        row("ln -s d.bas soft", "k export d.bas --format text -o soft", source);
        row("", "k run d.bas --record g.moves <g.moves", source);
        row("", "k survey d.bas --hunt A=2 --record d.bas", source);
        row("", "k export main.zrf --format text -o t.zrf", source);
        row("", "k export d.bas --format text -o /dev/stdout >>d.bas", source);
        row("", "k replay main.zrf g.moves --save-position t.zrf", source);
        row("", "k replay t.zrf g.moves --save-position g.moves", source);
        row("", "k replay t.zrf g.moves --position p.position --save-position p.position", source);
        row("cp t.zrf old.html; echo '(include \"old.html\")' >old.zrf",
            "k match t.zrf --games 1 --compare old.zrf -o old.html", source);
        row("k match t.zrf --games 1 --json >g.csv", "k join g.csv -o g.csv", source);
        row("", "k learn main.zrf --games 1 -o t.zrf", source);
        row("k learn t.zrf --games 1 -o w.csv", "k match t.zrf --weights w.csv -o w.csv", source);
        const char *another = "would replace another";
        row("", "k match t.zrf --games 1 -o r.html -o ./r.html", another);
        row("echo kept >r.csv", "k match t.zrf --games 1 --json -o r.csv >>r.csv", another);
        const char *folder = "There is no folder missing";
        row("", "k match t.zrf --games 1 --json -o missing/r.html", folder);
        row("", "k run d.bas --record missing/r", folder);
        row("", "k learn t.zrf -o missing/w", folder);
        row("", "k survey d.bas --hunt A=2 --record missing/r", folder);
        row("", "k replay t.zrf g.moves --save-position missing/p", folder);
        row("touch r; chmod a-w r", "k run d.bas --record r", "read-only");
        const char *name = "is not in UTF-8";
        row(R"(cp d.bas "$(printf '\203\117').bas")", R"(k check "$(printf '\203\117').bas")",
            name);
        row("", R"(k join "$(printf '\203\117').jsonl")", name);
        row("", R"(k run d.bas --record "$(printf '\203\117').recording")", name);
    }

    void refusesAnOutputBeforeAnyWork()
    {
        QFETCH(QString, setUp);
        QFETCH(QString, line);
        QFETCH(QString, reason);
        QCOMPARE(shell(setUp).status, 0);
        const QMap<QString, QByteArray> before = allFiles();
        const Ended ended = shell(line);
        QVERIFY2(ended.errors.contains(reason), qPrintable(ended.errors));
        QCOMPARE(ended.status, 2);
        QCOMPARE(ended.output, "");
        QCOMPARE(allFiles(), before);
    }

    void stopsEndlessWorkWhenNothingCanBePrinted()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("There is no /dev/full");
        for (const char *line :
             {"k match t.zrf --games 1000000 --nodes 99999 --json >/dev/full",
              "k match t.zrf --games 1000000 --nodes 99999 >/dev/full",
              "k survey loop.bas --tally A --runs 99999999 >/dev/full", "k run loop.bas >/dev/full",
              "trap '' XFSZ; ulimit -f 4; k match t.zrf --games 1000000 --json >f"}) {
            const Ended ended = shell(line);
            QCOMPARE(ended.status, 2);
            QVERIFY2(ended.errors.contains("The output could not be written"), line);
        }
    }

    void addsToAnOpenDescriptor()
    {
        const QString listing = shell("k export d.bas --format text").output;
        QCOMPARE(shell("echo first >log; k export d.bas --format text -o /dev/stdout >>log;"
                       "k export d.bas --format text -o /dev/fd/3 3>>log; cat log")
                     .output,
                 "first\n" + listing + listing);
        QCOMPARE(shell("{ k export d.bas --format text -o /dev/stdout; echo last; } >log; cat log")
                     .output,
                 listing + "last\n");
        QCOMPARE(shell("k run d.bas --record /dev/null </dev/null").status, 0);
    }

    void keepsTheGamesOfAnInterruptedMatch()
    {
        for (const int number : {SIGINT, SIGTERM}) {
            QFile::remove(m_folder->filePath("r.csv"));
            const Ended ended =
                interrupt("match t.zrf --games 1000000 --json -o r.html -o r.csv", number);
            QCOMPARE(ended.status, 128 + number);
            const qsizetype games = ended.output.count('\n');
            QVERIFY(ended.errors.contains(QString("after %1 of 1000000 games").arg(games)));
            QCOMPARE(read("r.csv").count('\n'), games + 1);
            QVERIFY(read("r.html").contains("Games: " + QByteArray::number(games) + '.'));
        }
    }

    void keepsTheOldWeightsWhenLearningIsInterrupted()
    {
        write("w", "karakuri-weights 1\ngames 7\nend\n");
        const QMap<QString, QByteArray> before = allFiles();
        const Ended ended = shell(R"(timeout --preserve-status -s INT 0.5 "$0" )"
                                  "learn t.zrf --seconds 600 --threads 1 -o w");
        QCOMPARE(ended.status, 128 + SIGINT);
        QCOMPARE(allFiles(), before);
    }

    void keepsAnInterruptedRun()
    {
        QCOMPARE(interrupt("run loop.bas --record r").status, 128 + SIGINT);
        QVERIFY(read("r").contains("\nstopped "));
        QCOMPARE(shell("k verify loop.bas r").status, 0);
    }

    void reportsOnWhatAnInterruptedSurveyOrJoinHas()
    {
        // These print nothing until they end, so the wait grows until some work is finished.
        const auto firstOutputOf = [this](const QString &pattern) {
            for (int seconds = 1; seconds < 100; seconds *= 2) {
                if (QString output = shell(pattern.arg(seconds)).output; output.contains('%'))
                    return output;
            }
            return QString();
        };
        QVERIFY(firstOutputOf(R"(timeout -s INT %1 "$0" survey d.bas --tally A --runs 999999999)")
                    .contains("runs, of which 0 gave no value"));
        QVERIFY(
            firstOutputOf(R"(k match t.zrf --games 1000000 --json | timeout -s INT %1 "$0" join -)")
                .contains("Playtest of Tic-tac-toe"));
    }

    void takesNoInterruptionForTheEndOfTheInput()
    {
        write("ask.lisp", "(PRINT (QUOTE ASKING))\n(PRINT (READ))\n");
        QCOMPARE(interrupt("run ask.lisp --record r").status, 128 + SIGINT);
        QVERIFY2(read("r").contains("text \"ASKING\"\nwaiting "), read("r"));
    }

    void readsATapeAndARecordingOfMoreThan64Megabytes()
    {
        constexpr qsizetype padding = 65 << 20;
        QCOMPARE(shell("k export d.bas --format wav -o d.wav; k run d.bas --record r").status, 0);
        write("d.wav", read("d.wav") + QByteArray(padding, '\0'));
        write("r", read("r") + '#' + QByteArray(padding, '-'));
        QCOMPARE(shell("k run d.wav").output.trimmed(), "2");
        QCOMPARE(shell("k verify d.bas r").output, "All 1 outputs are as recorded\n");
    }
};

KARAKURI_SUITE(CommandFilesTest)
#include "tst_files.moc"
