#pragma once

#include "app/common/messages.h"

#include <QLineEdit>
#include <QStyledItemDelegate>

#include <functional>

namespace karakuri {

/// Lets one column be edited, and hands what was typed to its owner instead of to the model.
/// A table that refreshes meanwhile does not disturb the typing.
class ValueDelegate : public QStyledItemDelegate {
public:
    using Commit = std::function<void(const QModelIndex &index, const QString &text)>;

    ValueDelegate(int column, QObject *parent, Commit commit)
        : QStyledItemDelegate(parent), m_column(column), m_commit(std::move(commit))
    {}

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                          const QModelIndex &index) const override
    {
        if (index.column() != m_column)
            return nullptr;
        auto *editor = new QLineEdit(index.data().toString(), parent);
        editor->selectAll();
        return editor;
    }

    void setEditorData(QWidget * /*editor*/, const QModelIndex & /*index*/) const override {}

    void setModelData(QWidget *editor, QAbstractItemModel * /*model*/,
                      const QModelIndex &index) const override
    {
        auto *line = static_cast<QLineEdit *>(editor);
        if (!line->isModified())
            return;
        line->setModified(false);
        m_commit(index, line->text());
    }

protected:
    /// The values that are words are shown in the user's language, but typed as they are.
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() != valueColumn)
            return;
        for (const Message &word :
             {Message::tr("true"), Message::tr("false"), Message::tr("off")}) {
            if (option->text == toQString(word.english()))
                option->text = toQString(word);
        }
    }

private:
    static constexpr int valueColumn = 1; ///< among variables and watches alike

    int m_column;
    Commit m_commit;
};

} // namespace karakuri
