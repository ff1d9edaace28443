#include "app/files/disk.h"
#include "app/languages/languages.h"
#include "app/languages/program_file.h"
#include "runtimes/core/language/text.h"
#include "tests/support/runner.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace karakuri;

namespace {

/// Rewrites a token or, without a kind, the space between two.
using Damage = std::function<QString(QString text, std::optional<TokenKind> kind)>;

bool isQuoted(std::optional<TokenKind> kind)
{
    return kind == TokenKind::String || kind == TokenKind::Comment;
}

Damage spacesAs(QChar space)
{
    return [space](QString text, auto kind) { return kind ? text : text.replace(' ', space); };
}

QString widened(QString text, std::optional<TokenKind> kind)
{
    for (QChar &c : text) {
        if (!isQuoted(kind) && c.unicode() < 0x80 && c.isLetterOrNumber())
            c = QChar(c.unicode() + (u'Ａ' - u'A'));
    }
    return text;
}

QString curled(const QString &text, std::optional<TokenKind> kind)
{
    if (kind != TokenKind::String || text.size() < 2 || text.front() != text.back())
        return text;
    const QString inside = text.mid(1, text.size() - 2);
    if (text.front() == '"')
        return "“" + inside + "”";
    return text.front() == '\'' ? "‘" + inside + "’" : text;
}

QString lowered(const QString &text, std::optional<TokenKind> kind)
{
    const bool isKeyword = kind == TokenKind::Keyword || kind == TokenKind::Builtin;
    return isKeyword ? QString::fromStdString(lowerCased(text.toStdString())) : text;
}

QString damaged(const Language &language, const std::string &text, const Damage &damage)
{
    QString result;
    Offset at = 0;
    const auto take = [&](Offset end, std::optional<TokenKind> kind) {
        result += damage(QString::fromStdString(text.substr(at, end - at)), kind);
        at = end;
    };
    for (const Token &token : language.tokenise(text, {})) {
        take(token.begin, std::nullopt);
        take(token.end, token.kind);
    }
    take(Offset(text.size()), std::nullopt);
    return result;
}

/// Clicks the first error's fix until none is left.
std::string mended(const Language &language, std::string text)
{
    for (int click = 0; click < 1000; ++click) {
        const Compilation compilation = test::compile(language, text);
        const auto &all = compilation.diagnostics;
        const auto error = std::find_if(all.begin(), all.end(), [](const Diagnostic &diagnostic) {
            return diagnostic.severity == Severity::Error;
        });
        if (error == all.end() || !error->fix)
            break;
        text = applyEdits(text, error->fix->edits);
    }
    return text;
}

/// The program's size and all that it shows in a short run. Throws if it does not compile.
QString behaviourOf(const Language &language, const std::string &text)
{
    test::Runner runner(language, text);
    runner.feed.seed(1);
    runner.feed.scriptKeys("__1", false);
    runner.type("1\n2\n");
    runner.run(2000);
    std::string seen = runner.output() + runner.output(OutputKind::Sound);
    for (const Variable &variable : runner.machine().variables(0))
        seen += variable.name + '=' + variable.value + ' ';
    return QString::number(runner.compilation.program->sites().size()) + ' ' + seen.c_str();
}

QString starterOf(const Language &language)
{
    const QString pattern = QString::fromStdString(language.info().id + ".*");
    return QDir("resources/starters").entryInfoList({pattern}).value(0).filePath();
}

} // namespace

class UntidyTest : public QObject {
    Q_OBJECT

private slots:
    void refusesAnOverlongSource()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("long.zrf");
        QVERIFY(!writeFileAtomically(path, QByteArray(maxSourceSize + 1, '(')));
        QCOMPARE(readProgramFile(path).error().english(),
                 "The text is longer than the limit of 4 MB");
    }

    void givesTheCleanFilesResultOrAFix_data()
    {
        QTest::addColumn<QString>("starter");
        QTest::addColumn<QByteArray>("bytes");
        for (const Language *language : allLanguages()) {
            const QString starter = starterOf(*language);
            const std::string clean = readFile(starter)->toStdString();
            const auto add = [&](const char *name, const QString &text,
                                 const TextFormat &format = {}) {
                QTest::addRow("%s %s", language->info().id.c_str(), name)
                    << starter << *encodeText(text.toStdString(), format);
            };
            add("no-break spaces", damaged(*language, clean, spacesAs(u'\u00A0')));
            add("full-width spaces", damaged(*language, clean, spacesAs(u'\u3000')));
            add("full-width letters", damaged(*language, clean, widened));
            add("curly quotes", damaged(*language, clean, curled));
            add("lower case", damaged(*language, clean, lowered));
            add("blank lines", QString::fromStdString("\n \n" + clean));
            add("title", QString::fromStdString("My First Game\n\n" + clean));
            add("Japanese title", QString::fromStdString("はじめてのゲーム\n" + clean));
            add("UTF-16", clean.c_str(), {"UTF-16BE", true, LineEnd::Cr});
            add("DOS", clean.c_str(), {"UTF-8", true, LineEnd::CrLf, true});
        }
    }

    void givesTheCleanFilesResultOrAFix()
    {
        QFETCH(QString, starter);
        QFETCH(QByteArray, bytes);
        const QTemporaryDir folder;
        const QString path = folder.filePath(QFileInfo(starter).fileName().toUpper());
        QVERIFY(!writeFileAtomically(path, bytes));

        const auto clean = readProgramFile(starter);
        const auto untidy = readProgramFile(path);
        QVERIFY(untidy && untidy->language == clean->language);
        const Language &language = *clean->language;
        const std::string text = mended(language, untidy->content.text);
        const Compilation compilation = test::compile(language, text);
        QVERIFY2(!hasErrors(compilation.diagnostics),
                 test::describeDiagnostics(compilation).c_str());
        QCOMPARE(behaviourOf(language, text), behaviourOf(language, clean->content.text));
    }
};

KARAKURI_SUITE(UntidyTest)
#include "tst_untidy.moc"
