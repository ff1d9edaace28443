#include "app/common/locale.h"
#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/files/disk.h"
#include "runtimes/core/language/usage.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

#include <set>

using namespace karakuri;

namespace {

std::set<QString> placeholdersIn(const QString &text)
{
    static const QRegularExpression placeholder("%L?[1-9n]");
    std::set<QString> found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found.insert(match.captured());
    return found;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void translatesMessagesAndSwitchesBack()
    {
        QCOMPARE(interfaceLanguages(), (QStringList{"en", "ja"}));
        const Message message = readFile("no such file").error();
        installTranslators("ja");
        QCOMPARE(toQString(message), "ファイルが見つかりません");
        installTranslators("en");
        QCOMPARE(toQString(message), "There is no such file");
    }

    void aTextIsKnownByItsOriginAndNotByItsWords()
    {
        installTranslators("ja");
        const auto word = [](const char *context, const char *source) {
            return QCoreApplication::translate(context, source);
        };
        const QString from = word("karakuri::AnimationDialog", "From");
        const QString start = word("karakuri::SurveyDialog", "Start");
        const QString users = "開始";
        const QString line = filled(word("karakuri::ExportDialog", "Line %1: %2"), 7,
                                    concatenated({start, users, "%1"}, "/"));
        QCOMPARE((QStringList{from, start, line}),
                 (QStringList{users, users, "7 行目: 開始/開始/%1"}));
        // Enough for those that nobody holds to be swept away several times.
        for (int count = 0; count < 5000; ++count)
            filled("%1", count);

        installTranslators("en");
        QCOMPARE(retranslated(from), "From");
        QCOMPARE(retranslated(start), "Start");
        QCOMPARE(retranslated(users), users);
        QCOMPARE(retranslated(line), "Line 7: Start/開始/%1");
    }

    void onlyLatinArgumentsAreSetOffBySpaces()
    {
        const Message lacks = Message::tr("There is no piece %1");
        installTranslators("ja");
        QCOMPARE(toQString(lacks.arg("Pawn")), "駒 Pawn はありません");
        QCOMPARE(toQString(lacks.arg("歩 兵")), "駒歩 兵はありません");
        installTranslators("en");
        QCOMPARE(toQString(lacks.arg("歩 兵")), "There is no piece 歩 兵");
    }

    void aUsageHasItsPlaceholdersTranslatedAndNothingElse()
    {
        const std::pair<const char *, const char *> usages[] = {
            {"PRINT item;item", "PRINT 項目;項目"},
            {"FOR v=a TO b", "FOR v=a TO b"},
            {"GOTO line | #area", "GOTO 行番号 | #エリア"},
            {"fill count, value", "fill 個数, 値"},
            {"GET[symbol;indicator]", "GET[シンボル;標識]"},
            {"(name NAME)", "(name 名前)"},
            {"(add-partial [PIECE…] [MOVE-TYPE])", "(add-partial [駒…] [手の種類])"}};
        installTranslators("ja");
        for (const auto &[usage, japanese] : usages) {
            QCOMPARE(toQString(describeUsage(usage)), japanese);
            QCOMPARE(describeUsage(usage).english(), usage);
        }
        installTranslators("en");
    }

    void everyTranslationKeepsItsPlaceholders()
    {
        int checked = 0;
        for (const QFileInfo &file : QDir("translations").entryInfoList({"*.ts"})) {
            QXmlStreamReader xml(*readFile(file.filePath()));
            QString source;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type")) {
                    const QString text =
                        xml.readElementText(QXmlStreamReader::IncludeChildElements);
                    QVERIFY2(!text.trimmed().isEmpty(), qPrintable(source));
                    QVERIFY2(placeholdersIn(text) == placeholdersIn(source), qPrintable(source));
                    ++checked;
                }
            }
            QVERIFY2(!xml.hasError(), qPrintable(file.fileName() + ": " + xml.errorString()));
        }
        QVERIFY(checked > 0);
    }
};

KARAKURI_SUITE(TranslationsTest)
#include "tst_translations.moc"
