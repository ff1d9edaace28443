#include "runtimes/core/run/outputs.h"

#include "runtimes/core/run/gate.h"

namespace karakuri {

namespace {

constexpr std::size_t mostBytesKept = 8U << 20U;

std::size_t bytesOf(const Output &output)
{
    return sizeof output + output.text.size();
}

} // namespace

void Outputs::write(OutputKind kind, std::string_view text)
{
    if (m_count++ < countWithFuture())
        return;
    const Step step = m_gate.steps() == 0 ? 0 : m_gate.steps() - 1;
    m_kept.push_back({kind, std::string(text), step, m_gate.time()});
    m_bytes += bytesOf(m_kept.back());
}

void Outputs::rewind(std::uint64_t count)
{
    if (count < m_first || count > countWithFuture()) {
        m_kept.clear();
        m_bytes = 0;
        m_first = count;
    }
    m_count = count;
}

void Outputs::dropFuture()
{
    while (countWithFuture() > m_count) {
        m_bytes -= bytesOf(m_kept.back());
        m_kept.pop_back();
    }
}

void Outputs::trim()
{
    while (m_bytes > mostBytesKept && m_first + 1 < m_count) {
        m_bytes -= bytesOf(m_kept.front());
        m_kept.pop_front();
        ++m_first;
    }
}

} // namespace karakuri
