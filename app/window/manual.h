#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace karakuri {

/// The users' pages of docs/, in a window of their own, with a search through all of them.
class Manual : public QWidget {
    Q_OBJECT

public:
    explicit Manual(QWidget *parent);

protected:
    void changeEvent(QEvent *event) override;

private:
    /// Takes a file's name, a heading or both: "pb-reference.md#limits".
    void showPage(const QString &link);
    void follow(const QUrl &link);
    void load(const QString &page);
    void filterPages();
    void highlightMatches();

    QLineEdit *m_search;
    QListWidget *m_contents;
    QTextBrowser *m_browser;
    QString m_page;
};

} // namespace karakuri
