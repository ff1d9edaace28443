#include "app/golf/savings_panel.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/widgets/data_table.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/plain_text.h"
#include "editors/code_editor.h"
#include "editors/editor_colours.h"
#include "runtimes/core/language/contains.h"
#include "runtimes/core/language/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace karakuri {

namespace {

enum SavingColumn { AmountColumn, PlaceColumn, TierColumn, TitleColumn };
constexpr int reasonRole = Qt::UserRole;

/// The line as it would read, for a saving that writes only one anew.
QString lineAfter(const Saving &saving, const std::string &text)
{
    const std::string edited = applyEdits(text, saving.edits);
    const std::vector<std::string_view> before = splitLines(text);
    std::vector<std::string_view> added = splitLines(edited);
    std::erase_if(added, [&before](std::string_view line) { return contains(before, line); });
    return added.size() == 1 ? toQString(trimmed(added.front())) : QString();
}

QString unitOf(const Document &document)
{
    return toQString(golfableOf(document.language())->sizeUnit());
}

} // namespace

SavingsPanel::SavingsPanel(Document &document)
    : m_document(document),
      m_table(new DataTable("savings", {unitOf(document), tr("Place"), tr("Tier"), tr("Saving")})),
      m_explanation(createPlainLabel()), m_summary(new QLabel), m_progress(new QProgressBar),
      m_includesTested(new QCheckBox(tr("Tested ones too"))), m_apply(new QPushButton(tr("Apply"))),
      m_applyAll(new QPushButton)
{
    setObjectName("savingsPanel");
    m_table->setAccessibleName(tr("Savings"));
    m_table->setAlternatingRowColors(true);
    m_explanation->setObjectName("explanation");
    m_explanation->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_summary->setObjectName("summary");
    for (QLabel *label : {m_explanation, m_summary}) {
        label->setIndent(6);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setMaximumWidth(120);
    m_includesTested->setObjectName("includesTested");
    m_includesTested->setToolTip(
        tr("Apply All also makes the savings that were the same in every play tried, but are not "
           "sure to be safe"));
    m_apply->setObjectName("apply");
    m_applyAll->setObjectName("applyAll");

    auto *buttons = new QHBoxLayout;
    buttons->setContentsMargins(0, 0, 4, 3);
    buttons->setSpacing(6);
    buttons->addWidget(m_summary, 1);
    for (QWidget *each : QList<QWidget *>{m_progress, m_apply, m_applyAll, m_includesTested})
        buttons->addWidget(each);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_explanation);
    layout->addLayout(buttons);
    explain();

    connect(&document, &Document::compiled, this, [this] { search(Tier::Safe); });
    connect(&document, &Document::textChanged, this, &SavingsPanel::forget);
    connect(&document, &Document::settingsChanged, this, &SavingsPanel::forget);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &SavingsPanel::explain);
    connect(m_table, &QTreeWidget::itemClicked, this, [this] {
        if (const Saving *saving = chosen())
            m_document.reveal(saving->range);
    });
    connect(m_table, &QTreeWidget::itemActivated, this, &SavingsPanel::apply);
    connect(m_apply, &QPushButton::clicked, this, &SavingsPanel::apply);
    connect(m_applyAll, &QPushButton::clicked, this, &SavingsPanel::toggleApplyAll);
}

void SavingsPanel::showEvent(QShowEvent * /*event*/)
{
    if (m_savings.empty() && !m_search.isRunning())
        search(Tier::Safe);
}

/// In a small window, the rows come first.
void SavingsPanel::resizeEvent(QResizeEvent * /*event*/)
{
    const bool isCramped = height() < 8 * fontMetrics().height();
    m_table->setHeaderHidden(isCramped);
    m_explanation->setWordWrap(!isCramped);
}

CompileRequest SavingsPanel::request() const
{
    return {{m_document.path().toStdString(), m_document.text()}, m_document.settings()};
}

void SavingsPanel::forget()
{
    m_search.cancel();
    m_shrinking.cancel();
    m_savings.clear();
    m_summary->clear();
    explain();
}

/// The safe ones are listed first, since the others take a while to play.
void SavingsPanel::search(Tier boldest)
{
    if (!isVisible() || !m_document.isCompiled() || m_shrinking.isRunning())
        return;
    if (m_shrunk && m_shrunk->text != m_document.text())
        m_shrunk.reset();
    if (!m_document.compilation()->program) {
        m_table->clear();
        m_summary->setText(tr("Mend the errors in the listing first."));
        return;
    }
    m_search.start(
        [&language = m_document.language(), request = request(),
         boldest](const BackgroundJob::Flag &cancelled) mutable {
            request.cancelled = &cancelled;
            return findSavings(language, request, boldest);
        },
        [this, boldest](std::vector<Saving> found) {
            list(std::move(found), boldest == Tier::Tested);
            if (boldest == Tier::Safe)
                search(Tier::Tested);
        });
    if (boldest == Tier::Safe)
        list({}, false);
}

