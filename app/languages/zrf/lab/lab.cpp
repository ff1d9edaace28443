#include "app/languages/zrf/lab/lab.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/documents/save_dialog.h"
#include "app/languages/zrf/lab/formats/study_report.h"
#include "app/languages/zrf/lab/lab_form.h"
#include "app/languages/zrf/lab/lab_results.h"
#include "app/languages/zrf/lab/lab_run.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/notice_bar.h"
#include "editors/code_editor.h"
#include "runtimes/zrf/lab/csv.h"
#include "runtimes/zrf/lab/learning_report.h"
#include "runtimes/zrf/lab/questions/parameter_edits.h"
#include "runtimes/zrf/lab/statistics.h"
#include "runtimes/zrf/lines/loading.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace karakuri::zrf {

namespace {

constexpr int formWidth = 270;
constexpr QSize usualSize{1080, 700};

} // namespace

Lab::Lab(Document &document, QWidget *parent)
    : QWidget(parent, Qt::Window), m_document(document), m_run(new LabRun(this)),
      m_firstText(document.text())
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
    setWindowTitle(filled(tr("Playtest Lab: %1"), m_document.title()));
    show();
    raise();
    activateWindow();
}

void Lab::closeEvent(QCloseEvent *)
{
    if (m_run->isRunning())
        startOrStop();
}

void Lab::build()
{
    m_notices = new NoticeBar;
    auto *results = new LabResults(*m_run);
    auto *column = new QVBoxLayout;
    column->addWidget(m_notices);
    column->addWidget(results, 1);
    auto *row = new QHBoxLayout(this);
    row->setSpacing(16);
    row->addWidget(createSide());
    row->addLayout(column, 1);
    resize(usualSize.boundedTo(screen()->availableSize() * 0.92));

    connect(results, &LabResults::gameChosen, this, &Lab::openGame);
    connect(results, &LabResults::lineChosen, this, [this](std::size_t series, int line) {
        if (const std::optional<SourceRange> range = presentRangeOf(series, line)) {
            m_document.reveal(*range);
            giveWay();
        }
    });
    connect(&m_document, &Document::compiled, this, &Lab::showNotices);
    showProgress();
}

QWidget *Lab::createSide()
{
    m_form = new LabForm(m_document, m_firstText);
    m_start = new QPushButton;
    m_start->setObjectName("labStart");
    m_export = new QPushButton(tr("&Export…"));
    m_export->setObjectName("labExport");
    m_marksLines = new QCheckBox(tr("Mark unused rules in the editor"));
    m_marksLines->setChecked(true);
    m_progress = new QProgressBar;
    m_progress->setObjectName("labProgress");
    m_progress->setAccessibleName(tr("Progress"));
    m_status = createPlainLabel();
    m_status->setObjectName("labStatus");
    auto *scroller = new QScrollArea;
    scroller->setWidget(m_form);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);

    auto *side = new QWidget;
    const auto makeRoom = [this, side] {
        side->setFixedWidth(std::max(formWidth, m_marksLines->sizeHint().width()));
    };
    makeRoom();
    whenLanguageChanges(side, makeRoom);
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(scroller, 1);
    for (QWidget *widget : QWidgetList{m_status, m_progress, m_start, m_export, m_marksLines})
        column->addWidget(widget);

    connect(m_form, &LabForm::questionChanged, this, [this] {
        m_mayGoOn = false;
        showProgress();
    });
    connect(m_start, &QPushButton::clicked, this, &Lab::startOrStop);
    connect(m_export, &QPushButton::clicked, this, &Lab::exportReport);
    connect(m_marksLines, &QCheckBox::toggled, this, &Lab::markIdleLines);
    return side;
}

void Lab::startOrStop()
{
    m_mayGoOn = m_run->isRunning();
    if (m_run->isRunning())
        return m_run->stop();
    Result<Study, QString> study = m_form->study();
    if (!study)
        return m_status->setText(study.error());
    m_revision = m_document.edits().revision();
    m_settings = m_document.settings();
    m_compilation = m_document.isCompiled() ? m_document.compilation() : nullptr;
    m_run->start(std::move(*study));
    showNotices();
    markIdleLines();
}

