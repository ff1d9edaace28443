#include "runtimes/core/run/input_feed.h"

#include "runtimes/core/language/text.h"

#include <algorithm>

namespace karakuri {

void InputFeed::holdKey(std::string key)
{
    m_keys = {std::move(key)};
}

void InputFeed::scriptKeys(std::string_view keys, bool followSteps)
{
    m_keys = splitCharacters(keys);
    std::ranges::replace(m_keys, std::string("_"), std::string());
    if (m_keys.empty())
        m_keys.emplace_back();
    m_keysRead = 0;
    m_keysFollowSteps = followSteps;
}

void InputFeed::chooseRandom(std::vector<std::string> values, bool repeat)
{
    m_chosen = std::move(values);
    m_chosenRead = 0;
    m_chosenRepeat = repeat && !m_chosen.empty();
}

void InputFeed::queue(InputKind kind, std::string text)
{
    queued(kind).push_back(std::move(text));
}

bool InputFeed::has(InputKind kind)
{
    if (m_reader && queued(kind).empty()) {
        if (kind == InputKind::Proceed)
            queue(kind, "");
        else if (std::optional<std::string> line = m_isClosed ? std::nullopt : m_reader())
            queue(kind, std::move(*line));
        else
            m_isClosed = true;
    }
    return !queued(kind).empty();
}

std::string_view InputFeed::take(InputKind kind, Step step)
{
    if (kind == InputKind::Key) {
        const std::size_t index = m_keysFollowSteps ? step - 1 : m_keysRead++;
        return m_keys[std::min(index, m_keys.size() - 1)];
    }
    if (kind == InputKind::Random)
        return takeRandom();
    m_taken = std::move(queued(kind).front());
    queued(kind).pop_front();
    return m_taken;
}

std::string_view InputFeed::takeRandom()
{
    if (m_chosenRepeat || m_chosenRead < m_chosen.size())
        return m_chosen[m_chosenRead++ % m_chosen.size()];

    // The standard's distributions differ between libraries, and a seed must mean one thing.
    constexpr std::uint64_t tenDigits = 10'000'000'000;
    m_taken = std::to_string(tenDigits + 1 + m_generator() % (tenDigits - 1));
    return m_taken.replace(0, 1, "0.");
}

std::deque<std::string> &InputFeed::queued(InputKind kind)
{
    return m_queued[static_cast<std::size_t>(kind)];
}

bool isRandomValue(std::string_view text)
{
    if (text == "0")
        return true;
    if (text.starts_with('0'))
        text.remove_prefix(1);
    return text.size() > 1 && text[0] == '.' &&
           text.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

} // namespace karakuri
