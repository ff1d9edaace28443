#pragma once

namespace karakuri::zrf {

#if defined(__x86_64__) && defined(__GNUC__)

/// Fused multiplication is left out, since it would round differently.
template <typename Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] void withAvx2(const Work &work)
{
    work();
}

/// Runs a copy of the work that is compiled for AVX2, if this processor has it.
template <typename Work>
void withBestInstructions(const Work &work)
{
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        withAvx2(work);
    else
        work();
}

#else

template <typename Work>
void withBestInstructions(const Work &work)
{
    work();
}

#endif

} // namespace karakuri::zrf
