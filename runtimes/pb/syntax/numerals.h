#pragma once

#include "runtimes/pb/syntax/codes.h"
#include "runtimes/pb/syntax/decimal.h"

#include <optional>

namespace karakuri::pb {

/// What SET chooses.
struct NumberFormat {
    enum class Style { Normal, Fixed, Scientific };

    Style style = Style::Normal;
    int digits = 0;

    bool operator==(const NumberFormat &) const = default;
};

struct Numeral {
    Decimal value;
    std::size_t length = 0;
};

/// The unsigned number at the front. Unconfirmed: a bare ᴇ3 is 1000.
std::optional<Numeral> readNumeral(CodeView text);
/// Like readNumeral(), after any blanks and a sign, as VAL and READ take it.
std::optional<Numeral> readSignedNumeral(CodeView text);

/// As PRINT shows it, but without the blank before a positive number.
Codes displayed(Decimal value, NumberFormat format);
/// With all twelve digits, for the debugger.
Codes inFull(Decimal value);
/// The literal of fewest steps for a value that is not negative.
Codes shortestNumeral(Decimal value);

} // namespace karakuri::pb
