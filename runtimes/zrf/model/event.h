#pragma once

#include "runtimes/core/language/message.h"
#include "runtimes/zrf/model/ids.h"

namespace karakuri::zrf {

/// How the board marks an announcement.
enum class Flourish : std::uint8_t { None, Shot, Blast, Halt };

/// One thing that happened in a move.
struct Event {
    enum class Kind : std::uint8_t {
        Moved,    ///< `piece` went from `from` to `cell`
        Placed,   ///< `piece` entered on `cell`
        Removed,  ///< `piece` was taken from `cell`
        Changed,  ///< the piece on `cell` changed its type, owner or attributes, and is now `piece`
        Appeared, ///< `piece` came out of hiding on `cell`
        Vanished, ///< `piece` left `cell` for somewhere that the viewer cannot see
        Announced, ///< the rules say `text` of `cell`; a shot comes from `from`
    };

    Kind kind = Kind::Moved;
    Cell from = noCell;
    Cell cell = noCell;
    Piece piece;
    Flourish flourish = Flourish::None;
    Message text;

    bool bringsPiece() const
    {
        return kind == Kind::Moved || kind == Kind::Placed || kind == Kind::Appeared;
    }
};

} // namespace karakuri::zrf
