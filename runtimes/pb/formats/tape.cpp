#include "runtimes/pb/formats/tape.h"

#include "runtimes/core/language/text.h"
#include "runtimes/pb/syntax/writer.h"

namespace karakuri::pb {

namespace {

enum Type : Code {
    Memo = 0x90,
    LockedMemo = 0xA0,
    LockedAreas = 0xB0,
    LockedProgram = 0xC0,
    OneProgram = 0xD0,
    Variables = 0xE0,
    AllAreas = 0xF0,
};

enum Mark : Code { Start = 0x02, AreaEnd = 0xE0, Last = 0xF0, More = 0xF1, Padding = 0x00 };

constexpr Code noName = 0x0F;
constexpr std::size_t longestName = 8;
constexpr std::size_t headerSize = 11;
/// The sources disagree on whether 64 would do.
constexpr std::size_t longestBlock = 63;

Codes headerOf(const Listing &listing, Type type, std::string_view title)
{
    Codes name;
    for (const std::string &spelling : splitCharacters(upperCased(title))) {
        const std::optional<Codes> character = encode(spelling);
        if (character && name.size() < longestName)
            name += *character;
    }
    const auto first = static_cast<Code>(type | (name.empty() ? noName : name.size()));
    name.resize(longestName, Padding);
    const int firstLine = listing.lines.empty() ? 0 : listing.lines.front().id.number;
    return first + name + storedForm(firstLine, {}).substr(0, 2);
}

std::optional<int> readLineNumber(CodeView bytes)
{
    int number = 0;
    for (const int nibble : {bytes[1] >> 4, bytes[1] & 0xF, bytes[0] >> 4, bytes[0] & 0xF}) {
        if (nibble > 9)
            return std::nullopt;
        number = number * 10 + nibble;
    }
    return number > 0 ? std::optional(number) : std::nullopt;
}

class TapeReader {
public:
    explicit TapeReader(std::span<const TapeBlock> blocks) : m_blocks(blocks) {}

    Result<std::string> read()
    {
        const CodeView header = m_blocks.empty() ? CodeView() : m_blocks.front().bytes;
        if (header.size() < headerSize || header.front() < Memo)
            return Message::tr("No PB-100 recording was found in this sound");
        const int type = header.front() & 0xF0;
        if (type == Variables || type == Memo || type == LockedMemo)
            return Message::tr("This tape holds data, not a program");

        const auto nameLength = static_cast<std::size_t>(header.front() & 0x0F);
        if (nameLength > 0 && nameLength <= longestName)
            m_text = "# " + toUnicode(header.substr(1, nameLength)) + "\n";
        const bool isLocked = type == LockedAreas || type == LockedProgram;
        int second = m_blocks.front().endSecond;
        for (std::size_t next = isLocked ? 2 : 1; next < m_blocks.size(); ++next) {
            second = m_blocks[next].endSecond;
            const std::optional<Code> mark = readBlock(m_blocks[next].bytes);
            if (mark == Last && next + 2 < m_blocks.size())
                return Message::tr("A second recording follows %1 seconds in. Cut the sound there")
                    .arg(second + 1);
            if (mark == Last)
                return m_text;
            if (!mark)
                break;
        }
        return Message::tr("The recording is damaged or cut off %1 seconds in").arg(second);
    }

private:
    /// The mark that ends it, unless it is damaged.
    std::optional<Code> readBlock(CodeView bytes)
    {
        if (!bytes.starts_with(Start))
            return std::nullopt;
        for (bytes.remove_prefix(1); !bytes.empty();) {
            if (bytes.front() == Last || bytes.front() == More)
                return bytes.front();
            const std::size_t end = bytes.front() == AreaEnd ? 0 : bytes.find(code::EndOfLine, 2);
            if (end == CodeView::npos || (end > 0 && !readLine(bytes.substr(0, end))))
                return std::nullopt;
            if (end == 0)
                m_area = Area(m_area + 1);
            bytes.remove_prefix(end + 1);
        }
        return std::nullopt;
    }

    bool readLine(CodeView bytes)
    {
        const std::optional<int> number = readLineNumber(bytes);
        if (!number || m_area >= areaCount || LineId{m_area, *number} <= m_latest ||
            bytes.substr(2).size() > mostStepsInLine)
            return false;
        if (m_latest.number == 0 || m_latest.area != m_area)
            m_text += "[" + areaName(m_area) + "]\n";
        m_latest = {m_area, *number};
        m_text += writeLine(*number, bytes.substr(2), Notation::Unicode, Version::Two) + "\n";
        return true;
    }

    std::span<const TapeBlock> m_blocks;
    std::string m_text;
    Area m_area{};
    LineId m_latest;
};

} // namespace

std::vector<Codes> toTapeBlocks(const Listing &listing, std::string_view name)
{
    const bool isOneProgram = listing.area(Area{0}).size() == listing.lines.size();
    std::vector<Codes> blocks{headerOf(listing, isOneProgram ? OneProgram : AllAreas, name),
                              {Start}};
    for (const Area area : IdRange<Area>(isOneProgram ? 1 : areaCount)) {
        for (const ProgramLine &line : listing.area(area)) {
            const Codes stored = storedForm(line.id.number, line.codes());
            const std::size_t held = blocks.back().size() - 1;
            if (isOneProgram && held > 0 && held + stored.size() > longestBlock) {
                blocks.back() += More;
                blocks.push_back({Start});
            }
            blocks.back() += stored;
        }
        if (!isOneProgram)
            blocks.back() += AreaEnd;
    }
    blocks.back() += {Last, Padding};
    return blocks;
}

Result<std::string> fromTapeBlocks(std::span<const TapeBlock> blocks)
{
    return TapeReader(blocks).read();
}

} // namespace karakuri::pb
