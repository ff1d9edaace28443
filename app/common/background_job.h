#pragma once

#include <atomic>
#include <functional>
#include <memory>

namespace karakuri {

/// Runs work on another thread and hands its result to the main one. The work must own copies of
/// all it uses, and look at the flag now and then. Once a job is cancelled, restarted or destroyed,
/// its result is thrown away. Running work is waited for when the application ends.
class BackgroundJob {
public:
    using Flag = std::atomic<bool>;

    BackgroundJob() = default;
    BackgroundJob(const BackgroundJob &) = delete;
    BackgroundJob &operator=(const BackgroundJob &) = delete;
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

    void cancel();
    bool isRunning() const { return m_cancelled != nullptr; }

private:
    using Delivery = std::function<void()>;

    void launch(std::function<Delivery(const Flag &)> work);

    std::shared_ptr<Flag> m_cancelled;
};

} // namespace karakuri
