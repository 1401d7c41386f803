#include "tictactoe/app/learn/lessons.hpp"

namespace tictactoe {

std::span<const Lesson> lessons() {
  using enum Reason;
  const Rules classic;
  const Rules five(15, 15, 5);
  const Rules ultimate(Variant::ultimate);
  const Rules vanishing(Variant::vanishing);
  const Rules misere(Variant::misere);
  // clang-format off
  static const auto path = std::to_array<Lesson>({
      {"finish", classic, {Motif::line}, 1, {missed_win}},
      {"block", classic, {Motif::block}, 1, {missed_block}},
      {"fork", classic, {Motif::fork}, 2, {missed_fork, missed_forced_win, passed_win}},
      {"stop_fork", classic, {Motif::stop_fork}, 3, {allows_fork}},
      {"threaten", classic, {Motif::forcing_defence}, 3, {allows_forcing_win}},
      // Only four openings can be lost, mirror images aside.
      {"opening", classic, {Motif::opening}, 4, {allows_fork_setup, allows_forced_win, loses_by_force}, 4},
      {"master", classic, {Motif::moving_first, Motif::moving_second}, 0, {}, 2},

      {"fours", five, {Motif::line, Motif::block}, 1, {missed_win, missed_block}},
      {"open_three", five, {Motif::open_four}, 2, {missed_fork}},
      {"block_three", five, {Motif::block_three}, 2, {ignores_open_three}},
      {"four_three", five, {Motif::four_three}, 3, {allows_four_three, allows_fork_setup, passed_win}},
      {"double_three", five, {Motif::double_three}, 3, {allows_double_three, allows_winning_three}},
      {"run_of_fours", five, {Motif::run_of_fours}, 4, {allows_winning_four, missed_forced_win}},
      {"counter_four", five, {Motif::counter_four}, 3},

      {"sending", ultimate, {Motif::sending}, 1, {sends_to_win, sends_to_board, sends_to_attack}},
      {"free_choice", ultimate, {Motif::free_choice}, 1, {frees_to_win, allows_free_choice}},
      {"sacrifice", ultimate, {Motif::sacrifice}, 2, {missed_forced_win, passed_win}},

      {"false_line", vanishing, {Motif::false_line}, 1, {line_vanished, missed_block}},
      {"trap", vanishing, {Motif::vanishing_trap}, 2, {allows_trap, missed_forced_win}},

      {"avoid_line", misere, {Motif::avoid_line}, 1, {makes_line}},
      {"squeeze", misere, {Motif::squeeze}, 1, {allows_squeeze, runs_out, missed_squeeze}},
  });
  // clang-format on
  return path;
}

std::optional<int> suggested_lesson(const Training& training) {
  const int count = static_cast<int>(lessons().size());
  int start = count;
  while (start > 0 && !lessons()[start - 1].done(training)) --start;
  for (int index = start; index < start + count; ++index) {
    if (!lessons()[index % count].done(training)) return index % count;
  }
  return std::nullopt;
}

std::optional<int> lesson_for(Reason mistake, const Rules& rules) {
  // The lessons of 3x3 serve every game of short lines, and those of five in a row all the longer ones.
  const auto family = [](const Rules& game) {
    const Facts& facts = game.facts();
    return std::tuple(facts.small_boards, facts.marks_vanish, facts.line_loses,
                      !facts.line_loses && game.line() >= 5);
  };
  const auto found = std::ranges::find_if(lessons(), [&](const Lesson& lesson) {
    const bool elsewhere = lesson.motifs.front() == Motif::opening && lesson.rules != rules;
    return family(lesson.rules) == family(rules) && !elsewhere &&
           std::ranges::count(lesson.mends, mistake) > 0;
  });
  return found == lessons().end() ? std::nullopt : std::optional(static_cast<int>(found - lessons().begin()));
}

}  // namespace tictactoe
