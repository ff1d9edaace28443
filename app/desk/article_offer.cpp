#include "app/desk/article_offer.h"

#include "app/common/messages.h"
#include "app/documents/document.h"
#include "app/languages/languages.h"
#include "app/widgets/notice_bar.h"
#include "editors/code_editor.h"

#include <QFileInfo>

namespace karakuri {
namespace {

constexpr Offset shortestArticle = 60;

} // namespace

ArticleOffer::ArticleOffer(Document &document, NoticeBar &notices, Opener open, QObject *parent)
    : QObject(parent), m_document(document), m_notices(notices), m_open(std::move(open)),
      m_arrival(document.text())
{
    connect(&document.editor(), &CodeEditor::edited, this, [this](TextChange change) {
        if (change.inserted < shortestArticle)
            return;
        m_arrival = m_document.editor().source().substr(change.at, change.inserted);
        m_linesAbove = m_document.editor().lineOf(change.at) - 1;
    });
    connect(&document, &Document::compiled, this, &ArticleOffer::searchIfFaulty);
}

void ArticleOffer::openListing(const Opener &open, const FoundListing &listing,
                               const QString &title)
{
    Document &document = open(*listing.language, {}, {listing.text});
    document.setTitle(title + '.' + toQString(listing.language->info().endings.front()));
    document.markModified();
}

void ArticleOffer::searchIfFaulty()
{
    std::string text = std::exchange(m_arrival, {});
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
            : tr("This looks like an article with %1 listings in it.").arg(listings.size())};
    if (listings.size() > 1)
        notice.menuLabel = tr("Open a Listing");
    for (const FoundListing &listing : listings) {
        const QString label = (listing.errorCount == 0 ? tr("Open %1, Lines %2–%3")
                                                       : tr("Open %1, Lines %2–%3 (Has Errors)"))
                                  .arg(toQString(listing.language->info().title))
                                  .arg(listing.firstLine + m_linesAbove)
                                  .arg(listing.lastLine + m_linesAbove);
        const QString title =
            listings.size() == 1 ? stem : stem + '-' + QString::number(notice.choices.size() + 1);
        notice.choices.append({label, [this, listing, title, listings] {
                                   if (listings.size() > 1)
                                       offer(listings);
                                   openListing(m_open, listing, title);
                               }});
    }
    m_notices.post(NoticeBar::Topic::Article, notice);
}

} // namespace karakuri
