#include "app/languages/gmc4/key_in_guide.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/session.h"
#include "app/languages/gmc4/kit_view.h"
#include "app/widgets/data_table.h"
#include "runtimes/core/language/text.h"
#include "runtimes/gmc4/machine/kit_machine.h"
#include "runtimes/gmc4/machine/monitor.h"
#include "runtimes/gmc4/syntax/notation.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace karakuri::gmc4 {

namespace {

QString lamps(Address address)
{
    return QString::fromStdString(ledPicture(address));
}

QString captioned(const QString &caption, const QString &large)
{
    return QStringLiteral("<p>%1<br><b style='font-size:20pt'>%2</b></p>").arg(caption, large);
}

QString keyCaps(const KeyingStep &step, std::size_t pressed)
{
    QString caps;
    for (std::size_t index = 0; index < step.keys.size(); ++index) {
        caps += QStringLiteral("<span style='background:%1; color:#25292e'>&nbsp;%2&nbsp;</span> ")
                    .arg(index == pressed ? "#ffc53d" : "#d8dbe0",
                         QString::fromStdString(step.keys[index]).replace(' ', "&nbsp;"));
    }
    return caps;
}

} // namespace

KeyInGuide::KeyInGuide(Session &session)
    : m_session(session), m_card(new QLabel),
      m_sheet(new DataTable("keySheet", {tr("At"), tr("LEDs"), tr("Keys"), tr("Meaning")})),
      m_start(new QPushButton(tr("Start"))), m_back(new QPushButton(tr("Back"))),
      m_next(new QPushButton(tr("Next")))
{
    m_card->setObjectName("card");
    m_card->setTextFormat(Qt::RichText);
    m_card->setMargin(8);
    m_card->setWordWrap(true);
    m_card->setAlignment(Qt::AlignTop);
    m_card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_sheet->setFrameShape(QFrame::StyledPanel);
    m_sheet->setAccessibleName(tr("Key-in sheet"));
    m_sheet->setFocusPolicy(Qt::TabFocus); // a click leaves the keyboard with the kit
    m_sheet->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_sheet->header()->setMinimumSectionSize(1);
    m_start->setObjectName("start");
    m_back->setObjectName("back");
    m_next->setObjectName("next");

    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_start, m_back, m_next}) {
        button->setMinimumWidth(48);
        buttons->addWidget(button);
    }
    auto *side = new QVBoxLayout;
    side->addWidget(m_card, 1);
    side->addLayout(buttons);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 6, 4, 6);
    layout->addLayout(side, 2);
    layout->addWidget(m_sheet, 3);

    connect(m_start, &QPushButton::clicked, this, &KeyInGuide::start);
    connect(m_back, &QPushButton::clicked, this, [this] { goTo(m_line - 1); });
    connect(m_next, &QPushButton::clicked, this, &KeyInGuide::pressRestOfLine);
    for (const auto chosen : {&QTreeWidget::clicked, &QTreeWidget::activated})
        connect(m_sheet, chosen, this, [this](const QModelIndex &index) { goTo(index.row()); });
    connect(&session, &Session::renewed, this, &KeyInGuide::load);
    whenLanguageChanges(this, [this] { display(); });
    load();
}

void KeyInGuide::start()
{
    goTo(0);
    m_next->setFocus();
}

void KeyInGuide::follow(const QString &key)
{
    if (!isGuiding())
        return;
    const std::vector<std::string> &keys = m_steps[m_line].keys;
    if (key.toStdString() != keys[m_keysPressed]) {
        goTo(m_line);
        return display(filled(tr("%1 was not the next key, so this line starts again."), key));
    }
    if (++m_keysPressed == keys.size()) {
        m_keysPressed = 0;
        ++m_line;
    }
    display();
}

void KeyInGuide::load()
{
    const KitMachine *machine = kitMachineOf(m_session);
    m_steps = machine ? keyingSteps(machine->program().assembly()) : std::vector<KeyingStep>();
    m_line = m_steps.size();
    m_sheet->clear();
    for (const KeyingStep &step : m_steps) {
        const bool isStore = step.kind == KeyingStep::Kind::Store;
        new QTreeWidgetItem(
            m_sheet, {isStore ? QString::fromStdString(hexAddress(step.address)) : QString(),
                      isStore ? lamps(step.address) : QString(),
                      QString::fromStdString(joined(step.keys, " ")), toQString(purposeOf(step))});
    }
    for (int column = 0; column < 3; ++column)
        m_sheet->resizeColumnToContents(column);
    display();
}

void KeyInGuide::goTo(std::size_t line)
{
    // Stopping takes in any edits, and so may change the sheet.
    m_session.stop();
    if (line >= m_steps.size())
        return;
    m_session.command(key::hardReset);
    for (m_line = 0; m_line < line; ++m_line) {
        for (const std::string &key : m_steps[m_line].keys)
            m_session.command(QString::fromStdString(key));
    }
    m_keysPressed = 0;
    display();
}

void KeyInGuide::pressRestOfLine()
{
    for (const std::size_t line = m_line; isGuiding() && m_line == line;) {
        const QString key = QString::fromStdString(m_steps[line].keys[m_keysPressed]);
        m_session.command(key);
        follow(key);
    }
}

void KeyInGuide::display(const QString &remark)
{
    m_start->setEnabled(!m_steps.empty());
    m_back->setEnabled(isGuiding() && m_line > 0);
    m_next->setEnabled(isGuiding());
    m_sheet->setCurrentItem(m_sheet->topLevelItem(static_cast<int>(m_line)));
    if (!isGuiding()) {
        m_card->setText(
            tr("Start wipes the panel's kit and leads you through entering the program, "
               "key by key. Follow along on a real kit, or press the keys on the panel."));
        return emit nextKeyChanged({});
    }

    const KeyingStep &step = m_steps[m_line];
    QString card = filled(tr("Line %1 of %2"), m_line + 1, m_steps.size());
    if (step.kind == KeyingStep::Kind::Store) {
        card += captioned(filled(tr("The LEDs show address %1:"),
                                 QString::fromStdString(hexAddress(step.address))),
                          "<span style='color:#e8442e'>" + lamps(step.address) + "</span>");
    }
    card += captioned(tr("Press:"), keyCaps(step, m_keysPressed));
    card +=
        "<p>" + (remark.isEmpty() ? toQString(purposeOf(step)) : remark).toHtmlEscaped() + "</p>";
    m_card->setText(card);
    m_sheet->scrollToItem(m_sheet->currentItem(), QAbstractItemView::PositionAtCenter);
    emit nextKeyChanged(QString::fromStdString(step.keys[m_keysPressed]));
}

} // namespace karakuri::gmc4
