#include "app/documents/autosave.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/disk_watcher.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/documents/workbench.h"
#include "app/widgets/notice_bar.h"
#include "editors/code_editor.h"

#include <QDir>

namespace karakuri {
namespace {

using Topic = NoticeBar::Topic;

constexpr std::chrono::seconds autosaveInterval{2};

/// A run that has taken more than this is a simulation going flat out, not somebody's game, and
/// writing it out every few seconds would make the window stutter.
constexpr std::size_t maxInputBytes = 4U << 20U;

int nextSlot()
{
    static int count = 0;
    return ++count;
}

} // namespace

Autosave::Autosave(Session &session, Workbench &workbench, DiskWatcher &watcher, NoticeBar &notices,
                   BackupStore &store, const GameArchive &archive)
    : QObject(&notices), m_session(session), m_document(session.document()), m_workbench(workbench),
      m_watcher(watcher), m_notices(notices), m_store(store), m_archive(archive), m_slot(nextSlot())
{
    const auto markDirty = [this] { m_isDirty = true; };
    connect(&m_document, &Document::textChanged, this, markDirty);
    connect(&m_document, &Document::fileStateChanged, this, markDirty);
    connect(&session, &Session::changed, this, markDirty);
    connect(&watcher, &DiskWatcher::rebased, this, [this] {
        m_isDirty = true;
        if (!m_document.isModified())
            m_notices.withdraw(Topic::Recovery);
    });
    connect(&workbench, &Workbench::closing, this, &Autosave::archiveGame);
    connect(&m_document, &Document::saved, this, &Autosave::save);
    connect(&session, &Session::stateChanged, this, [this](Session::State state) {
        if (state == Session::State::Ready || (!m_offeredRun && m_offeredPlay.isEmpty()))
            return;
        m_notices.withdraw(Topic::Run);
        m_offeredRun.reset();
        settleOffer(false);
    });
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_isDirty)
            save();
    });
    m_timer.start(autosaveInterval);
}

Autosave::~Autosave()
{
    if (!m_isBackupNeededLater)
        m_store.remove(m_slot);
}

void Autosave::restore(const Backup &backup)
{
    if (backup.isModified) {
        replaceText(backup.text);
        m_document.setFormat(backup.format);
        m_document.markModified();
        m_watcher.rebase(backup.fileHash);
        m_notices.post(Topic::Recovery,
                       {tr("Karakuri was not closed properly. Your unsaved text is back.")});
    }
    if (!backup.run && backup.play.isEmpty())
        return;
    // Two windows may have had the file open, and only one game can be on offer.
    settleOffer(false);
    m_offeredRun = backup.run;
    m_offeredPlay = backup.play;
    m_notices.post(Topic::Run, {.text = tr("A run or game was in progress when Karakuri ended."),
                                .choices = {{tr("Resume"), [this] { settleOffer(true); }}},
                                .dismissed = [this] {
                                    m_offeredRun.reset();
                                    m_offeredPlay = {};
                                    save();
                                }});
}

void Autosave::resumeArchived(const BackupFile &archived)
{
    if (!archived.backup || !m_workbench.restorePlay(archived.backup->play, true)) {
        m_notices.postWarning(Topic::Run,
                              filled(tr("The last game cannot be read. It is kept as %1."),
                                     QDir::toNativeSeparators(archived.path)));
    } else if (save()) {
        archived.discard();
    }
}

bool Autosave::save()
{
    // The text of an input method is not the user's until it is confirmed.
    const bool isComposing = m_document.editor().isComposing();
    if (isComposing && !m_saved)
        return true;
    Backup backup = snapshot();
    if (isComposing)
        backup.text = m_saved->text;

    if (!backup.isModified && !backup.run && backup.play.isEmpty()) {
        m_store.remove(m_slot);
        m_saved.reset();
    } else if (backup != m_saved) {
        if (const std::optional<Message> failure = m_store.write(m_slot, backup)) {
            if (!std::exchange(m_hasFailed, true)) {
                m_notices.postWarning(
                    Topic::Backup,
                    filled(tr("Unsaved work cannot be backed up: %1"), toQString(*failure)));
            }
            return false;
        }
        m_saved = std::move(backup);
    }
    m_notices.withdraw(Topic::Backup);
    m_hasFailed = false;
    m_isDirty = isComposing;
    return true;
}

Backup Autosave::snapshot() const
{
    Backup backup{.languageId = toQString(m_document.language().info().id),
                  .path = m_document.path(),
                  .title = m_document.title(),
                  .format = m_document.format(),
                  .text = m_document.text(),
                  .isModified = m_document.isModified(),
                  .run = m_offeredRun,
                  .play = m_offeredPlay.isEmpty() ? m_workbench.keptPlay() : m_offeredPlay,
                  .fileHash = m_watcher.baseHash()};
    if (!backup.run && backup.play.isEmpty())
        backup.run = runInProgress();
    return backup;
}

void Autosave::archiveGame()
{
    m_timer.stop();
    Backup backup = snapshot();
    // An unnamed text comes back only with the window, and only if the user has not discarded it.
    const bool isQuitting = !m_notices.window()->isVisible();
    if (backup.play.isEmpty() || (backup.path.isEmpty() && (!isQuitting || backup.isModified)))
        return;
    backup.isModified = false;
    backup.run.reset();
    if (m_archive.put(backup))
        m_isBackupNeededLater = true;
}

/// A game that is not resumed still has its lines listed.
void Autosave::settleOffer(bool resumes)
{
    if (resumes && m_offeredRun)
        return resume(RunBackup(*m_offeredRun));
    const QJsonObject play = std::exchange(m_offeredPlay, {});
    if (!play.isEmpty() && !m_workbench.restorePlay(play, resumes))
        m_notices.postWarning(Topic::Run, tr("The game cannot be resumed: its backup is damaged."));
}

std::optional<RunBackup> Autosave::runInProgress() const
{
    if (!m_session.isUnderWay() || m_session.debugger()->execution().latestStep() == 0)
        return std::nullopt;
    const Execution &execution = m_session.debugger()->execution();
    if (execution.inputs().memoryUsed() > maxInputBytes)
        return std::nullopt;
    const Result<Recording> recording = m_session.recordWhole();
    if (!recording)
        return std::nullopt;
    RunBackup run{m_session.compilation()->sources.front().text(), writeRecording(*recording)};
    if (execution.steps() < recording->steps)
        run.step = execution.steps();
    return run;
}

void Autosave::resume(const RunBackup &run)
{
    const auto recording = readRecording({{}, run.recording});
    if (!recording) {
        m_offeredRun.reset();
        m_notices.postWarning(Topic::Run, filled(tr("The run cannot be resumed: %1"),
                                                 toQString(recording.error().message)));
        return;
    }
    const Step step = std::min<Step>(run.step.value_or(recording->steps), recording->steps);
    const std::string latest = m_document.text();
    if (latest == run.source)
        return m_session.play(*recording, step);

    // The run began before the latest edits, so they are taken back until it has started again.
    const bool wasModified = m_document.isModified();
    m_timer.stop();
    replaceText(run.source);
    m_session.play(*recording, step);
    m_document.whenCompiled(this, [this, latest, wasModified] {
        replaceText(latest);
        if (!wasModified)
            m_document.editor().setModified(false);
        m_timer.start();
    });
}

void Autosave::replaceText(const std::string &text)
{
    m_document.applyEdits({{{0, Offset(m_document.text().size())}, text}});
}

} // namespace karakuri
