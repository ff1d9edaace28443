#include "app/panels/stack_panel.h"

#include "app/common/messages.h"
#include "app/documents/session.h"
#include "editors/editor_colours.h"

#include <QHeaderView>

namespace karakuri {

namespace {
constexpr int mostFrames = 500;
} // namespace

StackPanel::StackPanel(Session &session)
    : SessionPanel(session),
      m_table(addTable("stack", {tr("Line"), tr("Call")}, tr("The calls in progress appear here.")))
{
    m_table->header()->setSectionResizeMode(Line, QHeaderView::ResizeToContents);
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        if (item)
            this->session().setFrame(m_table->indexOfTopLevelItem(item));
    });
}

void StackPanel::refresh()
{
    const QSignalBlocker ownChanges(m_table);
    const bool hasStarted = session().state() != Session::State::Ready;
    const std::vector<Frame> frames =
        hasStarted ? session().machine()->frames(mostFrames + 1) : std::vector<Frame>();
    m_table->setRowCount(frames.size());
    for (int row = 0; row < m_table->topLevelItemCount(); ++row) {
        const bool isBeyond = row == mostFrames;
        QTreeWidgetItem *item = m_table->topLevelItem(row);
        item->setText(Line,
                      isBeyond ? QString()
                               : describeLine(frames[row].range, session().compilation()->sources));
        item->setText(Call, isBeyond ? tr("and further callers") : toQString(frames[row].title));
        item->setFont(Call, codeFont());
        item->setDisabled(isBeyond);
    }
    m_table->setCurrentItem(m_table->topLevelItem(static_cast<int>(session().frame())));
}

} // namespace karakuri
