#pragma once

#include <string>

namespace karakuri::test {

/// The text of a small game with the extension, whose code means nothing but uses most words of the
/// language. With an odd seed it has more types of piece than a word has bits.
std::string randomRules(unsigned seed);

} // namespace karakuri::test
