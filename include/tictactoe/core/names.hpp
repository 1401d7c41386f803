#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

namespace tictactoe {

// An enum that users or files spell out has an overload `names_of(Enum)` beside it, which lists the
// spellings in the enum's order. The rest follows from that list.

template <class Enum>
requires requires(Enum value) { names_of(value); }
constexpr std::string_view name(Enum value) { return names_of(value).at(static_cast<std::size_t>(value)); }

template <class Enum>
std::vector<Enum> every() {
  std::vector<Enum> values;
  for (std::size_t index = 0; index < names_of(Enum{}).size(); ++index) {
    values.push_back(static_cast<Enum>(index));
  }
  return values;
}

template <class Enum>
std::optional<Enum> named(std::string_view text) {
  for (Enum value : every<Enum>()) {
    if (name(value) == text) return value;
  }
  return std::nullopt;
}

}  // namespace tictactoe
