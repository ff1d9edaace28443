#include "app/panels/stack_panel.h"

#include "app/common/line_names.h"
#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/session.h"
#include "editors/editor_colours.h"

namespace karakuri {

namespace {

constexpr std::size_t mostFrames = 500;

struct StackRow {
    std::size_t frame = 0; ///< the innermost that it stands for
    std::size_t calls = 1;
    bool areAlike = true;
};

std::vector<StackRow> rowsOf(const std::vector<Frame> &frames)
{
    // Calls that look alike may differ in their variables, so a few are still worth choosing from.
    constexpr std::size_t mostRepeatsListed = 8;
    std::vector<StackRow> rows;
    for (std::size_t index = 0; index < frames.size();) {
        const Frame &first = frames[index];
        const auto isAlike = [&](const Frame &frame) {
            return frame.calls == 1 && frame.title == first.title && frame.range == first.range;
        };
        std::size_t repeats = 0;
        while (index + repeats < frames.size() && isAlike(frames[index + repeats]))
            ++repeats;
        const bool isFolded = repeats > mostRepeatsListed;
        rows.push_back({index, isFolded ? repeats : first.calls, first.calls == 1});
        index += isFolded ? repeats : 1;
    }
    return rows;
}

} // namespace

StackPanel::StackPanel(Session &session)
    : SessionPanel(session),
      m_table(addTable("stack", {tr("Line"), tr("Call")}, tr("The calls in progress appear here.")))
{
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem *item) {
        if (item)
            this->session().setFrame(item->data(Call, Qt::UserRole).toULongLong());
    });
}

void StackPanel::refresh()
{
    const QSignalBlocker ownChanges(m_table);
    const bool hasStarted = session().state() != Session::State::Ready;
    const std::vector<Frame> frames =
        hasStarted ? session().machine()->frames(mostFrames) : std::vector<Frame>();
    const std::vector<StackRow> rows = rowsOf(frames);
    const QFont font = codeFont();
    m_table->setRowCount(rows.size());
    QTreeWidgetItem *chosen = nullptr;
    for (int index = 0; index < m_table->topLevelItemCount(); ++index) {
        const StackRow &row = rows[index];
        const Frame &frame = frames[row.frame];
        const QString title = toQString(frame.title);
        const QString count = locale().toString(qulonglong(row.calls));
        QTreeWidgetItem *item = m_table->topLevelItem(index);
        item->setText(Line, row.areAlike ? describeLine(frame.range, *session().compilation())
                                         : QString());
        item->setText(Call, !row.areAlike   ? filled(tr("… %1 more calls …"), count)
                            : row.calls > 1 ? title + "  × " + count
                                            : title);
        item->setData(Call, Qt::UserRole, qulonglong(row.frame));
        item->setFont(Call, font);
        item->setDisabled(!row.areAlike);
        if (row.frame <= session().frame())
            chosen = item;
    }
    m_table->resizeColumnToContents(Line);
    m_table->setCurrentItem(chosen);
}

} // namespace karakuri
