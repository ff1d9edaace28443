#pragma once

#include <chrono>
#include <cstdint>

namespace karakuri {

/// A moment in a run: how many instructions, statements, evaluations or moves have begun.
using Step = std::uint64_t;

/// Time as the real machine would have spent it.
using Duration = std::chrono::microseconds;

/// An index into Program::sites(): somewhere that a machine can stop.
using Site = std::uint32_t;

} // namespace karakuri
