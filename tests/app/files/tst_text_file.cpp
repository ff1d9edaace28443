#include "app/files/text_file.h"
#include "runtimes/core/language/text.h"
#include "tests/support/suites.h"

#include <QTest>

#include <random>

using namespace karakuri;

class TextFileTest : public QObject {
    Q_OBJECT

private slots:
    void detectsAndKeepsEncoding_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("encoding");
        QTest::addColumn<QString>("text");
        const auto add = [](const char *hex, const char *encoding, const char *text) {
            QTest::addRow("%s %s", encoding, hex)
                << QByteArray::fromHex(hex) << QString(encoding) << QString(text);
        };
        // The bytes are those that Python's codecs give.
        add("", "UTF-8", "");
        add("413dcf800a", "UTF-8", "A=π\n");
        add("efbbbf4b410d0a", "UTF-8", "KA\n");
        add("4b410d414f0d", "UTF-8", "KA\nAO\n");
        add("4b410d0a1a", "UTF-8", "KA\n");
        add("fffe410065260d000a00", "UTF-16LE", "A♥\n");
        add("fffe41000d000a001a00", "UTF-16LE", "A\n");
        add("4b0041003b0042300a00", "UTF-16LE", "KA;あ\n");
        add("004b0041003b3042000a", "UTF-16BE", "KA;あ\n");
        add("3b20834f815b0d0a1a", "Shift_JIS", "; グー\n");
        add("3b20955c8ea60a", "Shift_JIS", "; 表示\n");
        add("49462041818283ce", "Shift_JIS", "IF A≠π");
        add("2a20bbb2c9d220b8bddebc", "Shift_JIS", "* ｻｲﾉﾒ ｸｽﾞｼ");
        add("544941814031", "Shift_JIS", "TIA\u30001");
        add("3b203290694c4544", "Shift_JIS", "; 2進LED");
        add("3b20a4a2a4a4a4b3", "EUC-JP", "; あいこ");
        add("3b20cdf0bff4c0b8c0ae", "EUC-JP", "; 乱数生成");
        add("49462041a1e5a6d0", "EUC-JP", "IF A≦π");
        add("3b201b24423c6a1b28420a", "ISO-2022-JP", "; 手\n");
        add("3b20cff0e8e2e5f2", "Windows-1251", "; Привет");
        add("22d8c0d8cac822", "Windows-1251", "\"ШАШКИ\"");
        add("3b20f5eee420e1e5ebfbf5", "Windows-1251", "; ход белых");
        add("c9636865637320e02034", "Windows-1252", "Échecs à 4");
        add("4dfc686c65206772f6df6572", "Windows-1252", "Mühle größer");
        add("93476f942069736e9274", "Windows-1252", "“Go” isn’t");
        add("3b20a92031393938", "Windows-1252", "; © 1998");
        add("544941a031", "Windows-1252", "TIA\u00A01");
        add("57686974659273207475726e", "Windows-1252", "White’s turn");
    }

    void detectsAndKeepsEncoding()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, encoding);
        QFETCH(QString, text);
        const auto decoded = decodeText(bytes);
        QVERIFY(decoded);
        QCOMPARE(decoded->format.encoding, encoding);
        QCOMPARE(QString::fromStdString(decoded->text), text);
        QCOMPARE(*encodeText(decoded->text, decoded->format), bytes);
    }

    void saysWhenItGuesses()
    {
        QVERIFY(!decodeText("PRINT \"♥\"")->isGuess);
        QVERIFY(decodeText("; \x83\x4F\x81\x5B")->isGuess);
        QVERIFY(!decodeText("; \x83\x4F\x81\x5B", "Shift_JIS")->isGuess);
    }

    void obeysTheEncodingThatItIsGiven()
    {
        QCOMPARE(decodeText("\xCF\xF0\xE8", "Windows-1251")->text, "При");
        QCOMPARE(decodeText("\xCF\xF0\xE8", "Windows-1252")->text, "Ïðè");
        QCOMPARE(decodeText("a", "Klingon").error().english(),
                 "The encoding Klingon is not available");
    }

    void takesTheCommonestOfMixedLineEnds()
    {
        const auto decoded = decodeText("a\r\nb\nc\r\nd\r");
        QCOMPARE(decoded->text, "a\nb\nc\nd\n");
        QCOMPARE(decoded->format.lineEnd, LineEnd::CrLf);
    }

    void dropsThePaddingAfterAnEndMark()
    {
        const auto decoded = decodeText(QByteArray("KA\r\n\x1A\x1A\0\0", 8));
        QCOMPARE(decoded->text, "KA\n");
        QVERIFY(decoded->format.hasEndMark);
    }

    void refusesWhatIsNotText()
    {
        const std::string binary = "This is binary data, not text";
        QCOMPARE(
            decodeText(QByteArray::fromHex("89504e470d0a1a0a0000000d49484452")).error().english(),
            binary);
        QCOMPARE(decodeText(QByteArray("10 PRINT 1\n\0 20 END\n", 20)).error().english(),
                 "Line 2 has a zero byte, which text cannot hold");
        QCOMPARE(decodeText(QByteArray(64, '\0')).error().english(), binary);
    }

    void namesTheLineOfACharacterThatIsCutOff()
    {
        QCOMPARE(decodeText("a\nb\n\xE3\x81", "UTF-8").error().english(),
                 "Line 3 has bytes that are not UTF-8 text");
        QCOMPARE(decodeText("a\r\n\x82", "Shift_JIS").error().english(),
                 "Line 2 has bytes that are not Shift_JIS text");
        QCOMPARE(decodeText(QByteArray("\xFF\xFE\0\0K\0\0\0A\0\0\0", 12)).error().english(),
                 "This is binary data, not text");
        QCOMPARE(decodeText(QByteArray("\xFF\xFEK\0A", 5)).error().english(),
                 "The file has bytes that are not UTF-16LE text");
    }

    void refusesToLoseACharacter()
    {
        QCOMPARE(encodeText("1 A=π\n2 PRINT \"♥\"\n", {"Shift_JIS"}).error().english(),
                 "Shift_JIS cannot hold the character “♥” (U+2665) on line 2; UTF-8 can");
        QVERIFY(!encodeText("¥", {"Windows-1251"}));
        QVERIFY(!encodeText("Ａ", {"Windows-1252"}));
        QVERIFY(!encodeText("😀", {"EUC-JP"}));
    }

    void writesEitherTwinOfAJapaneseCharacter()
    {
        // The codes are those of JIS X 0208, rows 1 and 2.
        const auto hexOf = [](const char *encoding) {
            const auto bytes = encodeText("〜−¥‾—‖¢£¬", {encoding});
            return bytes ? bytes->toHex(' ') : QByteArray();
        };
        QCOMPARE(hexOf("Shift_JIS"), "81 60 81 7c 81 8f 81 50 81 5c 81 61 81 91 81 92 81 ca");
        QCOMPARE(hexOf("EUC-JP"), "a1 c1 a1 dd a1 ef a1 b1 a1 bd a1 c2 a1 f1 a1 f2 a2 cc");
        QCOMPARE(*encodeText("〜\n", {"ISO-2022-JP"}), "\x1B$B!A\x1B(B\n");
        QCOMPARE(*encodeText("〜¥", {"UTF-8"}), "〜¥");
    }

    void readsBackWhateverItAgreesToWrite()
    {
        const std::u32string alphabet = U"aZ1 \t\n\n\\~éЯあ漢ｱ♥π￥～😀\u00A0\u00AD\u200B";
        const QStringList encodings = encodingNames();
        std::mt19937 random(1972);
        int written = 0;
        for (int i = 0; i < 3000; ++i) {
            std::string text;
            for (auto length = random() % 6; length > 0; --length)
                text += toUtf8(alphabet[random() % alphabet.size()]);
            const TextFormat format{encodings[i % encodings.size()], random() % 2 == 0,
                                    LineEnd(random() % 3), random() % 2 == 0};
            if (const auto bytes = encodeText(text, format)) {
                QCOMPARE(decodeText(*bytes, format.encoding)->text, text);
                ++written;
            }
        }
        QVERIFY(written > 1000);
    }
};

KARAKURI_SUITE(TextFileTest)
#include "tst_text_file.moc"
