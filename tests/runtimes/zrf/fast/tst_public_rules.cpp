#include "runtimes/zrf/model/rules.h"
#include "tests/runtimes/zrf/fast/route_comparison.h"
#include "tests/runtimes/zrf/fast/rules_files.h"
#include "tests/support/suites.h"

using namespace karakuri;
using namespace karakuri::zrf;

class PublicRulesTest : public QObject {
    Q_OBJECT

private slots:
    void bothRoutesAgree_data()
    {
        QVERIFY2(!qEnvironmentVariableIsEmpty("KARAKURI_PUBLIC_ZRF"),
                 "KARAKURI_PUBLIC_ZRF does not name a folder of other people's rules files");
        addFilesIn(qEnvironmentVariable("KARAKURI_PUBLIC_ZRF"));
    }
    void bothRoutesAgree()
    {
        QFETCH(const QString, path);
        int played = 0;
        for (const std::string &variant : compileFile(path, {}).variants) {
            const std::shared_ptr<const Rules> rules = rulesOf(compileFile(path, variant));
            if (!rules || !rules->engine.empty())
                continue;
            test::RouteComparison comparison(*rules);
            const std::string difference = comparison.playFor(200);
            QVERIFY2(difference.empty(), (variant + ": " + difference).c_str());
            qInfo("%s: %d plies. %s", variant.c_str(), comparison.plies(),
                  comparison.fault().c_str());
            ++played;
        }
        if (played == 0)
            QSKIP("It has errors, or its rules are in a plug-in");
    }
};

KARAKURI_SUITE(PublicRulesTest)
#include "tst_public_rules.moc"
