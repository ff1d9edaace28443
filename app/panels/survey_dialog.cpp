#include "app/panels/survey_dialog.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/breakpoint_list.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/widgets/data_table.h"
#include "app/widgets/dialogs.h"
#include "editors/editor_colours.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace karakuri {

namespace {

constexpr int oddsColumn = 4;

QLineEdit *codeField(const char *name, const QString &placeholder)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setFont(codeFont());
    field->setPlaceholderText(placeholder);
    return field;
}

QSpinBox *countField(const char *name, std::uint64_t value)
{
    auto *field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(1, 100'000'000);
    field->setGroupSeparatorShown(true);
    field->setValue(static_cast<int>(value));
    return field;
}

} // namespace

SurveyDialog::SurveyDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_session(session), m_keys(codeField("keys", tr("such as 012"))),
      m_answers(codeField("answers", tr("such as 1..20, YES, NO"))),
      m_tally(codeField("tally", tr("an expression"))),
      m_hunt(codeField("hunt", tr("a condition"))), m_runs(countField("runs", SurveyPlan().runs)),
      m_steps(countField("steps", SurveyPlan().stepsPerRun)),
      m_endsAtBreakpoint(new QCheckBox(tr("End each run at the first breakpoint"))),
      m_start(new QPushButton), m_progress(new QProgressBar),
      m_table(new DataTable(
          "tallies", {tr("Value"), tr("Runs"), tr("Share"), tr("95% interval"), tr("Exact odds")})),
      m_verdict(createPlainLabel())
{
    setWindowTitle(tr("Many Runs"));
    resize(540, 520);
    m_endsAtBreakpoint->setChecked(!session.document().breakpoints().all().isEmpty());
    m_table->setFrameShape(QFrame::StyledPanel);
    m_table->hideColumn(oddsColumn);
    m_start->setDefault(true);

    auto *form = new QFormLayout(this);
    form->addRow(tr("&Keys to press at random:"), m_keys);
    form->addRow(tr("&Answers to type:"), m_answers);
    m_answers->setToolTip(tr("Commas part the choices, and 1..20 is any of those numbers. A "
                             "semicolon ends the choices for one question."));
    form->addRow(tr("&Tally as each run ends:"), m_tally);
    form->addRow(tr("&Hunt for:"), m_hunt);
    form->addRow(tr("&Runs:"), m_runs);
    form->addRow(
        filled(tr("%1 &in a run:"), toQString(session.document().language().info().stepsName)),
        m_steps);
    form->addRow({}, m_endsAtBreakpoint);
    auto *starting = new QHBoxLayout;
    starting->addWidget(m_start, 0, Qt::AlignLeft);
    starting->addWidget(m_progress, 1);
    m_progress->setAccessibleName(tr("Runs done"));
    form->addRow(starting);
    form->addRow(m_table);
    form->addRow(m_verdict);
    showBusy(false);

    connect(m_start, &QPushButton::clicked, this, &SurveyDialog::toggle);
    connect(m_table, &QTreeWidget::activated, this, [this](const QModelIndex &index) {
        if (index.row() < std::ssize(m_examples))
            openRun(m_examples[index.row()]);
    });
    connect(this, &QDialog::finished, this, [this] {
        m_job.cancel();
        showBusy(false);
    });
}

void SurveyDialog::toggle()
{
    if (!m_job.isRunning())
        return m_session.document().whenCompiled(this, [this] { start(); });
    m_job.cancel();
    showBusy(false);
}

