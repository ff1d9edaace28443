#include "app/export/exporter.h"
#include "app/files/disk.h"
#include "app/languages/languages.h"
#include "tests/app/export/export_runs.h"
#include "tests/support/skips.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QImage>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QUrl>

using namespace karakuri;
using namespace karakuri::test;

namespace {

QString starterOf(const QString &languageId)
{
    return QDir("resources/starters").entryInfoList({languageId + ".*"}).value(0).filePath();
}

} // namespace

class ExportCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString save(const QString &name, const QByteArray &text) const
    {
        return writeFileAtomically(m_folder.filePath(name), text) ? "" : m_folder.filePath(name);
    }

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
        const CliOutcome outcome = runExport({path, "--format", format});
        if (!outcome.errors.contains("Markdown keeps its figures"))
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

    void markdownKeepsItsFiguresInFiles()
    {
        const QString source = save("jump.bas", "1 PRINT \"♥\":GOTO 1\n");
        const QString path = m_folder.filePath("my (1) post.md");
        QCOMPARE(runExport({source, "--format", "markdown", "-o", path}).errors, "");
        const QString text = *readFile(path);
        int count = 0;
        for (const auto &link : QRegularExpression(R"(!\[.*\]\(([^ ()]+)\))").globalMatch(text)) {
            const QUrl figure = QUrl::fromLocalFile(path).resolved(link.captured(1));
            count += QImage(figure.toLocalFile()).isNull() ? 0 : 1;
        }
        QCOMPARE(count, 2);

        const CliOutcome printed = runExport({source, "--format", "markdown"});
        QVERIFY(printed.errors.contains("Give -o"));
        QVERIFY(!printed.output.contains("![") && !printed.output.contains("Strings on"));
    }

    void setsTheLcdsGlyphsInTheCode()
    {
        const QString source = save("glyphs.bas", "# ■\n1 PRINT \"\\BX■<\";1<=2\n");
        const QString html = runExport({source, "--format", "html", "--no-appendices"}).output;
        QCOMPARE(html.count("class=\"glyph\""), 2);
        QCOMPARE(html.count("h1v1h-1z"), 2 * 5 * 7);
        QCOMPARE(QString(html).remove(QRegularExpression("<[^>]*>")).count("\\BX■&lt;"), 1);
        QVERIFY(!runExport({source, "--format", "html", "--no-appendices", "--no-glyphs"})
                     .output.contains("<svg"));
    }

    void textHasTheMapsArrowsAndGridAndNoEmptyHeading()
    {
        const QString source = save("maps.bas", "10 A(RAN#*2)=1:PRINT A;B;\"♥\"\n20 GOSUB 50\n"
                                                "30 C=1\n40 GOTO 10\n50 RETURN\n");
        const QString text = runExport({source, "--format", "text"}).output;
        QVERIFY(!text.contains("Strings on the display"));
        QVERIFY2(text.contains("P0-10 A(RAN#*2)  WW........................\n"), qPrintable(text));
        QVERIFY2(text.endsWith("+---> 10\n"
                               "| +-- 20  GOSUB 50\n"
                               "+-|-- 40  GOTO 10\n"
                               "  +-> 50\n"),
                 qPrintable(text));
    }

    void warnsOfWhatTheReaderMustEnter()
    {
        const QString source =
            save("setup.bas", "#defm 2\n#let A$=\"\\HT\"\n#start P1 P0\n1 END\n[P1]\n1 END\n");
        for (const char *format : {"escapes", "wav"}) {
            const CliOutcome outcome = runExport({source, "--format", format});
            QCOMPARE(outcome.status, 0);
            QVERIFY2(outcome.errors.contains("DEFM 2, A$=\"♥\"\n"), outcome.errors);
            QVERIFY(outcome.errors.contains("in turn: P1, P0\n"));
        }
        QCOMPARE(runExport({source, "--format", "unicode"}).errors, "");
    }

    void onlyGmc4simsLayoutGoesQuietlyIntoItsEnding()
    {
        const QString path = m_folder.filePath("out.dmp");
        QVERIFY(runExport({starterOf("gmc4"), "--format", "dump", "-o", path})
                    .errors.contains("--format dmp"));
        QCOMPARE(runExport({starterOf("gmc4"), "--format", "dmp", "-o", path}).errors, "");
    }

    void keepsPrivateIncludesOut()
    {
        SKIP_ON_WINDOWS("QFile::link() makes only a shortcut");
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

        const CliOutcome wrongProgram = runExport({source, "--format", "text", "-o", target});
        QCOMPARE(wrongProgram.status, 1);
        QVERIFY(wrongProgram.errors.contains("wrong.asm:1:6: error: "));
        QVERIFY(!QFile::exists(target));

        const CliOutcome wrongFormat = runExport({source, "--format", "wav"});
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
