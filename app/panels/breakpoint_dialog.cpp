#include "app/panels/breakpoint_dialog.h"

#include "app/common/wording.h"
#include "app/documents/breakpoint_list.h"
#include "app/widgets/dialogs.h"
#include "editors/editor_colours.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace karakuri {

BreakpointDialog::BreakpointDialog(BreakpointList &list, const SourceBreakpoint &breakpoint,
                                   QWidget *parent)
    : QDialog(parent)
{
    setWindowTitle(filled(tr("Breakpoint on Line %1"), list.lineOf(breakpoint)));

    auto *condition = new QLineEdit(breakpoint.condition);
    condition->setFont(codeFont());
    condition->setMinimumWidth(340);
    condition->setPlaceholderText(tr("always"));
    auto *hitCount = new QSpinBox;
    hitCount->setRange(1, std::numeric_limits<int>::max());
    hitCount->setValue(breakpoint.hitCount);

    auto *form = new QFormLayout(this);
    form->addRow(tr("Stop &if:"), condition);
    form->addRow(tr("From &hit number:"), hitCount);
    form->addRow(createButtonBox(this));

    connect(this, &QDialog::accepted, &list,
            [&list, edited = breakpoint, condition, hitCount]() mutable {
                edited.condition = condition->text().trimmed();
                edited.hitCount = hitCount->value();
                list.update(edited);
            });
}

} // namespace karakuri
