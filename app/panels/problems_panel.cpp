#include "app/panels/problems_panel.h"

#include "app/common/line_names.h"
#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/documents/session.h"
#include "app/widgets/plain_text.h"

#include <QHeaderView>
#include <QToolButton>

#include <algorithm>

namespace karakuri {

namespace {

constexpr int mostProblems = 500;

QIcon iconOf(Severity severity)
{
    return QIcon(severity == Severity::Error     ? ":/icons/error.svg"
                 : severity == Severity::Warning ? ":/icons/warning.svg"
                                                 : ":/icons/note.svg");
}

} // namespace

ProblemsPanel::ProblemsPanel(Session &session)
    : SessionPanel(session),
      m_table(addTable("problems", {tr("Problem"), {}, tr("Line")}, tr("No problems.")))
{
    m_table->setUniformRowHeights(false);
    m_table->setIndentation(24);
    m_table->setHeaderHidden(true);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setMinimumSectionSize(0);
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(Text, QHeaderView::Stretch);

    connect(m_table, &QTreeWidget::itemClicked, this, &ProblemsPanel::goTo);
    connect(m_table, &QTreeWidget::itemActivated, this, &ProblemsPanel::goTo);
    connect(&session.document(), &Document::compiled, this, &ProblemsPanel::list);
    connect(&session, &Session::stateChanged, this, [this](Session::State state) {
        if (m_showsFailure || state == Session::State::Failed)
            list();
    });
}

void ProblemsPanel::list()
{
    const Document &document = session().document();
    m_table->clear();
    m_places.clear();
    m_showsFailure = session().state() == Session::State::Failed;
    if (m_showsFailure)
        add(session().machine()->failure(), session().compilation(), session().revision());

    std::vector<Diagnostic> diagnostics = document.compilation()->diagnostics;
    std::stable_sort(
        diagnostics.begin(), diagnostics.end(),
        [](const Diagnostic &a, const Diagnostic &b) { return a.severity < b.severity; });
    int count = m_showsFailure ? 1 : 0;
    for (const Diagnostic &diagnostic : diagnostics) {
        count += diagnostic.severity == Severity::Note ? 0 : 1;
        if (m_table->topLevelItemCount() < mostProblems)
            add(diagnostic, document.compilation(), document.compiledRevision());
    }
    m_table->expandAll();
    emit countChanged(count);
}

void ProblemsPanel::add(const Diagnostic &diagnostic,
                        const std::shared_ptr<const Compilation> &compilation, Revision revision)
{
    auto *item = new QTreeWidgetItem(m_table);
    item->setIcon(Text, iconOf(diagnostic.severity));
    fillRow(item, diagnostic.message, {diagnostic.range, compilation, revision});
    for (const RelatedPlace &related : diagnostic.related)
        fillRow(new QTreeWidgetItem(item), related.message, {related.range, compilation, revision});

    if (!diagnostic.fix || diagnostic.range.file != 0)
        return;
    auto *button = new QToolButton;
    button->setText(withAmpersandsShown(toQString(diagnostic.fix->title)));
    m_table->setItemWidget(item, Remedy, button);
    connect(button, &QToolButton::clicked, this, [this, edits = diagnostic.fix->edits, revision] {
        // Once the text has changed, the edits no longer fit it.
        if (Document &document = session().document(); document.edits().revision() == revision)
            document.applyEdits(edits);
    });
}

void ProblemsPanel::fillRow(QTreeWidgetItem *item, const Message &message, const Place &place)
{
    const QString line = describeLine(place.range, *place.compilation);
    item->setText(Text, toQString(message));
    item->setToolTip(Text, plainToolTip(item->text(Text), Qt::WhiteSpaceNormal));
    item->setText(Line,
                  place.range.file == 0 && !line.isEmpty() ? filled(tr("line %1"), line) : line);
    item->setForeground(Line, palette().placeholderText());
    item->setData(Text, Qt::UserRole, static_cast<int>(m_places.size()));
    m_places.push_back(place);
}

void ProblemsPanel::goTo(const QTreeWidgetItem *item)
{
    Document &document = session().document();
    const Place place = m_places[item->data(Text, Qt::UserRole).toInt()];
    document.reveal(document.edits().toPresent(place.range, place.revision),
                    place.compilation->sources);
}

} // namespace karakuri
