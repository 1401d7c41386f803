#pragma once

#include "tictactoe/app/play/activity.hpp"
#include "tictactoe/app/thinker.hpp"

namespace tictactoe {

class Course;
class Store;

/// Takes turns, asks the engine and saves, for the window and the terminal alike. They show its Activity and
/// send it commands. The engine only ever works on what the activity wants now, so no stale answer lands.
class Controller {
 public:
  struct Effort {
    std::optional<std::chrono::milliseconds> time;
    std::uint64_t seed = 0;
  };

  /// Every change is saved in the store, if there is one.
  Controller(Session session, Thinker& thinker, Effort effort, Store* store);

  [[nodiscard]] const Session& session() const { return table_.session; }
  [[nodiscard]] const Activity& activity() const { return *activity_; }
  [[nodiscard]] const Position& position() const { return activity_->position(); }
  /// How many have been on the board, which tells one from the next.
  [[nodiscard]] int activities() const { return activities_; }
  /// The activity, if it is of this kind.
  template <class Kind>
  [[nodiscard]] const Kind* as() const {
    return dynamic_cast<const Kind*>(activity_.get());
  }

  /// A person's move. Returns why not, if it is refused.
  std::optional<Phrase> play(Cell cell);
  /// Makes the computer's move, if it has one ready.
  void reply();
  /// Takes in the engine's answers, and asks what is wanted next. True while an answer is still to come.
  bool think();
  /// Lets the engine rest until the next think().
  void rest();

  /// A command to the activity, if it is of this kind.
  template <class Kind, class Action, class... Arguments>
  void command(Action action, Arguments&&... arguments) {
    if (auto* kind = dynamic_cast<Kind*>(activity_.get()))
      std::invoke(action, *kind, std::forward<Arguments>(arguments)...);
    settle();
  }

  /// Puts another kind of play on the board.
  template <class Kind, class... Arguments>
  void begin(Arguments&&... arguments) {
    const std::size_t first = table_.events.size();
    adopt(std::make_unique<Kind>(table_, std::forward<Arguments>(arguments)...), first);
  }
  /// Changes the session, and goes on with its game.
  void change(const std::function<void(Session&)>& edit);
  void start(const Rules& rules, Seats seats);
  /// A game from the store, which is not saved again until it changes.
  void resume(const Session& kept);
  /// From the review: back to before the move with this index.
  void retry(int index);

  // Each begins an Exercise.
  void begin_puzzles(const Rules& rules);
  /// The puzzle in this position first.
  void begin_puzzle(const Position& position);
  /// By its index in lessons().
  void begin_lesson(int index);
  /// What has been done of lessons and puzzles.
  [[nodiscard]] const Training& training() const;

  std::vector<Event> take_events() { return std::exchange(table_.events, {}); }

 private:
  void begin_course(std::unique_ptr<Course> course);
  void adopt(std::unique_ptr<Activity> activity, std::size_t first_event);
  void settle();

  Table table_;
  std::unique_ptr<Activity> activity_;
  int activities_ = 0;
  Thinker& thinker_;
  std::optional<Question> asked_;
  std::optional<std::chrono::milliseconds> time_;
  Random random_;
  Store* store_;
};

}  // namespace tictactoe
