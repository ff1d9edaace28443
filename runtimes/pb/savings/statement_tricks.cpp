#include "runtimes/pb/savings/cheaper_forms.h"
#include "runtimes/pb/savings/tricks.h"

#include <algorithm>

namespace karakuri::pb {

namespace {

using Trick = ListingRewriter::Trick;

/// The shortest of the cheaper forms of a statement, each of which changes one part.
class FormChooser {
public:
    FormChooser(const ListingRewriter &rewriter, Site site, Action action)
        : m_rewriter(rewriter), m_liberty(rewriter.statementAt(site).liberty),
          m_action(std::move(action)), m_size(spell(m_action, m_liberty).size())
    {
        const KnownState &state = rewriter.stateAt(site);
        for (const auto &[expression, use] : operandsOf(m_action))
            tryEach(*expression, formsOf(*expression, use, state, rewriter.isGuessing()));
        if (auto *test = std::get_if<action::If>(&m_action))
            tryEach(test->condition, formsOf(test->condition, state));
        if (auto *print = std::get_if<action::Print>(&m_action))
            tryEach(*print, formsOf(*print, state));
    }

    std::optional<Action> best;
    Trick trick;

private:
    template <typename Part>
    void tryEach(Part &part, std::vector<CheaperForm<Part>> forms)
    {
        for (CheaperForm<Part> &form : forms) {
            std::swap(part, form.part);
            if (const std::size_t size = spell(m_action, m_liberty).size(); size < m_size) {
                m_size = size;
                best = m_action;
                trick = {Message::tr("Write %1 as %2").arg(textOf(form.part)).arg(textOf(part)),
                         form.reason};
            }
            std::swap(part, form.part);
        }
    }

    std::string textOf(const Expression &part) const { return m_rewriter.textOf(part); }

    std::string textOf(const Comparison &part) const
    {
        return m_rewriter.textOf(spell(part.left) + part.relation + spell(part.right));
    }

    std::string textOf(const action::Print &part) const
    {
        return m_rewriter.textOf(spell(part, m_liberty));
    }

    const ListingRewriter &m_rewriter;
    Liberty m_liberty;
    Action m_action;
    std::size_t m_size;
};

/// Names the first thing that the shorter spelling does without.
Trick respelling(const ListingRewriter &rewriter, const Codes &written, const Codes &shorter)
{
    const auto loses = [&](Code c) {
        return std::ranges::count(shorter, c) < std::ranges::count(written, c);
    };
    const std::string result = rewriter.textOf(shorter);
    if (rewriter.isGuessing()) {
        return {Message::tr("Write it as %1").arg(result),
                Message::tr("Karakuri reads ᴇ3 as 1000, and closes brackets at a comma, THEN, TO "
                            "and STEP. That a real machine does is unconfirmed.")};
    }
    if (loses(code::Open)) {
        return {Message::tr("Drop brackets that change nothing"),
                Message::tr("A function binds tightest, then ↑, then * and /, and equals go from "
                            "left to right.")};
    }
    if (loses(code::Close)) {
        return {Message::tr("Leave the bracket open"),
                Message::tr("Brackets close by themselves at the end of a statement, at a "
                            "semicolon and at a comparison sign.")};
    }
    if (loses(code::Step)) {
        return {Message::tr("Leave out %1").arg("STEP 1"),
                Message::tr("A loop counts by ones unless it is told otherwise.")};
    }
    return {Message::tr("Write it as %1").arg(result),
            Message::tr("Every character is a step, and this means the same with fewer.")};
}

/// Gives the statement with all its cheaper forms taken, if there is anything to gain.
std::optional<Action> offerShorter(ListingRewriter &rewriter, Site site)
{
    const DraftStatement &statement = rewriter.statementAt(site);
    const Liberty liberty = rewriter.isGuessing() ? Liberty::All : statement.liberty;
    std::optional<Action> shortest;
    const Codes respelled = spell(statement.action, liberty);
    if (respelled.size() < statement.codes.size() &&
        rewriter.offer(
            site, respelling(rewriter, statement.codes, respelled),
            [&](ListingDraft &draft) { draft.rewrite(site, statement.action, liberty); }))
        shortest = statement.action;

    const FormChooser first(rewriter, site, statement.action);
    if (first.best && rewriter.offer(site, first.trick, [&](ListingDraft &draft) {
            draft.rewrite(site, *first.best);
        })) {
        for (std::optional<Action> next = first.best; next;
             next = FormChooser(rewriter, site, *shortest).best)
            shortest = next;
    }
    return shortest;
}

template <typename Listed>
void offerMerged(ListingRewriter &rewriter, Site site, const Trick &trick)
{
    const Site next = rewriter.nextInRun(site);
    const Listed *first = rewriter.as<Listed>(site);
    const Listed *second = rewriter.as<Listed>(next);
    if (!first || !second || second->items.empty())
        return;
    rewriter.offer(site, trick, [&](ListingDraft &draft) {
        Listed both = *first;
        both.items.insert(both.items.end(), second->items.begin(), second->items.end());
        draft.rewrite(site, std::move(both));
        draft.erase(next);
    });
}

void offerMerging(ListingRewriter &rewriter, Site site)
{
    const Message title = Message::tr("Make the two %1 statements one");
    // Merging a PRINT that does not wait would hide the picture that it leaves for a moment.
    if (const auto *print = rewriter.as<action::Print>(site);
        print && !print->items.empty() && print->items.back().waits) {
        offerMerged<action::Print>(
            rewriter, site,
            {title.arg("PRINT"),
             Message::tr("A comma waits for EXE, as the end of a PRINT does.")});
    }
    if (rewriter.as<action::Input>(site)) {
        offerMerged<action::Input>(
            rewriter, site,
            {title.arg("INPUT"), Message::tr("One INPUT can ask for several things in turn.")});
    }
}

void offerComment(ListingRewriter &rewriter, Site site)
{
    rewriter.offer(site,
                   {Message::tr("Make the REM a # comment"),
                    Message::tr("A # comment stays in the file, but takes no steps.")},
                   [site](ListingDraft &draft) {
                       draft.erase(site);
                       draft.remarks.push_back(site);
                   });
}

} // namespace

void offerStatementTricks(ListingRewriter &rewriter)
{
    std::map<Site, Action> shortest;
    for (const Site site : rewriter.sites()) {
        if (rewriter.isDone())
            return;
        if (isSpellable(rewriter.actionAt(site))) {
            if (std::optional<Action> action = offerShorter(rewriter, site))
                shortest.emplace(site, std::move(*action));
        }
        if (rewriter.isGuessing())
            continue;
        offerMerging(rewriter, site);
        if (isKeyword(rewriter.actionAt(site), code::Rem))
            offerComment(rewriter, site);
    }

    constexpr std::size_t fewestTogether = 4;
    if (shortest.size() < fewestTogether || rewriter.isGuessing())
        return;
    rewriter.offer(shortest.begin()->first,
                   {Message::tr("Write %1 statements in their shortest forms").arg(shortest.size()),
                    Message::tr("None of these changes a value, so they can all be made at once.")},
                   [&](ListingDraft &draft) {
                       for (const auto &[site, action] : shortest)
                           draft.rewrite(site, action);
                   });
}

} // namespace karakuri::pb
