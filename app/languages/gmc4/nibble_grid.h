#pragma once

#include <QTableWidget>

namespace karakuri {
class Session;
}

namespace karakuri::gmc4 {

/// A table of cells or registers. Typing a hex digit sets one, and a right click asks about it.
class NibbleGrid : public QTableWidget {
    Q_OBJECT

public:
    NibbleGrid(const QStringList &rowTitles, const QStringList &columnTitles, Session &session);

    /// Names what an item shows, in the debugger's terms.
    void setSubject(int row, int column, const QString &subject);

    struct Look {
        QColor paper;
        QColor ink;
        bool isBold = false;
    };
    /// Underlines the item if a watchpoint is on it.
    void display(int row, int column, const QString &text, const Look &look);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    bool isWatched(const QString &subject) const;
    void setWatched(const QString &subject, bool isWatched);

    Session &m_session;
};

} // namespace karakuri::gmc4
