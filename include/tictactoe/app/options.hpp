#pragma once

#include <iosfwd>
#include <string>
#include <variant>
#include <vector>

#include "tictactoe/app/seats.hpp"

namespace tictactoe {

enum ExitStatus : int { exit_done = 0, exit_failed = 1, exit_usage = 2 };

/// Each is defined once, for every program and command that takes it.
enum class Option : std::uint8_t {
  board,
  line,
  rules,
  time,
  threads,
  seed,
  lang,
  x,
  o,
  level,
  json,
  count,
  win_in,
  play,
  mute,
  verbose,
  record,
  moves
};

constexpr auto names_of(Option /*tag*/) {
  return std::to_array<std::string_view>({"--board", "--line", "--rules", "--time", "--threads", "--seed",
                                          "--lang", "--x", "--o", "--level", "--json", "--count", "--moves",
                                          "--play", "--mute", "--verbose", "RECORD", "MOVES"});
}

/// What a program, or one of its commands, takes. The catalogues describe it under "help.NAME".
struct Syntax {
  std::string name;
  std::vector<Option> options = {};
  std::vector<Syntax> commands = {};  ///< If there are any, one must be given.
  bool needs_record = false;
};

/// The options that name a game, its limits and its language, and then `more`.
std::vector<Option> game_options(std::initializer_list<Option> more);

/// A command line. What is absent was not given, which the window takes to mean "as last chosen".
struct Options {
  std::string command;
  std::optional<Rules> rules;
  std::optional<Variant> variant;
  std::optional<std::chrono::milliseconds> time;
  std::optional<Seats> seats;
  std::optional<std::string> language;
  Level level = Level::master;
  Limits limits;
  std::uint64_t seed = 0;
  int count = 1;
  int win_in = 0;  ///< `--moves`, or 0 for any puzzle.
  bool play = false;
  bool mute = false;
  bool verbose = false;
  bool json = false;
  std::optional<std::string> record;  ///< A path, or "-" for standard input.
  std::vector<std::string> moves;
};

/// The options; or exit_done, after printing the help or the version. Throws InputError for wrong usage.
std::variant<Options, ExitStatus> read_options(const Syntax& program,
                                               const std::vector<std::string>& arguments, std::ostream& out);
/// The same, but wrong usage is printed and gives exit_usage.
std::variant<Options, ExitStatus> parse_options(const Syntax& program,
                                                const std::vector<std::string>& arguments, std::ostream& out,
                                                std::ostream& errors);

std::string_view version();

}  // namespace tictactoe
