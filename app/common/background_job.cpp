#include "app/common/background_job.h"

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
    pool.start([this, work = std::move(work), cancelled = m_cancelled] {
        Delivery delivery = work(*cancelled);
        if (*cancelled)
            return;
        QMetaObject::invokeMethod(qApp, [this, cancelled, delivery = std::move(delivery)] {
            // The job sets the flag before it dies, and on this thread.
            if (*cancelled)
                return;
            m_cancelled.reset();
            delivery();
        });
    });
}

} // namespace karakuri
