#include "app/languages/zrf/lab/lab_run.h"

#include "app/common/messages.h"
#include "app/files/user_folders.h"
#include "app/languages/zrf/lab/formats/journal.h"
#include "app/languages/zrf/training/weights_cache.h"
#include "runtimes/zrf/lab/questions/conduct.h"
#include "runtimes/zrf/lines/loading.h"

#include <QDir>

namespace karakuri::zrf {

using namespace std::chrono_literals;

namespace {

constexpr qsizetype journalsKept = 8;

/// One for each question about each text. Only the latest few are kept.
QString journalFor(const Study &study, const QDir &folder)
{
    folder.mkpath(".");
    for (const QFileInfo &old : folder.entryInfoList(QDir::Files, QDir::Time).mid(journalsKept))
        QFile::remove(old.filePath());
    const std::size_t hash = qHash(QByteArrayView(study.candidates.back().request.source.text()),
                                   static_cast<std::size_t>(study.question));
    return folder.filePath(QString::number(hash, 16) + ".jsonl");
}

Message conductFromCache(Study study, const WeightsCache &cache, const QDir &journals,
                         const std::function<void(StudyNews)> &report,
                         const BackgroundJob::Flag &cancelled)
{
    CompileRequest present = study.candidates.back().request;
    present.cancelled = &cancelled;
    const Result<LineOfPlay> start = loadLine(present);
    if (!start)
        return start.error();
    const Rules &rules = start->game.rules();
    study.weights = cache.recall(rules).value_or(Weights{});

    // The study goes on without a journal that it cannot use, and the next starts a new one.
    const QString path = journalFor(study, journals);
    StudyJournal journal(path);
    Result<StudyNotebook> notebook = journal.open(cancelled);
    if (!notebook) {
        QFile::remove(path);
        notebook = StudyNotebook();
    }

    // What is learnt of the game on the board is shared with the board's own computer.
    const bool sharesWeights = !comparesRules(study);
    if (sharesWeights)
        notebook->lessons.clear();
    if (sharesWeights && cache.read(rules, WeightsCache::Shelf::Own))
        study.lessonGames = 0;
    const auto keepAndReport = [&](StudyNews news) {
        if (const auto *lesson = std::get_if<Lesson>(&news); lesson && sharesWeights)
            cache.keep(rules, lesson->weights);
        else
            std::ignore = journal.write(news);
        report(std::move(news));
    };
    return conduct(study, *notebook, keepAndReport, cancelled);
}

} // namespace

void LabRun::start(Study study)
{
    m_study = std::move(study);
    m_progress = {};
    const QString journals = cacheFolder() + "/lab";
    m_job.startReporting<StudyNews>(
        500ms,
        [study = m_study, cache = WeightsCache(), journals](const BackgroundJob::Flag &cancelled,
                                                            const auto &report) {
            return conductFromCache(study, cache, journals, report, cancelled);
        },
        [this](std::vector<StudyNews> batch) { take(std::move(batch)); },
        [this](const Message &problem) { emit ended(toQString(problem)); });
    emit restarted();
    emit progressed();
}

void LabRun::stop()
{
    if (!isRunning())
        return;
    m_job.flush();
    m_job.cancel();
    emit ended({});
}

CompileRequest LabRun::requestOf(std::size_t series) const
{
    const SeriesOrigin &origin = findings().origins[series];
    CompileRequest request = m_study.candidates[origin.candidate].request;
    request.settings = origin.settings;
    return request;
}

void LabRun::take(std::vector<StudyNews> batch)
{
    const bool wasRough = findings().isRough;
    for (StudyNews &news : batch) {
        if (std::holds_alternative<Lesson>(news))
            emit learnt();
        m_progress.take(std::move(news));
    }
    if (findings().isRough != wasRough)
        emit restarted();
    emit progressed();
}

} // namespace karakuri::zrf
