#include "app/export/dialog/sound_preview.h"

#include "app/common/wording.h"
#include "app/files/disk.h"
#include "app/widgets/dialogs.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTemporaryFile>

namespace karakuri {

SoundPreview::SoundPreview()
    : m_length(new QLabel), m_position(new QProgressBar), m_play(new QPushButton),
      m_advice(createPlainLabel())
{
    setFrameShape(QFrame::StyledPanel);
    m_length->setObjectName("soundLength");
    QFont large = m_length->font();
    large.setPointSizeF(large.pointSizeF() * 1.5);
    m_length->setFont(large);
    m_position->setAccessibleName(tr("How much has been played"));
    m_position->setTextVisible(false);
    m_position->setFixedSize(280, 8);
    m_play->setObjectName("playSound");
    m_play->setAutoDefault(false);
    m_advice->setAlignment(Qt::AlignCenter);

    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(14);
    layout->addStretch();
    for (QWidget *widget : QWidgetList{m_length, m_position, m_play})
        layout->addWidget(widget, 0, Qt::AlignHCenter);
    layout->addWidget(m_advice);
    layout->addStretch();

    m_following.setInterval(100);
    connect(&m_following, &QTimer::timeout, this, &SoundPreview::followPlaying);
    connect(m_play, &QPushButton::clicked, this,
            [this] { m_following.isActive() ? stop() : play(); });
    stop();
}

void SoundPreview::setWave(const QByteArray &bytes)
{
    stop();
    QTemporaryFile file;
    const bool isWritten = file.open() && file.write(bytes) == bytes.size() && file.flush();
    m_sound = isWritten ? decodeSound(file.fileName(), maxRecordingSize) : std::nullopt;
    m_play->setEnabled(m_sound.has_value());
    m_length->setText(locale().formattedDataSize(bytes.size()));
    m_advice->setText(tr("To load it straight into a machine, start LOAD there, and then play."));
    if (!m_sound)
        return;
    const int seconds = qRound(qreal(m_sound->frames()) / m_sound->sampleRate);
    m_position->setRange(0, seconds * 1000);
    m_length->setText(filled(tr("Plays for %1:%2 · %3"), seconds / 60,
                             QString::number(seconds % 60).rightJustified(2, '0'),
                             m_length->text()));
}

void SoundPreview::hideEvent(QHideEvent * /*event*/)
{
    stop();
}

void SoundPreview::play()
{
    if (!m_player.play(*m_sound))
        return m_advice->setText(tr("There is no device to play sound on."));
    m_play->setText(tr("Stop"));
    m_following.start();
}

void SoundPreview::stop()
{
    m_following.stop();
    m_player.stop();
    m_position->setValue(0);
    m_play->setText(tr("Play"));
}

void SoundPreview::followPlaying()
{
    if (const auto position = m_player.position())
        m_position->setValue(static_cast<int>(position->count() / 1000));
    else
        stop();
}

} // namespace karakuri
