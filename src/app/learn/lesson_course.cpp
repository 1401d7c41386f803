#include "app/learn/course.hpp"
#include "tictactoe/app/learn/lessons.hpp"

namespace tictactoe {
namespace {

class LessonCourse final : public Course {
 public:
  LessonCourse(Table& table, Store* store, int index)
      : Course(table, lessons()[index].rules), store_(store), index_(index), ready_(data().motifs.size()) {}

  [[nodiscard]] Phrase title() const override { return data().title(); }
  [[nodiscard]] std::optional<int> lesson() const override { return index_; }
  [[nodiscard]] int tasks_done() const override { return done_; }
  [[nodiscard]] bool showing() const override { return taken_ == 1; }

  std::optional<Puzzle> take() override {
    if (ending_) return std::nullopt;
    auto puzzle = hand_over(ready_[done_ % ready_.size()]);
    if (puzzle) ++taken_;
    return puzzle;
  }

  void complete() override {
    if (++done_ < data().tasks) return;
    table_.training.lessons.emplace(data().name);
    table_.trained = true;
    const Phrase next = is_last() ? "lesson.done.last"
                                  : Phrase("lesson.done.next").with("title", lessons()[index_ + 1].title());
    ending_ = {"lesson.done", next, Tone::good};
  }

  [[nodiscard]] std::unique_ptr<Course> sequel() const override {
    if (done_ < data().tasks) return make_lesson(table_, store_, index_);
    return is_last() ? make_drill(table_, store_, Rules()) : make_lesson(table_, store_, index_ + 1);
  }

  [[nodiscard]] std::optional<Question> question() const override {
    const auto slot = empty_slot();
    if (!slot || ending_) return std::nullopt;
    return composing({.motif = data().motifs[*slot], .most_moves = data().most_moves});
  }

  void hear(const Question& /*question*/, const Answer& answer) override {
    ready_[empty_slot().value_or(0)] = answer.puzzle;
    if (!answer.puzzle) ending_ = {"puzzle.none", "puzzle.none.found"};
  }

 private:
  [[nodiscard]] const Lesson& data() const { return lessons()[index_]; }
  [[nodiscard]] bool is_last() const { return index_ + 1 == std::ssize(lessons()); }

  /// The motif that is needed soonest and has no puzzle ready.
  [[nodiscard]] std::optional<std::size_t> empty_slot() const {
    for (std::size_t ahead = 0; ahead < ready_.size(); ++ahead) {
      const std::size_t slot = (done_ + ahead) % ready_.size();
      if (!ready_[slot]) return slot;
    }
    return std::nullopt;
  }

  Store* store_;
  int index_;
  std::vector<std::optional<Puzzle>> ready_;  ///< One for each motif.
  int taken_ = 0;
  int done_ = 0;
};

}  // namespace

std::unique_ptr<Course> make_lesson(Table& table, Store* store, int index) {
  return std::make_unique<LessonCourse>(table, store, index);
}

}  // namespace tictactoe
