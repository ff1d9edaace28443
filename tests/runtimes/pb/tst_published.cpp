#include "runtimes/pb/formats/appendices.h"
#include "tests/runtimes/pb/helpers.h"
#include "tests/support/files.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace karakuri;
using namespace karakuri::pb;

namespace {

std::string blackjack(const std::string &notation)
{
    return test::readFile(test::sharedPath("programs/blackjack-" + notation + ".bas"));
}

} // namespace

/// Black♥Jack by PBロッキー, against the figures that its author published.
class Published : public QObject {
    Q_OBJECT

private slots:
    void init() { SKIP_WITHOUT_SHARED(); }

    void bothListingsStoreTheSameBytes()
    {
        QCOMPARE(bytesOf(blackjack("unicode")), bytesOf(blackjack("escapes")));
        QStringList steps;
        for (const ProgramLine &line : listingOf(blackjack("unicode")).lines)
            steps << QString::number(line.steps());
        QCOMPARE(steps.join(' '), "40 29 24 22 10 21 42 8 42 33 13 61 20 16 19 18 33 51 23 10 9");
        QCOMPARE(listingOf(blackjack("escapes")).steps(), 544);
        QCOMPARE(bytesOf(blackjack("unicode")).split('\n')[3],
                 "0: 04 00 a6 07 5c 07 5e fe a3 16 01 36 fe a5 11 0e 36 05 39 97 14 ff");
    }

    void exportsTheAuthorsOwnSimulatorListing()
    {
        QCOMPARE(qt(exported(blackjack("unicode"), "escapes")), qt(blackjack("escapes")));
        QCOMPARE(bytesOf(**language().import(exported(blackjack("unicode"), "wav"), "wav")),
                 bytesOf(blackjack("unicode")));
    }

    void theTwoFixesCostWhatHeSays()
    {
        QString text = qt(blackjack("unicode")).replace(" THEN 4", ";IF Y<21 THEN 4");
        QCOMPARE(listingOf(text.toStdString()).steps(), 550);
        QCOMPARE(listingOf(text.remove("PRINT \"?\";:").toStdString()).steps(), 544);
    }

    void mapsAgreeWithHisTables()
    {
        const auto program = programFrom(blackjack("unicode"));
        const CrossReference map(*program, observeTrialRuns(program));
        QMap<QString, QString> written;
        for (const Access &access : map.accesses) {
            for (const CellIndex cell : access.isWrite ? access.cells : std::set<CellIndex>())
                written[qt(access.by->place())] += qt(cellName(cell));
        }
        QCOMPARE(written["P0-7:2"], "VWX");
        QCOMPARE(written["P0-9:3"], "IJ");
        QCOMPARE(written["P0-9:4"], "JKLMNOPQRS");
        QCOMPARE(written["P0-10"], "YZ");
        QCOMPARE(written["P0-19:2"], "HIJKLM");
    }

    void playsTheRecordedCases()
    {
        const std::vector<std::string> paths = test::filesIn(test::sharedPath("cases/pb"), ".json");
        QVERIFY(!paths.empty());
        for (const std::string &path : paths) {
            const QJsonObject wanted =
                QJsonDocument::fromJson(QByteArray::fromStdString(test::readFile(path))).object();
            const QString program = wanted["program"].toString();
            test::Runner runner(language(), test::readFile(test::sharedPath(
                                                (program.contains('/') ? "" : "cases/pb/") +
                                                program.toStdString())));
            std::vector<std::string> random;
            for (const QString &value : wanted["random"].toVariant().toStringList())
                random.push_back(value.toStdString());
            runner.feed.chooseRandom(random, true);
            runner.feed.scriptKeys(wanted["keys"].toString().toStdString(), false);

            const QStringList shown = shownBy(runner, 60'000);
            const QStringList frames = wanted["frames"].toVariant().toStringList();
            QCOMPARE(qt(runner.output()).split('\n').mid(0, frames.size()), frames);
            QCOMPARE(runner.compilation.size->used, wanted["size"].toInt());
            if (wanted.contains("error"))
                QCOMPARE(shown.last(), wanted["error"].toString());
        }
    }
};

KARAKURI_SUITE(Published)
#include "tst_published.moc"
