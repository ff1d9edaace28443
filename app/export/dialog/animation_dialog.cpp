#include "app/export/dialog/animation_dialog.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/documents/save_dialog.h"
#include "app/export/dialog/excerpts.h"
#include "app/export/dialog/film_preview.h"
#include "app/export/dialog/step_field.h"
#include "app/export/pictures/gif_writer.h"
#include "app/export/pictures/strip.h"
#include "app/widgets/dialogs.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace karakuri {

using namespace std::chrono_literals;

namespace {

QLabel *labelFor(QWidget *field, const QString &text)
{
    auto *label = new QLabel(text);
    label->setBuddy(field);
    return label;
}

/// A strip is slow to paint, so that is done before it comes to the window.
Shot paintedOnce(const Drawing &drawing)
{
    const auto paint = [image = drawing.toImage(1)](QPainter &painter) {
        painter.drawImage(0, 0, image);
    };
    return {{drawing.size, paint}};
}

} // namespace

struct AnimationDialog::Choices {
    Stretch stretch;
    Form form = Form::Gif;
    int scale = 1;
    int frameCount = 0;
};

AnimationDialog::AnimationDialog(const Document &document, Footage footage, Step present,
                                 QWidget *parent)
    : QDialog(parent), m_document(document),
      m_footage(std::make_shared<const Footage>(std::move(footage))),
      m_previewedEnd(m_footage->recording.steps), m_preview(new FilmPreview)
{
    setWindowTitle(filled(tr("Animation of %1"), document.title()));
    resize(760, 680);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_preview, 1);
    layout->addLayout(createStretch(present));
    layout->addLayout(createChoices());
    layout->addLayout(createButtons());

    m_settling.setSingleShot(true);
    m_settling.setInterval(100ms);
    connect(&m_settling, &QTimer::timeout, this, &AnimationDialog::startPreview);
    for (StepField *field : {m_from, m_to})
        connect(field, &StepField::changed, this, &AnimationDialog::forgetFile);
    for (QComboBox *box : {m_form, m_scale})
        connect(box, &QComboBox::currentIndexChanged, this, &AnimationDialog::forgetFile);
    connect(m_frameCount, &QSpinBox::valueChanged, this, &AnimationDialog::forgetFile);
    forgetFile();
}

QLayout *AnimationDialog::createStretch(Step present)
{
    const Step last = m_footage->recording.steps;
    m_from = new StepField(tr("From"), last);
    m_to = new StepField(tr("To"), last);
    m_from->setObjectName("from");
    m_to->setObjectName("to");
    m_to->setStep(last);
    connect(m_from, &StepField::changed, this,
            [this] { m_to->setStep(std::max(m_from->step(), m_to->step())); });
    connect(m_to, &StepField::changed, this,
            [this] { m_from->setStep(std::min(m_from->step(), m_to->step())); });

    auto *grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    const auto addRow = [&](int row, const QString &label, StepField *field) {
        auto *here = new QPushButton(tr("Present"));
        here->setToolTip(tr("The moment at which the run now stands"));
        here->setAutoDefault(false);
        connect(here, &QPushButton::clicked, field, [field, present] { field->setStep(present); });
        grid->addWidget(labelFor(field, label), row, 0);
        grid->addWidget(field, row, 1);
        grid->addWidget(here, row, 2);
    };
    addRow(0, tr("&From:"), m_from);
    addRow(1, tr("&To:"), m_to);
    return grid;
}

QLayout *AnimationDialog::createChoices()
{
    m_form = new QComboBox;
    m_form->setObjectName("form");
    m_form->addItems(
        {tr("Animation (GIF)"), tr("Strip of frames (PNG)"), tr("Strip of frames (SVG)")});
    m_scale = new QComboBox;
    m_scale->addItems({tr("Usual"), tr("Double")});
    m_frameCount = new QSpinBox;
    m_frameCount->setRange(1, longestStrip);
    m_frameCount->setValue(usualStripLength);

    auto *row = new QHBoxLayout;
    for (const auto &[label, field] : std::initializer_list<std::pair<QString, QWidget *>>{
             {tr("F&orm:"), m_form}, {tr("Si&ze:"), m_scale}, {tr("F&rames:"), m_frameCount}}) {
        row->addWidget(labelFor(field, label));
        row->addWidget(field);
        row->addSpacing(12);
    }
    row->addStretch();
    return row;
}

