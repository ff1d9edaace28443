#include "runtimes/pb/golf/comparison.h"

#include <algorithm>

namespace karakuri::pb {

namespace {

/// Beyond this many pairs, lines are matched by number alone.
constexpr std::size_t mostPairsWeighed = 1'000'000;

/// From 0, for lines that are better shown as one removed and one added.
int likeness(const Line &a, const Line &b)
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

void add(std::vector<Change> &changes, const Line *before, const Line *after)
{
    if (!before || !after || before->id != after->id || before->codes() != after->codes())
        changes.push_back({before, after});
}

void pairByNumber(std::span<const Line> before, std::span<const Line> after,
                  std::vector<Change> &changes)
{
    std::map<LineId, Change> pairs;
    for (const Line &line : before)
        pairs[line.id].before = &line;
    for (const Line &line : after)
        pairs[line.id].after = &line;
    for (const auto &[id, pair] : pairs)
        add(changes, pair.before, pair.after);
}

/// Keeps the order, and makes the pairs as alike as can be.
void pairByLikeness(std::span<const Line> before, std::span<const Line> after,
                    std::vector<Change> &changes)
{
    std::vector best(before.size() + 1, std::vector<int>(after.size() + 1));
    for (std::size_t i = before.size(); i-- > 0;) {
        for (std::size_t j = after.size(); j-- > 0;) {
            best[i][j] = std::max({best[i + 1][j], best[i][j + 1],
                                   best[i + 1][j + 1] + likeness(before[i], after[j])});
        }
    }
    for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
        const int gain = i < before.size() && j < after.size() ? likeness(before[i], after[j]) : 0;
        if (gain > 0 && best[i][j] == best[i + 1][j + 1] + gain)
            add(changes, &before[i++], &after[j++]);
        else if (i < before.size() && best[i][j] == best[i + 1][j])
            add(changes, &before[i++], nullptr);
        else
            add(changes, nullptr, &after[j++]);
    }
}

} // namespace

std::vector<Change> compare(const Listing &before, const Listing &after)
{
    std::vector<Change> changes;
    for (int area = 0; area < areaCount; ++area) {
        const bool isHuge = before.area(area).size() * after.area(area).size() > mostPairsWeighed;
        (isHuge ? pairByNumber : pairByLikeness)(before.area(area), after.area(area), changes);
    }
    return changes;
}

} // namespace karakuri::pb
