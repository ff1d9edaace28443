#include "tests/runtimes/gmc4/kit_support.h"
#include "tests/support/files.h"
#include "tests/support/suites.h"

#include <QTest>

#include <random>

using namespace karakuri;
using namespace karakuri::gmc4;

namespace {

const std::string mike = "target gmc4\n";

void addRow(const char *name, const std::string &source, const char *first, const char *second)
{
    QTest::newRow(name) << QString::fromStdString(source) << first << second;
}

void addColumns(const char *first, const char *second)
{
    for (const char *column : {"source", first, second})
        QTest::addColumn<QString>(column);
}

/// The diagnostics of one severity as "line: text", one to a line.
QString listed(const Compilation &compilation, Severity severity)
{
    QStringList lines;
    for (const Diagnostic &diagnostic : compilation.diagnostics) {
        if (diagnostic.severity == severity)
            lines << QString("%1: %2")
                         .arg(compilation.sources[0].lineAt(diagnostic.range.begin))
                         .arg(diagnostic.message.english().c_str());
    }
    return lines.join('\n');
}

std::string withFirstFix(const std::string &source)
{
    for (const Diagnostic &diagnostic : compileText(source).diagnostics) {
        if (diagnostic.fix)
            return applyEdits(source, diagnostic.fix->edits);
    }
    return "no fix";
}

} // namespace

class AssemblerTest : public QObject {
    Q_OBJECT

private slots:
    void assembles_data()
    {
        addColumns("dialect", "cells");
        addRow("every opcode",
               mike + "KA\nAO\nCH\nCY\nAM\nMA\nM+\nM-\nTIA 1\nAIA 2\nTIY 3\nAIY 4\nCIA 5\nCIY "
                      "6\nCAL DEM-\nJUMP 0x1F",
               "mike", "012345678192A3B4C5D6EEF1F");
        addRow("numbers", mike + "datan 10, 012, 0XF, 0b11, 0o7, '\\n', '\\x03', -1, -8", "mike",
               "ACF37A3F8");
        addRow("precedence", mike + "datan 1+2*3, 1<<1+1, 6&3==2, 4|1^5, -7/2, -7%4, 8-2-1, !0+~0",
               "mike", "7410DD50");
        addRow("short circuits", mike + "datan 0&&1/0, 1||nowhere, 0?1/0:0?2:3", "mike", "013");
        addRow("odd names", mike + "AO : JUMP 1x\n1x: JUMP 終わり\n終わり:JUMP AO", "mike",
               "F03F06F00");
        addRow("define", mike + "define n, end-1\nTIA n\nredefine n, n+2\nTIA n\nend:", "mike",
               "8385");
        addRow("label on org", mike + "AO\nhere: org 3\nTIA here", "mike", "1..81");
        addRow("org with a place", mike + "org 0x20, 2\nx: JUMP x", "mike", "..F20");
        addRow("defaultplace", mike + "defaultplace v, v-16\norg 17\nx: JUMP x", "mike", ".F11");
        addRow("wide data",
               mike + "dataw 0x0102\nendianness big\ndatal 3\ndataw \"\\x01\\x02\\x03\"", "mike",
               "2100031230");
        addRow("filling", mike + "fill 2, 7\nspace 1\nfillto 5, 1\nalign 4, 2\nalignfill 4, 9, 1",
               "mike", "77.11.999");
        addRow("defaulthex", mike + "defaulthex\nTIA A+1\nJUMP 10\ndatan 10", "mike", "8BF10A");
        addRow("ignored", mike + "passlimit 5\noutoption a, b\nAO", "mike", "1");
        addRow("its own listing", "      target gmc4\n0  8 A    l: TIA 10\n2  F 0 0  JUMP l",
               "mike", "8AF00");
        addRow("ORANGE-4", "target orange4\nl: ldi 10\nscall 9\njmpf l", "orange4", "8AE9F00");

        addRow("classic numbers", "tia a\ntia 11\ntia 010\ntia 0Ch\ntia 0xd\njump $", "classic",
               "8A8B888C8DF0A");
        addRow(
            "classic data",
            "tiy tab # index\ntia n\nds 1\ncal inpt\norg 9\ntab: dn 1, F\nn: equ 3\nend\nnot read",
            "classic", "A983.E3..1F");
        addRow("longest chain of equ",
               "TIA n1\nn1 equ n2\nn2 equ n3\nn3 equ n4\nn4 equ n5\nn5 equ n6\nn6 equ n7\nn7 equ "
               "n8\nn8 equ n9\nn9 equ 5",
               "classic", "85");
        addRow("no colons", "top\nwait-1 KA\n JUMP wait-1\n JUMP top\nn equ 1+2\n TIA n", "classic",
               "0F00F0083");
        addRow("case-blind labels", "Loop: ka // poll\njump LOOP", "classic", "0F00");
        addRow("mml", "mml t175 l8 c d4. r\nmml o5 g16 <<a1\ndn f, f", "classic", "0314501E01FFF");

        addRow("hand jumps", "KA\nJUMP 0E\nJUMP 10", "hand", "0F0EF10");
        addRow("hand columns", "00: 84 TIA 4\n02: 1 AO\n03: F03 JUMP 03\n50: 1 2", "hand",
               qPrintable("841F03" + QString(74, '.') + "12"));
        addRow("hand code after", "TIY 0  A0\nAM  4\nCAL SHTS E9\nJUMP 10 F10", "hand", "A04E9F10");
        addRow("column", "\tSTART\nLOOP\tKA\n\tJUMP LOOP\nOUT\tRET\nTAB\tDC 7\n\tEND", "column",
               qPrintable("0F00FFF" + QString(73, '.') + "7"));
        addRow("BespokeASM",
               "#require \"gmc4\"\n.org 2\nn = %11\ntia n\ndem+\ncal 9\njump 10\njump $1F",
               "bespokeasm", "..83EFE9F10F1F");

        addRow("full-width",
               "ｔａｒｇｅｔ　ｇｍｃ４\nｌ：　ＴＩＡ\u00A0１０　；注\nCAL DEM−\nJUMP l", "mike",
               "8AEEF00");
        addRow("CR and blank lines", "\r\r target gmc4\rtia ‘\\t’\r\x1A", "mike", "89");
        addRow("nothing", "", "classic", "");
    }

