#include "app/languages/pb/changes_view.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/languages/pb/signed_steps.h"
#include "app/widgets/data_table.h"
#include "editors/editor_colours.h"
#include "runtimes/pb/golf/comparison.h"
#include "runtimes/pb/syntax/writer.h"

#include <QHeaderView>
#include <QLabel>
#include <QVBoxLayout>

namespace karakuri::pb {

namespace {

QString textOf(const ProgramLine *line, Version version)
{
    return line ? toQString(writeLine(line->id.number, line->codes(), Notation::Unicode, version))
                : QString();
}

/// Two rows, the old over the new, so that long lines can be read against each other.
void addChange(QTreeWidget &table, int cost, const QString &area, const QString &before,
               const QString &after)
{
    const EditorColours colours(table.palette());
    QString price = signedSteps(cost);
    for (const auto &[text, mark, colour] :
         {std::tuple(before, "− ", colours.error()), std::tuple(after, "+ ", colours.match())}) {
        if (text.isEmpty())
            continue;
        auto *item =
            new QTreeWidgetItem(&table, {price, price.isEmpty() ? QString() : area, mark + text});
        item->setFont(2, codeFont());
        item->setForeground(2, colour);
        price.clear();
    }
}

} // namespace

ChangesView::ChangesView(const Listing &before, const Listing &after)
{
    auto *table = new DataTable("changes", {tr("Steps"), tr("Area"), tr("Change")});
    for (const LineChange &change : compare(before, after)) {
        const Area area = (change.after ? change.after : change.before)->id.area;
        addChange(*table, change.cost(), QString::fromStdString(areaName(area)),
                  textOf(change.before, before.version), textOf(change.after, after.version));
    }
    const auto defmOf = [](const Listing &listing) {
        return "DEFM " + QString::number(listing.setup.extraCells);
    };
    if (const int added = after.setup.extraCells - before.setup.extraCells; added != 0)
        addChange(*table, stepsPerCell * added, {}, defmOf(before), defmOf(after));
    table->setFrameShape(QFrame::StyledPanel);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);

    auto *total =
        new QLabel(table->topLevelItemCount() == 0
                       ? filled(tr("Both store the same bytes, in %1 steps."), after.steps())
                   : before.steps() == after.steps()
                       ? filled(tr("Both take %1 steps."), after.steps())
                       : filled(tr("From %1 steps to %2 (%3)."), before.steps(), after.steps(),
                                signedSteps(after.steps() - before.steps())));
    total->setObjectName("total");
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(total);
    layout->addWidget(table);
}

} // namespace karakuri::pb
