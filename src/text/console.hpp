#pragma once

#include <ostream>

#include "tictactoe/app/catalogue.hpp"
#include "tictactoe/app/coach_words.hpp"
#include "tictactoe/core/notation.hpp"
#include "tictactoe/text/cli.hpp"

namespace tictactoe {

/// What every command works with.
struct Console : Streams {
  Options options;
  Catalogue words;

  [[nodiscard]] Rules rules() const { return options.rules.value_or(Rules()); }
  void say(const Phrase& phrase) const { out << words.say(phrase) << '\n'; }
  void say(const Remark& remark) const {
    say(Phrase("join.heading").with("a", remark.heading).with("b", remark.text));
  }
  /// The entry's {moves}, unless there are none.
  void say_line(const Phrase& entry, std::span<const Cell> moves) const {
    if (!moves.empty()) say(entry.with("moves", Phrase::verbatim(write_moves(moves))));
  }
  /// A line with no proven value takes the entry "KEY.unproven".
  void say_line(const char* key, std::span<const Cell> moves, Value value) const {
    say_line(value.known() ? Phrase(key) : Phrase(key, "unproven"), moves);
  }
  void complain(const Phrase& cause) const {
    errors << words.say(Phrase("error").with("cause", cause)) << '\n';
  }
};

ExitStatus play_command(const Console& console);
ExitStatus analyze_command(const Console& console);
ExitStatus move_command(const Console& console);
ExitStatus review_command(const Console& console);
ExitStatus puzzle_command(const Console& console);
ExitStatus games_command(const Console& console);
ExitStatus bench_command(const Console& console);

}  // namespace tictactoe
