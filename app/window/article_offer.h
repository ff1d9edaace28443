#pragma once

#include "app/common/background_job.h"
#include "app/files/listing_finder.h"

#include <QObject>

namespace karakuri {

class Document;
class NoticeBar;
class Workspace;

/// Looks for listings when a document that was just opened or pasted into has problems, and
/// offers each of them in a tab of its own.
class ArticleOffer : public QObject {
    Q_OBJECT

public:
    ArticleOffer(Document &document, NoticeBar &notices, Workspace &workspace);

    /// Opens every listing in the clipboard at once.
    static void pasteListings(Workspace &workspace);

private:
    void searchIfFaulty();
    void offer(const std::vector<FoundListing> &listings);

    Document &m_document;
    NoticeBar &m_notices;
    Workspace &m_workspace;
    std::string m_newText; ///< opened or pasted, and not yet searched has come in whole and has not
                           ///< been looked at
    int m_linesAbove = 0;  ///< that text, in the document
    BackgroundJob m_search;
};

} // namespace karakuri
