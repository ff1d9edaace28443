#pragma once

#include "runtimes/core/language/report.h"
#include "runtimes/zrf/evaluation/appraisal.h"
#include "runtimes/zrf/learning/learning.h"

/// Learning in words, for the window and the command line alike.
namespace karakuri::zrf {

/// Nothing, if there are games to learn from.
std::optional<Message> whyNotLearn(const Game &start, const RulesAnalysis &analysis);

Message describeProgress(const LearningProgress &progress);
/// How the trial went, and which weights are kept.
Message describeTrial(const Learnt &learnt);
Message describeFaultInLearning(const Message &fault);

/// The currency or the piece in which the worths are counted. Empty if there is none.
std::string unitOf(const Rules &rules, const Appraisal &appraisal);
/// A dash for royalty.
std::string worthText(const Appraisal::Row &row);
/// Empty for what is not on sale.
std::string priceText(const Appraisal::Row &row);

/// Each piece's price, and its worth to each contestant.
Section worthsSection(const Evaluation &evaluation);

} // namespace karakuri::zrf
