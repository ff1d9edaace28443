#include "app/golf/compare_dialog.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/languages/program_file.h"
#include "app/widgets/actions.h"
#include "app/widgets/data_table.h"
#include "app/widgets/dialogs.h"
#include "editors/editor_colours.h"

#include <QFileInfo>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

#include <span>

namespace karakuri {

namespace {

QString describeAnswer(const Answer &answer)
{
    const QString value = toQString(answer.value);
    if (answer.kind == InputKind::Random)
        return filled(CompareDialog::tr("the random number %1"), value);
    if (answer.kind != InputKind::Key)
        return filled(CompareDialog::tr("the answer “%1”"), value);
    const QString key =
        value.isEmpty() ? CompareDialog::tr("no key") : filled(CompareDialog::tr("key %1"), value);
    return answer.count == 1 ? key : filled("%1 ×%2", key, answer.count);
}

/// How it starts, and the last few of its inputs.
QString describePlay(const Play &play)
{
    constexpr std::size_t mostNamed = 8;
    QStringList inputs;
    if (!play.start.empty())
        inputs << toQString(play.start);
    if (play.answers.size() > mostNamed)
        inputs << "…";
    for (const Answer &answer :
         std::span(play.answers).last(std::min(play.answers.size(), mostNamed)))
        inputs << describeAnswer(answer);
    return inputs.isEmpty()
               ? CompareDialog::tr("It takes no input to get there.")
               : filled(CompareDialog::tr("To get there: %1."), concatenated(inputs, ", "));
}

} // namespace

QList<QAction *> CompareDialog::createActions(QObject *owner, Session &session, QWidget *parent,
                                              const DetailsMaker &makeDetails)
{
    const Document &document = session.document();
    const auto compareWith = [&session, parent, makeDetails](const QString &path) {
        for (CompareDialog *earlier : parent->findChildren<CompareDialog *>())
            earlier->close();
        (new CompareDialog(session, path, makeDetails, parent))->show();
    };

    QAction *saved = createAction(owner, "compareSaved", tr("Compare with the Sa&ved File"),
                                  [&document, compareWith] { compareWith(document.path()); });
    const auto enableSaved = [&document, saved] { saved->setEnabled(!document.path().isEmpty()); };
    connect(&document, &Document::fileStateChanged, saved, enableSaved);
    enableSaved();

    const auto choose = [&document, parent, compareWith] {
        QStringList patterns;
        for (const std::string &ending : document.language().info().endings)
            patterns << "*." + toQString(ending);
        const QString title = toQString(document.language().info().title);
        chooseFileToOpen(parent, tr("Compare with Another File"),
                         {title + " (" + patterns.join(' ') + ')', tr("All files") + " (*)"},
                         document.hasFile() ? document.path() : QString(), compareWith);
    };
    return {saved, createAction(owner, "compareFile", tr("Compare with Another &File…"), choose)};
}

CompareDialog::CompareDialog(Session &session, const QString &path, DetailsMaker makeDetails,
                             QWidget *parent)
    : QDialog(parent), m_session(session), m_path(path), m_makeDetails(std::move(makeDetails)),
      m_verdict(createPlainLabel()), m_remark(createPlainLabel()), m_progress(new QProgressBar),
      m_unreached(new DataTable("unreached", {tr("Version"), tr("Never reached")})),
      m_layout(new QVBoxLayout(this))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(filled(tr("Comparison with %1"), QFileInfo(path).fileName()));
    resize(m_makeDetails ? QSize(720, 420) : QSize(560, 240));
    m_verdict->setObjectName("verdict");
    m_remark->setObjectName("remark");
    m_progress->setAccessibleName(tr("Progress"));
    m_unreached->setAccessibleName(tr("Never reached"));
    m_unreached->setFrameShape(QFrame::StyledPanel);

    QDialogButtonBox *buttons = createButtonBox(this, QDialogButtonBox::Close);
    m_again = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    m_show = buttons->addButton(tr("&Show the Difference"), QDialogButtonBox::ActionRole);
    for (QWidget *each : QList<QWidget *>{m_verdict, m_remark, m_progress})
        m_layout->addWidget(each);
    m_layout->addWidget(m_unreached, 1);
    m_layout->addStretch();
    m_layout->addWidget(buttons);

    connect(m_again, &QPushButton::clicked, this,
            [this] { m_job.isRunning() ? stop(tr("The comparison was cancelled.")) : start(); });
    connect(m_show, &QPushButton::clicked, this, &CompareDialog::openDifference);
    connect(&session.document(), &Document::textChanged, this,
            [this] { stop(tr("The program has been edited since the comparison began.")); });
    connect(m_unreached, &QTreeWidget::clicked, this, [this](const QModelIndex &index) {
        if (index.row() < std::ssize(m_likeness.unreachedAfter))
            m_session.document().reveal(m_likeness.unreachedAfter[index.row()]);
    });
    start();
}

