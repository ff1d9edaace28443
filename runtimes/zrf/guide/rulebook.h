#pragma once

#include "runtimes/core/language/report.h"
#include "runtimes/zrf/guide/illustrator.h"

namespace karakuri::zrf {

/// The game's own texts, its start, goals and numbers, and each piece with diagrams of its moves.
/// Without an illustrator it has the words alone.
Report rulebookOf(const Rules &rules, const Illustrator *illustrator);

/// Whether a last section names the pieces of which there is nothing else to say.
enum class IdlePieces { Named, LeftOut };

/// The pieces' sections alone.
std::vector<Section> describePieces(const Rules &rules, const Illustrator *illustrator,
                                    IdlePieces idlePieces);

/// Of one of the rules' texts. They part at an empty line, and keep their other line breaks.
std::vector<Message> paragraphsOf(const Rules &rules, std::string_view text);

} // namespace karakuri::zrf
