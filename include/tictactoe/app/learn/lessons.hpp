#pragma once

#include <span>

#include "tictactoe/app/learn/training.hpp"
#include "tictactoe/core/phrase.hpp"

namespace tictactoe {

/// One idea. The engine makes its example and its tasks.
struct Lesson {
  std::string_view name;
  Rules rules;
  std::vector<Motif> motifs;    ///< The tasks take these in turn.
  int most_moves = 1;           ///< No task is longer.
  std::vector<Reason> mends{};  ///< The mistakes that it is about.
  int tasks = 5;

  [[nodiscard]] Phrase title() const { return {"lesson", name}; }
  /// In a sentence or two.
  [[nodiscard]] Phrase idea() const { return {"lesson.idea", name}; }
  [[nodiscard]] bool done(const Training& training) const {
    return training.lessons.contains(std::string(name));
  }
};

/// The path, game by game.
std::span<const Lesson> lessons();
/// The index of the first lesson not done after the last that is, or else before it; nothing once all are.
std::optional<int> suggested_lesson(const Training& training);
/// The index of the lesson on a mistake, in the game that is most like this one.
std::optional<int> lesson_for(Reason mistake, const Rules& rules);

}  // namespace tictactoe
