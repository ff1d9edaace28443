#include "app/window/preferences_dialog.h"

#include "app/common/stored_values.h"
#include "app/common/wording.h"
#include "app/widgets/data_table.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/plain_text.h"
#include "app/window/shortcuts.h"
#include "app/window/theme.h"
#include "editors/editor_colours.h"

#include <QAction>
#include <QCheckBox>
#include <QFontComboBox>
#include <QFormLayout>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>

namespace karakuri {

namespace {

/// Whether it is needed for typing, or for moving about in a text.
bool isNeededForTyping(const QKeySequence &keys)
{
    const bool isFunctionKey = keys[0].key() >= Qt::Key_F1 && keys[0].key() <= Qt::Key_F35;
    return !keys.isEmpty() && !isFunctionKey &&
           !keys[0].keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier |
                                                     Qt::MetaModifier);
}

} // namespace

PreferencesDialog::PreferencesDialog(Shortcuts &shortcuts, QWidget *parent)
    : QDialog(parent), m_shortcuts(shortcuts)
{
    setWindowTitle(tr("Preferences"));
    resize(680, 480);
    auto *tabs = new QTabWidget;
    tabs->addTab(createAppearancePage(), tr("&Editor"));
    tabs->addTab(createKeysPage(), tr("&Keys"));
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(createButtonBox(this, QDialogButtonBox::Close));
}

QWidget *PreferencesDialog::createAppearancePage()
{
    auto *theme = new QComboBox;
    theme->setObjectName("theme");
    theme->addItems({tr("As the System"), tr("Light"), tr("Dark")});
    const std::optional<Theme> chosen = chosenTheme();
    theme->setCurrentIndex(!chosen ? 0 : chosen == Theme::Light ? 1 : 2);
    connect(theme, &QComboBox::currentIndexChanged, this, [this](int index) {
        chooseTheme(index == 0 ? std::nullopt
                               : std::optional(index == 1 ? Theme::Light : Theme::Dark));
        emit changed();
    });

    auto *family = new QFontComboBox;
    family->setEditable(false);
    family->setCurrentFont(codeFont());
    connect(family, &QFontComboBox::currentFontChanged, this, [this](const QFont &font) {
        stored::fontFamily.write(font.family());
        emit changed();
    });

    auto *size = new QSpinBox;
    size->setRange(6, 48);
    size->setValue(codeFont().pointSize());
    size->setKeyboardTracking(false);
    connect(size, &QSpinBox::valueChanged, this, [this](int points) {
        stored::fontSize.write(points);
        emit changed();
    });

    // The characters that these languages need, and those that a poor font lets be confused.
    auto *sample = new QLabel("0O 1lI [(→ λ ∧ ¬)]\n♠♥♦♣ ≦ ≠ π からくり");
    sample->setFont(codeFont());
    sample->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(
        this, &PreferencesDialog::changed, sample, [sample] { sample->setFont(codeFont()); },
        Qt::QueuedConnection);

    auto *typing = new QCheckBox(tr("Close &brackets, indent and number lines as I type"));
    typing->setChecked(stored::helpsWithTyping.read(true));
    connect(typing, &QCheckBox::toggled, this, [this](bool isOn) {
        stored::helpsWithTyping.write(isOn);
        emit changed();
    });

    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("&Theme:"), theme);
    form->addRow(tr("&Font:"), family);
    form->addRow(tr("&Size in points:"), size);
    form->addRow(sample);
    form->addRow(typing);
    return page;
}

QWidget *PreferencesDialog::createKeysPage()
{
    m_filter = new QLineEdit;
    m_filter->setPlaceholderText(tr("Search the commands"));
    m_commands = new DataTable("commands", {tr("Command"), tr("Menu"), tr("Keys")},
                               tr("No command matches."));
    m_commands->setAccessibleName(tr("Commands"));
    m_commands->setFrameShape(QFrame::StyledPanel);
    m_keys = new QKeySequenceEdit;
    m_keys->setAccessibleName(tr("Keys"));
    m_remark = createPlainLabel();
    auto *label = new QLabel(tr("&New keys:"));
    label->setBuddy(m_keys);
    auto *remove = new QPushButton(tr("N&o Keys"));
    auto *restore = new QPushButton(tr("&Restore All"));

    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    auto *row = new QHBoxLayout;
    layout->addWidget(m_filter);
    layout->addWidget(m_commands, 1);
    layout->addLayout(row);
    layout->addWidget(m_remark);
    row->addWidget(label);
    row->addWidget(m_keys, 1);
    for (QPushButton *button : {remove, restore}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }

    connect(m_filter, &QLineEdit::textChanged, this, &PreferencesDialog::listCommands);
    connect(m_commands, &QTreeWidget::itemActivated, m_keys, qOverload<>(&QWidget::setFocus));
    connect(
        m_keys, &QKeySequenceEdit::keySequenceChanged, this,
        [this](const QKeySequence &keys) {
            if (!keys.isEmpty())
                assign(keys[0]);
        },
        Qt::QueuedConnection);
    connect(remove, &QPushButton::clicked, this, [this] { assign({}); });
    connect(restore, &QPushButton::clicked, this, [this] {
        m_shortcuts.restoreUsual();
        listCommands();
    });
    listCommands();
    return page;
}

void PreferencesDialog::listCommands()
{
    const QAction *current = currentCommand();
    m_commands->clear();
    for (const MenuCommand &command : m_shortcuts.commands()) {
        const QStringList cells{
            command.title, command.menu,
            QKeySequence::listToString(command.action->shortcuts(), QKeySequence::NativeText)};
        if (!cells.join(' ').contains(m_filter->text(), Qt::CaseInsensitive))
            continue;
        auto *row = new QTreeWidgetItem(m_commands, cells);
        row->setData(0, Qt::UserRole, command.action->objectName());
        if (command.action == current || !m_commands->currentItem())
            m_commands->setCurrentItem(row);
    }
    m_commands->fitColumns();
}

QAction *PreferencesDialog::currentCommand() const
{
    const QTreeWidgetItem *row = m_commands->currentItem();
    for (const MenuCommand &command : m_shortcuts.commands()) {
        if (row && row->data(0, Qt::UserRole) == command.action->objectName())
            return command.action;
    }
    return nullptr;
}

void PreferencesDialog::assign(const QKeySequence &keys)
{
    m_keys->clear();
    m_commands->setFocus();
    QAction *command = currentCommand();
    const QAction *owner = m_shortcuts.ownerOf(keys);
    const QString name = keys.toString(QKeySequence::NativeText);
    if (!command)
        return;
    if (isNeededForTyping(keys))
        return m_remark->setText(
            filled(tr("%1 is needed for typing. Add Ctrl or Alt, or take a function key."), name));
    m_remark->setText(owner && owner != command ? filled(tr("%1 has been taken from “%2”."), name,
                                                         plainTitle(owner->text()))
                                                : QString());
    m_shortcuts.assign(*command, keys);
    listCommands();
}

} // namespace karakuri
