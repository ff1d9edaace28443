#pragma once

#include "app/common/background_job.h"
#include "app/desk/opener.h"
#include "app/files/listing_finder.h"

#include <QObject>

namespace karakuri {

class NoticeBar;

/// Looks for listings when a document that was just opened or pasted into has problems, and
/// offers each of them in a tab of its own.
class ArticleOffer : public QObject {
    Q_OBJECT

public:
    ArticleOffer(Document &document, NoticeBar &notices, Opener open, QObject *parent);

    static void openListing(const Opener &open, const FoundListing &listing, const QString &title);

private:
    void searchIfFaulty();
    void offer(const std::vector<FoundListing> &listings);

    Document &m_document;
    NoticeBar &m_notices;
    Opener m_open;
    std::string m_arrival; ///< text that has come in whole and has not been looked at
    int m_linesAbove = 0;
    BackgroundJob m_search;
};

} // namespace karakuri
