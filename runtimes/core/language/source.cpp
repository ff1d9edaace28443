#include "runtimes/core/language/source.h"

#include "runtimes/core/language/text.h"

#include <algorithm>
#include <cassert>

namespace karakuri {

SourceFile::SourceFile(std::string path, std::string text)
    : m_path(std::move(path)), m_text(std::move(text)), m_lineStarts{0}
{
    for (Offset at = 0; at < m_text.size(); ++at) {
        const bool loneReturn = m_text[at] == '\r' && m_text[at + 1] != '\n';
        if (m_text[at] == '\n' || loneReturn)
            m_lineStarts.push_back(at + 1);
    }
}

std::string_view SourceFile::text(SourceRange range) const
{
    assert(range.begin <= range.end);
    const std::size_t begin = std::min<std::size_t>(range.begin, m_text.size());
    return std::string_view(m_text).substr(begin, range.end - range.begin);
}

int SourceFile::lineAt(Offset offset) const
{
    const auto next = std::upper_bound(m_lineStarts.begin(), m_lineStarts.end(), offset);
    return static_cast<int>(next - m_lineStarts.begin());
}

LineColumn SourceFile::locate(Offset offset) const
{
    const int line = lineAt(offset);
    const std::string_view before = text({m_lineStarts[line - 1], offset});
    return {line, static_cast<int>(countCharacters(before)) + 1};
}

SourceRange SourceFile::rangeOfLine(int line, FileIndex file) const
{
    const auto size = static_cast<Offset>(m_text.size());
    if (line < 1 || line > lineCount())
        return {size, size, file};
    const Offset begin = m_lineStarts[line - 1];
    Offset end = line < lineCount() ? m_lineStarts[line] : size;
    while (end > begin && (m_text[end - 1] == '\n' || m_text[end - 1] == '\r'))
        --end;
    return {begin, end, file};
}

std::string applyEdits(std::string_view text, std::vector<TextEdit> edits)
{
    std::ranges::stable_sort(edits, {}, [](const TextEdit &each) { return each.range.begin; });
    std::string result;
    Offset copied = 0;
    for (const TextEdit &edit : edits) {
        assert(copied <= edit.range.begin && edit.range.begin <= edit.range.end &&
               edit.range.end <= text.size());
        result += text.substr(copied, edit.range.begin - copied);
        result += edit.replacement;
        copied = edit.range.end;
    }
    return result += text.substr(copied);
}

} // namespace karakuri
