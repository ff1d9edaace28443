#include "app/window/language_dialog.h"

#include "app/common/messages.h"
#include "app/languages/registry/modules.h"
#include "app/widgets/dialogs.h"
#include "runtimes/core/language/language.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QListWidget>

namespace karakuri {

LanguageDialog::LanguageDialog(const QString &title, const QString &question, QWidget *parent)
    : QDialog(parent), m_list(new QListWidget),
      m_starter(new QCheckBox(tr("Begin with a small program that &runs")))
{
    setWindowTitle(title);
    resize(520, 330);
    for (const LanguageModule *module : allModules())
        m_list->addItem(toQString(module->language.info().title) + '\n' +
                        toQString(module->summary));
    m_list->setSpacing(5);
    m_list->setWordWrap(true);
    m_list->setCurrentRow(0);
    m_starter->hide();

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(createPlainLabel(question));
    layout->addWidget(m_list);
    layout->addWidget(m_starter);
    layout->addWidget(createButtonBox(this));
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
}

void LanguageDialog::offerStarter()
{
    m_starter->setChecked(true);
    m_starter->show();
}

const LanguageModule &LanguageDialog::module() const
{
    return *allModules()[m_list->currentRow()];
}

bool LanguageDialog::wantsStarter() const
{
    return m_starter->isChecked();
}

} // namespace karakuri
