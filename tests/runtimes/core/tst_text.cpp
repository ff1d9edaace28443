#include "runtimes/core/language/message.h"
#include "runtimes/core/language/source.h"
#include "runtimes/core/language/text.h"
#include "tests/support/suites.h"

#include <QTest>

using namespace karakuri;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void encodesAndDecodesEveryLength()
    {
        const std::pair<char32_t, std::string> samples[] = {
            {U'A', "A"}, {U'π', "π"}, {U'♥', "♥"}, {U'😀', "😀"}};
        for (const auto &[code, bytes] : samples) {
            QCOMPARE(toUtf8(code), bytes);
            QCOMPARE(firstCharacter(bytes).code, code);
            QCOMPARE(firstCharacter(bytes).length, bytes.size());
        }
    }

    void stepsOverMalformedBytes()
    {
        QCOMPARE(firstCharacter("\xE3\x81").code, U'\uFFFD');
        QCOMPARE(firstCharacter("\x80x").length, 1U);
        QVERIFY((splitCharacters("aπ\x80あ") == std::vector<std::string>{"a", "π", "\x80", "あ"}));
    }

    void locatesByCharacterAfterAnyLineEnd()
    {
        const SourceFile file("", "a\r\nb\rあ♥x\n");
        QCOMPARE(file.lineCount(), 4);
        QCOMPARE(file.locate(11), (LineColumn{3, 3}));
        QCOMPARE(file.text(file.rangeOfLine(1)), "a");
        QCOMPARE(file.text(file.rangeOfLine(3)), "あ♥x");
        QVERIFY(file.rangeOfLine(9).isEmpty());
        QCOMPARE(splitLines(file.text()), (std::vector<std::string_view>{"a", "b", "あ♥x"}));
    }

    void appliesEditsInAnyOrder()
    {
        QCOMPARE(applyEdits("GOTO 10", {{{5, 7}, "5"}, {{0, 4}, "GOSUB"}}), "GOSUB 5");
    }

    void suggestsOnlyCloseNames()
    {
        const std::vector<std::string> names{"SAINOME", "SAINOMEKUZUSI", "MTEST"};
        QCOMPARE(nearestName("SAINOMEKUZUSHI", names), "SAINOMEKUZUSI");
        QCOMPARE(nearestName("mtset", names), "MTEST");
        QCOMPARE(nearestName("PRINT", names), std::nullopt);
    }

    void messagesKeepTheirArgumentsAsText()
    {
        const Message message = Message::tr("%1 before %2").arg("%2").arg(Message::tr("two"));
        QCOMPARE(message.english(), "%2 before two");
        const auto translate = [](const std::string &text) {
            return text == "two" ? "二" : "%2の前に%1";
        };
        QCOMPARE(message.translated(translate), "二の前に%2");
    }
};

KARAKURI_SUITE(TextTest)
#include "tst_text.moc"
