#include "app/languages/zrf/lab/lab.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/documents/save_dialog.h"
#include "app/export/writers.h"
#include "app/languages/zrf/lab/lab_form.h"
#include "app/languages/zrf/lab/lab_results.h"
#include "app/widgets/dialogs.h"
#include "editors/code_editor.h"
#include "runtimes/zrf/lab/lab_report.h"
#include "runtimes/zrf/lab/learning_report.h"
#include "runtimes/zrf/lines/loading.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace karakuri::zrf {

namespace {

constexpr int formWidth = 240;
constexpr QSize usualSize{1000, 640};

} // namespace

Lab::Lab(Document &document, QWidget *parent)
    : QWidget(parent, Qt::Window), m_document(document), m_run(new LabRun(this))
{
    setAttribute(Qt::WA_QuitOnClose, false);
    connect(m_run, &LabRun::progressed, this, &Lab::showProgress);
    connect(m_run, &LabRun::ended, this, &Lab::finish);
    connect(m_run, &LabRun::learnt, this, &Lab::learnt);
}

void Lab::open()
{
    if (!m_form)
        build();
    setWindowTitle(tr("Playtest Lab: %1").arg(m_document.title()));
    show();
    raise();
    activateWindow();
}

void Lab::closeEvent(QCloseEvent *)
{
    m_run->cancel();
}

void Lab::build()
{
    m_form = new LabForm(m_document);
    m_start = new QPushButton;
    m_start->setObjectName("labStart");
    m_export = new QPushButton(tr("&Export…"));
    m_export->setObjectName("labExport");
    m_marksLines = new QCheckBox(tr("Mark unused rules in the editor"));
    m_marksLines->setChecked(true);
    m_progress = new QProgressBar;
    m_progress->setObjectName("labProgress");
    m_progress->setFormat("%v / %m");
    m_learningProgress = new QProgressBar;
    m_learningProgress->setObjectName("labLearning");
    m_status = createPlainLabel();
    m_status->setObjectName("labStatus");
    auto *results = new LabResults(*m_run);

    auto *side = new QWidget;
    side->setMinimumWidth(formWidth);
    m_status->setMaximumWidth(formWidth);
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins({});
    for (QWidget *widget : QWidgetList{m_form, m_start, m_progress, m_learningProgress, m_status})
        column->addWidget(widget);
    column->addStretch();
    column->addWidget(m_marksLines);
    column->addWidget(m_export);
    auto *row = new QHBoxLayout(this);
    row->setSpacing(12);
    row->addWidget(side);
    row->addWidget(results, 1);
    resize(usualSize);

    connect(m_start, &QPushButton::clicked, this, &Lab::startOrCancel);
    connect(m_export, &QPushButton::clicked, this, &Lab::exportReport);
    connect(m_marksLines, &QCheckBox::toggled, this, &Lab::markIdleLines);
    connect(results, &LabResults::gameChosen, this, &Lab::openGame);
    connect(results, &LabResults::lineChosen, this, [this](std::size_t series, int line) {
        if (const std::optional<SourceRange> range = presentRangeOf(series, line))
            m_document.reveal(*range);
    });
    showProgress();
}

void Lab::startOrCancel()
{
    if (m_run->isRunning())
        return m_run->cancel();
    Result<Experiment, QString> experiment = m_form->experiment();
    m_status->setText(experiment ? QString() : experiment.error());
    if (!experiment)
        return;
    m_revision = m_document.edits().revision();
    m_run->start(std::move(*experiment));
    markIdleLines();
}

void Lab::showProgress()
{
    const Experiment &experiment = m_run->experiment();
    m_start->setText(m_run->isRunning() ? tr("&Cancel") : tr("&Play the Games"));
    m_form->setEnabled(!m_run->isRunning());
    m_export->setEnabled(!m_run->series().empty());
    const std::optional<LearningProgress> &learning = m_run->learning();
    m_learningProgress->setVisible(learning.has_value());
    m_learningProgress->setValue(learning ? qRound(100 * learning->share) : 0);
    m_status->setText(learning ? toQString(describeProgress(*learning)) : describeWeights());
    m_progress->setVisible(!experiment.candidates.empty() && !learning);
    m_progress->setMaximum(static_cast<int>(experiment.plan.games * experiment.candidates.size()));
    m_progress->setValue(static_cast<int>(m_run->gamesPlayed()));
}

