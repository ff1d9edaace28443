#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace karakuri {

/// A count of bytes into UTF-8 text, which is also how the editor counts.
using Offset = std::uint32_t;

/// An index into Sources. The file being compiled is 0 and its includes follow.
using FileIndex = std::uint32_t;

/// The bytes from begin up to, but not including, end.
struct SourceRange {
    Offset begin = 0;
    Offset end = 0;
    FileIndex file = 0;

    bool isEmpty() const { return begin == end; }
    bool contains(Offset offset) const { return begin <= offset && offset < end; }
    bool operator==(const SourceRange &) const = default;
};

/// From the start of one range to the end of another.
inline SourceRange spanning(SourceRange first, SourceRange last)
{
    return {first.begin, last.end, first.file};
}

/// Both count from 1, and columns count characters.
struct LineColumn {
    int line = 1;
    int column = 1;

    bool operator==(const LineColumn &) const = default;
};

/// UTF-8 text whose lines end in LF, CRLF or CR.
class SourceFile {
public:
    SourceFile(std::string path, std::string text);

    const std::string &path() const { return m_path; }
    const std::string &text() const { return m_text; }
    std::string_view text(SourceRange range) const;

    int lineCount() const { return static_cast<int>(m_lineStarts.size()); }
    int lineAt(Offset offset) const;
    LineColumn locate(Offset offset) const;
    /// Leaves out the line end. A line that the file lacks is empty, at its end.
    SourceRange rangeOfLine(int line, FileIndex file = 0) const;

private:
    std::string m_path;
    std::string m_text;
    std::vector<Offset> m_lineStarts;
};

using Sources = std::vector<SourceFile>;

/// Finds the file that `from` includes under `name`. One file always comes back with one path.
using IncludeLoader =
    std::function<std::optional<SourceFile>(const SourceFile &from, std::string_view name)>;

struct TextEdit {
    SourceRange range;
    std::string replacement;
};

/// The edits may come in any order, but must not overlap.
std::string applyEdits(std::string_view text, std::vector<TextEdit> edits);

} // namespace karakuri
