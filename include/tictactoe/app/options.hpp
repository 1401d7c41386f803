#pragma once

#include <iosfwd>
#include <string>
#include <variant>
#include <vector>

#include "tictactoe/app/seats.hpp"

namespace tictactoe {

enum ExitStatus : int { exit_done = 0, exit_failed = 1, exit_usage = 2 };

enum class Program : std::uint8_t { window, cli, brain };

constexpr auto names_of(Program /*tag*/) {
  return std::to_array<std::string_view>({"tictactoe", "tictactoe-cli", "pbrain-tictactoe"});
}

enum class Command : std::uint8_t { play, analyze, move, review, bench };

constexpr auto names_of(Command /*tag*/) {
  return std::to_array<std::string_view>({"play", "analyze", "move", "review", "bench"});
}

/// A command line. What is absent was not given, which the window takes to mean "as last chosen".
struct Options {
  Command command = Command::play;
  std::optional<Rules> rules;
  std::optional<Variant> variant;
  std::optional<std::chrono::milliseconds> time;
  std::optional<Seats> seats;
  std::optional<std::string> language;
  Level level = Level::master;
  Limits limits;
  std::uint64_t seed = 0;
  bool play = false;
  bool mute = false;
  bool verbose = false;
  bool json = false;
  std::optional<std::string> record;  ///< A path, or "-" for standard input.
  std::vector<std::string> moves;
};

/// The options; or an exit status, after printing the help, the version or what is wrong.
std::variant<Options, ExitStatus> parse_options(Program program, const std::vector<std::string>& arguments,
                                                std::ostream& out, std::ostream& errors);

std::string_view version();

}  // namespace tictactoe
