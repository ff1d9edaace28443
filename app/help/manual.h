#pragma once

#include "app/help/manual_pages.h"
#include "runtimes/core/language/language.h"

#include <QTimer>
#include <QWidget>

class QLineEdit;
class QListWidget;
class QTextBlock;
class QTextBrowser;

namespace karakuri {

class DataTable;

/// The users' pages of docs/ and each language's keywords, in a window of their own, with a search
/// through all of them.
class Manual : public QWidget {
    Q_OBJECT

public:
    explicit Manual(QWidget *parent);

    void showKeyword(const Language &language, const Keyword &keyword);

signals:
    void exampleChosen(const karakuri::Language *language, const std::string &program);

protected:
    void changeEvent(QEvent *event) override;

private:
    void listChapters();
    void retranslate();
    void scrollTo(const QTextBlock &heading);
    void showChapter(const QString &name);
    void showPassage(const Passage &passage);
    void follow(const QUrl &link);
    void load();
    void search();
    void highlightMatches();

    QList<ManualChapter> m_chapters;
    QList<Passage> m_found;
    QLineEdit *m_search;
    QListWidget *m_contents;
    DataTable *m_results;
    QTextBrowser *m_browser;
    QTimer m_pauseInTyping; ///< since each search may lay out another page
};

} // namespace karakuri
