#include "app/export/exporter.h"
#include "app/files/disk.h"
#include "app/languages/languages.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace karakuri;

namespace {

struct Outcome {
    int status = -1;
    QByteArray output;
    QByteArray errors;
};

/// With no display, and with no platform chosen for it.
Outcome runExport(const QStringList &arguments)
{
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/../../karakuri-cli",
                  QStringList("export") + arguments);
    process.waitForFinished();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

QString starterOf(const QString &languageId)
{
    return QDir("resources/starters").entryInfoList({languageId + ".*"}).value(0).filePath();
}

} // namespace

class ExportCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void writesEveryFormat_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("format");
        for (const Language *language : allLanguages()) {
            const char *id = language->info().id.c_str();
            for (const ExportFormat &format : exportFormats(*language))
                QTest::addRow("%s %s", id, format.id.c_str()) << starterOf(id) << format.id.c_str();
        }
    }

    void writesEveryFormat()
    {
        QFETCH(QString, path);
        QFETCH(QString, format);
        const Outcome outcome = runExport({path, "--format", format});
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.status, 0);
        QVERIFY(!outcome.output.isEmpty());
        QCOMPARE(outcome.output.startsWith("%PDF-"), format == "pdf");
    }

    void setsAReportByTheEndingOfItsName()
    {
        const std::pair<QString, QByteArray> starts[] = {
            {"a.PDF", "%PDF-"}, {"a.html", "<!DOCTYPE html>"}, {"a.md", "# Key"}, {"a", "Key"}};
        for (const auto &[name, start] : starts) {
            const QString path = m_folder.filePath(name);
            QCOMPARE(runExport({starterOf("gmc4"), "--format", "keysheet", "-o", path}).status, 0);
            QCOMPARE(readFile(path)->left(start.size()), start);
        }
    }

    void keepsPrivateIncludesOut()
    {
        const auto write = [this](const QString &name, const QByteArray &text) {
            QDir().mkpath(QFileInfo(m_folder.filePath(name)).path());
            QVERIFY(!writeFileAtomically(m_folder.filePath(name), text));
        };
        write("game-private/notes.txt", "SECRET (version 2 of SECRET) (my SECRET) ; SECRET\n");
        write("game-private/moves.inc", "; OUTSIDE\n(define outside (piece (name OUTSIDE)))");
        write("game-private/linked.inc", "(define linked (piece (name LINKED)))");
        write("game/sub/moves.inc", "; REMARK\n(define inside (piece (name INSIDE)))");
        QFile::link(m_folder.filePath("game-private/linked.inc"), m_folder.filePath("game/l.inc"));
        write("game/mixed.inc", "SECRET; SECRET\n(define mixed (piece (name MIXED))) \"SECRET\"");
        write("game/settings.ini", "; SECRET\n");
        QByteArray rules;
        for (const QString &name :
             QStringList{m_folder.filePath("game-private/notes.txt"), "../game-private/moves.inc",
                         "sub/moves.inc", "l.inc", "mixed.inc", "settings.ini"})
            rules += "(include \"" + name.toUtf8() + "\")\n";
        write("game/g.zrf", rules + "(game (players A) (turn-order A) (outside) (inside) (linked)"
                                    "(mixed) (board (positions (a 0 0 9 9))) (board-setup)"
                                    "(draw-condition (A) stalemated))");

        const auto wordsIn = [this](const QStringList &options) {
            const QByteArray output =
                runExport(QStringList(m_folder.filePath("game/g.zrf")) + options).output;
            QStringList words{"SECRET", "OUTSIDE", "LINKED",    "INSIDE",
                              "REMARK", "MIXED",   "linked.inc"};
            words.removeIf([&](const QString &word) { return !output.contains(word.toUtf8()); });
            return words.join(' ');
        };
        for (const char *format : {"text", "html", "markdown"})
            QCOMPARE(wordsIn({"--format", format}), "INSIDE REMARK MIXED linked.inc");
        QCOMPARE(wordsIn({"--format", "text", "--outside-includes"}),
                 "OUTSIDE LINKED INSIDE REMARK MIXED linked.inc");
        QCOMPARE(wordsIn({"--format", "expanded"}), "OUTSIDE LINKED INSIDE MIXED");
    }

    void refusesWithoutTouchingAnyFile()
    {
        const QString source = m_folder.filePath("wrong.asm");
        const QString target = m_folder.filePath("wrong.txt");
        QVERIFY(!writeFileAtomically(source, "JUMP nowhere\n"));

        const Outcome wrongProgram = runExport({source, "--format", "text", "-o", target});
        QCOMPARE(wrongProgram.status, 1);
        QVERIFY(wrongProgram.errors.contains("wrong.asm:1:6: error: "));
        QVERIFY(!QFile::exists(target));

        const Outcome wrongFormat = runExport({source, "--format", "wav"});
        QCOMPARE(wrongFormat.status, 2);
        QVERIFY(wrongFormat.errors.contains("takes one of: text, html, pdf, markdown, "));

        const QStringList anyway{source, "--format", "text", "--despite-errors"};
        QVERIFY(runExport(anyway).output.contains("JUMP nowhere"));
        QVERIFY(
            runExport(anyway + QStringList{"-o", source}).errors.contains("replace the source"));
        QCOMPARE(*readFile(source), "JUMP nowhere\n");
    }
};

KARAKURI_SUITE(ExportCommandTest)
#include "tst_command.moc"
