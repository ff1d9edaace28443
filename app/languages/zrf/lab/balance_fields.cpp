#include "app/common/messages.h"
#include "app/languages/zrf/lab/question_fields.h"
#include "app/widgets/data_table.h"
#include "app/widgets/plain_text.h"
#include "runtimes/zrf/lab/questions/answer.h"
#include "runtimes/zrf/model/limits.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QHeaderView>
#include <QSpinBox>

namespace karakuri::zrf {

namespace {

/// Which parameters may change, how far, and to what end.
class BalanceFields : public QuestionFields {
    Q_DECLARE_TR_FUNCTIONS(karakuri::zrf::BalanceFields)

public:
    BalanceFields()
        : QuestionFields(LabQuestion::Balance, toQString(titleOf(LabQuestion::Balance)),
                         tr("Tick what may change. Click a limit to edit it.")),
          m_ranges(new DataTable("labRanges", {tr("Parameter"), tr("From"), tr("To")},
                                 tr("These rules declare no parameter.")))
    {
        m_ranges->setAccessibleName(tr("Parameters"));
        m_ranges->setFrameShape(QFrame::StyledPanel);
        m_ranges->setEditTriggers(QTreeWidget::NoEditTriggers);
        m_ranges->header()->setStretchLastSection(false);
        m_ranges->header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
        for (const int column : {FromColumn, ToColumn})
            m_ranges->setColumnWidth(column, 4 * fontMetrics().horizontalAdvance('M'));
        m_ranges->setMinimumHeight(7 * fontMetrics().lineSpacing());
        for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated}) {
            connect(m_ranges, signal, this, [this](QTreeWidgetItem *item, int column) {
                if (column != NameColumn)
                    m_ranges->editItem(item, column);
            });
        }
        m_form->addRow(m_ranges);

        m_isFair = addAim("labAimFair", tr("Fair: within 5 points of even"));
        m_isFair->setChecked(true);
        m_isDecisive = addAim("labAimDecisive", tr("Decisive: under 10% undecided"));
        m_usesAll = addAim("labAimUsed", tr("Everything is used"));
        m_fewestUsed = addDetail(m_usesAll, "labFewestUsed", tr("At least"), 0, 0);
        m_fewestUsed->setSpecialValueText(tr("All of them"));
        m_hasLength = addAim("labAimLength", tr("A typical length, in plies"));
        m_shortest = addDetail(m_hasLength, "labShortest", tr("From"), 1, 40);
        m_longest = addDetail(m_hasLength, "labLongest", tr("To"), 1, 80);
    }

    void follow(const Rules &rules) override
    {
        std::map<QString, std::unique_ptr<QTreeWidgetItem>> old;
        while (QTreeWidgetItem *item = m_ranges->takeTopLevelItem(0))
            old[item->text(NameColumn)].reset(item);
        for (const Parameter &parameter : rules.parameters) {
            std::unique_ptr<QTreeWidgetItem> &item = old[toQString(parameter.name)];
            const bool isKept = item && item->checkState(NameColumn) == Qt::Checked;
            m_ranges->addTopLevelItem(isKept ? item.release() : createRow(parameter));
        }
    }

    QString fill(Study &study) const override
    {
        for (int row = 0; row < m_ranges->topLevelItemCount(); ++row) {
            const QTreeWidgetItem &item = *m_ranges->topLevelItem(row);
            if (item.checkState(NameColumn) == Qt::Checked) {
                study.ranges.push_back({item.text(NameColumn).toStdString(),
                                        item.data(FromColumn, Qt::EditRole).toInt(),
                                        item.data(ToColumn, Qt::EditRole).toInt()});
            }
        }
        study.aims = {.isFair = m_isFair->isChecked(), .isDecisive = m_isDecisive->isChecked()};
        if (m_hasLength->isChecked())
            study.aims.plies = {m_shortest->value(), m_longest->value()};
        if (m_usesAll->isChecked())
            study.aims.thingsUsed = m_fewestUsed->value() > 0 ? m_fewestUsed->value() : SIZE_MAX;
        return {};
    }

private:
    enum Column { NameColumn, FromColumn, ToColumn };

    static QTreeWidgetItem *createRow(const Parameter &parameter)
    {
        const auto [name, from, to] = suggestedRange(parameter);
        auto *item = new QTreeWidgetItem({toQString(name)});
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setCheckState(NameColumn, Qt::Unchecked);
        item->setToolTip(NameColumn,
                         plainToolTip(toQString(name + " = " + std::to_string(parameter.value) +
                                                '\n' + parameter.help)
                                          .trimmed()));
        item->setData(FromColumn, Qt::EditRole, from);
        item->setData(ToColumn, Qt::EditRole, to);
        return item;
    }

    QCheckBox *addAim(const char *name, const QString &label)
    {
        auto *box = new QCheckBox(label);
        box->setObjectName(name);
        m_form->addRow(box);
        return box;
    }

    /// A number that shows only while its aim is ticked.
    QSpinBox *addDetail(const QCheckBox *aim, const char *name, const QString &label, int least,
                        int value)
    {
        QSpinBox *box = addNumberRow(*m_form, name, label, least, limit::plies, value);
        m_form->setRowVisible(box, false);
        connect(aim, &QCheckBox::toggled, this,
                [this, box](bool isWanted) { m_form->setRowVisible(box, isWanted); });
        return box;
    }

    DataTable *m_ranges;
    QCheckBox *m_isFair;
    QCheckBox *m_isDecisive;
    QCheckBox *m_usesAll;
    QCheckBox *m_hasLength;
    QSpinBox *m_fewestUsed;
    QSpinBox *m_shortest;
    QSpinBox *m_longest;
};

} // namespace

QuestionFields *createBalanceFields()
{
    return new BalanceFields;
}

} // namespace karakuri::zrf
