#pragma once

#include <stdexcept>
#include <string>

#include "tictactoe/app/settings.hpp"
#include "tictactoe/app/statistics.hpp"

namespace tictactoe {

/// A file in a format that a later release introduced.
struct NewerFormat : std::exception {};

/// How a stored value is written and read. Reading checks all of it, and throws if any is wrong.
template <class Value>
struct SaveFormat;

template <>
struct SaveFormat<Settings> {
  static constexpr const char* file = "settings.json";
  static Settings read(std::string_view text);
  /// Writes `stored`, but for the entries that changed from `before` to `after`.
  static std::string write(const Settings& stored, const Settings& before, const Settings& after);
};

template <>
struct SaveFormat<Session> {
  static constexpr const char* file = "game.json";
  static std::string write(const Session& session);
  static Session read(std::string_view text);
};

template <>
struct SaveFormat<Statistics> {
  static constexpr const char* file = "statistics.json";
  static std::string write(const Statistics& statistics);
  static Statistics read(std::string_view text);
};

}  // namespace tictactoe
