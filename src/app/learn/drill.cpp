#include "app/learn/course.hpp"
#include "tictactoe/app/records.hpp"
#include "tictactoe/app/store.hpp"
#include "tictactoe/core/notation.hpp"

namespace tictactoe {
namespace {

/// A harder puzzle takes too long to make while the player waits, so a sitting starts with one up to this.
constexpr int warm_up = 5 * Puzzle::grade / 2;
/// Slips are looked for in so many of the newest games.
constexpr int recent_games = 50;

/// Plain puzzles at the player's level, with their own slips in between.
class Drill final : public Course {
 public:
  Drill(Table& table, Store* store, const Rules& rules, std::optional<Position> first)
      : Course(table, rules), store_(store), given_(std::move(first)) {
    if (store_ != nullptr) store_->list_games(0, recent_games);
  }

  [[nodiscard]] Phrase title() const override { return slip_.empty() ? "puzzle.title" : "puzzle.title.own"; }

  std::optional<Puzzle> take() override {
    slip_ = ready_ ? std::exchange(ready_slip_, {}) : "";
    if (!ready_) return std::nullopt;
    rated_ = !std::exchange(given_, std::nullopt) && slip_.empty();
    begun_ = true;
    too_hard_ = false;
    change_practice().put_off(slip_);
    return hand_over(ready_);
  }

  void rate(const Puzzle& puzzle, bool solved) override {
    if (solved) change_practice().retire(slip_);
    if (!rated_) return;
    change_practice().rate(puzzle.difficulty, solved);
    too_hard_ = !solved && ready_slip_.empty();
  }

  [[nodiscard]] std::unique_ptr<Course> sequel() const override {
    return make_drill(table_, store_, rules());
  }

  [[nodiscard]] std::optional<Question> question() const override {
    if (ending_) return std::nullopt;
    if (ready_ && !too_hard_) {
      const Session* game = unsearched_game();
      return game != nullptr ? std::optional(Question{Question::Kind::review, game->position()})
                             : std::nullopt;
    }
    if (given_) return Question{Question::Kind::pose, *given_};
    if (const Slip* slip = due_slip()) {
      const Position after = as_set(*slip);
      return Question{Question::Kind::pose, after.rewound(after.move_count() - 1)};
    }
    return composing({.difficulty = begun_ ? practice().level : std::min(practice().level, warm_up)});
  }

  void hear(const Question& question, const Answer& answer) override {
    if (question.kind == Question::Kind::review) return note_slips(question, answer);
    const Slip* slip = given_ ? nullptr : due_slip();
    if (slip != nullptr && !rejects(answer.puzzle, *slip))
      return change_practice().retire(std::string(slip->record));
    ready_slip_ = slip != nullptr ? slip->record : "";
    ready_ = answer.puzzle;
    too_hard_ = false;
    if (!ready_) ending_ = {"puzzle.none", given_ ? "puzzle.none.here" : "puzzle.none.found"};
  }

 private:
  /// Never two in a row.
  [[nodiscard]] const Slip* due_slip() const {
    const auto& slips = practice().slips;
    const auto due = std::ranges::find_if(
        slips, [&](const Slip& slip) { return !slip.solved && slip.due <= practice().tried; });
    return due == slips.end() || !slip_.empty() || !begun_ ? nullptr : &*due;
  }

  /// Turned another way each time, so that it is the idea that is remembered.
  [[nodiscard]] Position as_set(const Slip& slip) const {
    return turned(read_moves(slip.record, rules()), slip.shown);
  }

  [[nodiscard]] bool rejects(const std::optional<Puzzle>& puzzle, const Slip& slip) const {
    return puzzle && std::ranges::count(puzzle->solutions, as_set(slip).moves().back()) == 0;
  }

  /// The oldest finished game of the player's that has yet to give its slips.
  [[nodiscard]] const Session* unsearched_game() const {
    const GamePage* page = store_ != nullptr ? store_->games() : nullptr;
    if (page == nullptr || page->first != 0) return nullptr;
    const Session* oldest = nullptr;
    for (const Session& game : page->games) {
      const std::int64_t moved = game.state().round.moved;
      if (game.rules() != rules() || !game.position().over() || game.only_looked_at() ||
          moved <= practice().searched)
        continue;
      if (oldest == nullptr || moved < oldest->state().round.moved) oldest = &game;
    }
    return oldest;
  }

  void note_slips(const Question& question, const Answer& answer) {
    const Session* game = unsearched_game();
    if (!answer.final || game == nullptr || game->position() != question.position) return;
    for (int index = 0; index < std::ssize(answer.review); ++index) {
      const Judgement& judgement = answer.review[index];
      if (judgement.verdict != Verdict::mistake || game->seats().of(judgement.side) != human) continue;
      change_practice().add_slip(one_line_record(question.position.rewound(index + 1)));
    }
    change_practice().searched = game->state().round.moved;
  }

  Store* store_;
  std::optional<Position> given_;
  std::optional<Puzzle> ready_;
  std::string ready_slip_;  ///< The record of the slip that the ready puzzle comes from, if any,
  std::string slip_;        ///< and the same of the puzzle taken last.
  bool begun_ = false;
  bool rated_ = false;     ///< The puzzle taken last counts towards the level.
  bool too_hard_ = false;  ///< The level has fallen since the ready puzzle was made.
};

}  // namespace

std::unique_ptr<Course> make_drill(Table& table, Store* store, const Rules& rules,
                                   std::optional<Position> first) {
  return std::make_unique<Drill>(table, store, rules, std::move(first));
}

}  // namespace tictactoe
