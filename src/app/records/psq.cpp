#include "app/records/formats.hpp"
#include "app/records/parts.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

using Lines = std::span<const std::string_view>;

/// "x,y" or "x,y,milliseconds", counted from one.
std::optional<Cell> move_of(std::string_view text) {
  Scanner line(text);
  const auto column = line.take_number();
  const auto row = line.take_one_of(",;") ? line.take_number() : std::nullopt;
  if (line.take_one_of(",;")) line.take_number();
  line.skip_separators();
  if (!column || !row || !line.done()) return std::nullopt;
  return Cell{*column - 1, *row - 1};
}

/// Several numbers and at most a stray letter, which no engine's or league's name is.
bool is_nearly_a_move(std::string_view text) {
  int numbers = 0;
  std::size_t letters = 0;
  for (Scanner line(text); !line.done();) {
    if (line.take_number()) {
      ++numbers;
    } else if (const std::size_t run = line.take_letters().size(); run > 0) {
      letters += run;
    } else {
      line.take_piece();
    }
  }
  return numbers >= 2 && letters <= 1;
}

/// The lines after the moves name the engines and the league. If a move is among them, the moves had not
/// ended.
void check_ending(Lines ending) {
  // After the engines, the last line gives the winner's number and a league, which may be a number too.
  const bool has_league = ending.size() > 2 && std::ranges::count(ending.back(), ',') == 1;
  if (std::ranges::any_of(ending.first(ending.size() - (has_league ? 1 : 0)), is_nearly_a_move)) {
    throw InputError(Phrase("error.psq_line").with("text", Phrase::excerpt(ending.front())));
  }
}

/// From a line such as "2,standard2".
std::optional<Variant> league_of(Lines ending, const RecordDefaults& defaults) {
  for (std::string_view text : ending) {
    Scanner line(text);
    line.skip_separators();
    if (!line.take_number() || !line.take_one_of(",;")) continue;
    line.skip_separators();
    return variant_of_league(line.rest(), defaults);
  }
  return std::nullopt;
}

/// The league's variant, or else one that a title names.
std::optional<Variant> stated_variant(std::string_view title, BoardSize size, std::optional<Variant> league,
                                      const RecordDefaults& defaults) {
  const Rules implied(league.value_or(variant_asked(defaults, {}).value_or(Variant::classic)), size, five);
  const Rules titled = parts_of(title).heading.rules({implied, defaults.variant});
  if (titled == implied) return league;
  if (league || titled.size() != size || titled.line() != five) throw InputError("error.two_games");
  return titled.variant();
}

}  // namespace

Record read_psq(std::string_view title, Scanner text, const RecordDefaults& defaults) {
  text.skip_separators();
  const std::string_view written = text.token();
  const auto size = text.take_size();
  if (!size) throw InputError(Phrase("error.not_a_size").with("text", Phrase::excerpt(written)));
  text.take_line();
  std::vector<std::string_view> lines;
  while (text.take_one_of("\r\n")) {
    const std::string_view line = text.take_line();
    if (line.find_first_not_of(" \t,;") != std::string_view::npos) lines.push_back(line);
  }
  const Lines ending(std::ranges::find_if(lines, [](auto line) { return !move_of(line); }), lines.end());
  check_ending(ending);
  const auto variant = stated_variant(title, *size, league_of(ending, defaults), defaults);
  return replay_five(*size, variant, defaults, [&](const Rules& rules) {
    Game game{Position(rules)};
    for (std::string_view line : Lines(lines).first(lines.size() - ending.size())) {
      const Cell move = move_of(line).value();
      check_move(game.position(), move, line);
      game.play(move);
    }
    return game;
  });
}

}  // namespace tictactoe
