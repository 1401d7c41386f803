#pragma once

#include <cstddef>
#include <tuple>

namespace tictactoe::web {

struct AnyField {
  template <class Field>
  operator Field() const;
};

/// A struct has as many fields as the most values that can initialise it.
template <class Struct, class... Values>
constexpr std::size_t field_count() {
  if constexpr (requires { Struct{Values{}..., AnyField{}}; }) {
    return field_count<Struct, Values..., AnyField>();
  } else {
    return sizeof...(Values);
  }
}

/// References to all the fields of a plain struct, so that none that is added can be forgotten.
template <class Struct>
auto fields_of(Struct& whole) {
  constexpr std::size_t count = field_count<std::remove_const_t<Struct>>();
  // clang-format off
  if constexpr (count == 1) { auto& [a] = whole; return std::tie(a); }
  if constexpr (count == 2) { auto& [a, b] = whole; return std::tie(a, b); }
  if constexpr (count == 3) { auto& [a, b, c] = whole; return std::tie(a, b, c); }
  if constexpr (count == 4) { auto& [a, b, c, d] = whole; return std::tie(a, b, c, d); }
  if constexpr (count == 5) { auto& [a, b, c, d, e] = whole; return std::tie(a, b, c, d, e); }
  if constexpr (count == 6) { auto& [a, b, c, d, e, f] = whole; return std::tie(a, b, c, d, e, f); }
  if constexpr (count == 7) { auto& [a, b, c, d, e, f, g] = whole; return std::tie(a, b, c, d, e, f, g); }
  if constexpr (count == 8) { auto& [a, b, c, d, e, f, g, h] = whole; return std::tie(a, b, c, d, e, f, g, h); }
  if constexpr (count == 9) { auto& [a, b, c, d, e, f, g, h, i] = whole; return std::tie(a, b, c, d, e, f, g, h, i); }
  if constexpr (count == 10) { auto& [a, b, c, d, e, f, g, h, i, j] = whole; return std::tie(a, b, c, d, e, f, g, h, i, j); }
  if constexpr (count == 11) { auto& [a, b, c, d, e, f, g, h, i, j, k] = whole; return std::tie(a, b, c, d, e, f, g, h, i, j, k); }
  if constexpr (count == 12) { auto& [a, b, c, d, e, f, g, h, i, j, k, l] = whole; return std::tie(a, b, c, d, e, f, g, h, i, j, k, l); }
  // clang-format on
  static_assert(count >= 1 && count <= 12, "add a line above");
}

}  // namespace tictactoe::web
