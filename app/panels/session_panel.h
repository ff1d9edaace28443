#pragma once

#include "runtimes/core/language/source.h"

#include <QTimer>
#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace karakuri {

class Session;

/// A view of a session that refreshes only while it can be seen, and only a few times a second
/// while the program runs.
class SessionPanel : public QWidget {
    Q_OBJECT

protected:
    explicit SessionPanel(Session &session);

    Session &session() const { return m_session; }
    virtual void refresh() = 0;
    void requestRefresh();
    void changeEvent(QEvent *event) override;
    void showEvent(QShowEvent *event) override;

    /// Adds a table in the style that all panels share. The last column takes the spare width.
    QTreeWidget *addTable(const QStringList &headings);
    /// Words that an empty table shows instead of nothing.
    static void setPlaceholder(QTreeWidget *table, const QString &text);
    /// Adds or removes rows at the end, so that the others keep their selection and expansion.
    static void setRowCount(QTreeWidgetItem *parent, int count);
    static void markChanged(QTreeWidgetItem *item, int column, bool hasChanged);
    /// The line's number, after the file's name if it is an included one.
    static QString describeLine(SourceRange range, const Sources &sources);

private:
    Session &m_session;
    QTimer m_delay;
};

} // namespace karakuri