/// Sets of rules are compared less fairly if the computer knows one much better than another.
QString Lab::describeWeights() const
{
    if (m_run->experience().empty())
        return {};
    const auto [least, most] = std::ranges::minmax(m_run->experience());
    if (most == 0)
        return tr("The computer plays without having learnt.");
    return least == most
               ? tr("The computer has learnt from %L1 games.").arg(most)
               : tr("The computer has learnt from %L1 to %L2 games, depending on the rules.")
                     .arg(least)
                     .arg(most);
}

void Lab::finish(const QString &problem)
{
    showProgress();
    if (!problem.isEmpty())
        m_status->setText(problem);
    markIdleLines();
}

/// In a sweep, a line is marked only if no value gave it work.
void Lab::markIdleLines()
{
    Series ofThisText;
    std::size_t last = 0;
    for (std::size_t index = 0; index < m_run->series().size(); ++index) {
        if (!presentRangeOf(index, 1))
            continue;
        last = index;
        ofThisText.games.push_back({.idleLines = statisticsOf(m_run->series()[index]).idleLines});
    }

    using Sci = QsciScintillaBase;
    const CodeEditor &editor = m_document.editor();
    editor.send(Sci::SCI_INDICSETSTYLE, idleIndicator, Sci::INDIC_STRAIGHTBOX);
    editor.send(Sci::SCI_INDICSETFORE, idleIndicator, QColor(0xE6, 0x9F, 0x00));
    editor.send(Sci::SCI_INDICSETALPHA, idleIndicator, 45);
    editor.send(Sci::SCI_SETINDICATORCURRENT, idleIndicator);
    editor.send(Sci::SCI_INDICATORCLEARRANGE, 0, editor.length());
    for (const int line :
         m_marksLines->isChecked() ? statisticsOf(ofThisText).idleLines : std::vector<int>()) {
        const SourceRange range = *presentRangeOf(last, line);
        editor.send(Sci::SCI_INDICATORFILLRANGE, range.begin, range.end - range.begin);
    }
}

std::optional<SourceRange> Lab::presentRangeOf(std::size_t series, int line) const
{
    // The last candidate is always the document's text.
    const std::vector<Candidate> &candidates = m_run->experiment().candidates;
    const SourceFile &source = candidates[series].request.source;
    if (source.text() != candidates.back().request.source.text())
        return std::nullopt;
    return m_document.edits().toPresent(source.rangeOfLine(line), m_revision);
}

void Lab::openGame(std::size_t series, std::size_t game)
{
    const Series &played = m_run->series()[series];
    m_opening.start(
        [request = m_run->experiment().candidates[series].request,
         moves = played.games[game].moves](const BackgroundJob::Flag &cancelled) mutable {
            request.cancelled = &cancelled;
            return loadLine(request, moves);
        },
        [this, title = toQString(played.title)](const Result<LineOfPlay> &line) {
            if (line)
                emit gameOpened(*line, title);
            else
                m_status->setText(toQString(line.error()));
        });
}

void Lab::exportReport()
{
    const QString folder = m_document.hasFile() ? QFileInfo(m_document.path()).path() : QString();
    saveFile(this, tr("Export the Report"), {tr("Web pages (*.html)"), tr("Spreadsheets (*.csv)")},
             folder, [this](const QString &ending) {
                 const std::vector<Series> &series = m_run->series();
                 return ending == "csv" ? QByteArray::fromStdString(writeCsv(series))
                                        : writeHtml(reportDocument(labReport(series))).toUtf8();
             });
}

} // namespace karakuri::zrf