void Lab::showProgress()
{
    const bool isRunning = m_run->isRunning();
    const StudyProgress &progress = m_run->progress();
    m_start->setText(isRunning ? tr("&Stop") : m_mayGoOn ? tr("&Go On") : tr("&Play the Games"));
    m_form->setEnabled(!isRunning);
    m_export->setEnabled(m_run->findings().gameCount() > 0);
    m_progress->setVisible(isRunning);
    const std::optional<LearningProgress> learning = isRunning ? progress.learning() : std::nullopt;
    m_status->setText(learning ? toQString(describeProgress(*learning)) : QString());
    m_progress->setFormat(learning ? "%p%" : "%v / %m");
    m_progress->setMaximum(
        learning ? 100
                 : static_cast<int>(std::max(progress.gamesPlanned(), progress.gamesPlayed())));
    m_progress->setValue(learning ? qRound(100 * learning->share)
                                  : static_cast<int>(progress.gamesPlayed()));
}

void Lab::finish(const QString &problem)
{
    showProgress();
    m_status->setText(problem);
    showNotices();
    markIdleLines();
}

bool Lab::isStale() const
{
    const std::vector<Candidate> &tested = m_run->study().candidates;
    if (tested.empty())
        return false;
    const bool areIncludesKnown = m_compilation && m_document.isCompiled();
    return m_document.text() != tested.back().request.source.text() ||
           m_document.settings() != m_settings ||
           (areIncludesKnown &&
            !haveSameText(m_compilation->sources, m_document.compilation()->sources));
}

void Lab::showNotices()
{
    const Balancing &balancing = m_run->findings().balancing;
    if (isStale() && (m_run->isRunning() || m_run->findings().gameCount() > 0)) {
        m_mayGoOn = false;
        showProgress();
        m_notices->postWarning(NoticeBar::Topic::Run,
                               tr("These results are out of date: the rules, the variant or the "
                                  "starting position have changed since."));
    } else if (balancing.stage == Balancing::Stage::Done && !balancing.edits.empty()) {
        m_notices->post(
            NoticeBar::Topic::Run,
            {tr("The lab can write these values into your rules. Undo takes them back."),
             {{tr("Apply the Values"), [this] { applyBalance(); }}}});
    } else {
        m_notices->withdraw(NoticeBar::Topic::Run);
    }
}

void Lab::applyBalance()
{
    if (isStale())
        return;
    m_document.applyEdits(m_run->findings().balancing.edits);
    m_document.setSettings(withoutParameters(m_document.settings()));
}

/// A line is marked only if no series gave it work.
void Lab::markIdleLines()
{
    Series ofThisText;
    std::size_t last = 0;
    const std::vector<Series> &all = m_run->findings().series;
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (all[index].games.empty() || !presentRangeOf(index, 1))
            continue;
        last = index;
        ofThisText.games.push_back({.idleLines = statisticsOf(all[index]).idleLines});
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
    const std::vector<Candidate> &candidates = m_run->study().candidates;
    const SourceFile &source =
        candidates[m_run->findings().origins[series].candidate].request.source;
    if (source.text() != candidates.back().request.source.text())
        return std::nullopt;
    return m_document.edits().toPresent(source.rangeOfLine(line), m_revision);
}

void Lab::openGame(std::size_t series, std::size_t game)
{
    const Series &played = m_run->findings().series[series];
    m_opening.start(
        [request = m_run->requestOf(series),
         moves = played.games[game].moves](const BackgroundJob::Flag &cancelled) mutable {
            request.cancelled = &cancelled;
            return loadLine(request, moves);
        },
        [this, title = toQString(played.title)](const Result<LineOfPlay> &line) {
            if (!line)
                return m_status->setText(toQString(line.error()));
            giveWay();
            emit gameOpened(*line, title);
        });
}

void Lab::giveWay()
{
    lower();
    parentWidget()->window()->raise();
    parentWidget()->window()->activateWindow();
}

void Lab::exportReport()
{
    const QString folder = m_document.hasFile() ? QFileInfo(m_document.path()).path() : QString();
    saveFile(this, tr("Export the Report"), {tr("Web pages (*.html)"), tr("Spreadsheets (*.csv)")},
             folder, [this](const QString &ending) {
                 const StudyFindings &findings = m_run->findings();
                 return ending == "csv" ? QByteArray::fromStdString(writeCsv(findings.series))
                                        : reportAsHtml(findings).toUtf8();
             });
}

} // namespace karakuri::zrf
