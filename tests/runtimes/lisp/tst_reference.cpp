#include "runtimes/lisp/syntax/formatter.h"
#include "tests/runtimes/lisp/lisp_support.h"
#include "tests/support/files.h"
#include "tests/support/suites.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace karakuri;
using namespace karakuri::test;

namespace {

const Settings startSainome{{setting::start, "SAINOMEKUZUSI[]"}};

std::string readIfPresent(const std::string &path)
{
    return QFileInfo::exists(QString::fromStdString(path)) ? readFile(path) : std::string();
}

QStringList movesAndResults(const QString &output)
{
    QStringList lines = output.split('\n', Qt::SkipEmptyParts);
    lines.removeIf(
        [](const QString &line) { return line.endsWith("..") || line.endsWith("DOOZO"); });
    return lines;
}

} // namespace

/// Against other people's programs and results.
class Reference : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT_SHARED(); }

    void conformsInEveryNotation_data()
    {
        QTest::addColumn<QString>("path");
        for (const char *ending : {".mx", ".klisp"}) {
            for (const std::string &path : filesIn(sharedPath("cases/lisp"), ending))
                QTest::newRow(path.substr(path.rfind('/') + 1).c_str())
                    << QString::fromStdString(path);
        }
    }
    void conformsInEveryNotation()
    {
        QFETCH(QString, path);
        const std::string source = readFile(path.toStdString());
        const std::string stem = path.left(path.lastIndexOf('.')).toStdString();
        const std::string input = readIfPresent(stem + ".in");
        const QString expected = QString::fromStdString(readFile(stem + ".out")) +
                                 QString::fromStdString(readIfPresent(stem + ".err")).trimmed();

        QCOMPARE(outcomeOf(source, input), expected);
        QCOMPARE(outcomeOf(lisp::formatted(source, lisp::detectNotation(source)), input), expected);
        for (const char *format : {"klisp", "manual", "sexpr", "deck"})
            QCOMPARE(outcomeOf(converted(source, format), input), expected);
        if (const std::string program = converted(source, "common-lisp");
            hasSbcl() && !program.starts_with("refused"))
            QCOMPARE(outcomeUnderSbcl(program, input), expected);
    }

    void sainomeRaisesNoWarning()
    {
        for (const Diagnostic &diagnostic :
             compile(lisp::language(), readFile(sharedPath("programs/sainome.klisp"))).diagnostics)
            QCOMPARE(diagnostic.severity, Severity::Note);
    }

    void sainomePlaysThePublishedPortsGames()
    {
        std::string input;
        QStringList expected;
        for (const QByteArray &line :
             QByteArray::fromStdString(readFile(sharedPath("cases/lisp/sainome-games.jsonl")))
                 .trimmed()
                 .split('\n')) {
            const QJsonObject game = QJsonDocument::fromJson(line).object();
            input +=
                game["stdin"].toString().chopped(4).toStdString(); // without the NIL that ends it
            expected << game["events"].toVariant().toStringList() << game["result"].toString();
        }
        input += "NIL\n";

        const std::string source = readFile(sharedPath("programs/sainome.klisp"));
        QCOMPARE(movesAndResults(outcomeOf(source, input, startSainome)), expected);
        QCOMPARE(movesAndResults(outcomeOf(converted(source, "manual"), input,
                                           {{setting::start, "sainomekuzusi[]"}})),
                 expected);
        if (!hasSbcl())
            QSKIP("SBCL is not installed");
        QCOMPARE(movesAndResults(
                     outcomeUnderSbcl(converted(source, "common-lisp", startSainome), input)),
                 expected);
    }
};

KARAKURI_SUITE(Reference)
#include "tst_reference.moc"
