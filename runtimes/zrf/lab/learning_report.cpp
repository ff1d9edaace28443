#include "runtimes/zrf/lab/learning_report.h"

#include "runtimes/zrf/ai/number_text.h"

#include <cmath>

namespace karakuri::zrf {

std::optional<Message> whyNotLearn(const Game &start, const RulesAnalysis &analysis)
{
    if (start.fault())
        return start.fault()->message;
    if (!canLearn(analysis))
        return Message::tr("A puzzle has nothing to learn: the computer solves it by search alone");
    if (start.legalMoves().empty())
        return Message::tr("There is nothing to learn: the game has no first move");
    return std::nullopt;
}

Message describeProgress(const LearningProgress &progress)
{
    return progress.isOnTrial ? Message::tr("Trying the new weights against the old…")
                              : Message::tr("Learning… Games played: %1").arg(progress.games);
}

Message describeTrial(const Learnt &learnt)
{
    if (learnt.trialGames == 0)
        return Message::tr("The time was too short to try any new weights, so the old ones stay.");
    const Message verdict =
        learnt.isAdopted
            ? Message::tr("The new weights scored %1 in %2 games against the old, and are adopted.")
            : Message::tr("The new weights scored only %1 in %2 games, so the old ones stay.");
    return verdict.arg(decimal(100 * learnt.trialScore, 1) + '%').arg(learnt.trialGames);
}

Message describeFaultInLearning(const Message &fault)
{
    return Message::tr("The rules failed in a game that was played for learning. %1").arg(fault);
}

std::string unitOf(const Rules &rules, const Appraisal &appraisal)
{
    if (appraisal.unit == Appraisal::Unit::Coin) {
        const Counter &currency = rules.counters[*rules.currency];
        return currency.title.empty() ? currency.name : currency.title;
    }
    return appraisal.unitType == noType ? std::string() : rules.pieces[appraisal.unitType].name;
}

std::string worthText(const Appraisal::Row &row)
{
    // Adding 0 turns a negative zero into a plain one.
    return row.worth ? decimal(std::round(*row.worth * 10) / 10 + 0.0, 1) : "-";
}

std::string priceText(const Appraisal::Row &row)
{
    return row.price ? std::to_string(*row.price) : std::string();
}

Section worthsSection(const Evaluation &evaluation)
{
    const Rules &rules = evaluation.rules();
    const bool hasPrices = !rules.shop.empty();
    Section section{.title = Message::tr("What each piece is worth"),
                    .columns = {Message::tr("Piece")}};
    if (hasPrices)
        section.columns.push_back(Message::tr("Price"));
    for (const Player player : evaluation.analysis().contestants) {
        const Appraisal appraisal = appraise(evaluation, player);
        const Message side = rules.shownPlayer(player);
        const std::string unit = unitOf(rules, appraisal);
        section.columns.push_back(
            unit.empty() ? side : Message::tr("To %1, in %2").arg(side).arg(rules.shown(unit)));
        section.rows.resize(appraisal.rows.size());
        for (std::size_t index = 0; index < appraisal.rows.size(); ++index) {
            const Appraisal::Row &row = appraisal.rows[index];
            std::vector<Message> &cells = section.rows[index];
            if (cells.empty())
                cells.push_back(rules.shownType(row.type));
            if (cells.size() == 1 && hasPrices)
                cells.push_back(Message::verbatim(priceText(row)));
            cells.push_back(Message::verbatim(worthText(row)));
        }
    }
    return section;
}

} // namespace karakuri::zrf
