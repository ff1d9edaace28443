#include "app/panels/verify_dialog.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/files/disk.h"
#include "app/files/paths.h"
#include "app/files/text_file.h"
#include "app/widgets/dialogs.h"

#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace karakuri {

namespace {

Result<Recording> loadRecording(const QString &path, const Language &language)
{
    const Result<SourceFile> file = readSourceFile(path, maxRecordingSize);
    if (!file)
        return file.error();
    Result<Recording, Diagnostic> recording = readRecording(*file);
    if (!recording) {
        const Diagnostic &fault = recording.error();
        return Message::tr("Line %1: %2").arg(file->lineAt(fault.range.begin)).arg(fault.message);
    }
    if (recording->language != language.info().id)
        return Message::tr("This is a recording of a program in another language");
    return std::move(*recording);
}

} // namespace

VerifyDialog::VerifyDialog(Session &session, const QString &path, QWidget *parent)
    : QDialog(parent), m_session(session), m_path(path), m_verdict(createPlainLabel()),
      m_list(new QListWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(filled(tr("Verify %1"), QFileInfo(path).fileName()));
    resize(620, 300);

    QDialogButtonBox *buttons = createButtonBox(this, QDialogButtonBox::Close);
    QPushButton *again = buttons->addButton(tr("&Verify Again"), QDialogButtonBox::ActionRole);
    m_accept = buttons->addButton(tr("&Accept New Output"), QDialogButtonBox::ActionRole);
    m_accept->setObjectName("accept");

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_verdict);
    layout->addWidget(m_list);
    layout->addWidget(buttons);

    connect(again, &QPushButton::clicked, this, &VerifyDialog::start);
    connect(m_accept, &QPushButton::clicked, this, &VerifyDialog::acceptOutput);
    connect(m_list, &QListWidget::currentRowChanged, this, &VerifyDialog::goTo);
    start();
}

void VerifyDialog::start()
{
    m_list->clear();
    m_accept->setEnabled(false);
    const Document &document = m_session.document();
    const Result<Recording> recorded = loadRecording(m_path, document.language());
    if (!recorded)
        return m_verdict->setText(toQString(recorded.error()));

    m_verdict->setText(tr("Replaying…"));
    const CompileRequest request{
        {document.path().toStdString(), document.text()}, recorded->settings, includeLoader()};
    m_job.start(
        [&language = document.language(), request,
         recording = *recorded](const BackgroundJob::Flag &cancelled) {
            const std::shared_ptr<const Program> program = language.compile(request).program;
            return program ? std::optional(replay(program, recording, &cancelled)) : std::nullopt;
        },
        [this, recording = *recorded](std::optional<Recording> actual) {
            finish(recording, std::move(actual));
        });
}

void VerifyDialog::finish(const Recording &recorded, std::optional<Recording> actual)
{
    if (!actual)
        return m_verdict->setText(tr("The program has errors, so it cannot run."));
    m_actual = std::move(*actual);
    m_differences = compareRuns(recorded, m_actual);
    if (m_differences.empty()) {
        m_verdict->setText(filled(tr("The program plays the same: all %1 outputs are as recorded."),
                                  recorded.outputs.size()));
        return m_session.play(m_actual);
    }

    m_verdict->setText(
        filled(tr("Differences: %1. Choose one to stop the program there."), m_differences.size()));
    for (const Difference &difference : m_differences)
        m_list->addItem(toQString(difference.message));
    m_accept->setEnabled(true);
    m_list->setCurrentRow(0);
}

void VerifyDialog::goTo(int row)
{
    if (row >= 0)
        m_session.play(m_actual, m_differences[row].step);
}

void VerifyDialog::acceptOutput()
{
    const QByteArray bytes = QByteArray::fromStdString(writeRecording(m_actual));
    if (const std::optional<Message> fault = writeFileAtomically(m_path, bytes))
        m_verdict->setText(toQString(*fault));
    else
        start();
}

} // namespace karakuri
