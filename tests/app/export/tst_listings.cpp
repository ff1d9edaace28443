#include "app/export/columns.h"
#include "app/export/exporter.h"
#include "app/export/writers.h"
#include "runtimes/core/run/machine.h"
#include "tests/support/skips.h"
#include "tests/support/suites.h"

#include <QProcess>
#include <QTest>
#include <QTextDocument>

using namespace karakuri;

namespace {

constexpr auto hostile = R"(<script>alert("x")</script> | *a* %1)";

class EmptyProgram : public Program {
    std::unique_ptr<Machine> start() const override { return nullptr; }
    const std::vector<SourceRange> &sites() const override { return m_sites; }
    Duration stepTime() const override { return {}; }
    std::vector<Site> sitesNamed(std::string_view) const override { return {}; }

    std::vector<SourceRange> m_sites;
};

/// GO is a keyword, braces hold a comment, and a question mark is an error.
class Toy : public Language {
public:
    const LanguageInfo &info() const override { return m_info; }
    int resemblance(std::string_view) const override { return 0; }

    std::vector<Token> tokenise(std::string_view text, const Settings &) const override
    {
        std::vector<Token> tokens;
        for (Offset at = 0; at < text.size(); ++at) {
            if (text.substr(at).starts_with("GO")) {
                tokens.push_back({at, at + 2, TokenKind::Keyword});
            } else if (text[at] == '{') {
                tokens.push_back({at, Offset(text.find('}', at) + 1), TokenKind::Comment});
                at = tokens.back().end - 1;
            }
        }
        return tokens;
    }

    Compilation compile(const CompileRequest &request) const override
    {
        Compilation compilation{{request.source}};
        compilation.margin = {{1, "00 F"}};
        compilation.size = ProgramSize{3, 80, Message::verbatim("3/80 cells")};
        if (request.source.text().find('?') == std::string::npos)
            compilation.program = std::make_shared<EmptyProgram>();
        else
            compilation.diagnostics = {Diagnostic::error({}, Message::verbatim("What?"))};
        return compilation;
    }

    Result<Exported, Diagnostic> convert(const Compilation &,
                                         std::string_view format) const override
    {
        if (format == "raw")
            return Exported(std::string("\0\xFF", 2));
        const Message text = Message::verbatim(hostile);
        const std::string figure = R"(<?xml version="1.0"?><svg width="40" height="20" )"
                                   R"(xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>)";
        return Exported(Report{text, {{text, {text}, figure, hostile, {text}, {{text}}}}});
    }

    std::vector<Section> appendices(const Compilation &) const override
    {
        const auto row = [](const char *name, const char *uses) {
            return std::vector{Message::verbatim(name), Message::verbatim(uses)};
        };
        return {{.title = Message::verbatim("索引"),
                 .columns = row("Name", "Uses"),
                 .rows = {row("開始点", "1"), row("end", "12")}}};
    }

private:
    LanguageInfo m_info{.id = "toy",
                        .title = Message::verbatim("Toy"),
                        .exportFormats = {{"raw", {}, "bin"}, {"book", {}, "html"}}};
};

Result<QByteArray, Diagnostic> tryExport(const std::string &text, std::string_view format,
                                         std::string_view ending = {}, ExportOptions options = {})
{
    const Toy toy;
    options.paper = QPageSize(QPageSize::A4);
    const auto draft =
        draftExport(toy, toy.compile({{"games/demo.toy", text}}), {}, format, options.listing);
    if (!draft)
        return draft.error();
    const std::vector<ExportFormat> formats = exportFormats(toy);
    const ExportFormat &chosen = *std::ranges::find(formats, format, &ExportFormat::id);
    return finishExport(*draft, fileTypeFor(chosen, ending), options.paper);
}

QString exported(const std::string &text, std::string_view format, std::string_view ending = {})
{
    return *tryExport(text, format, ending);
}

QStringList pagesOf(const std::string &text, std::string_view format = "pdf",
                    const ExportOptions &options = {})
{
    QProcess reader;
    reader.start("pdftotext", {"-layout", "-", "-"});
    reader.write(*tryExport(text, format, "pdf", options));
    reader.closeWriteChannel();
    reader.waitForFinished();
    return QString(reader.readAllStandardOutput()).split('\f', Qt::SkipEmptyParts);
}

} // namespace

class ListingsTest : public QObject {
    Q_OBJECT

private slots:
    void countsColumnsByEastAsianWidth()
    {
        QCOMPARE(columnsOf(u"漢あＡ⭐"), 8);
        QCOMPARE(columnsOf(u"Aｶﾞ♥π○"), 6);
        QCOMPARE(columnsOf(u"e\u0301\u200B"), 1);
    }

    void offersTheListingsFirst()
    {
        QStringList ids;
        for (const ExportFormat &format : exportFormats(Toy()))
            ids << QString::fromStdString(format.id);
        QCOMPARE(ids.join(' '), "text html pdf markdown raw book");
    }

    void alignsTextByColumnsNotCharacters()
    {
        QCOMPARE(exported("GO\t1\n\n{あ}\tx\n", "text"), R"(demo.toy
========

Toy · 3/80 cells

1  00 F  GO      1
2
3        {あ}    x

索引
----

Name    Uses
------  ----
開始点     1
end       12
)");
    }

