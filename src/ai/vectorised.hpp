#pragma once

namespace tictactoe {

// vectorised(work) calls a function whose plain loops the compiler turns into vector instructions. On x86-64
// it is compiled twice: for any processor, and for those with AVX2 and BMI2. Both give the same integers.
#ifdef __x86_64__
[[gnu::target("avx2,bmi,bmi2"), gnu::flatten]] auto with_avx2(auto work) { return work(); }
auto vectorised(auto work) {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") ? with_avx2(work) : work();
}
#else
auto vectorised(auto work) { return work(); }
#endif

/// Goes before a loop over small numbers whose steps are independent. Clang would give it too few lanes in
/// WebAssembly, and GCC would unroll a short one and give it none.
#ifdef __wasm_simd128__
#define TICTACTOE_16_LANES _Pragma("clang loop vectorize(assume_safety) vectorize_width(16) unroll(disable)")
#else
#define TICTACTOE_16_LANES _Pragma("GCC unroll 1")
#endif

}  // namespace tictactoe
