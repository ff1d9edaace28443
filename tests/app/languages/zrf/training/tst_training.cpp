#include "app/languages/zrf/training/trainer.h"
#include "tests/runtimes/zrf/games.h"
#include "tests/support/suites.h"

#include <QDateTime>
#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace karakuri;
using namespace karakuri::zrf;
using Shelf = WeightsCache::Shelf;

namespace {

constexpr int patience = 120'000;

std::shared_ptr<const Rules> rulesIn(const std::string &path, const std::string &text,
                                     const Settings &settings = {})
{
    return rulesOf(language().compile({{path, text}, settings}));
}

Weights weightsOf(std::uint64_t games)
{
    return {{{0x1f, Weight{{1, -2, 0.5F, 0}}}}, games};
}

std::uint64_t gamesBehind(Trainer &trainer)
{
    trainer.prepare();
    if (!QTest::qWaitFor([&] { return trainer.evaluation() != nullptr; }, patience))
        throw std::runtime_error("the rules were never prepared");
    return trainer.evaluation()->weights().games;
}

/// Each seed wins its trial more often than not, and any that does will serve.
bool learnsSomething(Trainer &trainer, const std::function<void()> &before,
                     const std::function<void()> &meanwhile)
{
    for (std::uint64_t seed = 1; seed < 12; ++seed) {
        before();
        gamesBehind(trainer);
        trainer.learn({.games = 40, .seed = seed, .threads = 2});
        meanwhile();
        if (!QTest::qWaitFor([&] { return !trainer.isLearning(); }, patience))
            return false;
        if (trainer.outcome().english().find("are adopted") != std::string::npos)
            return true;
    }
    return false;
}

} // namespace

class TrainingTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_home.emplace();
        qputenv("KARAKURI_HOME", m_home->path().toLocal8Bit());
    }

    void weightsAreOwnedByTextVariantAndParameters()
    {
        const std::string text = test::zrfExample("energy-chess");
        const Settings skirmish{{setting::variant, "Skirmish"}};
        Settings dearer = skirmish;
        dearer[setting::parameterPrefix + std::string("tank-cost")] = "31";
        const WeightsCache cache;
        QVERIFY(!cache.keep(*rulesIn("a.zrf", text, skirmish), weightsOf(7)));

        QVERIFY(cache.read(*rulesIn("copy.zrf", text, skirmish), Shelf::Own) == weightsOf(7));
        for (const auto &edited :
             {rulesIn("a.zrf", text + ";", skirmish), rulesIn("a.zrf", text, dearer)}) {
            QVERIFY(!cache.read(*edited, Shelf::Own));
            QVERIFY(cache.recall(*edited) == weightsOf(7));
        }
        QVERIFY(!cache.recall(*rulesIn("a.zrf", text)));
        QVERIFY(!cache.recall(*rulesIn("other.zrf", text + ";", skirmish)));
    }

    void aDamagedFileIsAMiss()
    {
        const WeightsCache cache;
        const auto rules = rulesIn("a.zrf", m_text);
        const std::vector<std::function<void(QByteArray &)>> damages{
            [](QByteArray &bytes) { bytes.replace("1024", "1025"); },
            [](QByteArray &bytes) { bytes.truncate(25); },
            [](QByteArray &bytes) { bytes.fill('\0'); }, [](QByteArray &bytes) { bytes.clear(); }};
        for (const auto &damage : damages) {
            QVERIFY(!cache.keep(*rules, weightsOf(7)));
            QVERIFY(cache.recall(*rules));
            for (const QFileInfo &each : folder().entryInfoList(QDir::Files)) {
                QFile file(each.filePath());
                QVERIFY(file.open(QFile::ReadWrite));
                QByteArray bytes = file.readAll();
                damage(bytes);
                QVERIFY(file.resize(0) && file.seek(0) && file.write(bytes) == bytes.size());
            }
            QVERIFY(!cache.recall(*rules));
        }
    }

    void aFullCacheDropsWhatHasGoneUnusedLongest()
    {
        // Room for the latest, and for two sets of rules.
        const WeightsCache cache(folder().path(), 3 * 4096);
        const auto age = [&] {
            for (const QFileInfo &each : folder().entryInfoList(QDir::Files)) {
                QFile file(each.filePath());
                QVERIFY(file.open(QFile::ReadOnly));
                file.setFileTime(each.lastModified().addDays(-1), QFile::FileModificationTime);
            }
        };
        const auto first = rulesIn("a.zrf", m_text);
        const auto second = rulesIn("a.zrf", m_text + ";2");
        const auto third = rulesIn("a.zrf", m_text + ";3");
        cache.keep(*first, weightsOf(1));
        age();
        cache.keep(*second, weightsOf(2));
        age();
        QVERIFY(cache.read(*first, Shelf::Own));
        cache.keep(*third, weightsOf(3));
        QCOMPARE(folder().entryList(QDir::Files).size(), 3);
        QVERIFY(cache.read(*first, Shelf::Own) && cache.read(*third, Shelf::Own));
        QVERIFY(!cache.read(*second, Shelf::Own));
    }

    void editedRulesBorrowUntilItIsForgotten()
    {
        WeightsCache().keep(*rulesIn(":/example.zrf", m_text), weightsOf(7));
        Trainer trainer;
        trainer.setRules(rulesIn(":/example.zrf", m_text));
        QCOMPARE(gamesBehind(trainer), 7U);
        QVERIFY(!trainer.isBorrowing());

        // Edited, and saved under another name.
        trainer.setRules(rulesIn("mine.zrf", m_text + ";"));
        QCOMPARE(gamesBehind(trainer), 7U);
        QVERIFY(trainer.isBorrowing());

        trainer.forget();
        QTRY_COMPARE_WITH_TIMEOUT(gamesBehind(trainer), 0U, patience);
        trainer.setRules(rulesIn("mine.zrf", m_text + ";;"));
        QCOMPARE(gamesBehind(trainer), 0U);
    }

    void learningOutlastsAnEditAndTheTab()
    {
        const auto rules = rulesIn("a.zrf", m_text);
        const auto edited = rulesIn("a.zrf", m_text + ";");
        Trainer trainer;
        QVERIFY(learnsSomething(
            trainer, [&] { trainer.setRules(rules); }, [&] { trainer.setRules(edited); }));
        QCOMPARE(gamesBehind(trainer), 40U);
        QVERIFY(trainer.isBorrowing());

        Trainer later;
        later.setRules(rulesIn("a.zrf", m_text));
        QCOMPARE(gamesBehind(later), 40U);
        QVERIFY(!later.isBorrowing());
    }

    void weightsThatCannotBeSavedStillServe()
    {
        qputenv("KARAKURI_HOME", "/dev/null");
        Trainer trainer;
        trainer.setRules(rulesIn("a.zrf", m_text));
        QVERIFY(learnsSomething(
            trainer, [] {}, [] {}));
        QCOMPARE(gamesBehind(trainer), 40U);
        QVERIFY(trainer.outcome().english().find("They cannot be saved") != std::string::npos);
    }

private:
    QDir folder() const { return {m_home->filePath("cache/weights")}; }

    std::optional<QTemporaryDir> m_home;
    const std::string m_text = test::zrfExample("connect-four");
};

KARAKURI_SUITE(TrainingTest)
#include "tst_training.moc"
