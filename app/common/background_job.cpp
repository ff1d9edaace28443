#include "app/common/background_job.h"

#include "app/common/handover.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace karakuri {

void BackgroundJob::cancel()
{
    if (m_cancelled)
        *m_cancelled = true;
    m_cancelled.reset();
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
            // The job sets the flag before it dies, and on this thread.
            if (*cancelled)
                return;
            m_cancelled.reset();
            delivery();
        });
    });
}

} // namespace karakuri
