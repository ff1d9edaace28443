#include "app/common/locale.h"
#include "app/common/messages.h"
#include "app/files/disk.h"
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
