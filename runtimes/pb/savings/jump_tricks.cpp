#include "runtimes/pb/draft/trees.h"
#include "runtimes/pb/savings/tricks.h"

#include <algorithm>
#include <utility>

namespace karakuri::pb {

namespace {

class JumpTricks {
public:
    explicit JumpTricks(ListingRewriter &rewriter)
        : m_rewriter(rewriter), m_facts(rewriter.facts), m_lines(rewriter.original.lines)
    {}

    void offerAll()
    {
        for (const Site site : m_rewriter.sites()) {
            const Action &action = m_rewriter.actionAt(site);
            if (const auto *test = std::get_if<action::If>(&action)) {
                useThen(site);
                if (const Site below = testBelow(site); below != nowhere) {
                    shareTest(site, *test, below);
                    useElse(site, *test, below);
                }
            }
            if (callTarget(action))
                jumpInsteadOfCalling(site);
            if (const JumpTarget *target = gotoTarget(action))
                shortenJump(site, *target);
        }
    }

private:
    void useThen(Site site)
    {
        const Site next = m_rewriter.nextInLine(site);
        if (!isGuard(m_rewriter.actionAt(site)) || !m_rewriter.as<action::Jump>(next) ||
            !gotoTarget(m_rewriter.actionAt(next)))
            return;
        // The rewriter puts THEN before any GOTO that has been touched.
        m_rewriter.offer(
            site,
            {Message::tr("Write THEN for ;GOTO"),
             Message::tr("THEN does the work of both in one step.")},
            [&](ListingDraft &draft) { draft.rewrite(next, m_rewriter.actionAt(next)); });
    }

    /// The IF that starts the next line, if that is reached only from this line's first IF.
    Site testBelow(Site site) const
    {
        const std::size_t line = m_rewriter.lineOf(site);
        const Site below = m_rewriter.program.at(site).nextLine;
        const bool follows = m_rewriter.as<action::If>(below) && !m_rewriter.isGuarded(site) &&
                             m_rewriter.lineOf(below) == line + 1 &&
                             !m_rewriter.isJumpedTo(line + 1);
        return follows ? below : nowhere;
    }

    /// Whether what a test guards runs on to the one below, and changes nothing that either reads.
    bool runsOnUnnoticed(Site site, Site below) const
    {
        const VariableSet read = m_facts[site].footprint.reads | m_facts[below].footprint.reads;
        for (Site between = site + 1; between < below; ++between) {
            const bool staysHere = m_rewriter.as<action::Assign>(between) ||
                                   m_rewriter.as<action::Print>(between) ||
                                   m_rewriter.as<action::Input>(between);
            if (!staysHere || m_facts[between].footprint.writes.meets(read))
                return false;
        }
        return isGuard(m_rewriter.actionAt(site));
    }

    void shareTest(Site site, const action::If &test, Site again)
    {
        const std::size_t line = m_rewriter.lineOf(site);
        if (m_rewriter.as<action::If>(again)->condition != test.condition ||
            m_facts[site].footprint.takesInput || !runsOnUnnoticed(site, again))
            return;
        m_rewriter.offer(again,
                         {Message::tr("Join it to line %1").arg(m_lines[line].number),
                          Message::tr("That line makes the same test, and changes nothing that the "
                                      "test reads.")},
                         [&](ListingDraft &draft) {
                             draft.dropTest(again);
                             for (SharedStatement &moved :
                                  std::exchange(draft.lines[line + 1].statements, {}))
                                 draft.lines[line].statements.push_back(std::move(moved));
                         });
    }

    /// Whether just one of two tests holds, if they are made on the same values.
    bool areOpposite(const Comparison &first, const Comparison &second,
                     const KnownState &state) const
    {
        if (second == Comparison{first.left, negated(first.relation), first.right})
            return !effectsOf(first, state).takesInput;
        for (const bool outcome : {false, true}) {
            const std::optional<KnownState> then = assuming(first, outcome, state);
            if (!then || !effectsOf(second, *then).isHarmless() || assuming(second, outcome, *then))
                return false;
        }
        return true;
    }

