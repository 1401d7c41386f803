#pragma once

#include <cstdint>

/// Marks a function whose plain loops the compiler turns into vector instructions. Where the system can
/// choose at load time, it is compiled twice: for any processor, and for those with AVX2. Both give the same
/// integers. ThreadSanitizer cannot start a program that chooses so.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__) && \
    !defined(__AVX2__)
#define TICTACTOE_VECTORISED __attribute__((target_clones("avx2", "default"), flatten))
#else
#define TICTACTOE_VECTORISED
#endif