void CompareDialog::start()
{
    const Document &document = m_session.document();
    const bool isOwnFile = m_path == document.path();
    const Result<ProgramFile> file = readProgramFile(
        m_path, &document.language(),
        isOwnFile && !document.isEncodingGuessed() ? document.format().encoding : QString());
    if (!file)
        return stop(toQString(file.error()));
    const SourceFile other(m_path.toStdString(), file->content.text);
    if (m_makeDetails) {
        delete m_details;
        m_details = m_makeDetails(other);
        m_layout->insertWidget(m_layout->indexOf(m_unreached) + 1, m_details, 2);
    }

    // The dialect that was chosen for this file need not be another's.
    CompileRequest before{other, document.settings()};
    if (!isOwnFile)
        before.settings.erase(setting::dialect);
    const CompileRequest after{{document.path().toStdString(), document.text()},
                               document.settings()};
    stop(tr("Playing both versions…"));
    m_job.startReporting<int>(
        std::chrono::milliseconds(100),
        [&language = document.language(), before, after](const BackgroundJob::Flag &cancelled,
                                                         const auto &report) {
            Findings findings{language.compile(before), language.compile(after)};
            if (findings.before.program && findings.after.program) {
                findings.likeness = comparePrograms(language, findings.before, findings.after,
                                                    {.cancelled = &cancelled, .progress = report});
            }
            return findings;
        },
        [this](const std::vector<int> &percents) { m_progress->setValue(percents.back()); },
        [this](Findings findings) { finish(std::move(findings)); });
    m_again->setText(tr("Cancel"));
    m_progress->setValue(0);
    m_progress->show();
}

void CompareDialog::stop(const QString &verdict)
{
    m_job.cancel();
    m_likeness = {};
    showVerdict(verdict, font());
    m_remark->clear();
    m_progress->hide();
    m_unreached->hide();
    m_show->setEnabled(false);
    m_again->setText(tr("Compare &Again"));
}

void CompareDialog::showVerdict(const QString &verdict, QFont face)
{
    face.setBold(true);
    m_verdict->setFont(face);
    m_verdict->setText(verdict);
}

void CompareDialog::finish(Findings findings)
{
    if (!findings.after.program)
        return stop(tr("The program has errors, so it cannot run."));
    if (!findings.before.program)
        return stop(filled(tr("%1 has errors, so it cannot run."), QFileInfo(m_path).fileName()));

    stop(toQString(findings.likeness.verdict()));
    if (!findings.likeness.difference) {
        m_remark->setText(toQString(findings.likeness.pace()));
        listUnreached(findings);
    }
    m_likeness = std::move(findings.likeness);
    if (m_likeness.difference) {
        // Often the difference is only in where a character stands.
        showVerdict(toQString(m_likeness.verdict()), codeFont());
        m_remark->setText(concatenated(
            {describePlay(m_likeness.difference->play),
             tr("The debugger has stopped the new version just before that. Step on to "
                "see it happen, or back to see why.")},
            "\n"));
        m_show->setEnabled(true);
        openDifference();
    }
}

void CompareDialog::listUnreached(const Findings &findings)
{
    const auto add = [this](const QString &version, const Compilation &compilation,
                            const std::vector<SourceRange> &ranges) {
        for (const SourceRange range : ranges) {
            const SourceFile &source = compilation.sources[range.file];
            const int line = source.lineAt(range.begin);
            const auto name = compilation.lineNames.find(line);
            const QString place = name == compilation.lineNames.end() ? QString::number(line)
                                                                      : toQString(name->second);
            auto *item = new QTreeWidgetItem(
                m_unreached, {filled(version, place), toQString(source.text(range)).simplified()});
            item->setFont(1, codeFont());
        }
    };
    m_unreached->clear();
    add(tr("new, line %1"), findings.after, findings.likeness.unreachedAfter);
    add(tr("old, line %1"), findings.before, findings.likeness.unreachedBefore);
    m_unreached->fitColumns();
    m_unreached->setVisible(m_unreached->topLevelItemCount() > 0);
}

void CompareDialog::openDifference()
{
    const Divergence &difference = *m_likeness.difference;
    Recording recording = difference.recording();
    recording.settings = m_session.document().settings();
    recording.steps = difference.stepAfter + 1;
    m_session.play(recording, difference.stepAfter);
}

} // namespace karakuri
