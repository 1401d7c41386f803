#pragma once

#include "tictactoe/app/play/activity.hpp"

namespace tictactoe {

class Store;

/// Where an Exercise's puzzles come from, and what is noted of them. It has the next made ahead of time.
class Course {
 public:
  Course(Table& table, const Rules& rules) : table_(table), rules_(rules) {}
  Course(const Course&) = delete;
  Course& operator=(const Course&) = delete;
  virtual ~Course() = default;

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] virtual Phrase title() const = 0;
  /// The index in lessons().
  [[nodiscard]] virtual std::optional<int> lesson() const { return std::nullopt; }
  [[nodiscard]] virtual int tasks_done() const { return 0; }
  /// The puzzle taken last is only to be shown.
  [[nodiscard]] virtual bool showing() const { return false; }
  /// Why there is no puzzle to take, and none on its way.
  [[nodiscard]] const std::optional<Remark>& ending() const { return ending_; }

  /// The next puzzle, if it is ready.
  virtual std::optional<Puzzle> take() = 0;
  /// The first outcome of the puzzle taken last.
  virtual void rate(const Puzzle& /*puzzle*/, bool /*solved*/) {}
  /// It has been solved, at whatever try.
  virtual void complete() {}
  /// What follows the ending.
  [[nodiscard]] virtual std::unique_ptr<Course> sequel() const = 0;

  [[nodiscard]] virtual std::optional<Question> question() const = 0;
  virtual void hear(const Question& question, const Answer& answer) = 0;

 protected:
  [[nodiscard]] const Practice& practice() const { return table_.training.of(rules_); }
  /// The same, to be saved.
  Practice& change_practice() {
    table_.trained = true;
    return table_.training.of(rules_);
  }
  [[nodiscard]] Question composing(Wish wish) const {
    wish.seen = practice().seen;
    return {.kind = Question::Kind::compose, .position = Position(rules_), .wish = std::move(wish)};
  }
  /// Hands over a puzzle that was ready, which is then seen.
  std::optional<Puzzle> hand_over(std::optional<Puzzle>& ready) {
    if (ready) change_practice().see(fingerprint(ready->position));
    return std::exchange(ready, std::nullopt);
  }

  Table& table_;
  std::optional<Remark> ending_;

 private:
  Rules rules_;
};

/// Puzzles without end, after the one in `first` if that is given. The player's own slips come from `store`.
std::unique_ptr<Course> make_drill(Table& table, Store* store, const Rules& rules,
                                   std::optional<Position> first = {});
std::unique_ptr<Course> make_lesson(Table& table, Store* store, int index);

}  // namespace tictactoe
