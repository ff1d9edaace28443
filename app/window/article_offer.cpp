#include "app/window/article_offer.h"

#include "app/common/messages.h"
#include "app/common/wording.h"
#include "app/documents/document.h"
#include "app/languages/languages.h"
#include "app/widgets/notice_bar.h"
#include "app/window/workspace.h"
#include "editors/code_editor.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace karakuri {
namespace {

constexpr Offset shortestArticle = 60;

void openListing(Workspace &workspace, const FoundListing &listing, const QString &title)
{
    const QString ending = toQString(listing.language->info().endings.front());
    workspace.addUntitled(*listing.language, title + '.' + ending, listing.text);
}

} // namespace

ArticleOffer::ArticleOffer(Document &document, NoticeBar &notices, Workspace &workspace)
    : QObject(&notices), m_document(document), m_notices(notices), m_workspace(workspace),
      m_newText(document.text())
{
    connect(&document.editor(), &CodeEditor::edited, this, [this](TextChange change) {
        if (change.inserted < shortestArticle)
            return;
        m_newText = m_document.editor().source().substr(change.at, change.inserted);
        m_linesAbove = m_document.editor().lineOf(change.at) - 1;
    });
    connect(&document, &Document::compiled, this, &ArticleOffer::searchIfFaulty);
}

void ArticleOffer::pasteListings(Workspace &workspace)
{
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    std::vector<FoundListing> listings = findListings(text, allLanguages());
    if (const Language *language = languageResembling(text); language && listings.empty())
        listings.push_back({.language = language, .text = text});
    if (listings.empty())
        emit workspace.noticed(tr("There is no listing in the clipboard."));
    // The last to open is in front, and that should be one that runs.
    std::stable_partition(listings.begin(), listings.end(),
                          [](const FoundListing &listing) { return listing.errorCount > 0; });
    for (std::size_t i = 0; i < listings.size(); ++i)
        openListing(workspace, listings[i], filled(tr("listing-%1"), i + 1));
}

void ArticleOffer::searchIfFaulty()
{
    std::string text = std::exchange(m_newText, {});
    if (m_document.compilation()->diagnostics.empty()) {
        m_search.cancel();
        m_notices.withdraw(NoticeBar::Topic::Article);
    } else if (!text.empty()) {
        m_search.start(
            [text = std::move(text)](const BackgroundJob::Flag &cancelled) {
                return findListings(text, allLanguages(), &cancelled);
            },
            [this](const std::vector<FoundListing> &listings) { offer(listings); });
    }
}

void ArticleOffer::offer(const std::vector<FoundListing> &listings)
{
    if (listings.empty())
        return;
    const QString stem = QFileInfo(m_document.title()).completeBaseName();
    Notice notice{
        listings.size() == 1
            ? tr("This looks like an article with a listing in it.")
            : filled(tr("This looks like an article with %1 listings in it."), listings.size())};
    if (listings.size() > 1)
        notice.menuLabel = tr("Open a Listing");
    for (const FoundListing &listing : listings) {
        const QString label =
            filled(listing.errorCount == 0 ? tr("Open %1, Lines %2–%3")
                                           : tr("Open %1, Lines %2–%3 (Has Errors)"),
                   toQString(listing.language->info().title), listing.firstLine + m_linesAbove,
                   listing.lastLine + m_linesAbove);
        const QString title =
            listings.size() == 1 ? stem : stem + '-' + QString::number(notice.choices.size() + 1);
        notice.choices.append({label, [this, listing, title, listings] {
                                   if (listings.size() > 1)
                                       offer(listings);
                                   openListing(m_workspace, listing, title);
                               }});
    }
    m_notices.post(NoticeBar::Topic::Article, notice);
}

} // namespace karakuri