QLayout *AnimationDialog::createButtons()
{
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_save = buttons->addButton(tr("&Save…"), QDialogButtonBox::AcceptRole);
    m_save->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &AnimationDialog::save);

    m_summary = createPlainLabel();
    m_summary->setObjectName("summary");
    m_progress = new QProgressBar;
    m_progress->setAccessibleName(tr("How much of the file is made"));
    m_progress->setFixedWidth(140);
    auto *row = new QHBoxLayout;
    row->addWidget(m_summary, 1);
    row->addWidget(m_progress);
    row->addWidget(buttons);
    return row;
}

AnimationDialog::Choices AnimationDialog::choices() const
{
    return {{m_from->step(), m_to->step()},
            Form(m_form->currentIndex()),
            m_scale->currentIndex() + 1,
            m_frameCount->value()};
}

void AnimationDialog::forgetFile()
{
    m_job.cancel();
    m_save->setEnabled(false);
    m_frameCount->setEnabled(choices().form != Form::Gif);
    m_scale->setEnabled(choices().form != Form::StripInSvg);
    m_progress->setRange(0, 0);
    m_progress->show();
    m_settling.start();
}

void AnimationDialog::startPreview()
{
    m_job.start(
        [footage = m_footage, chosen = choices()](const BackgroundJob::Flag &cancelled) {
            Film film = footage->shoot(chosen.stretch, cancelled);
            if (chosen.form != Form::Gif && !cancelled)
                film.frames = {paintedOnce(stripOf(film, chosen.frameCount))};
            film.keyFrames.clear();
            return film;
        },
        [this](Film film) {
            const Choices chosen = choices();
            const QSize size = film.frames.front().drawing.size *
                               (chosen.form == Form::StripInSvg ? 1 : chosen.scale);
            QStringList parts{QString("%1 × %2").arg(size.width()).arg(size.height())};
            if (chosen.form == Form::Gif)
                parts << filled(tr("%1 s"), QString::number(film.length() / 1.0s, 'f', 1));
            if (film.cutAt)
                parts.prepend(filled(tr("Too long, so it ends at %1"), *film.cutAt));
            // One who has just moved the end wants to see the end.
            const Step end = chosen.stretch.to;
            m_preview->setFrames(std::move(film.frames), std::exchange(m_previewedEnd, end) != end);
            startWriting(parts.join(" · "));
        });
}

/// It shoots a film of its own, since the preview's is being painted on this thread.
void AnimationDialog::startWriting(const QString &summary)
{
    m_summary->setText(summary);
    m_job.startReporting<int>(
        100ms,
        [footage = m_footage, chosen = choices()](const BackgroundJob::Flag &cancelled,
                                                  const auto &report) -> Result<QByteArray> {
            const Film film = footage->shoot(chosen.stretch, cancelled);
            if (chosen.form == Form::Gif) {
                return writeGif(film, chosen.scale, [&](std::size_t done, std::size_t total) {
                    report(static_cast<int>(100 * done / total));
                    return !cancelled;
                });
            }
            const Drawing strip = stripOf(film, chosen.frameCount);
            return chosen.form == Form::Strip ? strip.toPng(chosen.scale) : strip.toSvg();
        },
        [this](const std::vector<int> &percentages) {
            m_progress->setRange(0, 100);
            m_progress->setValue(percentages.back());
        },
        [this, summary](const Result<QByteArray> &file) {
            m_progress->hide();
            if (!file)
                return m_summary->setText(toQString(file.error()));
            m_file = *file;
            m_summary->setText(summary + " · " + locale().formattedDataSize(m_file.size(), 1));
            m_save->setEnabled(true);
        });
}

void AnimationDialog::save()
{
    const QString ending = QStringList{"gif", "png", "svg"}[m_form->currentIndex()];
    saveFile(
        this, {}, {QString("%1 (*.%2)").arg(ending.toUpper(), ending)},
        exportPathOf(m_document, ending), [file = m_file](const QString &) { return file; },
        [this] { accept(); });
}

} // namespace karakuri