    void useElse(Site site, const action::If &test, Site below)
    {
        const Comparison &second = m_rewriter.as<action::If>(below)->condition;
        const bool leaves =
            m_facts[below].predecessors == std::set{site} && (test.target || below > site + 1);
        if ((!leaves && !runsOnUnnoticed(site, below)) ||
            !assuming(second, false, m_rewriter.stateAt(below)) ||
            !areOpposite(test.condition, second, m_rewriter.stateAt(site)))
            return;
        const std::size_t line = m_rewriter.lineOf(site);
        const std::optional<std::size_t> beyond = m_rewriter.lineAfter(line + 1);
        const Message reason = leaves ? Message::tr("It is the opposite of the test in line %1, so "
                                                    "it is always true here.")
                                      : Message::tr("It is the opposite of the test in line %1, "
                                                    "which can skip this line more cheaply.");
        m_rewriter.offer(below,
                         {Message::tr("Leave out the test"), reason.arg(m_lines[line].number)},
                         [&](ListingDraft &draft) {
                             draft.dropTest(below);
                             if (!leaves) {
                                 draft.lines[line].statements.push_back(
                                     beyond ? newStatement(jumpTo(m_lines[*beyond].label))
                                            : newStatement(action::Simple{code::End}));
                             }
                         });
    }

    void jumpInsteadOfCalling(Site site)
    {
        const Site next = m_rewriter.program.at(site).next;
        if (!m_rewriter.isUsable(next) || !isKeyword(m_rewriter.actionAt(next), code::Return) ||
            m_facts.spareCalls() < 0)
            return;
        m_rewriter.offer(site,
                         {Message::tr("Write GOTO for GOSUB and RETURN"),
                          Message::tr("The subroutine's own RETURN then serves for both.")},
                         [&](ListingDraft &draft) {
                             draft.rewrite(
                                 site,
                                 action::Jump{false, {}, {*callTarget(m_rewriter.actionAt(site))}});
                             if (next == m_rewriter.nextInLine(site))
                                 draft.erase(next);
                         });
    }

    void shortenJump(Site site, const JumpTarget &target)
    {
        const Area area = m_rewriter.areaOf(site);
        if (target.isArea && isNumeral(target.value, area)) {
            const int first = m_rewriter.program.listing().area(area).front().id.number;
            m_rewriter.offer(site,
                             {Message::tr("Jump to line %1 instead").arg(first),
                              Message::tr("That is where this area starts.")},
                             [&](ListingDraft &draft) {
                                 draft.replaceJump(site, {newStatement(jumpTo(first))});
                             });
        }
        const std::optional<std::size_t> line = m_rewriter.lineMeant(site, &target);
        if (!line || m_rewriter.nextInLine(site) != nowhere || m_lines[*line].statements.empty())
            return;
        if (*line == m_rewriter.lineOf(site) + 1) {
            m_rewriter.offer(site,
                             {Message::tr("Leave out the jump"),
                              Message::tr("It leads to the next line, where the run goes anyway.")},
                             [site](ListingDraft &draft) { draft.replaceJump(site, {}); });
            return;
        }
        goStraightThere(site, *line);
        if (!m_rewriter.hasData(area))
            bypass(site, *line);
    }

    void goStraightThere(Site site, std::size_t target)
    {
        const DraftStatement &first = *m_lines[target].statements.front();
        if (first.isFaulty || !leavesForGood(first.action))
            return;
        m_rewriter.offer(
            site,
            {Message::tr("Write %1 in place of the jump").arg(m_rewriter.textOf(first.codes)),
             Message::tr("That is all that the jump leads to.")},
            [&](ListingDraft &draft) { draft.replaceJump(site, {newStatement(first.action)}); });
    }

    /// For a line that is only a GOTO.
    void bypass(Site site, std::size_t target)
    {
        const std::size_t line = m_rewriter.lineOf(site);
        const DraftLine &relay = m_lines[line];
        if (relay.statements.size() > 1 || !relay.isOpenEnded() || target == line ||
            m_rewriter.jumpsTo(line) == 0 || m_rewriter.layout.isPinned(relay))
            return;
        m_rewriter.offer(
            site,
            {Message::tr("Send its jumps straight to line %1").arg(m_lines[target].number),
             Message::tr("This line only passes them on.")},
            [&](ListingDraft &draft) {
                if (!m_rewriter.isFallenInto(line))
                    draft.erase(site);
                draft.retarget(relay.area, {{relay.label, m_lines[target].label}});
            });
    }

    ListingRewriter &m_rewriter;
    const ProgramFacts &m_facts;
    const std::vector<DraftLine> &m_lines;
};

} // namespace

void offerJumpTricks(ListingRewriter &rewriter)
{
    JumpTricks(rewriter).offerAll();
}

} // namespace karakuri::pb
