#pragma once

#include <QTreeWidget>

namespace karakuri {

/// A table in the window's one style. The last column takes the spare width.
class DataTable : public QTreeWidget {
public:
    /// The name is its objectName().
    DataTable(const QString &name, const QStringList &headings, const QString &textWhenEmpty = {});

    /// Adds or removes rows at the end, so that the others keep their selection and expansion.
    void setRowCount(std::size_t count, QTreeWidgetItem *parent = nullptr);
    /// Fits the columns to what they hold, letting none crowd out the rest.
    void fitColumns();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_textWhenEmpty;
};

} // namespace karakuri