void SavingsPanel::list(std::vector<Saving> savings, bool isComplete)
{
    const int row = std::max(0, m_table->currentIndex().row());
    m_savings = std::move(savings);
    m_table->clear();
    for (const Saving &saving : m_savings)
        addRow(saving, false);
    if (m_shrunk) {
        for (const Saving &saving : m_shrunk->applied)
            addRow(saving, true);
    }
    m_table->fitColumns();
    m_table->setCurrentItem(m_table->topLevelItem(std::min(row, m_table->topLevelItemCount() - 1)));
    explain();

    const auto safe = std::ranges::count(m_savings, Tier::Safe, &Saving::tier);
    if (m_shrunk && m_shrunk->applied.empty()) {
        m_summary->setText(tr("Apply All found nothing to save."));
    } else if (m_shrunk) {
        m_summary->setText(filled(tr("%1: from %2 to %3. Undo takes it all back."),
                                  unitOf(m_document), m_shrunk->sizeBefore, m_shrunk->sizeAfter));
    } else if (!isComplete) {
        m_summary->setText(tr("Searching…"));
    } else if (m_savings.empty()) {
        m_summary->setText(tr("No saving was found."));
    } else {
        m_summary->setText(filled(tr("Safe: %1. Tested: %2."), safe, std::ssize(m_savings) - safe));
    }
}

void SavingsPanel::addRow(const Saving &saving, bool isApplied)
{
    const bool isSafe = saving.tier == Tier::Safe;
    const QString amount =
        (saving.amount > 0 ? "−" : "+") + QString::number(std::abs(saving.amount));
    auto *item =
        new QTreeWidgetItem(m_table, {isApplied ? amount + " ✓" : amount, toQString(saving.place),
                                      isSafe ? tr("safe") : tr("tested"), toQString(saving.title)});
    item->setData(TitleColumn, reasonRole, toQString(saving.reason));
    const EditorColours colours(palette());
    item->setForeground(TierColumn, isSafe ? colours.match() : colours.warning());
    item->setToolTip(TierColumn, isSafe ? tr("It plays the same, whatever the inputs")
                                        : tr("The same in every play tried"));
    item->setToolTip(TitleColumn, plainToolTip(concatenated(
                                      {item->text(TitleColumn), toQString(saving.reason)}, "\n")));
}

const Saving *SavingsPanel::chosen() const
{
    const int row = m_table->currentIndex().row();
    return row >= 0 && row < std::ssize(m_savings) ? &m_savings[row] : nullptr;
}

void SavingsPanel::explain()
{
    const QTreeWidgetItem *item = m_table->currentItem();
    QString text = item ? retranslated(item->data(TitleColumn, reasonRole).toString()) : QString();
    if (const Saving *saving = chosen()) {
        if (saving->tier == Tier::Tested)
            text = filled(tr("The same in every play tried, but not proved. %1"), text);
        const QString line = lineAfter(*saving, m_document.compilation()->sources.front().text());
        if (!line.isEmpty())
            text = concatenated({text, line}, "  →  ");
    }
    m_explanation->setText(text);
    m_explanation->setToolTip(plainToolTip(text, Qt::WhiteSpaceNormal));
    m_explanation->setVisible(!text.isEmpty());
    updateButtons();
}

void SavingsPanel::updateButtons()
{
    const bool isBusy = m_shrinking.isRunning();
    m_progress->setVisible(isBusy);
    m_includesTested->setEnabled(!isBusy);
    m_apply->setEnabled(chosen() && !isBusy);
    m_applyAll->setText(isBusy ? tr("Cancel") : tr("Apply All"));
    m_applyAll->setEnabled(m_document.isCompiled() && m_document.compilation()->program);
}

void SavingsPanel::apply()
{
    if (const Saving *saving = chosen())
        m_document.applyEdits(saving->edits);
}

void SavingsPanel::toggleApplyAll()
{
    if (m_shrinking.isRunning() || !m_document.isCompiled() || !m_document.compilation()->program) {
        forget();
        return search(Tier::Safe);
    }

    struct Progress {
        int percent = 0;
        int size = 0;
    };
    m_search.cancel();
    m_shrinking.startReporting<Progress>(
        std::chrono::milliseconds(100),
        [&language = m_document.language(), request = request(),
         boldest = m_includesTested->isChecked() ? Tier::Tested : Tier::Safe](
            const BackgroundJob::Flag &cancelled, const auto &report) mutable {
            request.cancelled = &cancelled;
            const auto progress = [&](int percent, int size) { report({percent, size}); };
            return shrink(language, request, {.boldest = boldest, .progress = progress});
        },
        [this](const std::vector<Progress> &reports) {
            m_progress->setValue(reports.back().percent);
            m_summary->setText(
                filled(tr("Searching… The smallest so far is %1."), reports.back().size));
        },
        [this](Shrunk shrunk) { finishApplyAll(std::move(shrunk)); });
    m_progress->setValue(0);
    m_summary->setText(tr("Searching…"));
    updateButtons();
}

/// One at a time, so that breakpoints stay with their lines.
void SavingsPanel::finishApplyAll(Shrunk shrunk)
{
    m_document.editor().beginUndoAction();
    for (const Saving &saving : shrunk.applied)
        m_document.applyEdits(saving.edits);
    m_document.editor().endUndoAction();
    m_shrunk = std::move(shrunk);
    list(m_savings, true);
}

} // namespace karakuri
