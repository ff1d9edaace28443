#include "runtimes/pb/golf/comparison.h"

#include <algorithm>

namespace karakuri::pb {

namespace {

/// Beyond this many pairs, lines are matched by number alone.
constexpr std::size_t mostPairsWeighed = 1'000'000;

/// 0 for lines that are better shown as one removed and one added.
int similarity(const ProgramLine &a, const ProgramLine &b)
{
    const auto same = [](const Lexeme &x, const Lexeme &y) { return x.code == y.code; };
    const auto front =
        std::mismatch(a.body.begin(), a.body.end(), b.body.begin(), b.body.end(), same).first -
        a.body.begin();
    const auto back = std::mismatch(a.body.rbegin(), a.body.rend() - front, b.body.rbegin(),
                                    b.body.rend() - front, same)
                          .first -
                      a.body.rbegin();
    const auto percent =
        static_cast<int>(100 * (front + back) / std::max(std::ssize(a.body), std::ssize(b.body)));
    constexpr int leastPercent = 50;
    return (percent >= leastPercent ? percent : 0) + (a.id == b.id ? 1 : 0);
}

void add(std::vector<LineChange> &changes, const ProgramLine *before, const ProgramLine *after)
{
    if (!before || !after || before->id != after->id || before->codes() != after->codes())
        changes.push_back({before, after});
}

void pairByNumber(std::span<const ProgramLine> before, std::span<const ProgramLine> after,
                  std::vector<LineChange> &changes)
{
    std::map<LineId, LineChange> pairs;
    for (const ProgramLine &line : before)
        pairs[line.id].before = &line;
    for (const ProgramLine &line : after)
        pairs[line.id].after = &line;
    for (const auto &[id, pair] : pairs)
        add(changes, pair.before, pair.after);
}

/// Keeps the order, and makes the pairs as alike as can be.
void pairBySimilarity(std::span<const ProgramLine> before, std::span<const ProgramLine> after,
                      std::vector<LineChange> &changes)
{
    std::vector best(before.size() + 1, std::vector<int>(after.size() + 1));
    for (std::size_t i = before.size(); i-- > 0;) {
        for (std::size_t j = after.size(); j-- > 0;) {
            best[i][j] = std::max({best[i + 1][j], best[i][j + 1],
                                   best[i + 1][j + 1] + similarity(before[i], after[j])});
        }
    }
    for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
        const int gain =
            i < before.size() && j < after.size() ? similarity(before[i], after[j]) : 0;
        if (gain > 0 && best[i][j] == best[i + 1][j + 1] + gain)
            add(changes, &before[i++], &after[j++]);
        else if (i < before.size() && best[i][j] == best[i + 1][j])
            add(changes, &before[i++], nullptr);
        else
            add(changes, nullptr, &after[j++]);
    }
}

} // namespace

std::vector<LineChange> compare(const Listing &before, const Listing &after)
{
    std::vector<LineChange> changes;
    for (const Area area : allAreas) {
        const bool isHuge = before.area(area).size() * after.area(area).size() > mostPairsWeighed;
        (isHuge ? pairByNumber : pairBySimilarity)(before.area(area), after.area(area), changes);
    }
    return changes;
}

} // namespace karakuri::pb
