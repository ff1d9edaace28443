#include "runtimes/pb/savings/listing_rewriter.h"

#include "runtimes/pb/draft/draft_edits.h"
#include "runtimes/pb/draft/trees.h"

#include <algorithm>

namespace karakuri::pb {

namespace {

/// Every offer copies the draft, so this bounds the time that a huge listing takes. One that fits
/// a real machine stays far below it.
constexpr std::size_t mostLinesCopied = 400'000;

} // namespace

ListingRewriter::ListingRewriter(const PbProgram &golfed, const std::atomic<bool> *cancelled,
                                 Answers answers)
    : program(golfed), facts(golfed, cancelled, answers), original(golfed), layout(golfed, facts),
      style(golfed.source(), golfed.listing()), m_cancelled(cancelled), m_steps(original.steps())
{
    for (std::size_t line = 0; line < original.lines.size(); ++line) {
        for (const SharedStatement &statement : original.lines[line].statements) {
            m_lineOf.push_back(line);
            m_everRead |= facts[statement->origin].footprint.reads;
            if (isUsable(statement->origin))
                m_sites.push_back(statement->origin);
            if (std::holds_alternative<action::Data>(statement->action))
                m_hasData.set(original.lines[line].area);
        }
    }
    for (const Area area : allAreas)
        m_jumps[area] = countJumps(original, area);
}

void ListingRewriter::startGuessing(std::map<Site, KnownState> guesses)
{
    m_tier = Tier::Tested;
    m_guesses = std::move(guesses);
}

const KnownState &ListingRewriter::stateAt(Site site) const
{
    const auto guess = m_guesses.find(site);
    return guess == m_guesses.end() ? facts[site].state.value() : guess->second;
}

bool ListingRewriter::isUsable(Site site) const
{
    return site != nowhere && facts[site].state && !program.at(site).statement.fault;
}

const SharedStatement &ListingRewriter::sharedAt(Site site) const
{
    return original.lines[lineOf(site)].statements[program.at(site).ordinal - 1];
}

Site ListingRewriter::nextInLine(Site site) const
{
    const Instruction &here = program.at(site);
    return here.next == here.nextLine ? nowhere : here.next;
}

Site ListingRewriter::nextInRun(Site site) const
{
    const Site next = program.at(site).next;
    const std::size_t line = lineOf(site);
    if (next == nowhere || lineOf(next) == line)
        return next;
    const bool couldJoin =
        lineOf(next) == line + 1 && original.lines[line].isOpenEnded() && !isJumpedTo(line + 1);
    return couldJoin ? next : nowhere;
}

bool ListingRewriter::isGuarded(Site site) const
{
    const DraftStatements &line = original.lines[lineOf(site)].statements;
    return std::any_of(line.begin(), line.begin() + program.at(site).ordinal - 1,
                       [](const SharedStatement &each) { return each->governsLine(); });
}

std::optional<std::size_t> ListingRewriter::lineMeant(Site site, const JumpTarget *target) const
{
    const Listing &listing = program.listing();
    const std::optional<int> number = lineNamed(target);
    const ProgramLine *line = number ? listing.find({areaOf(site), *number}) : nullptr;
    if (!line)
        return std::nullopt;
    return static_cast<std::size_t>(line - listing.lines.data());
}

std::optional<std::size_t> ListingRewriter::lineAfter(std::size_t line) const
{
    const std::vector<DraftLine> &lines = original.lines;
    const bool isLast = line + 1 == lines.size() || lines[line + 1].area != lines[line].area;
    return isLast ? std::nullopt : std::optional(line + 1);
}

int ListingRewriter::jumpsTo(std::size_t line) const
{
    const std::map<int, int> &jumps = m_jumps[original.lines[line].area];
    const auto found = jumps.find(original.lines[line].label);
    return found == jumps.end() ? 0 : found->second;
}

bool ListingRewriter::isFallenInto(std::size_t line) const
{
    return line == 0 || !lineAfter(line - 1) || original.lines[line - 1].mayFallThrough();
}

bool ListingRewriter::isJumpedTo(std::size_t line) const
{
    return jumpsTo(line) > 0 || layout.isPinned(original.lines[line]);
}

std::size_t ListingRewriter::endOfBlock(std::size_t line) const
{
    while (original.lines[line].mayFallThrough() && lineAfter(line))
        ++line;
    return line;
}

bool ListingRewriter::hasMistakes() const
{
    for (Site site = 0; site < program.instructions().size(); ++site) {
        const Instruction &here = program.at(site);
        const Action &action = here.statement.action;
        const bool isDeadEnd = facts[site].state && facts[site].successors.empty() &&
                               here.next != nowhere && !isKeyword(action, code::End) &&
                               !isKeyword(action, code::Return);
        const auto leadsNowhere = [&](int label) {
            return !program.listing().find({here.line.area, label});
        };
        if (here.statement.fault || isDeadEnd ||
            std::ranges::any_of(statementAt(site).targets, leadsNowhere))
            return true;
    }
    return false;
}

std::optional<CellIndex> ListingRewriter::spareCell(const std::vector<Site> &sites,
                                                    const VariableSet &avoided) const
{
    VariableSet taken = avoided | facts.keptBetweenRuns();
    for (const Site site : sites)
        taken |= facts[site].footprint.reads | facts[site].footprint.writes | facts[site].liveAfter;
    // One that nothing else reads is clearest.
    for (const VariableSet &excluded : {taken | m_everRead, taken}) {
        for (CellIndex cell = 0; cell < letterCount; ++cell) {
            if (!excluded.has(cell))
                return cell;
        }
    }
    return std::nullopt;
}

std::string ListingRewriter::textOf(CodeView codes) const
{
    std::string text = style.write(codes);
    return text.find('\\') == std::string::npos
               ? text
               : writeBody(codes, Notation::Unicode, program.listing().version);
}

bool ListingRewriter::offer(Site site, const Trick &trick, const Change &change)
{
    if (isDone())
        return false;
    ListingDraft draft = original;
    change(draft);
    for (DraftLine &line : draft.lines) {
        if (!tidy(line))
            return false;
    }
    const Instruction &here = program.at(site);
    if (keep(here.line, here.statement.range, trick, layout.settled(draft)))
        return true;
    // It may pay only once lines are joined. Where they could be joined anyway, that is a saving
    // of its own, which this one must not claim.
    return isTight(here.line.area) &&
           keep(here.line, here.statement.range, trick, layout.tightest(draft, here.line.area));
}

bool ListingRewriter::offerSettled(std::size_t line, const Trick &trick,
                                   const std::optional<ListingDraft> &draft)
{
    const ProgramLine &shown = program.listing().lines[line];
    return keep(shown.id, shown.numberRange, trick, draft);
}

bool ListingRewriter::isDone() const
{
    return m_linesCopied > mostLinesCopied || (m_cancelled && *m_cancelled);
}

/// Finishes what a change has left: an IF that guards nothing, or only a GOTO.
bool ListingRewriter::tidy(DraftLine &line) const
{
    DraftStatements &statements = line.statements;
    const auto guards = [](const SharedStatement &each) {
        return !each->isFaulty && isGuard(each->action);
    };
    while (!statements.empty() && guards(statements.back())) {
        const Site origin = statements.back()->origin;
        if (statements.back()->isAsWritten && nextInLine(origin) == nowhere)
            break;
        if (!facts[origin].footprint.isHarmless())
            return false;
        statements.pop_back();
    }
    if (statements.size() < 2)
        return true;

    const DraftStatement &jump = *statements.back();
    SharedStatement &test = statements[statements.size() - 2];
    if (guards(test) && !(test->isAsWritten && jump.isAsWritten) && gotoTarget(jump.action) &&
        leavesForGood(jump.action)) {
        SharedStatement fused =
            rewritten(*test, action::If{std::get<action::If>(test->action).condition,
                                        *gotoTarget(jump.action)});
        if (fused->codes.size() < test->codes.size() + jump.codes.size()) {
            test = std::move(fused);
            statements.pop_back();
        }
    }
    return true;
}

bool ListingRewriter::isTight(Area area)
{
    if (!m_isTight.contains(area)) {
        const std::optional<ListingDraft> tightest = layout.tightest(original, area);
        m_isTight[area] = !tightest || tightest->steps() >= m_steps;
    }
    return m_isTight[area];
}

bool ListingRewriter::keep(LineId line, SourceRange range, const Trick &trick,
                           const std::optional<ListingDraft> &draft)
{
    m_linesCopied += original.lines.size();
    if (!draft || draft->steps() >= m_steps)
        return false;
    const int claimed = m_steps - draft->steps();
    const auto isAsGood = [&](const Saving &saving) {
        return saving.tier == Tier::Safe && saving.range == range && saving.amount >= claimed;
    };
    if (isGuessing() && std::ranges::any_of(m_savings, isAsGood))
        return false;
    std::optional<DraftEdits> written = editsFor(*draft, original, program, style);
    if (!written || written->saving <= 0)
        return false;
    m_savings.push_back({m_tier, written->saving, range, line.name(), trick.title, trick.reason,
                         std::move(written->edits)});
    return true;
}

} // namespace karakuri::pb
