#pragma once

#include "runtimes/core/golf/saving.h"
#include "runtimes/pb/draft/house_style.h"
#include "runtimes/pb/draft/line_layout.h"

namespace karakuri::pb {

/// What tricks work with: the program, what is known of it, and a way to offer a change. Lines are
/// counted as in the listing and in a fresh draft.
class ListingRewriter {
public:
    struct Trick {
        Message title;
        Message reason;
    };
    using Change = std::function<void(ListingDraft &)>;

    ListingRewriter(const PbProgram &golfed, const std::atomic<bool> *cancelled,
                    Answers answers = Answers::NumbersOrNames);

    const PbProgram &program;
    const ProgramFacts facts;
    const ListingDraft original;
    const LineLayout layout;
    const HouseStyle style;

    /// From now on, tricks go by these states, and their savings are of the tier Tested.
    void startGuessing(std::map<Site, KnownState> guesses);
    bool isGuessing() const { return m_tier == Tier::Tested; }

    /// The statements that parse and that a run can come to.
    const std::vector<Site> &sites() const { return m_sites; }
    const KnownState &stateAt(Site site) const;
    const Action &actionAt(Site site) const { return program.at(site).statement.action; }
    template <typename Wanted>
    const Wanted *as(Site site) const
    {
        return isUsable(site) ? std::get_if<Wanted>(&actionAt(site)) : nullptr;
    }
    bool isUsable(Site site) const;
    const DraftStatement &statementAt(Site site) const { return *sharedAt(site); }
    const SharedStatement &sharedAt(Site site) const;
    Area areaOf(Site site) const { return program.at(site).line.area; }
    /// The statement after it on its line, or nowhere.
    Site nextInLine(Site site) const;
    /// The same, as if each line were joined to the next wherever it could be.
    Site nextInRun(Site site) const;
    /// Whether an IF comes before it on its line.
    bool isGuarded(Site site) const;

    std::size_t lineOf(Site site) const { return m_lineOf[site]; }
    /// The line that a statement's target names outright, if there is such a line.
    std::optional<std::size_t> lineMeant(Site site, const JumpTarget *target) const;
    /// The next line of its area.
    std::optional<std::size_t> lineAfter(std::size_t line) const;
    int jumpsTo(std::size_t line) const;
    /// From the line above, or from the start of its area.
    bool isFallenInto(std::size_t line) const;
    /// Whether any jump may lead to it, a computed one included.
    bool isJumpedTo(std::size_t line) const;
    /// The first line from this one on that does not run into another.
    std::size_t endOfBlock(std::size_t line) const;
    /// READ takes DATA in the order of the lines, so such an area's lines stay in order.
    bool hasData(Area area) const { return m_hasData[area]; }

    /// Whether a statement does not parse, or leads nowhere.
    bool hasMistakes() const;
    /// One of A to Z that the statements could use for themselves.
    std::optional<CellIndex> spareCell(const std::vector<Site> &sites,
                                       const VariableSet &avoided = {}) const;
    /// For a title, which is read and not compiled, and so has no need of escapes.
    std::string textOf(CodeView codes) const;
    std::string textOf(const Expression &expression) const { return textOf(spell(expression)); }

    /// Makes the change to a draft, and keeps it as a saving if the program becomes smaller.
    bool offer(Site site, const Trick &trick, const Change &change);
    /// For a draft that has been settled.
    bool offerSettled(std::size_t line, const Trick &trick,
                      const std::optional<ListingDraft> &draft);
    /// Cancelled, or has tried as much as one search should.
    bool isDone() const;
    std::vector<Saving> takeSavings() { return std::move(m_savings); }

private:
    bool tidy(DraftLine &line) const;
    bool isTight(Area area);
    bool keep(LineId line, SourceRange range, const Trick &trick,
              const std::optional<ListingDraft> &draft);

    const std::atomic<bool> *m_cancelled;
    Tier m_tier = Tier::Safe;
    std::map<Site, KnownState> m_guesses;
    int m_steps;
    std::vector<Site> m_sites;
    std::vector<std::size_t> m_lineOf;
    std::array<std::map<int, int>, areaCount> m_jumps;
    std::bitset<areaCount> m_hasData;
    VariableSet m_everRead;
    std::map<Area, bool> m_isTight;
    std::size_t m_linesCopied = 0;
    std::vector<Saving> m_savings;
};

} // namespace karakuri::pb