    void assembles()
    {
        QFETCH(QString, source);
        const Compilation compilation = compileText(source.toStdString());
        QTEST(cellsOf(compilation), "cells");
        QTEST(QString::fromStdString(compilation.dialect), "dialect");
    }

    void rejects_data()
    {
        addColumns("line", "cause");
        addRow("nibble", mike + "TIA 16", "2", "a nibble holds -8 to 15");
        addRow("jump", mike + "JUMP -1", "2", "a jump reaches 0 to 255");
        addRow("bare hex", mike + "TIA A", "2", "Did you mean 0xA?");
        addRow("service alone", mike + "dem+", "2", "Did you mean CAL DEM+?");
        addRow("service by number", mike + "CAL 9", "2", "Did you mean SHTS?");
        addRow("spare operand", mike + "AO 1", "2", "AO takes no operand");
        addRow("no colon", mike + "loop KA", "2", "Did you mean loop:?");
        addRow("two labels", mike + "a: b: AO", "2", "only one label");
        addRow("case of a label", mike + "Loop: AO\nJUMP loop", "3", "Did you mean Loop?");
        addRow("twice", mike + "x:\nx:", "3", "x is already defined");
        addRow("early constant", mike + "TIA n\ndefine n, 1", "2", "used before it is defined");
        addRow("late address", mike + "define n, x\nspace n\nx:", "3", "further down");
        addRow("late target", "AO\n" + mike, "2", "before the first instruction");
        addRow("other target", "target z80", "1", "not the GMC-4");
        addRow("overlap", mike + "TIA 1\norg 1\nAO", "4", "Address 01 is already in use");
        addRow("too long", mike + "fill 95, 0\nTIA 1\nAO", "3", "96 nibbles");
        addRow("huge fill", mike + "fill 1<<60, 0", "2", "past the end");
        addRow("overflow", mike + "TIA 1<<61<<1>>62", "2", "too large");
        addRow("deep", mike + "TIA " + std::string(100'000, '('), "2", "nested more than 200");
        addRow("byte", mike + "data \"a\"", "2", "above 15");
        addRow("text as nibble", mike + "datan \"a\"", "2", "this is text");
        addRow("open quote", mike + "TIA 'a", "2", "not closed");
        addRow("other dialect", mike + "dn 1", "2", "belongs to the dialect Classic");
        addRow("misspelt, not a label", "KA\nAOO\nAO", "2", "no instruction AOO");
        addRow("hex digit as label", "A: KA", "1", "A is a number");
        addRow("circular equ", "x: equ x\nAO", "1", "cannot be worked out");
        addRow("misprinted listing", "00: 84 TIA 4\n02: 85 TIA 6", "2", "prints 85 here");
        addRow("mml", "mml c x", "1", "A tune is made of");
        addRow("dump below source", mike + "AO\n0 | 1", "3", "no instruction 0");
        addRow("banner like LEDs", "------- game 1\nAO", "1", "A title or a remark");
        addRow("title", "My first game\n" + mike + "AO", "1", "A title or a remark");
    }

    void rejects()
    {
        QFETCH(QString, source);
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const QString errors = listed(compileText(source.toStdString()), Severity::Error);
        QVERIFY2(errors.startsWith(line + ": ") && errors.contains(cause) && !errors.contains('\n'),
                 qPrintable(errors));
    }

    void warns_data()
    {
        addColumns("line", "cause");
        addRow("flag always 0", "TIA 1\nAIA 1\nCAL SHTS\nJUMP $", "3", "its flag is always 0");
        addRow("comparison lost", "top: KA\nJUMP top\nCIA 3\nAO\nJUMP top", "5",
               "flag of CIA 3, because AO");
        addRow("poll lost", "top: KA\nAO\nJUMP top\nCAL SHTS\nJUMP top", "3", "flag of KA");
        addRow("middle", "TIA 1\nJUMP 0x01", "2", "middle of TIA 1");
        addRow("off the end", "top: KA\nJUMP top\nAO", "3", "run off the end");
        addRow("jump to nothing", "JUMP 0x20", "1", "no code at address 20");
        addRow("jump out of memory", "JUMP 0x70", "1", "past the end of memory");
        addRow("into data", "AO\ndn 1, 2", "1", "into the data at 01");
        addRow("spills", mike + "JUMP last\nfill 76, 1\nlast: JUMP last", "4", "82 nibbles long");
        addRow("code among data", "JUMP far\norg 0x58\nfar: JUMP far", "3", "in the data cells");
        addRow("unwritten", "TIY 2\ntop: MA\nAM\nJUMP top", "2", "Cell 52 can be read");
        addRow("half-written LEDs", "TIY E\nAM\nCAL DSPR\nJUMP $", "3", "Cell 5F can be read");
        addRow("cut down", "TIA 0x12\nJUMP $", "1", "only its low digit, 2");
        addRow("defaulthex", mike + "defaulthex\nTIA 10-3\nx: JUMP x", "3", "would make it 7");
        addRow("black key", "mml c c#\ndn f, f", "1", "becomes a rest");

        addRow("sound: clearing loop", "TIA 0\nTIY F\nwipe: AM\nAIY F\nJUMP wipe\nCAL DSPR\nJUMP $",
               "", "");
        addRow("sound: table", "TIY tab\nMA\nJUMP $\norg 0x53\ntab: dn 1", "", "");
        addRow("sound: counter", "top: AIA 1\nAO\nJUMP top", "", "");
        addRow("sound: two jumps", "top: TIA 1\nAIA 1\nJUMP top\nJUMP top", "", "");
    }

    void warns()
    {
        QFETCH(QString, source);
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const Compilation compilation = compileText(source.toStdString());
        const QString warnings = listed(compilation, Severity::Warning);
        QCOMPARE(listed(compilation, Severity::Error), "");
        QVERIFY2(warnings.section(':', 0, 0) == line && warnings.contains(cause) &&
                     !warnings.contains('\n'),
                 qPrintable(warnings));
    }

    void bundledProgramsRaiseNothing()
    {
        std::vector<std::string> paths = test::filesIn("resources/examples/gmc4", ".asm");
        paths.emplace_back("resources/starters/gmc4.asm");
        QVERIFY(paths.size() >= 5);
        for (const std::string &path : paths)
            QCOMPARE(test::describeDiagnostics(compileText(test::readFile(path))), "");
    }

    void saysWhenTheBaseIsInDoubt()
    {
        // Ten and sixteen are both addresses of instructions here.
        std::string source = "JUMP 10\n";
        for (int address = 3; address < 17; ++address)
            source += "AO\n";
        source += "JUMP 11\n";
        const Compilation guessed = compileText(source);
        QVERIFY(listed(guessed, Severity::Warning)
                    .startsWith("1: Nothing in this file says whether 10"));
        QVERIFY(cellsOf(guessed).startsWith("F10"));

        const Compilation chosen = compileText(source, {{karakuri::setting::dialect, "classic"}});
        QVERIFY(cellsOf(chosen).startsWith("F0A"));
        QVERIFY(chosen.diagnostics.empty());

        const Compilation fixed = compileText(withFirstFix(source));
        QCOMPARE(cellsOf(fixed), cellsOf(guessed));
        QVERIFY(fixed.diagnostics.empty());
    }

    void prefersTheBaseThatLandsOnCode()
    {
        QCOMPARE(cellsOf(compileText("TIA 1\nTIA 2\nTIA 3\nTIA 4\nTIA 5\nJUMP 10")),
                 "8182838485F0A");
    }

    void fixesMend()
    {
        QCOMPARE(cellsOf(compileText(withFirstFix("じゃんけん\n" + mike + "AO"))), "1");
        QCOMPARE(cellsOf(compileText(withFirstFix(mike + "JUMP 1Fh"))), "F1F");
        QCOMPARE(cellsOf(compileText(withFirstFix(mike + "JUMPP 3"))), "F03");
    }

    void fillsTheMarginAndTheSize()
    {
        const Compilation compilation =
            compileText("top: TIA 4\n\nJUMP top\norg 0x50\ndn 1,2,3,4,5");
        QStringList margin;
        for (const MarginNote &note : compilation.margin)
            margin << QString("%1 %2").arg(note.line).arg(note.text.c_str());
        QCOMPARE(margin, (QStringList{"1 00 84", "3 02 F00", "5 50 123…"}));
        QCOMPARE(compilation.size->text.english(), "5/80 nibbles");
    }

    void coloursByByteOffset()
    {
        using enum TokenKind;
        const std::vector<Token> expected = {
            {0, 3, Label},     {5, 8, Keyword}, {9, 13, Builtin},    {14, 18, Comment},
            {19, 23, Keyword}, {24, 27, Label}, {28, 30, Directive}, {31, 32, Number}};
        QVERIFY(language().tokenise("輪: CAL DEM+ ;注\nJUMP 輪\ndn F", {}) == expected);
    }

    void survivesAnyText()
    {
        const QStringList pieces =
            QString("target gmc4~\n~\n~ ~ "
                    "~:~,~|~;~#~$~'~\"~\\~(~)~<~>~-~*~+~0~00~10~F~0x~TIA~JUMP~CAL~DEM~org~equ~mml~"
                    "dn~fill~align~define~dataq~START~DC~end~x~あ~１~--*-**-~:00~[{~\"pos\":\"~"
                    "\"data\":[~<ArrayOfString~<string>")
                .split('~');
        std::mt19937 random(4);
        for (int round = 0; round < 3000; ++round) {
            std::string text;
            for (auto count = random() % 24; count > 0; --count)
                text += pieces[static_cast<int>(random() % pieces.size())].toStdString();
            Offset end = 0;
            for (const Token &token : language().tokenise(text, {})) {
                QVERIFY2(token.begin >= end && token.end > token.begin && token.end <= text.size(),
                         text.c_str());
                end = token.end;
            }
            const Compilation compilation = compileText(text);
            QVERIFY2(hasErrors(compilation.diagnostics) == !compilation.program, text.c_str());
        }
    }
};

KARAKURI_SUITE(AssemblerTest)
#include "tst_assembler.moc"
