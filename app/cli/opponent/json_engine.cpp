#include "app/cli/opponent/engines.h"
#include "app/cli/opponent/search_options.h"
#include "app/cli/support/console.h"
#include "app/cli/support/loading.h"
#include "app/languages/zrf/outside/json_messages.h"
#include "runtimes/zrf/lab/match.h"
#include "runtimes/zrf/zrf_language.h"

#include <QJsonDocument>

#include <map>

namespace karakuri::cli {

namespace {

using SharedRules = std::shared_ptr<const zrf::Rules>;

Result<SharedRules> rulesWith(const QCommandLineParser &parser, const Settings &settings)
{
    const Result<CompiledFile, ExitStatus> loaded = compileOperand(parser, settings);
    if (!loaded)
        return Message::tr("The rules cannot be read again");
    for (const Diagnostic &diagnostic : loaded->compilation.diagnostics) {
        if (diagnostic.severity == Severity::Error)
            return diagnostic.message;
    }
    return zrf::rulesOf(loaded->compilation);
}

/// The greeting's variant and parameters, where the command line has not chosen others.
Result<SharedRules> rulesForGreeting(const QCommandLineParser &parser, const SharedRules &own,
                                     const QJsonObject &greeting)
{
    if (greeting["type"] != "hello" || greeting["version"] != zrf::playerProtocolVersion) {
        return Message::tr("The first message must have the type “hello” and the version %1")
            .arg(zrf::playerProtocolVersion);
    }
    Settings settings;
    const std::string variant = greeting["variant"].toString(toQString(own->title)).toStdString();
    if (variant != own->title)
        settings[setting::variant] = variant;
    Result<SharedRules> rules = settings.empty() ? own : rulesWith(parser, settings);
    if (!rules)
        return rules;

    bool isChanged = false;
    for (const zrf::Parameter &parameter : (*rules)->parameters) {
        const int value = greeting["parameters"][toQString(parameter.name)].toInt(parameter.value);
        if (value != parameter.value) {
            settings[setting::parameterPrefix + parameter.name] = std::to_string(value);
            isChanged = true;
        }
    }
    return isChanged ? rulesWith(parser, settings) : rules;
}

QJsonObject errorReply(const Message &reason)
{
    return {{"error", toQString(reason.english())}};
}

bool reply(const QJsonObject &answer)
{
    printJson(answer);
    return flushOutput();
}

class JsonEngine {
public:
    JsonEngine(const QCommandLineParser &parser, const SharedRules &rules,
               SharedEvaluation evaluation)
        : m_parser(parser), m_evaluation(std::move(evaluation)), m_reader(rules)
    {}

    QJsonObject answer(const QJsonObject &message)
    {
        if (message["type"] != "move")
            return errorReply(Message::tr("This is not a JSON object of the type “move”"));
        const Result<zrf::MoveRequest> request = m_reader.read(message, zrf::usualMatchBudget);
        if (!request)
            return errorReply(request.error());
        if (request->isNewGame)
            m_searchers.clear();

        const zrf::Situation &situation = request->question.situation;
        zrf::Searcher &searcher =
            m_searchers.try_emplace(situation.player, zrf::Strategy::Ai, m_evaluation)
                .first->second;
        const zrf::Budget budget = *budgetFrom(m_parser, request->budget);
        const std::uint64_t seed = request->seed + *countOption(m_parser, "seed", 0);
        const std::chrono::nanoseconds start = budget.now();
        const zrf::SearchResult result = searcher.think(situation, budget, seed);
        const std::chrono::duration<double, std::milli> spent = budget.now() - start;
        return {{"move", toQString(request->question.notations[result.choice])},
                {"score", result.score},
                {"depth", result.depth},
                {"nodes", qint64(result.nodes)},
                {"spent-ms", spent.count()}};
    }

private:
    const QCommandLineParser &m_parser;
    SharedEvaluation m_evaluation;
    zrf::RequestReader m_reader;
    std::map<zrf::Player, zrf::Searcher> m_searchers;
};

} // namespace

ExitStatus serveJson(const QCommandLineParser &parser, const zrf::Game &start,
                     const zrf::Weights &weights, const QByteArray &greeting)
{
    const Result<SharedRules> rules =
        rulesForGreeting(parser, start.sharedRules(), QJsonDocument::fromJson(greeting).object());
    if (!rules) {
        reply(errorReply(rules.error()));
        return failure(toQString(rules.error()));
    }
    JsonEngine engine(parser, *rules, evaluationFor(*rules, weights));
    bool isHeard = reply({{"ready", true}});
    for (QByteArray line; isHeard && !(line = readRequestLine()).isEmpty();)
        isHeard = reply(engine.answer(QJsonDocument::fromJson(line).object()));
    return ExitStatus::Success;
}

} // namespace karakuri::cli
