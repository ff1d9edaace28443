#pragma once

#include "app/common/run_state.h"
#include "app/documents/edit_log.h"
#include "app/documents/pacer.h"
#include "boards/common/board.h"
#include "runtimes/core/debug/debugger.h"
#include "runtimes/core/run/input_feed.h"

#include <QTimer>

namespace karakuri {

class Document;

struct Watch {
    QString expression;
    bool stopsOnChange = false;
};

/// Runs a document's program for the window: in short slices, at a chosen pace, under the debugger.
class Session : public QObject {
    Q_OBJECT

public:
    using State = RunState;
    using DocumentFinder = std::function<Document *(const QString &path)>;

    explicit Session(Document &document);

    Document &document() const { return m_document; }
    State state() const { return m_state; }
    /// Whether a run has begun and has not ended.
    bool isUnderWay() const
    {
        return m_state == State::Running || m_state == State::Waiting || m_state == State::Paused;
    }
    /// Null until the document has compiled without errors once, as are machine() and
    /// compilation().
    Debugger *debugger() const { return m_debugger.get(); }
    const Machine *machine() const { return m_debugger ? &m_debugger->machine() : nullptr; }
    const std::shared_ptr<const Compilation> &compilation() const { return m_compilation; }
    /// The revision of the text that is running, which may since have been edited.
    Revision revision() const { return m_revision; }
    const Settings &settings() const { return m_settings; }
    /// Whether the text or the settings have changed since the machine was made.
    bool isStale() const;
    /// Finds a range of compilation() in the present text.
    SourceRange toPresent(SourceRange range) const;
    /// Shows a range of compilation().
    void reveal(SourceRange range) const;
    Scene scene() const;
    /// Why it last stopped.
    const Stop &lastStop() const { return m_lastStop; }

    // Control. Going forward from Ready, or from the end of a run, starts a new run.

    void run() { resume(Motion::Continue); }
    void resume(Motion motion);
    void runTo(Offset offset);
    void pause();
    /// Back to Ready.
    void stop();
    void seek(Step step);
    void showCause(const QString &subject);
    /// Starts a new run with the recording's settings and inputs, and goes to its last step. Given
    /// another step, it stops there, and the rest lies ahead.
    void play(const Recording &recording, std::optional<Step> step = std::nullopt);
    /// Starts at once, under a compilation which may be of older text. The session is
    /// never Ready on the way.
    void play(const Recording &recording, Step step, std::shared_ptr<const Compilation> compilation,
              Revision revision, Arrival arrival = Arrival::Stay);
    /// The run up to the present, without its outputs.
    Result<Recording> record() const;
    /// Also has what lies ahead of the present.
    Result<Recording> recordWhole() const;

    // Input. Giving any in the past starts a new branch there.

    void holdKey(const QString &key);
    /// Also sets the run going.
    void give(InputKind kind, const QString &text);
    /// Acts in the chosen frame. If the machine refuses, it gives false and emits noticed().
    bool command(const QString &text);
    /// Acts and fails as command() does.
    bool assign(const QString &name, const QString &value);
    /// The seed of this and later runs. Without one, each run differs.
    void setSeed(std::optional<std::uint64_t> seed);
    /// The next random values. They are kept for the next run if this one has not begun.
    void chooseRandom(std::vector<std::string> values);

    double speed() const { return m_pacer.speed(); }
    void setSpeed(double speed);
    void setMuted(bool isMuted);
    void setProfiling(bool isProfiling);

    /// The frame that variables, watches and commands refer to; 0 is the innermost.
    std::size_t frame() const { return m_frame; }
    void setFrame(std::size_t frame);

    const QList<Watch> &watches() const { return m_watches; }
    void setWatches(const QList<Watch> &watches);
    void addWatch(const Watch &watch) { setWatches(m_watches + QList<Watch>{watch}); }

    /// Lets breakpoints in included files count, where those are open.
    void setDocumentFinder(DocumentFinder finder) { m_findDocument = std::move(finder); }
    void updateBreakpoints();
    /// The enabled breakpoints, as sites of a compilation of that revision.
    std::vector<Breakpoint> breakpointsIn(const Compilation &compilation, Revision revision) const;

signals:
    /// Anything about the machine. What was read from it before must not be used after this.
    void changed();
    void stateChanged(karakuri::Session::State state);
    /// The machine has been replaced by one at its start.
    void renewed();
    void frameChanged();
    void watchesChanged();
    /// Something for the user to read, such as why a request was turned down.
    void noticed(const QString &text);

private:
    void renew();
    void renewMachine(State state);
    void afterStarting(const std::function<void()> &request);
    Result<Recording> withLanguage(Result<Recording> recording) const;
    void startSlices(Arrival arrival = Arrival::Stay);
    void runSlice();
    State stateAfter(const Stop &stop) const;
    void enter(State state);
    void branchIfInPast();
    bool intervene(const Intervention &intervention);

    Document &m_document;
    DocumentFinder m_findDocument;
    std::shared_ptr<const Compilation> m_compilation;
    Settings m_settings;
    Revision m_revision = 0;

    InputFeed m_feed;
    std::unique_ptr<Debugger> m_debugger;
    std::optional<std::uint64_t> m_seed;
    QList<Watch> m_watches;

    State m_state = State::Ready;
    Stop m_lastStop;
    Arrival m_arrival = Arrival::Stay;
    std::size_t m_frame = 0;
    std::uint64_t m_firstFreshOutput = 0;
    bool m_hasBeenRun = false; ///< as against only answering commands
    bool m_resumesAfterCommand = false;
    bool m_isMuted = false;
    bool m_isProfiling = false;

    Pacer m_pacer;
    QTimer m_nextSlice;
    /// Deleting it cancels a request that waits for the document to compile.
    std::unique_ptr<QObject> m_request;
};

} // namespace karakuri
