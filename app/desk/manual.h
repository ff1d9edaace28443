#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace karakuri {

/// The pages of docs/, in a window of their own, with a search through all of them.
class Manual : public QWidget {
    Q_OBJECT

public:
    explicit Manual(QWidget *parent);

    /// Takes a file's name, and perhaps a heading: "pb-reference.md#limits".
    void showPage(const QString &link);

protected:
    void changeEvent(QEvent *event) override;

private:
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
