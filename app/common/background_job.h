#pragma once

#include <QTimer>

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

namespace karakuri {

/// Runs work on another thread, and hands what it reports and returns to the main one.
///
/// The work must own copies of all that it uses, and look at the flag now and then. A job that is
/// cancelled, restarted or destroyed delivers nothing more, and does not wait for its work. The
/// application does, as it ends. A callback may cancel, restart or destroy the job.
///
/// It is not built on QPromise, because the runtimes cannot read its cancel flag, it keeps every
/// partial result to the end, and ThreadSanitizer cannot see its locks.
class BackgroundJob {
public:
    using Flag = std::atomic<bool>;

    BackgroundJob();
    ~BackgroundJob() { cancel(); }

    /// Calls `work(const Flag &cancelled)` there, and then `done(result)` here.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](const Flag &cancelled) mutable {
            return Delivery(
                [result = work(cancelled), done]() mutable { done(std::move(result)); });
        });
    }

    /// Calls `work(cancelled, report)` there. Whatever it passes to `report(Report)`, from any
    /// thread, comes to `receive(std::vector<Report>)` here: in order, in a batch at each interval
    /// in which there is any, and all before `done(result)`.
    template <typename Report, typename Work, typename Receive, typename Done>
    void startReporting(std::chrono::milliseconds interval, Work work, Receive receive, Done done)
    {
        struct Queue {
            std::mutex mutex;
            std::vector<Report> reports;
        };
        const auto queue = std::make_shared<Queue>();
        const auto report = [queue](Report latest) {
            const std::lock_guard lock(queue->mutex);
            queue->reports.push_back(std::move(latest));
        };
        start([work = std::move(work),
               report](const Flag &cancelled) mutable { return work(cancelled, report); },
              std::move(done));
        m_deliverReports = [queue, receive = std::move(receive)] {
            std::unique_lock lock(queue->mutex);
            std::vector<Report> batch = std::exchange(queue->reports, {});
            lock.unlock();
            if (!batch.empty())
                receive(std::move(batch));
        };
        m_reportTimer.start(interval);
    }

    /// Delivers the waiting reports at once. Call it before cancel() to keep them.
    void flush();
    void cancel();
    bool isRunning() const { return m_cancelled != nullptr; }

private:
    using Delivery = std::function<void()>;

    void launch(std::function<Delivery(const Flag &)> work);
    void forgetWork();

    std::shared_ptr<Flag> m_cancelled;
    Delivery m_deliverReports;
    QTimer m_reportTimer;
};

} // namespace karakuri
