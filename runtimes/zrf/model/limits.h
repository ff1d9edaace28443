#pragma once

#include <cstddef>
#include <cstdint>

/// Each of these has its own message, and a line under "Limits" in docs/zrf-reference.md.
namespace karakuri::zrf::limit {

inline constexpr int nesting = 250;
inline constexpr int macroDepth = 100;
inline constexpr std::size_t includedFiles = 100;
inline constexpr std::size_t macroCalls = 1'000'000;
inline constexpr std::size_t expandedItems = 10'000'000;
inline constexpr std::size_t itemsInAllVariants = 50'000'000;
inline constexpr std::size_t pastedBytes = 16'000'000;
inline constexpr std::size_t statements = 2'000'000;
inline constexpr std::size_t diagnostics = 100;

inline constexpr std::size_t cells = 20'000;
inline constexpr std::size_t directions = 500;
inline constexpr std::size_t players = 32;
inline constexpr std::size_t pieceTypes = 2'000;
inline constexpr std::size_t turns = 10'000;
inline constexpr std::size_t attributes = 32;
inline constexpr std::size_t flags = 256;
inline constexpr std::size_t positionFlags = 64;
inline constexpr std::size_t layers = 8;
/// Of zones, move types, parameters, counters, variables, properties, regions and shop items.
inline constexpr std::size_t otherNames = 1'000;

inline constexpr std::int64_t statementsInRun = 1'000'000;
inline constexpr std::size_t partsOfMove = 20'000;
inline constexpr std::size_t movesInPosition = 100'000;
inline constexpr std::size_t partsInPosition = 10'000'000;
inline constexpr int chainLength = 500;
inline constexpr std::size_t plies = 20'000;

} // namespace karakuri::zrf::limit
