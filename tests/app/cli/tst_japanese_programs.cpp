#include "app/common/locale.h"
#include "app/common/messages.h"
#include "app/languages/bundled_text.h"
#include "app/languages/languages.h"
#include "runtimes/core/debug/replay.h"
#include "tests/support/files.h"
#include "tests/support/runner.h"
#include "tests/support/suites.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace karakuri;
using namespace karakuri::test;

namespace {

/// Each token that is code, with its line. A string of ZRF is only ever shown, unless it is a path
/// or names cells, which have a slash.
QStringList codeOf(const Language &language, const std::string &text)
{
    const SourceFile file({}, text);
    QStringList code;
    for (const Token &token : language.tokenise(text, {})) {
        const QString words = toQString(file.text({token.begin, token.end}));
        const bool isProse =
            language.info().id == "zrf" && token.kind == TokenKind::String && !words.contains('/');
        if (token.kind != TokenKind::Comment)
            code << QString::number(file.lineAt(token.begin)) + ' ' + (isProse ? "…" : words);
    }
    return code;
}

QString outputIn(const char *language, const QStringList &arguments)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LANGUAGE", language);
    environment.insert("LC_ALL", "en_US.UTF-8");
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationDirPath() + "/../../karakuri-cli", arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

} // namespace

class JapaneseProgramsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslators("ja"); }
    void cleanupTestCase() { installTranslators("en"); }

    /// ZRF's examples have one text in every language, with their translations in it.
    void isTheSameProgramWithJapaneseComments_data()
    {
        QTest::addColumn<QString>("path");
        for (const char *folder : {"starters", "examples/gmc4", "examples/lisp", "examples/pb"}) {
            for (const std::string &path : filesIn(std::string("resources/") + folder)) {
                if (!path.ends_with(".recording"))
                    QTest::newRow(qPrintable(toQString(path).section('/', 1))) << toQString(path);
            }
        }
        QTest::newRow("A new game of energy chess") << "resources/examples/zrf/energy-chess.zrf";
    }

    void isTheSameProgramWithJapaneseComments()
    {
        QFETCH(QString, path);
        const Language &language = *languageWithEnding(QFileInfo(path).suffix().toStdString());
        const std::string english = readFile(path.toStdString());
        const std::string japanese = translatedProgram(language, QTest::currentDataTag(), english);

        // The catalogue is asked by the English, so a comment that has changed stays English.
        static const QRegularExpression kana("[ぁ-龥]|^; \\(reading\\)$");
        for (const Token &passage : passagesOf(language, japanese)) {
            const QString words =
                toQString(japanese.substr(passage.begin, passage.end - passage.begin));
            QVERIFY2(passage.kind == TokenKind::String || words.contains(kana),
                     qPrintable("translations/programs_ja.ts lacks: " + words));
        }
        QCOMPARE(codeOf(language, japanese), codeOf(language, english));
        const Compilation before = compile(language, english);
        const Compilation after = compile(language, japanese);
        QCOMPARE(toQString(describeDiagnostics(after)), "");
        QCOMPARE(after.dialect, before.dialect);
        QCOMPARE(after.size.value_or(ProgramSize()).used, before.size.value_or(ProgramSize()).used);

        const QString saved = path.section('.', 0, 0) + ".recording";
        if (!QFile::exists(saved))
            return;
        const Recording recording = *readRecording(SourceFile({}, readFile(saved.toStdString())));
        const Compilation program = compile(language, japanese, recording.settings);
        QVERIFY(compareRuns(recording, replay(program.program, recording)).empty());
    }

    void theZrfStarterShowsNoEnglish()
    {
        const QString book = outputIn(
            "ja", {"export", ":/starters/zrf.zrf", "--format", "rulebook", "-o", "/dev/stdout"});
        QVERIFY(book.contains("わたしのゲーム") && book.contains("白ポーン"));
        QVERIFY(!book.contains(QRegularExpression("Pawn|Knight|White|Black|far.row|Leaps|Steps")));
    }

    void theCommandLineTranslatesOnlyWhatPeopleRead()
    {
        const QTemporaryDir folder;
        const auto write = [&](const char *name, const std::string &text) {
            QFile file(folder.filePath(name));
            return file.open(QFile::WriteOnly) && file.write(text.c_str()) > 0 ? file.fileName()
                                                                               : "";
        };
        const QString rules = "resources/examples/zrf/tic-tac-toe.zrf";
        const QString game = write("won.moves", "a1\nb1\na2\nb2\na3\n");
        QVERIFY(outputIn("ja", {"replay", rules, game}).contains("バツの勝ち"));
        QVERIFY(outputIn("en", {"replay", rules, game}).contains("Cross wins"));

        // The lines have the fingerprint, the names and the computer's moves.
        const std::string text = readFile(rules.toStdString());
        const QString bare = write("bare.zrf", text.substr(0, text.find("\n(define texts-in-ja")));
        const QStringList options{"--games", "2", "--nodes", "50", "--json"};
        const QString lines = outputIn("en", QStringList{"match", bare} + options);
        QVERIFY(lines.contains("fingerprint") && lines.contains("Cross"));
        QCOMPARE(outputIn("ja", QStringList{"match", rules} + options), lines);
    }
};

KARAKURI_SUITE(JapaneseProgramsTest)
#include "tst_japanese_programs.moc"
