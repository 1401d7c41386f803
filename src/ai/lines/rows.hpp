#pragma once

#include <array>
#include <cstdint>

#include "ai/vectorised.hpp"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// Two operations on rows of a multiple of 16 numbers. Processors have an instruction for each, which Clang
// does not find by itself in WebAssembly.
namespace tictactoe::lines {

template <std::size_t count>
using Row = std::array<std::int16_t, count>;

template <std::size_t count>
[[gnu::always_inline]] inline int dot(const Row<count>& a, const Row<count>& b) {
#ifdef __wasm_simd128__
  v128_t sums = wasm_i32x4_splat(0);
  for (std::size_t first = 0; first < count; first += 8)
    sums = wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(wasm_v128_load(&a[first]), wasm_v128_load(&b[first])));
  sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
  return wasm_i32x4_extract_lane(sums, 0) + wasm_i32x4_extract_lane(sums, 1);
#else
  int sum = 0;
#pragma GCC unroll 4
  for (std::size_t index = 0; index < count; ++index) sum += a[index] * b[index];
  return sum;
#endif
}

/// Multiplies each number by a fraction, which is in units of 2^-15 and above -1, and rounds.
template <std::size_t count>
[[gnu::always_inline]] inline void scale(Row<count>& row, const Row<count>& fractions) {
#ifdef __wasm_simd128__
  for (std::size_t first = 0; first < count; first += 8)
    wasm_v128_store(&row[first],
                    wasm_i16x8_q15mulr_sat(wasm_v128_load(&row[first]), wasm_v128_load(&fractions[first])));
#else
  TICTACTOE_16_LANES
  for (std::size_t index = 0; index < count; ++index)
    row[index] = static_cast<std::int16_t>(((row[index] * fractions[index] >> 14) + 1) >> 1);
#endif
}

}  // namespace tictactoe::lines
