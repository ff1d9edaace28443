#include "runtimes/pb/machine/state.h"

#include <algorithm>

namespace karakuri::pb {

void RunLog::add(ComputedValue computed)
{
    const auto place = std::lower_bound(computedValues.begin(), computedValues.end(), computed);
    if (place == computedValues.end() || *place != computed)
        computedValues.insert(place, computed);
}

Overlay Overlay::showing(std::string_view text, Message reason)
{
    return {pictureOf(encode(text).value_or(Codes())), std::move(reason)};
}

void State::store(CellIndex index, Value value, const Write &write)
{
    const std::size_t room = index == dollarCell ? longestDollarText : longestCellText;
    // Unconfirmed: that this is ERR6.
    if (value.text.size() > room) {
        throw Fault{Error::Variable, write.alias,
                    Message::tr("%1 holds %2 characters at most, but this string has %3")
                        .arg(cellName(index))
                        .arg(room)
                        .arg(value.text.size())};
    }
    Cell &written = cell(index);
    written.value = std::move(value);
    written.write = write;
}

std::string describe(const Value &value)
{
    return value.text.empty() ? toUnicode(inFull(value.number)) : '"' + toUnicode(value.text) + '"';
}

} // namespace karakuri::pb
