#pragma once

#include "app/files/text_file.h"
#include "runtimes/core/language/source.h"

#include <QStackedWidget>

class QTabWidget;

namespace karakuri {

class Document;
class Language;
class LanguageModule;
class Page;

/// The open pages, and all that opens, saves and closes them. With none, it shows the examples.
class Workspace : public QStackedWidget {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    QList<Page *> pages() const;
    /// Null when nothing is open.
    Page *current() const;
    void setCurrent(Page *page);

    Page *add(const Language &language, const QString &path, const DecodedText &content);
    /// For text that was converted or imported. It is in no file, so it counts as unsaved.
    Page *addUntitled(const Language &language, const QString &title, const std::string &text);
    Page *addNew(const LanguageModule &module, bool withStarter);
    /// Brings the file to the front if it is open already. Tells the user, and gives null, on
    /// failure.
    Page *open(const QString &path);
    void runExample(const QString &path);

    // These ask the user what they need to know. False means cancelled or failed.

    void askToCreate();
    void askToOpen();
    bool save(Page &page);
    bool saveAs(Page &page);
    bool closePage(Page &page);
    /// Lets the user save what is unsaved, and remembers what is open.
    bool prepareToQuit();

    /// It is asked before each save, and may call it off.
    using SaveGuard = std::function<bool(const Document &, const QString &path)>;
    void setSaveGuard(SaveGuard guard) { m_maySave = std::move(guard); }

    /// Reopens the files that were open last time. Nothing is run.
    void restore();

signals:
    void pageAdded(karakuri::Page *page);
    /// Just before it is deleted.
    void pageClosing(karakuri::Page *page);
    void currentPageChanged(karakuri::Page *page);

private:
    Page *pageOf(const QString &path) const;
    Page *openRecord(const LanguageModule &module, const QString &path);
    Page *openProgramOf(const LanguageModule &module, const QString &record, const QString &name);
    void connectPage(Page *page);
    void reveal(Page *page, const QString &path, SourceRange range);
    void label(Page *page);
    bool write(Page &page, const QString &path);
    bool mayDiscard(Page &page);
    void rememberPages() const;
    void warnUnopened(const QString &path, const QString &reason);

    QTabWidget *m_tabs;
    SaveGuard m_maySave;
    int m_untitledCount = 0;
};

} // namespace karakuri
