#include "app/languages/zrf/panels/program_dialog.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/languages/zrf/outside/uci_notation.h"
#include "app/widgets/dialogs.h"
#include "boards/common/painting.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace karakuri::zrf {

ProgramDialog::ProgramDialog(QWidget *parent)
    : QDialog(parent), m_command(new QLineEdit), m_protocol(new QComboBox),
      m_seconds(new QDoubleSpinBox), m_problem(createPlainLabel())
{
    setObjectName("programDialog");
    m_command->setObjectName("programCommand");
    m_command->setPlaceholderText("python3 /home/me/bot.py");
    m_command->setMinimumWidth(m_command->fontMetrics().averageCharWidth() * 48);
    m_protocol->setObjectName("programProtocol");
    m_protocol->addItems({tr("JSON lines, for any game"), tr("UCI, for chess engines")});
    m_seconds->setObjectName("programSeconds");
    m_seconds->setDecimals(1);
    m_seconds->setRange(0.1, 3'600);
    m_seconds->setValue(1);
    m_problem->setObjectName("programProblem");
    m_problem->setFont(boldFont(font()));

    auto *browser = new QPushButton(tr("&Browse…"));
    browser->setAutoDefault(false);
    connect(browser, &QPushButton::clicked, this, &ProgramDialog::browse);
    auto *row = new QHBoxLayout;
    row->addWidget(m_command, 1);
    row->addWidget(browser);
    auto *label = new QLabel(tr("&Command"));
    label->setBuddy(m_command);

    auto *form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(label, row);
    form->addRow(tr("&Protocol"), m_protocol);
    form->addRow(tr("&Seconds for a turn"), m_seconds);
    form->addRow(createPlainLabel(tr("Put double quotes round a path that has spaces. The program "
                                     "runs with your rights, so name only one that you trust.")));
    form->addRow(m_problem);
    form->addRow(createButtonBox(this));
}

void ProgramDialog::askFor(std::shared_ptr<const Rules> rules, Player player)
{
    m_rules = std::move(rules);
    m_player = player;
    setWindowTitle(filled(tr("A Program for %1"), toQString(m_rules->shownPlayer(player))));
    m_problem->hide();
    m_command->setFocus();
    open();
}

void ProgramDialog::accept()
{
    const auto language = static_cast<ProgramCommand::Language>(m_protocol->currentIndex());
    const Result<ProgramCommand> command = readCommand(language, m_command->text());
    std::optional<Message> problem =
        language == ProgramCommand::Language::Uci ? whyNotUci(*m_rules) : std::nullopt;
    if (!command)
        problem = command.error();
    if (problem) {
        m_problem->setText(toQString(*problem));
        return m_problem->show();
    }
    QDialog::accept();
    emit chosen(m_player, {*command, std::chrono::milliseconds(qRound(m_seconds->value() * 1000))});
}

void ProgramDialog::browse()
{
    chooseFileToOpen(this, tr("Choose a Program"), {tr("All files (*)")}, {},
                     [this](const QString &path) { m_command->setText(quotedWord(path)); });
}

} // namespace karakuri::zrf
