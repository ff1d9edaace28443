#include "runtimes/gmc4/syntax/music_macros.h"

#include "runtimes/core/language/text.h"

#include <algorithm>

namespace karakuri::gmc4 {

/// A letter with all that follows it, such as `c+8.`.
struct MusicMacros::Command {
    char32_t letter = 0;
    int sharps = 0;
    std::optional<int> number;
    int dots = 0;
    SourceRange range;

    bool extend(char32_t character)
    {
        constexpr int largestNumber = 9999;
        if (character >= U'0' && character <= U'9')
            number = std::min(number.value_or(0) * 10 + static_cast<int>(character - U'0'),
                              largestNumber);
        else if (character == U'+' || character == U'#')
            ++sharps;
        else if (character == U'-')
            --sharps;
        else if (character == U'.')
            ++dots;
        else
            return false;
        return true;
    }

    bool isNote() const { return (letter >= U'a' && letter <= U'g') || letter == U'r'; }

    /// Zero for a length that does not divide a whole note.
    int sixtyFourths(int usual) const
    {
        if (number && (*number == 0 || 64 % *number != 0))
            return 0;
        int total = number ? 64 / *number : usual;
        for (int dot = 0, part = total / 2; dot < dots; ++dot, part /= 2)
            total += part;
        return total;
    }
};

namespace {

/// The kit's code for a key of the piano, if it has that key.
std::optional<Nibble> pitchOf(char32_t letter, int sharps, int octave)
{
    constexpr std::array semitonesAboveC = {9, 11, 0, 2, 4, 5, 7};
    constexpr int lowestKey = 3 * 12 + 9;
    constexpr std::array whiteKeys = {0, 2, 3, 5, 7, 8, 10, 12, 14, 15, 17, 19, 20, 22};
    const int key = octave * 12 + semitonesAboveC[letter - U'a'] + sharps - lowestKey;
    const auto found = std::ranges::find(whiteKeys, key);
    if (found == whiteKeys.end())
        return std::nullopt;
    return Nibble(found - whiteKeys.begin() + 1);
}

} // namespace

std::vector<MusicMacros::Note> MusicMacros::read(const Lexeme &music, Assembly &assembly)
{
    std::vector<Command> commands;
    const std::string_view text = music.text;
    for (Offset at = 0; at < text.size();) {
        const DecodedCharacter decoded = firstCharacter(text.substr(at));
        const SourceRange range{music.range.begin + at, music.range.begin + at + decoded.length};
        at += decoded.length;
        char32_t character = asciiLookalike(decoded.code);
        if (character >= U'A' && character <= U'Z')
            character += U'a' - U'A';
        if (!commands.empty() && commands.back().extend(character))
            commands.back().range.end = range.end;
        else if (character != U' ' && character != U'\t')
            commands.push_back({.letter = character, .range = range});
    }

    std::vector<Note> notes;
    for (const Command &command : commands) {
        if (command.isNote())
            notes.push_back(noteOf(command, assembly));
        else
            set(command, assembly);
    }
    return notes;
}

void MusicMacros::set(const Command &command, Assembly &assembly)
{
    if (command.letter == U'>' && !command.number)
        ++m_octave;
    else if (command.letter == U'<' && !command.number)
        --m_octave;
    else if (command.letter == U'o' && command.number)
        m_octave = *command.number;
    else if (command.letter == U'l' && command.number)
        m_sixtyFourths = command.sixtyFourths(0);
    else if (command.letter == U't' && command.number)
        m_quartersAMinute = *command.number;
    else
        assembly.error(
            command.range,
            Message::tr("A tune is made of a to g, r, < and >, and of l, o and t with a number"));
}

MusicMacros::Note MusicMacros::noteOf(const Command &command, Assembly &assembly) const
{
    Note note{.range = command.range};
    note.tempo = Nibble(std::clamp((175 - m_quartersAMinute) * 15 / 145, 0, 15));

    const int sixtyFourths = command.sixtyFourths(m_sixtyFourths);
    const int sixteenths = std::clamp(sixtyFourths / 4, 1, 16);
    note.length = Nibble(sixteenths - 1);
    if (sixteenths * 4 != sixtyFourths) {
        assembly.warn(command.range,
                      Message::tr("A note lasts 1 to 16 whole sixteenths, so this one is given %1")
                          .arg(sixteenths));
    }

    if (command.letter == U'r')
        return note;
    const std::optional<Nibble> pitch = pitchOf(command.letter, command.sharps, m_octave);
    note.pitch = pitch.value_or(Nibble{});
    if (!pitch) {
        assembly.warn(
            command.range,
            Message::tr("This becomes a rest: the kit has only the white keys from o3 a to o5 g"));
    }
    return note;
}

} // namespace karakuri::gmc4
