#include "app/languages/pb/savings_panel.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/languages/pb/signed_steps.h"
#include "app/widgets/data_table.h"
#include "editors/editor_colours.h"
#include "runtimes/pb/pb_language.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace karakuri::pb {

namespace {

constexpr int resultColumn = 3;

/// The line as it would read.
QString resultOf(const PbProgram &program, const Suggestion &suggestion)
{
    const ProgramLine &line = *program.listing().find(suggestion.line);
    std::vector<TextEdit> edits;
    for (const TextEdit &edit : suggestion.fix.edits) {
        if (line.range.contains(edit.range.begin))
            edits.push_back(
                {{edit.range.begin - line.range.begin, edit.range.end - line.range.begin},
                 edit.replacement});
    }
    return toQString(applyEdits(program.source().text(line.range), edits));
}

} // namespace

SavingsPanel::SavingsPanel(Document &document)
    : m_document(document),
      m_table(new DataTable("savings", {tr("Steps"), tr("Line"), tr("Suggestion"), tr("Result")})),
      m_summary(new QLabel), m_apply(new QPushButton(tr("Apply")))
{
    setObjectName("savingsPanel");
    m_table->setAlternatingRowColors(true);
    m_summary->setIndent(6);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_apply->setEnabled(false);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 4, 3);
    layout->setVerticalSpacing(3);
    layout->addWidget(m_table, 0, 0, 1, 2);
    layout->addWidget(m_summary, 1, 0);
    layout->addWidget(m_apply, 1, 1);
    layout->setColumnStretch(0, 1);

    connect(&document, &Document::compiled, this, &SavingsPanel::search);
    connect(&document, &Document::textChanged, this, [this] {
        m_search.cancel();
        m_suggestions.clear();
        m_apply->setEnabled(false);
    });
    connect(m_table, &QTreeWidget::itemClicked, this, [this] {
        if (const Suggestion *suggestion = chosen())
            m_document.reveal(suggestion->range);
    });
    connect(m_table, &QTreeWidget::itemActivated, this, &SavingsPanel::apply);
    connect(m_apply, &QPushButton::clicked, this, &SavingsPanel::apply);
}

void SavingsPanel::showEvent(QShowEvent * /*event*/)
{
    search();
}

void SavingsPanel::search()
{
    if (!isVisible() || !m_document.isCompiled())
        return;
    const std::shared_ptr<const PbProgram> program = programOf(*m_document.compilation());
    if (!program) {
        m_table->clear();
        m_summary->setText(tr("Mend the errors in the listing first."));
        return;
    }
    m_search.start(
        [program](const BackgroundJob::Flag &cancelled) { return suggest(*program, &cancelled); },
        [this, program](std::vector<Suggestion> found) { list(*program, std::move(found)); });
}

void SavingsPanel::list(const PbProgram &program, std::vector<Suggestion> suggestions)
{
    const int row = std::max(0, m_table->currentIndex().row());
    m_suggestions = std::move(suggestions);
    m_table->clear();
    for (const Suggestion &suggestion : m_suggestions) {
        auto *item = new QTreeWidgetItem(
            m_table, {signedSteps(-suggestion.saving), toQString(suggestion.line.name()),
                      toQString(suggestion.fix.title), resultOf(program, suggestion)});
        item->setFont(resultColumn, codeFont());
    }
    m_table->fitColumns();
    m_table->setCurrentItem(m_table->topLevelItem(std::min(row, m_table->topLevelItemCount() - 1)));
    m_apply->setEnabled(!m_suggestions.empty());
    m_summary->setText(
        m_suggestions.empty()
            ? tr("Nothing was found that is sure to be safe.")
            : tr("None of these changes what the program does. Undo takes one back."));
}

const Suggestion *SavingsPanel::chosen() const
{
    const int row = m_table->currentIndex().row();
    return row >= 0 && row < std::ssize(m_suggestions) ? &m_suggestions[row] : nullptr;
}

void SavingsPanel::apply()
{
    if (const Suggestion *suggestion = chosen())
        m_document.applyEdits(suggestion->fix.edits);
}

} // namespace karakuri::pb
