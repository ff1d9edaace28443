#include "runtimes/gmc4/formats/key_sheet.h"
#include "tests/runtimes/gmc4/kit_support.h"
#include "tests/support/suites.h"

#include <QTest>

#include <rapidcheck.h>

using namespace karakuri;
using namespace karakuri::gmc4;

namespace {

const std::string withGaps = "top: TIA A\nAO\nds 3\nCAL DEM+\nJUMP top\norg 0x15\ndn 1, C";
const QString cellsWithGaps = "8A1...EFF00..........1C";

/// A dump of any cells at all, with gaps.
Compilation arbitraryProgram()
{
    const auto cells =
        *rc::gen::container<std::vector<int>>(*rc::gen::inRange<std::size_t>(1, loadableCells + 1),
                                              rc::gen::resize(100, rc::gen::inRange(-1, 16)));
    std::string dump = "00:\n";
    for (std::size_t address = 0; address < cells.size(); ++address) {
        if (cells[address] >= 0)
            dump += hexAddress(static_cast<int>(address)) + ": " + hexDigit(cells[address]) + '\n';
    }
    return compileText(dump);
}

Memory memoryOf(const Compilation &compilation)
{
    RC_ASSERT(compilation.program != nullptr);
    return loaded(assemblyIn(compilation).image);
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("dump");
        QTest::addColumn<QString>("cells");
        QTest::newRow("digits") << "; title\n8 a 1\nf0 3 ; loop"
                                << "8A1F03";
        QTest::newRow("full-width digits") << "８Ａ　１"
                                           << "8A1";
        QTest::newRow("addresses") << "00: 8A1\n06: EFF00\n15: 1 C" << cellsWithGaps;
        QTest::newRow("article") << "  | 0 1 2\n--+------\n0 | 8 A 1 0 1 2\n1 | 7"
                                 << "8A1012..........7";
        QTest::newRow("groups") << "00 | 8 A 1        E F  F 0 0\n10 |            1 C"
                                << cellsWithGaps;
        QTest::newRow("decimal")
            << " 0 |  8 10  1           14 15  15  0  0\n16 |                  1 12"
            << cellsWithGaps;
        QTest::newRow("binary") << "00000 | 1000 1010 0001                 1110 1111\n01000 | 1111 "
                                   "0000 0000\n10000 |                           0001 1100"
                                << cellsWithGaps;
        QTest::newRow("Intel")
            << ":03000000080A01EA\n:050006000E0F0F0000C9\n:02001500010CDC\n:00000001FF"
            << cellsWithGaps;
        QTest::newRow("JSON")
            << "[{\"line\":\"; "
               "\\\"pos\\\":\\\"9\",\"pos\":\"0\",\"data\":[]},{\"pos\":\"1\",\"data\":[8,10]}]"
            << ".8A";
        QTest::newRow("fxp") << "<ArrayOfString><string>F</string><string>0</string><string>F</"
                                "string><string>F</string></ArrayOfString>"
                             << "F0F";
        QTest::newRow("JSON laid out and sorted")
            << "[\n  {\n    \"data\": [\n      8,\n      10\n    ],\n    \"pos\": \"1\"\n  }\n]\n"
            << ".8A";
        QTest::newRow("fxp with a comment, among other text")
            << "a < b\n<ArrayOfString xmlns:xsd='x'>\n<!-- <string>7</string> -->\n"
               "<string> 1 </string></ArrayOfString>\nc < d"
            << "1";
        QTest::newRow("Gakken") << "00 ------- TIA 8\n01 ------* <4> 4\n-----*- AO 1"
                                << "841";
        QTest::newRow("remark among nibbles") << "A1 is <4> 4\n00 ------- AO 1"
                                              << "1";
        QTest::newRow("nibble to a line") << "00 A TIY\n01 0 <0>"
                                          << "A0";

        const auto row = [](const char *name, const char *dump, const QString &cells = "861F03") {
            QTest::newRow(name) << dump << cells;
        };
        row("bare addresses", "00 8\n01 6\n02 1\n03 F\n04 0\n05 3");
        row("bare addresses of instructions", "0000\t86\n0002\t1\n0003\tF 0 3");
        row("bare addresses of one digit", "0 8\n1 6\n2 1\n3 F03");
        row("bare addresses with gaps", "00 8A1\n06 EFF00\n15 1C", cellsWithGaps);
        row("bare addresses after 00", "02 86\n04 1\n05 F05", "..861F05");
        row("decimal addresses", "00 80818283\n08 86\n10 1\n11 F0B", "80818283861F0B");
        row("some addresses marked", "00: 8\n01 6\n02 - 1\n03 F03");
        row("a table on one line", "00 86 02 1 03 F03");
        row("a line for each cell of a table", "00\n8\n01\n6\n02\n1\n03\nF\n04\n0\n05\n3");
        row("two columns", "00 8  03 F\n01 6  04 0\n02 1  05 3");
        row("one bare address", "00 861F03");
        row("a spreadsheet", "00,8\n01,6\n02,1\n03,F\n04,0\n05,3");
        row("rows without a bar",
            "  0 1 2 3 4 5 6 7 8 9 A B C D E F\n0 8 1 8 2 8 3 8 4 8 5 8 6 8 7 8 8\n1 1",
            "81828384858687881");
        row("no addresses", "0 F00\n3 A1\n86 1", "0F003A1861");
        row("marked addresses", "; six\n0x00\t86\t; load\n$02 1\n03h: F03");
        row("Gakken without LEDs", "00 TIA 8\n01 6 6\n02 AO 1\n03 JUMP F\n04 0 0\n05 3 3");
        row("Gakken's brackets",
            "00 TIA 8\n01 〈6〉 6\n02 AO 1\n03 JUMP F\n04 〈0〉 0\n05 〈3〉 3");
        row("Gakken without addresses", "TIA 8\n〈6〉 6\nAO 1 shows it\nJUMP F\n<0> 0\n<3> 3");
        row("Gakken's names alone", "TIA\n<6>\nM+\nCAL\nDEM-", "866EE");
        row("LEDs as digits", "00 0000000 8\n01 0000001 6\n02 0000010 1", "861");
        row("a heading", "アドレス コード\n00 86\n02 1\n03 F03");
        row("Markdown", "| At | Code |\n|---|--:|\n| 00 | 86 |\n| 02 | 1 |\n| 03 | F03 |");
        row("ranges of addresses", "00-01 86\n02 1\n03-05 F03");
        row("two lines after 00", "02 8\n03 6", "..86");
        row("keys beside addresses", "HARD RESET\n00 8 INCR\n01 6 INCR\n02 1 INCR", "861");
        row("code before its name", "00 E CAL\n01 9 SHTS", "E9");
        row("keys", "RESET 8 INCR 6 INCR 1 INCR F INCR 0 INCR 3 INCR RESET");
        row("keys in brackets",
            "[RESET]\n[8][INCR] [6][INCR]\n1→incr, F→incr, 0→incr, 3→incr\n[RESET][1][RUN]");
        row("keys with an address", "A INCR INCR 1 INCR\n0 5 A SET A INCR RESET", "A.1..A");
        row("Intel with a start record", ":06000000080601"
                                         "0F0003D9\n:0400000500000001F6\n:00000001FF");
    }

