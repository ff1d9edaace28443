#include "runtimes/core/run/recording.h"

#include "runtimes/core/language/text.h"
#include "runtimes/core/run/input_feed.h"

#include <algorithm>

namespace karakuri {

namespace {

constexpr std::string_view signature = "karakuri-recording";
constexpr std::uint64_t version = 1;
constexpr std::array<std::string_view, inputKindCount> inputWords{"key", "random", "line", "move",
                                                                  "proceed"};
constexpr std::array<std::string_view, 4> endingWords{"stopped", "waiting", "finished", "failed"};

std::string quotedField(std::string_view text)
{
    std::string result = " \"";
    for (const char c : text) {
        if (c == '"' || c == '\\' || c == '\n' || c == '\r')
            result += '\\';
        result += c == '\n' ? 'n' : c == '\r' ? 'r' : c;
    }
    return result + '"';
}

std::string number(std::uint64_t value)
{
    return ' ' + std::to_string(value);
}

template <std::size_t Count>
std::optional<std::size_t> indexOf(const std::array<std::string_view, Count> &words,
                                   std::string_view word)
{
    const auto found = std::ranges::find(words, word);
    return found == words.end() ? std::nullopt : std::optional<std::size_t>(found - words.begin());
}

/// Takes the fields of one line in turn, and remembers whether any was malformed.
class Fields {
public:
    explicit Fields(std::string_view line) : m_rest(trimmed(line)) {}

    std::string_view word()
    {
        const std::string_view word = m_rest.substr(0, m_rest.find_first_of(" \t"));
        m_rest = trimmed(m_rest.substr(word.size()));
        return word;
    }

    std::uint64_t number()
    {
        const std::int64_t value = parseInteger(word()).value_or(-1);
        require(value >= 0);
        return static_cast<std::uint64_t>(value);
    }

    std::string text()
    {
        std::string text;
        std::size_t at = 1;
        for (; at < m_rest.size() && m_rest[at] != '"'; ++at) {
            const bool isEscape = m_rest[at] == '\\' && at + 1 < m_rest.size();
            const char c = m_rest[isEscape ? ++at : at];
            text += isEscape && c == 'n' ? '\n' : isEscape && c == 'r' ? '\r' : c;
        }
        require(m_rest.starts_with('"') && at < m_rest.size());
        m_rest = trimmed(m_rest.substr(std::min(at + 1, m_rest.size())));
        return text;
    }

    void require(bool condition) { m_isValid = m_isValid && condition; }
    bool isAtEnd() const { return m_rest.empty(); }
    bool wereAllValid() const { return m_isValid && isAtEnd(); }

private:
    std::string_view m_rest;
    bool m_isValid = true;
};

void readInput(InputKind kind, Fields &fields, Recording &recording)
{
    constexpr std::uint64_t mostRepeats = 1ULL << 48U;
    InputRun run{fields.text()};
    if (!fields.isAtEnd())
        run.count = fields.number();
    fields.require(run.count > 0 && run.count < mostRepeats);
    fields.require(kind != InputKind::Random || isRandomValue(run.value));
    recording.runsOf(kind).push_back(std::move(run));
}

void readIntervention(Intervention::Kind kind, Fields &fields, Recording &recording)
{
    RecordedIntervention &entry = recording.interventions.emplace_back();
    entry.step = fields.number();
    entry.answers = fields.number();
    entry.what.kind = kind;
    entry.what.frame = fields.number();
    if (kind == Intervention::Kind::Assign)
        entry.what.name = fields.text();
    entry.what.text = fields.text();
}

bool readEntry(Fields fields, Recording &recording)
{
    const std::string_view word = fields.word();
    if (const auto kind = indexOf(inputWords, word)) {
        readInput(static_cast<InputKind>(*kind), fields, recording);
    } else if (const auto ending = indexOf(endingWords, word)) {
        recording.ending = static_cast<Recording::Ending>(*ending);
        recording.steps = fields.number();
    } else if (word == "text" || word == "sound") {
        const OutputKind kind = word == "text" ? OutputKind::Text : OutputKind::Sound;
        recording.outputs.push_back({kind, fields.text()});
    } else if (word == "assign") {
        readIntervention(Intervention::Kind::Assign, fields, recording);
    } else if (word == "command") {
        readIntervention(Intervention::Kind::Command, fields, recording);
    } else if (word == "language") {
        recording.language = fields.word();
    } else if (word == "setting") {
        const std::string key = fields.text();
        recording.settings[key] = fields.text();
    } else {
        return word.empty() || word.starts_with('#');
    }
    return fields.wereAllValid();
}

} // namespace

std::string writeRecording(const Recording &recording)
{
    std::string text = std::string(signature) + number(version) + '\n';
    text += "language " + recording.language + '\n';
    for (const auto &[key, value] : recording.settings)
        text += "setting" + quotedField(key) + quotedField(value) + '\n';

    text += '\n';
    for (std::size_t kind = 0; kind < inputKindCount; ++kind) {
        for (const InputRun &run : recording.inputs[kind]) {
            text += inputWords[kind];
            text += quotedField(run.value) + (run.count > 1 ? number(run.count) : "") + '\n';
        }
    }
    for (const auto &[what, step, answers] : recording.interventions) {
        const bool assigns = what.kind == Intervention::Kind::Assign;
        text += (assigns ? "assign" : "command") + number(step) + number(answers);
        text += number(what.frame) + (assigns ? quotedField(what.name) : "") +
                quotedField(what.text) + '\n';
    }

    text += '\n';
    for (const RecordedOutput &output : recording.outputs)
        text +=
            (output.kind == OutputKind::Text ? "text" : "sound") + quotedField(output.text) + '\n';
    text += endingWords[static_cast<std::size_t>(recording.ending)];
    return text + number(recording.steps) + '\n';
}

Result<Recording, Diagnostic> readRecording(const SourceFile &file)
{
    const auto fieldsOf = [&](int line) { return Fields(file.text(file.rangeOfLine(line))); };
    const auto fault = [&](int line, const Message &message) {
        return Diagnostic::error(file.rangeOfLine(line), message);
    };

    Fields heading = fieldsOf(1);
    if (heading.word() != signature)
        return fault(
            1, Message::tr("This is not a recording: it should start with %1").arg(signature));
    if (heading.number() != version)
        return fault(1, Message::tr("This recording needs a newer version of Karakuri"));

    Recording recording;
    bool hasEnding = false;
    for (int line = 2; line <= file.lineCount(); ++line) {
        if (!readEntry(fieldsOf(line), recording))
            return fault(line, Message::tr("This line of the recording is malformed"));
        hasEnding = hasEnding || indexOf(endingWords, fieldsOf(line).word());
    }
    if (!hasEnding)
        return fault(file.lineCount(), Message::tr("The recording is cut short: it has no ending"));
    return recording;
}

} // namespace karakuri
