#include "text/batch.hpp"

#include <cmath>

#include <fmt/ranges.h>

#include "text/read_line.hpp"

namespace tictactoe {

Json cells_json(std::span<const Cell> cells) {
  Json names = Json::array();
  for (Cell cell : cells) names.push_back(name(cell));
  return names;
}

double rounded(double chances) {
  return chances == 0 || chances == 1 ? chances : std::clamp(std::round(chances * 1000), 1.0, 999.0) / 1000;
}

void print_error(const Console& console, const Phrase& cause) {
  const std::string words = console.words.say(cause);
  if (console.options.json) {
    console.out << Json{{"error", words}} << '\n';
  } else if (!console.one_screen) {
    console.out << "error: " << words << '\n';
  }
}

ExitStatus answer_each(const Console& console, const std::function<void(const Position&)>& answer) {
  ExitStatus status = exit_done;
  const auto answer_one = [&](const std::string& moves, const Phrase& source) {
    try {
      answer(read_moves(moves, console.rules()));
    } catch (const InputError& error) {
      print_error(console, error.cause());
      console.out.flush();
      console.complain(source.with("cause", error.cause()));
      status = exit_failed;
    }
    console.out.flush();
  };
  if (!console.options.moves.empty()) {
    answer_one(fmt::format("{}", fmt::join(console.options.moves, " ")), "error.in_arguments");
    return status;
  }
  for (long long number = 1; console.out; ++number) {
    const auto line = read_line(console.in);
    if (!line) break;
    answer_one(*line, Phrase("error.in_line").with("number", number));
  }
  return status;
}

ExitStatus move_command(const Console& console) {
  Engine engine;
  Random random(console.options.seed);
  return answer_each(console, [&](const Position& position) {
    if (position.over()) throw InputError("cause.game_over");
    console.out << name(choose_move(engine, position, console.options.level, console.options.limits, random))
                << '\n';
  });
}

}  // namespace tictactoe
