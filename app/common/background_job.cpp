#include "app/common/background_job.h"

#include "app/common/handover.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace karakuri {

BackgroundJob::BackgroundJob()
{
    m_reportTimer.callOnTimeout([this] { flush(); });
}

void BackgroundJob::flush()
{
    // A copy, since the receiver may end the job.
    if (const Delivery deliver = m_deliverReports)
        deliver();
}

void BackgroundJob::cancel()
{
    if (m_cancelled)
        *m_cancelled = true;
    forgetWork();
}

void BackgroundJob::forgetWork()
{
    m_cancelled.reset();
    m_deliverReports = nullptr;
    m_reportTimer.stop();
}

void BackgroundJob::launch(std::function<Delivery(const Flag &)> work)
{
    // A compile must not queue behind long jobs, however few the cores.
    constexpr int fewestThreads = 8;
    QThreadPool &pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(std::max(pool.maxThreadCount(), fewestThreads));

    cancel();
    m_cancelled = std::make_shared<Flag>(false);
    const Handover toPool(m_cancelled.get());
    pool.start([this, work = std::move(work), cancelled = m_cancelled] {
        Handover::accept(cancelled.get());
        Delivery delivery = work(*cancelled);
        if (*cancelled)
            return;
        const Handover toMainThread(cancelled.get());
        QMetaObject::invokeMethod(qApp, [this, cancelled, delivery = std::move(delivery)] {
            Handover::accept(cancelled.get());
            // The job sets the flag before it dies, and on this thread, so `this` is alive while
            // the flag is clear.
            if (!*cancelled)
                flush();
            if (*cancelled)
                return;
            forgetWork();
            delivery();
        });
    });
}

} // namespace karakuri