void SurveyDialog::start()
{
    const Result<Answers> answers = Answers::parse(m_answers->text().toStdString());
    if (!answers)
        return m_verdict->setText(toQString(answers.error()));
    SurveyPlan plan{.runs = static_cast<std::uint64_t>(m_runs->value()),
                    .stepsPerRun = static_cast<Step>(m_steps->value()),
                    .seed = std::random_device()(),
                    .keys = m_keys->text().toStdString(),
                    .answers = *answers,
                    .tally = m_tally->text().trimmed().toStdString(),
                    .hunt = m_hunt->text().trimmed().toStdString()};
    const Compilation &compilation = *m_session.document().compilation();
    if (!compilation.program)
        return m_verdict->setText(tr("The program has errors, so it cannot run."));
    if (plan.tally.empty() && plan.hunt.empty())
        return m_verdict->setText(tr("Give something to tally or to hunt for."));
    if (m_endsAtBreakpoint->isChecked())
        plan.ends = m_session.breakpointsIn(compilation, m_session.document().compiledRevision());

    m_job.startReporting<int>(
        std::chrono::milliseconds(100),
        [program = compilation.program, plan](const BackgroundJob::Flag &cancelled,
                                              const auto &report) {
            Survey survey(program, plan);
            while (!survey.isDone() && !cancelled) {
                survey.runOnce(&cancelled);
                report(static_cast<int>(survey.runsDone()));
            }
            return std::pair(survey, exactOdds(*program, plan, &cancelled));
        },
        [this](const std::vector<int> &runsDone) { m_progress->setValue(runsDone.back()); },
        [this](const auto &result) { finish(result.first, result.second); });
    m_table->clear();
    m_verdict->clear();
    showBusy(true);
}

void SurveyDialog::finish(const Survey &survey, const std::optional<Odds> &odds)
{
    showBusy(false);
    if (survey.fault())
        return m_verdict->setText(toQString(*survey.fault()));

    m_examples.clear();
    for (const auto &[value, group] : survey.groups()) {
        const Share share = shareOf(group.runs, survey.runsDone());
        m_table->addTopLevelItem(
            new QTreeWidgetItem({toQString(value), locale().toString(qulonglong(group.runs)),
                                 QString::asprintf("%.1f%%", share.percent),
                                 QString::asprintf("%.1f – %.1f%%", share.low, share.high)}));
        m_examples.push_back(group.example);
    }
    showOdds(odds);

    if (survey.found()) {
        m_verdict->setText(
            filled(tr("The condition held in run %1, which is now open."), survey.runsDone()));
        openRun(*survey.found());
    } else if (!m_hunt->text().trimmed().isEmpty()) {
        m_verdict->setText(filled(tr("The condition never held in %1 runs."), survey.runsDone()));
    } else {
        m_verdict->setText(
            filled(tr("%1 runs, of which %2 gave no value. Double-click a value to open a "
                      "run that gave it."),
                   survey.runsDone(), survey.unfinishedRuns()));
    }
    if (!survey.found() && survey.unansweredRuns() > 0) {
        m_verdict->setText(concatenated(
            {m_verdict->text(),
             filled(tr("%1 runs ended at a question, since there are no answers to type."),
                    survey.unansweredRuns())},
            "\n"));
    }
}

/// A value that is too rare for any run to have given gets a row at the end.
void SurveyDialog::showOdds(const std::optional<Odds> &odds)
{
    m_table->setColumnHidden(oddsColumn, !odds);
    for (const auto &[value, chance] : odds.value_or(Odds())) {
        QTreeWidgetItem *item =
            m_table->findItems(toQString(value), Qt::MatchFixedString | Qt::MatchCaseSensitive)
                .value(0);
        if (!item)
            item = new QTreeWidgetItem(m_table, {toQString(value), "0"});
        item->setText(oddsColumn, QString::number(100 * chance, 'g', 6) + '%');
    }
    m_table->fitColumns();
}

void SurveyDialog::showBusy(bool isBusy)
{
    m_start->setText(isBusy ? tr("Cancel") : tr("Start"));
    m_progress->setRange(0, m_runs->value());
    m_progress->reset();
    m_progress->setVisible(isBusy);
}

void SurveyDialog::openRun(Recording recording)
{
    recording.settings = m_session.document().settings();
    m_session.play(recording);
}

} // namespace karakuri
