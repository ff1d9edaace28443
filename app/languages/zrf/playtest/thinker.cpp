#include "app/languages/zrf/playtest/thinker.h"

#include <QRandomGenerator>

#include <mutex>

namespace karakuri::zrf {

using namespace std::chrono_literals;

/// Where the searching thread leaves its latest thought.
struct Thinker::Notepad {
    std::mutex mutex;
    SearchResult thought;

    SearchResult read()
    {
        const std::lock_guard lock(mutex);
        return thought;
    }

    void write(const SearchResult &latest)
    {
        const std::lock_guard lock(mutex);
        thought = latest;
    }
};

Thinker::Thinker(QObject *parent) : QObject(parent)
{
    m_nextGlance.setInterval(100ms);
    connect(&m_nextGlance, &QTimer::timeout, this, &Thinker::glance);
}

void Thinker::ponder(const Game &game, const Budget &budget)
{
    cancel();
    m_question = {game, budget, situationOf(game, game.turn().chooser),
                  QRandomGenerator::global()->generate64()};
    m_notepad = std::make_shared<Notepad>();
    m_notepad->thought.choice = m_question->seed % game.legalMoves().size();
    if (m_studied != game.sharedRules()) {
        study(game.sharedRules());
    } else if (m_appraisal) {
        search();
    }
    emit busyChanged();
}

void Thinker::hurry()
{
    if (m_question)
        decide(m_notepad->read());
}

void Thinker::cancel()
{
    m_search.cancel();
    m_nextGlance.stop();
    if (std::exchange(m_question, std::nullopt))
        emit busyChanged();
}

const RulesAnalysis *Thinker::appraisalOf(const Rules &rules) const
{
    return m_studied.get() == &rules ? m_appraisal.get() : nullptr;
}

void Thinker::study(const std::shared_ptr<const Rules> &rules)
{
    m_studied = rules;
    m_appraisal.reset();
    m_study.start(
        [rules](const BackgroundJob::Flag &cancelled) {
            return std::make_shared<const RulesAnalysis>(analyseRules(rules, &cancelled));
        },
        [this](std::shared_ptr<const RulesAnalysis> appraisal) {
            m_appraisal = std::move(appraisal);
            if (m_question)
                search();
        });
}

void Thinker::search()
{
    m_nextGlance.start();
    m_search.start(
        [appraisal = m_appraisal, situation = m_question->situation, budget = m_question->budget,
         seed = m_question->seed, notepad = m_notepad](const BackgroundJob::Flag &cancelled) {
            return think(
                Strategy::Ai, *appraisal, situation, budget, seed,
                {&cancelled, [&](const SearchResult &thought) { notepad->write(thought); }});
        },
        [this](const SearchResult &thought) { decide(thought); });
}

void Thinker::glance()
{
    if (const SearchResult thought = m_notepad->read(); !thought.line.empty())
        emit mused(inWords(thought));
}

void Thinker::decide(const SearchResult &thought)
{
    const Musing musing = inWords(thought);
    cancel();
    emit mused(musing);
    emit decided(musing);
}

Musing Thinker::inWords(const SearchResult &thought) const
{
    const Question &question = *m_question;
    return {question.situation.player,
            question.game.notations()[thought.choice],
            thought.depth,
            thought.nodes,
            m_appraisal && !thought.line.empty() ? describeScore(*m_appraisal, thought) : Message(),
            writeLine(question.game.rules(), question.situation, thought, question.seed)};
}

} // namespace karakuri::zrf
