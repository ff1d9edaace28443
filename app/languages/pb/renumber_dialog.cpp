#include "app/languages/pb/renumber_dialog.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/languages/pb/current_listing.h"
#include "app/languages/pb/signed_steps.h"
#include "app/widgets/dialogs.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QStyle>

namespace karakuri::pb {

RenumberDialog::RenumberDialog(Document &document, QWidget *parent)
    : QDialog(parent), m_document(document), m_area(new QComboBox), m_first(new QSpinBox),
      m_interval(new QSpinBox), m_outcome(new QLabel), m_warnings(new QListWidget),
      m_buttons(createButtonBox(this))
{
    setWindowTitle(tr("Renumber"));
    const CurrentListing current(document);
    for (const Area area : allAreas) {
        if (!current.listing.area(area).empty())
            m_area->addItem(QString::fromStdString(areaName(area)), int{area});
    }
    m_area->setCurrentIndex(std::max(0, m_area->findData(int{current.areaAt(document.caret())})));
    for (QSpinBox *box : {m_first, m_interval}) {
        box->setRange(1, lastLineNumber);
        box->setValue(10);
        connect(box, &QSpinBox::valueChanged, this, &RenumberDialog::preview);
    }
    m_warnings->setWordWrap(true);
    m_warnings->setMinimumWidth(440);

    auto *form = new QFormLayout(this);
    form->addRow(tr("&Area:"), m_area);
    form->addRow(tr("&First line:"), m_first);
    form->addRow(tr("&Interval:"), m_interval);
    form->addRow(m_outcome);
    form->addRow(m_warnings);
    form->addRow(m_buttons);
    connect(m_area, &QComboBox::currentIndexChanged, this, &RenumberDialog::preview);
    preview();
}

void RenumberDialog::accept()
{
    if (const Result<Renumbering> planned = plan())
        m_document.applyEdits(planned->edits);
    QDialog::accept();
}

Result<Renumbering> RenumberDialog::plan() const
{
    const CurrentListing current(m_document);
    return renumber(PbProgram(current.source, current.listing), Area(m_area->currentData().toInt()),
                    m_first->value(), m_interval->value());
}

void RenumberDialog::preview()
{
    const Result<Renumbering> planned = plan();
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(static_cast<bool>(planned));
    m_outcome->setText(planned ? filled(tr("Change in steps: %1"), signedSteps(-planned->saving))
                               : toQString(planned.error()));
    m_warnings->clear();
    for (const Diagnostic &warning : planned ? planned->warnings : std::vector<Diagnostic>())
        new QListWidgetItem(style()->standardIcon(QStyle::SP_MessageBoxWarning),
                            toQString(warning.message), m_warnings);
    m_warnings->setVisible(m_warnings->count() > 0);
}

} // namespace karakuri::pb
