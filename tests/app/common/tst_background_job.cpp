#include "app/common/background_job.h"
#include "app/common/handover.h"
#include "tests/support/suites.h"

#include <QProcess>
#include <QThreadPool>

#include <cstdio>
#include <numeric>
#include <thread>

using namespace karakuri;
using namespace std::chrono_literals;

namespace {

using Flag = BackgroundJob::Flag;
using Numbers = std::vector<int>;

void waitFor(const Flag &flag)
{
    while (!flag)
        std::this_thread::sleep_for(1ms);
}

/// Afterwards all work has ended, and whatever it handed over has arrived.
void drain()
{
    QThreadPool::globalInstance()->waitForDone();
    QCoreApplication::processEvents();
}

int exitWhileWorking(const QStringList & /*arguments*/)
{
    BackgroundJob job;
    job.start(
        [](const Flag &cancelled) {
            waitFor(cancelled);
            std::this_thread::sleep_for(200ms);
            return std::fputs("finished", stdout);
        },
        [](int) { std::fputs(" and delivered", stdout); });
    return 0;
}

const test::Entry exitingProcess("exit-while-working", exitWhileWorking);

} // namespace

class BackgroundJobTest : public QObject {
    Q_OBJECT

    std::unique_ptr<BackgroundJob> m_job;
    Numbers m_delivered;

    auto keepResult()
    {
        return [this](int result) { m_delivered.push_back(result); };
    }

    auto keepReports()
    {
        return [this](const Numbers &batch) {
            m_delivered.insert(m_delivered.end(), batch.begin(), batch.end());
        };
    }

    static void addEndings()
    {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<Numbers>("afterwards");
        QTest::newRow("cancel") << "cancel" << Numbers{};
        QTest::newRow("destroy") << "destroy" << Numbers{};
        QTest::newRow("restart") << "restart" << Numbers{7};
    }

    void endJob()
    {
        QFETCH(QString, ending);
        if (ending == "cancel")
            m_job->cancel();
        else if (ending == "destroy")
            m_job.reset();
        else
            m_job->start([](const Flag &) { return 7; }, keepResult());
    }

    static int reportOneAndReturnTwo(const Flag & /*cancelled*/,
                                     const std::function<void(int)> &report)
    {
        report(1);
        return 2;
    }

private slots:
    void init()
    {
        m_job = std::make_unique<BackgroundJob>();
        m_delivered.clear();
    }

    void worksThereAndDeliversHere()
    {
        std::thread::id worker;
        std::thread::id receiver;
        m_job->start([](const Flag &) { return std::this_thread::get_id(); },
                     [&](std::thread::id id) {
                         worker = id;
                         receiver = std::this_thread::get_id();
                     });
        QVERIFY(m_job->isRunning());
        drain();
        QVERIFY(!m_job->isRunning());
        QVERIFY(receiver == std::this_thread::get_id());
        QVERIFY(worker != receiver);
    }

    void deliversEveryReportInOrderBeforeTheResult()
    {
        static constexpr int count = 10'000;
        m_job->startReporting<int>(
            1ms,
            [](const Flag &, const auto &report) {
                for (int number = 0; number < count; ++number)
                    report(number);
                return count;
            },
            keepReports(), keepResult());
        QTRY_VERIFY(!m_job->isRunning());
        Numbers expected(count + 1);
        std::iota(expected.begin(), expected.end(), 0);
        QCOMPARE(m_delivered, expected);
    }

    void reportsWhileItWorks()
    {
        m_job->startReporting<int>(
            1ms,
            [](const Flag &cancelled, const auto &report) {
                report(1);
                waitFor(cancelled);
                report(2);
                return 3;
            },
            keepReports(), keepResult());
        QTRY_COMPARE(m_delivered, Numbers{1});
        QVERIFY(m_job->isRunning());
        m_job->cancel();
        drain();
        m_job->flush();
        QCOMPARE(m_delivered, Numbers{1});
    }

    void flushDeliversWaitingReportsOnce()
    {
        m_job->startReporting<int>(1h, reportOneAndReturnTwo, keepReports(), keepResult());
        QThreadPool::globalInstance()->waitForDone();
        m_job->flush();
        QCOMPARE(m_delivered, Numbers{1});
        drain();
        QCOMPARE(m_delivered, (Numbers{1, 2}));
    }

    void anEndedJobDropsWhatIsOnItsWay_data() { addEndings(); }
    void anEndedJobDropsWhatIsOnItsWay()
    {
        QFETCH(Numbers, afterwards);
        m_job->startReporting<int>(0ms, reportOneAndReturnTwo, keepReports(), keepResult());
        QThreadPool::globalInstance()->waitForDone();
        endJob();
        drain();
        QCOMPARE(m_delivered, afterwards);
    }

    void aReceiverMayEndTheJob_data() { addEndings(); }
    void aReceiverMayEndTheJob()
    {
        QFETCH(Numbers, afterwards);
        m_job->startReporting<int>(
            1h, reportOneAndReturnTwo, [this](const Numbers &) { endJob(); }, keepResult());
        drain();
        drain();
        QCOMPARE(m_delivered, afterwards);
    }

    void workKeepsWhatItOwnsUntilItEnds()
    {
        auto mayEnd = std::make_shared<Flag>(false);
        const std::weak_ptr<Flag> owned = mayEnd;
        m_job->start(
            [mayEnd = std::move(mayEnd)](const Flag &) {
                waitFor(*mayEnd);
                return 1;
            },
            keepResult());
        m_job.reset();
        QVERIFY(!owned.expired());
        *owned.lock() = true;
        drain();
        QVERIFY(owned.expired());
        QCOMPARE(m_delivered, Numbers{});
    }

    void theApplicationWaitsForWork()
    {
#ifndef KARAKURI_THREAD_SANITIZER // which crashes in QProcess
        QProcess process;
        process.start(QCoreApplication::applicationFilePath(), {"exit-while-working"});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitStatus(), QProcess::NormalExit);
        QCOMPARE(process.readAllStandardOutput(), "finished");
#endif
    }
};

KARAKURI_SUITE(BackgroundJobTest)
#include "tst_background_job.moc"
