#include "app/files/listing_finder.h"
#include "app/languages/languages.h"
#include "runtimes/core/language/text.h"
#include "tests/support/files.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QTest>

using namespace karakuri;

namespace {

QString summarise(const std::vector<FoundListing> &listings)
{
    QStringList parts;
    for (const FoundListing &listing : listings) {
        parts << QString::asprintf("%s %d-%d", listing.language->info().id.c_str(),
                                   listing.firstLine, listing.lastLine);
    }
    return parts.join(", ");
}

QString listingsIn(const std::string &article)
{
    return summarise(findListings(article, allLanguages()));
}

} // namespace

class ListingFinderTest : public QObject {
    Q_OBJECT

private slots:
    void findsEveryExampleWholeAmongProse_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("path");
        for (const Language *language : allLanguages()) {
            const QString id = QString::fromStdString(language->info().id);
            for (const QFileInfo &file : QDir("resources/examples/" + id).entryInfoList()) {
                if (languageWithEnding(file.suffix().toStdString()) == language)
                    QTest::newRow(qPrintable(file.fileName())) << id << file.filePath();
            }
        }
    }

    void findsEveryExampleWholeAmongProse()
    {
        QFETCH(QString, language);
        QFETCH(QString, path);
        const std::string program(trimmed(test::readFile(path.toStdString())));
        const QString expected =
            QString("%1 4-%2").arg(language).arg(3 + splitLines(program).size());
        QCOMPARE(listingsIn(program), "");
        QCOMPARE(listingsIn("週末に \"ゲーム を作った。\nリスト\n\n" + program + "\n以上です。\n"),
                 expected);
        QCOMPARE(listingsIn("I wrote a game over the weekend (it is short).\n\n```\n" + program +
                            "\n```\nThanks!\n"),
                 expected);
    }

    void keepsAListingWithAMisprint()
    {
        const auto found = findListings("これがリストです\n10 A=1\n20 PRINT A\n30 A=A+*1\n"
                                        "40 GOTO 20\n50 END\n",
                                        allLanguages());
        QCOMPARE(summarise(found), "pb 2-6");
        QCOMPARE(found[0].errorCount, 1);
    }

    void findsTheListingsOfRealArticles()
    {
        SKIP_WITHOUT_SHARED();
        const auto listingsOf = [](const std::string &name) {
            return listingsIn(test::readFile(test::sharedPath("articles/" + name)));
        };
        QCOMPARE(listingsOf("janken.txt"), "gmc4 13-83, gmc4 87-91");
        QCOMPARE(listingsOf("blackjack.txt"), "pb 9-29, pb 37-58");
        QCOMPARE(listingsOf("energy-chess.txt"), "");
        // The second is a port to Common Lisp, which is offered as having errors.
        QCOMPARE(listingsOf("sainome.txt"), "lisp 3-36, lisp 54-83");
    }
};

KARAKURI_SUITE(ListingFinderTest)
#include "tst_listing_finder.moc"
