#include "app/languages/pb/random_panel.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/session.h"
#include "app/widgets/dialogs.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace karakuri::pb {

namespace {

constexpr qsizetype latestShown = 6;

/// Also takes "5/13": a value for which 1+INT (RAN#*13) is 5.
std::optional<std::string> randomValueFor(const QString &word)
{
    if (isRandomValue(word.toStdString()))
        return word.toStdString();
    const int choice = word.section('/', 0, 0).toInt();
    const int count = word.section('/', 1).toInt();
    if (choice < 1 || choice > count)
        return std::nullopt;
    return QString::number((choice - 0.5) / count, 'f', 10).toStdString();
}

} // namespace

RandomPanel::RandomPanel(Session &session)
    : m_session(session), m_seed(new QLineEdit), m_values(new QLineEdit),
      m_status(createPlainLabel(
          tr("Fractions such as 0.25, or 5/13 for the fifth of 13 equal chances."))),
      m_latest(createPlainLabel())
{
    setObjectName("randomPanel");
    m_seed->setObjectName("seed");
    m_seed->setPlaceholderText(tr("None, so every run differs"));
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,18}"), this));
    m_values->setObjectName("randomValues");
    m_values->setPlaceholderText("0.25  5/13  0.999");
    m_status->setObjectName("randomStatus");
    m_latest->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto *queue = new QPushButton(tr("Queue"));
    auto *valuesRow = new QHBoxLayout;
    valuesRow->addWidget(m_values);
    valuesRow->addWidget(queue);
    auto *form = new QFormLayout(this);
    form->addRow(tr("Next values:"), valuesRow);
    form->addRow(QString(), m_status);
    form->addRow(tr("Seed:"), m_seed);
    form->addRow(tr("Latest:"), m_latest);

    connect(m_seed, &QLineEdit::textEdited, this, &RandomPanel::applySeed);
    connect(m_values, &QLineEdit::returnPressed, this, &RandomPanel::queueValues);
    connect(queue, &QPushButton::clicked, this, &RandomPanel::queueValues);
    connect(&session, &Session::changed, this, &RandomPanel::showLatest);
}

void RandomPanel::applySeed()
{
    const QString text = m_seed->text();
    m_session.setSeed(text.isEmpty() ? std::nullopt
                                     : std::optional<std::uint64_t>(text.toULongLong()));
}

void RandomPanel::queueValues()
{
    std::vector<std::string> values;
    for (const QString &word :
         m_values->text().replace(',', ' ').simplified().split(' ', Qt::SkipEmptyParts)) {
        const std::optional<std::string> value = randomValueFor(word);
        if (!value)
            return m_status->setText(
                filled(tr("%1 is not a fraction from 0 to below 1, so nothing was queued."), word));
        values.push_back(*value);
    }
    m_status->setText(filled(tr("Values queued: %1. Stop empties the queue."), values.size()));
    m_session.chooseRandom(std::move(values));
}

void RandomPanel::showLatest()
{
    QStringList values;
    if (const Debugger *debugger = m_session.debugger()) {
        const std::deque<InputRun> &runs = debugger->execution().inputs().runs(InputKind::Random);
        const auto end =
            std::partition_point(runs.begin(), runs.end(), [debugger](const InputRun &run) {
                return run.step <= debugger->steps();
            });
        for (auto run = std::make_reverse_iterator(end);
             run != runs.rend() && values.size() < latestShown; ++run)
            values.insert(0, std::min<qsizetype>(latestShown, static_cast<qsizetype>(run->count)),
                          toQString(run->value));
    }
    m_latest->setText(values.join(' '));
}

} // namespace karakuri::pb