    void reads()
    {
        QFETCH(QString, dump);
        const Compilation compilation = compileText(dump.toStdString());
        QTEST(cellsOf(compilation), "cells");
        QCOMPARE(compilation.dialect, "dump");
        const auto source = language().import(dump.toStdString(), "hex");
        QVERIFY(source && *source);
        QTEST(cellsOf(compileText(**source)), "cells");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("dump");
        QTest::addColumn<QString>("error");
        QTest::newRow("letter O") << "8 A 1\n8 O 1"
                                  << "2:3: O is not made of hex digits";
        QTest::newRow("title") << "My game\n8 A 1"
                               << "1:1: This line is not part of a program";
        QTest::newRow("too long") << QString(97, '1') << "1:97: This does not fit";
        QTest::newRow("checksum") << ":0100000008F6\n:00000001FF"
                                  << "1:2: This record's checksum";
        QTest::newRow("byte") << ":01000000807F\n:00000001FF"
                              << "1:10: This is not one nibble";
        QTest::newRow("cut short") << ":0100000008F7"
                                   << "1:1: The file is cut short";
        QTest::newRow("JSON cell") << "[{\"pos\":\"0\",\n\"data\":[8, 16]}]"
                                   << "2:12: This is not one nibble";
        QTest::newRow("JSON cut short") << "[{\"pos\":\"0\",\"data\":[8,1"
                                        << "1:24: The file is cut short";
        QTest::newRow("JSON without a comma") << "[{\"pos\":\"0\",\"data\":[8 1]}]"
                                              << "1:22: The file is not valid JSON";
        QTest::newRow("JSON with a last comma") << "[{\"pos\":\"0\",\"data\":[8]},]"
                                                << "1:24: The file is not valid JSON";
        QTest::newRow("JSON nested deeply")
            << "[{\"a\":" + QString(200'000, '[') << "1:200007: The file is cut short";
        QTest::newRow("fxp cell") << "<ArrayOfString>\n<string>G</string></ArrayOfString>"
                                  << "2:9: This is not one nibble";
        QTest::newRow("fxp cut short") << "<ArrayOfString>\n<string>1</string>"
                                       << "2:19: The file is cut short";
        QTest::newRow("fxp with a wrong tag")
            << "<ArrayOfString>\n<string>1</strung></ArrayOfString>"
            << "2:12: The file is not valid XML";
        QTest::newRow("fxp nested deeply") << "<ArrayOfString>\n" + QString("<a>").repeated(100'000)
                                           << "2:300001: The file is cut short";
        QTest::newRow("operand for code") << "00 ------- TIA 4"
                                          << "1:16: The code of TIA is 8";
        QTest::newRow("wrong LEDs") << "00 ------* TIA 8"
                                    << "1:1: The LEDs on this line show address 01";

        const auto row = [](const char *dump, const char *error) {
            QTest::newRow(error) << dump << error;
        };
        row("00 8\n01\n02 1", "2:1: This line has an address but no nibble");
        row("1 8\n2 6\n3 1", "1:1: This column counts from 1");
        row("00 86\n01 1", "2:4: Address 01 is already in use");
        row("00 TIA 8\n01 6 7", "2:6: This line gives two different nibbles");
        row("TIA 6\n<6> 6", "1:1: This line gives two different nibbles");
        row("TlA\n<6>", "1:1: This line is not part of a program. A title");
        row("O0 8\n01: 6\n02: 1", "1:1: This line is not part of a program. A title or");
        row("8 INCR 6 1 INCR", "1:8: The kit stores a digit only if INCR follows it");
        row("8 INCR 6 INCR 1 RESET", "1:15: The kit stores a digit only if INCR follows it");
        row("8 INCR O INCR 1 INCR", "1:8: The kit has no key O");
    }

    void refuses()
    {
        QFETCH(QString, dump);
        QFETCH(QString, error);
        const QString diagnostics = cellsOf(compileText(dump.toStdString()));
        QVERIFY2(diagnostics.startsWith(error), qPrintable(diagnostics));
        QVERIFY(!language().import(dump.toStdString(), "hex"));
    }

    void doubtsWhetherTwoLinesHaveAddresses()
    {
        for (const char *dump : {"0 86\n2 1", "0 8\n1 6\n", "4 F03\n7 1"}) {
            const Compilation compilation = compileText(dump);
            QVERIFY2(compilation.program && !compilation.diagnostics.empty(), dump);
            QVERIFY(compilation.diagnostics.front().message.english().starts_with(
                "This column is read as code, but may be addresses"));
            QVERIFY(!language().import(dump, "hex"));
        }
        QCOMPARE(cellsOf(compileText("0: 86\n2: 1")), "861");
        QCOMPARE(cellsOf(compileText("086\n21")), "08621");
    }

    void readsSourceAsBooksPrintIt()
    {
        for (const char *source :
             {"TIA [4]\nAO\nJUMP [1] [3]", "TIA 4\nAO\nJUMP 1 3", "TIA 〈4〉\nAO\nJUMP 〈1〉〈3〉",
              "TIA 4 84\nAO 1\nJUMP 1,3 F13", "0x00 84 TIA 4\n0x02: AO\n03h F13 JUMP 13"})
            QCOMPARE(cellsOf(compileText(source)), "841F13");
        QCOMPARE(cellsOf(compileText("00 TIA 8\n02 JUMP 1 F 0 1")), "88F01");
    }

    void writes()
    {
        const Compilation compilation = compileText(withGaps);
        QCOMPARE(exported(compilation, "hex"), "8A1FFFEFF00FFFFFFFFFF1C\n");
        QCOMPARE(exported(compilation, "ihex"),
                 ":03000000080A01EA\n:050006000E0F0F0000C9\n:02001500010CDC\n:00000001FF\n");
        QVERIFY(exported(compilation, "dump")
                    .ends_with("\n0 | 8 A 1 F F F E F F 0 0\n1 | F F F F F 1 C\n"));
        QVERIFY(exported(compilation, "dump").starts_with("  | 0 1 2 "));
        QCOMPARE(exported(compilation, "dmp"), "00: 8 A 1 F F F E F F 0 0\n10: F F F F F 1 C\n");
        QCOMPARE(QString::fromStdString(exported(compilation, "fxp")).count("<string>"), 96);
    }

    void opensADumpAsSourceWithItsComments()
    {
        QCOMPARE(**language().import("; Echo\n0 F00\n1E3 F00 ; again\n50: 7", "dmp"),
                 "; Echo\n"
                 "L00:    KA\n"
                 "        JUMP L00\n"
                 "; again\n"
                 "        AO\n"
                 "        CAL INPT\n"
                 "        JUMP L00\n"
                 "        org 0x50\n"
                 "        dn 7\n");
        QCOMPARE(cellsOf(compileText(**language().import("\x8A\x1F\x03", "bin"))), "8A1F03");
        QVERIFY(!language().import(withGaps, "asm"));
    }

    void everyFormatReadsBack()
    {
        QVERIFY(rc::check([] {
            const Compilation original = arbitraryProgram();
            for (const char *format : {"hex", "dump", "dmp", "fxp"})
                RC_ASSERT(memoryOf(compileText(exported(original, format))) == memoryOf(original));
            for (const char *format : {"ihex", "asm"})
                RC_ASSERT(cellsOf(compileText(exported(original, format))).toStdString() ==
                          cellsOf(original).toStdString());
        }));
    }

    void theKeySheetEntersTheProgram()
    {
        QVERIFY(rc::check([] {
            const Compilation program = arbitraryProgram();
            const Report sheet = std::get<Report>(*language().convert(program, "keysheet"));
            test::Runner blank(language(), "");
            std::string printed;
            for (const std::vector<Message> &row : sheet.sections.front().rows) {
                if (const std::string leds = row[1].english(); !leds.empty())
                    RC_ASSERT(ledPicture(kitOf(blank).shownLeds()) == leds);
                RC_ASSERT(pressKeys(
                    blank,
                    QString::fromStdString(row[2].english()).replace("  ", ",").toStdString()));
                for (const Message &cell : row)
                    printed += cell.english() + "  ";
                printed += '\n';
            }
            RC_ASSERT(kitOf(blank).memory == memoryOf(program));
            RC_ASSERT(kitOf(blank).mode == Mode::Running && kitOf(blank).pc == 0);
            if (!cellsOf(program).isEmpty())
                RC_ASSERT(memoryOf(compileText(printed)) == memoryOf(program));
        }));
    }

    void theKeySheetOfATuneEndsInTheMusicMode()
    {
        const std::vector<KeyingStep> steps =
            keyingSteps(assemblyIn(compileText("mml c\ndn f, f")));
        QCOMPARE(steps[2].meaning, "C3");
        QCOMPARE(joined(steps.back().keys, " "), "RESET A RUN");
    }

    void appendicesHoldTheDumpAndTheLabels()
    {
        const std::vector<Section> sections =
            language().appendices(compileText("AO\nstop: JUMP stop"));
        QCOMPARE(sections.size(), 2U);
        QVERIFY(sections[0].preformatted.ends_with("0 | 1 F 0 1\n"));
        QCOMPARE(sections[1].rows[0][1].english(), "○○○○○○●");
        QCOMPARE(sections[1].rows[0][2].english(), "stop");
    }
};

KARAKURI_SUITE(FormatsTest)
#include "tst_formats.moc"