    void leavesOutWhatIsNotWanted()
    {
        const ExportOptions bare{{"Demo", false, false, false}};
        QCOMPARE(*tryExport("GO", "text", {}, bare), "Demo\n====\n\nToy · 3/80 cells\n\nGO\n");
    }

    void listsAWrongProgramButDoesNotConvertIt()
    {
        QVERIFY(exported("GO ?", "text").endsWith("1  00 F  GO ?\n"));
        QCOMPARE(tryExport("GO ?", "raw").error().message.english(), "What?");
        QCOMPARE(tryExport("GO", "wav").error().message.english(), "Toy has no format “wav”");
        QCOMPARE(*tryExport("GO", "raw", "html"), QByteArray("\0\xFF", 2));
    }

    void keepsTheUsersTextAsTextInHtml()
    {
        QTextDocument page;
        page.setHtml(exported(std::string(hostile) + "\n{" + hostile + "}", "html"));
        QCOMPARE(page.toPlainText().count(hostile), 2);

        const QString book = exported("GO", "book");
        page.setHtml(book);
        QCOMPARE(page.toPlainText().count(hostile), 6);
        QVERIFY(!book.contains("<script"));
        QVERIFY(book.contains("<figure><svg "));
    }

    void keepsTheUsersTextAsTextInMarkdown()
    {
        QTextDocument page;
        page.setMarkdown(exported("```\n# GO\n", "markdown"));
        QVERIFY(page.toPlainText().contains("```\n# GO"));
        page.setMarkdown(exported("GO", "book", "MD"));
        QCOMPARE(page.toPlainText().count(hostile), 6);
    }

    void coloursAnExcerptThatBeginsInsideAComment()
    {
        const ExportDocument excerpt =
            excerptDocument(Toy(), {"", "{a\nGO}\nGO\nend\n"}, {}, {4, 10});
        QCOMPARE(writeMarkdown(excerpt), "```toy\nGO}\nGO\n```\n");
        const QString html = writeRichText(excerpt);
        QVERIFY(html.contains("italic\">GO}</span>\n"));
        QVERIFY(html.contains("bold\">GO</span></pre>"));
    }

    void pdfHasEveryLineOnceAndNumbersItsPages()
    {
        SKIP_WITHOUT_PROGRAM("pdftotext");
        std::string text = "GO \"♥π\" {じゃんけんの手}\n";
        for (int i = 2; i <= 140; ++i)
            text += "GO L" + std::to_string(i) + ";\n";
        const QStringList pages = pagesOf(text);
        QCOMPARE(pages.size(), 3);
        QVERIFY(QString(pages[1]).remove(' ').contains("2/3"));
        const QString all = pages.join(' ').simplified();
        QVERIFY2(all.contains("1 00 F GO \"♥π\" {じゃんけんの手"), qPrintable(all.left(99)));
        for (int i = 2; i <= 140; ++i)
            QCOMPARE(all.count(QString("%1 GO L%1;").arg(i)), 1);
        QVERIFY(all.contains("開始点 1"));
    }

    void setsTextInTwoColumns()
    {
        const ExportOptions options{{.hasMarginNotes = false, .hasTwoColumns = true}};
        const QString text = *tryExport("GO {あ}\nb\nc\nd\ne\n", "text", {}, options);
        QVERIFY2(text.contains("1  GO {あ}  |  4  d\n2  b        |  5  e\n3  c\n"),
                 qPrintable(text));
    }

    void pdfFillsBothColumnsAndEvensTheLast()
    {
        SKIP_WITHOUT_PROGRAM("pdftotext");
        std::string text;
        for (int i = 1; i <= 150; ++i)
            text += "L" + std::to_string(i) + ";\n";
        const QStringList pages = pagesOf(text, "pdf", {{.hasTwoColumns = true}});
        QCOMPARE(pages.size(), 2);
        for (int i = 1; i <= 150; ++i)
            QCOMPARE(pages.join(' ').count(QString(" L%1;").arg(i)), 1);
        const QStringList rows = pages.join('\n').split('\n').filter(";");
        QCOMPARE(rows.size(), 75);
    }

    void aShortTableNeverHasAPageToItself()
    {
        SKIP_WITHOUT_PROGRAM("pdftotext");
        for (int count = 42; count <= 56; count += 2) {
            std::string text;
            for (int i = 0; i < count; ++i)
                text += "GO\n";
            const QStringList pages = pagesOf(text);
            QVERIFY2(pages.last().contains("GO") && pages.last().contains("end"),
                     QByteArray::number(count));
        }
    }

    void pdfWrapsALongLineAndTurnsAtAFormFeed()
    {
        SKIP_WITHOUT_PROGRAM("pdftotext");
        const QStringList pages = pagesOf(std::string(500, 'Z') + "\n\fsecond\n");
        QCOMPARE(pages.size(), 2);
        QCOMPARE(pages[0].count('Z'), 500);
        QVERIFY(pages[1].contains("second"));
        QVERIFY(pagesOf("GO", "book").first().contains(hostile));
    }
};

KARAKURI_SUITE(ListingsTest)
#include "tst_listings.moc"
