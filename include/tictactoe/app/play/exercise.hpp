#pragma once

#include "tictactoe/app/learn/attempt.hpp"
#include "tictactoe/app/play/activity.hpp"

namespace tictactoe {

class Course;

/// Puzzles, one after another, or a lesson's tasks. It keeps the training and leaves the session alone.
class Exercise final : public Activity {
 public:
  enum class State : std::uint8_t {
    preparing,  ///< The engine has yet to set a puzzle.
    showing,    ///< A lesson's idea, with the commentary's line.
    solving,
    failed,  ///< The move on the board was wrong, or only slower. Playing another tries again.
    solved,
    finished,  ///< The lesson is done, or no puzzle could be set.
  };

  Exercise(Table& table, std::unique_ptr<Course> course);
  ~Exercise() override;

  [[nodiscard]] State state() const;
  /// The lesson's name, or "Puzzle".
  [[nodiscard]] Phrase title() const;
  /// "Lesson 3", or the game.
  [[nodiscard]] Phrase subtitle() const;
  /// The index in lessons(), unless these are plain puzzles.
  [[nodiscard]] std::optional<int> lesson() const;
  /// 0 for plain puzzles.
  [[nodiscard]] int tasks() const;
  [[nodiscard]] int tasks_done() const;
  /// It opens as the puzzle on the board. Empty while there is none, and for a whole game.
  [[nodiscard]] std::string record() const;
  [[nodiscard]] bool has_hint() const;

  /// The idea, then the cell, then the line.
  void hint();
  /// Takes back a move that failed; otherwise back to the puzzle's start.
  void again();
  /// Past the idea, to the next task or puzzle, or to the next lesson.
  void proceed();

  [[nodiscard]] const Position& position() const override;
  [[nodiscard]] std::optional<Mark> player() const override;
  [[nodiscard]] bool awaits_person() const override;
  [[nodiscard]] Mark mark_in_hand() const override { return player().value_or(Mark::x); }
  [[nodiscard]] Commentary commentary(Viewpoint view) const override;
  std::optional<Phrase> play(Cell cell, Actor actor) override;
  [[nodiscard]] std::optional<Cell> reply() const override;
  [[nodiscard]] std::optional<Question> question() const override;
  void hear(const Question& question, const Answer& answer) override;
  [[nodiscard]] std::unique_ptr<Activity> next() const override;

 private:
  void set_next();
  void rate(bool solved);

  std::unique_ptr<Course> course_;
  Position empty_;
  std::unique_ptr<Attempt> attempt_;  ///< It stays on the board while the next is awaited.
  bool waiting_ = true;
  bool rated_ = false;    ///< Only the first outcome of a puzzle counts,
  bool counted_ = false;  ///< and solving it again is no further task.
  bool leaving_ = false;
};

}  // namespace tictactoe
