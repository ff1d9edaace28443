#include "app/panels/profile_panel.h"

#include "app/common/line_names.h"
#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "editors/code_editor.h"
#include "editors/decorations.h"
#include "editors/editor_colours.h"
#include "runtimes/core/debug/profile.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace karakuri {

namespace {
enum Role { BeginRole = Qt::UserRole, FileRole };
} // namespace

ProfilePanel::ProfilePanel(Session &session)
    : SessionPanel(session), m_grouping(new QComboBox), m_coverage(new QLabel)
{
    m_grouping->addItems({tr("By line"), tr("By label, function or rule")});
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(6, 3, 6, 3);
    bar->addWidget(m_grouping);
    bar->addWidget(m_coverage, 1, Qt::AlignRight);
    static_cast<QBoxLayout *>(layout())->addLayout(bar);

    m_table = addTable(
        "profile",
        {tr("Line"), tr("Runs"), toQString(languageInfo().stepsName), tr("Coverage"), tr("Code")},
        tr("Run the program to see where its time goes."));
    m_table->sortByColumn(Steps, Qt::DescendingOrder);
    m_table->setColumnWidth(Line, 64);
    for (const Column column : {Runs, Steps, Coverage})
        m_table->setColumnWidth(column, 96);

    connect(m_grouping, &QComboBox::currentIndexChanged, this, &ProfilePanel::refresh);
    connect(m_table, &QTreeWidget::itemClicked, this, [&session](const QTreeWidgetItem *item) {
        const Offset begin = item->data(Line, BeginRole).toUInt();
        session.reveal({begin, begin, item->data(Line, FileRole).toUInt()});
    });
}

void ProfilePanel::showEvent(QShowEvent *event)
{
    session().setProfiling(true);
    SessionPanel::showEvent(event);
}

void ProfilePanel::hideEvent(QHideEvent * /*event*/)
{
    session().setProfiling(false);
    showHeat({});
}

void ProfilePanel::refresh()
{
    if (session().state() == Session::State::Ready || !isVisible()) {
        showHeat({});
        return showTable({});
    }
    const Compilation &compilation = *session().compilation();
    const std::vector<std::uint64_t> &counts =
        session().debugger()->execution().gate().tally().counts;
    const std::vector<ProfileEntry> lines = profileByLine(compilation, counts);
    showHeat(lines);
    showTable(m_grouping->currentIndex() == 0 ? lines : profileBySymbol(compilation, counts));
}

void ProfilePanel::showHeat(const std::vector<ProfileEntry> &lines)
{
    const CodeEditor &editor = session().document().editor();
    std::vector<LineHeat> heat;
    int linesRun = 0;
    for (const ProfileEntry &line : lines) {
        heat.push_back({editor.lineOf(session().toPresent(line.range).begin), line.runs});
        linesRun += line.runs > 0 ? 1 : 0;
    }
    editor.decorations().showHeat(heat);
    m_coverage->setText(
        lines.empty() ? QString() : filled(tr("%1 of %2 lines have run"), linesRun, lines.size()));
}

void ProfilePanel::showTable(const std::vector<ProfileEntry> &entries)
{
    const QFont font = codeFont();
    m_table->setSortingEnabled(false);
    m_table->setRowCount(entries.size());
    for (int row = 0; row < m_table->topLevelItemCount(); ++row) {
        const ProfileEntry &entry = entries[row];
        QTreeWidgetItem *item = m_table->topLevelItem(row);
        // As a number, if it is one, so that the column sorts by value.
        const QString line = describeLine(entry.range, *session().compilation());
        item->setData(Line, Qt::DisplayRole, line.toInt() > 0 ? QVariant(line.toInt()) : line);
        item->setData(Line, BeginRole, entry.range.begin);
        item->setData(Line, FileRole, entry.range.file);
        item->setData(Runs, Qt::DisplayRole, qulonglong(entry.runs));
        item->setData(Steps, Qt::DisplayRole, qulonglong(entry.steps));
        item->setText(Coverage, entry.runs == 0           ? tr("never ran")
                                : entry.sitesNeverRun > 0 ? tr("partly")
                                                          : tr("all"));
        item->setForeground(Coverage, entry.sitesNeverRun > 0
                                          ? QBrush(EditorColours(palette()).warning())
                                          : QBrush());
        item->setText(Name, toQString(entry.name));
        item->setFont(Name, font);
    }
    m_table->setSortingEnabled(true);
}

} // namespace karakuri
